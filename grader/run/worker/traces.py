"""What one exercise's code can leave behind that would help the next one in the same worker."""

import os
import sys


def settings() -> tuple[object, ...]:
    numpy, torch = sys.modules.get("numpy"), sys.modules.get("torch")
    return sys.getrecursionlimit(), numpy and numpy.geterr(), torch and torch.get_default_dtype()


def has_own_files(folder: str) -> bool:
    """The given files are links. Where they are copies instead, they count too."""
    paths = (os.path.join(parent, name) for parent, _, names in os.walk(folder) for name in names)
    return not all(map(os.path.islink, paths))
