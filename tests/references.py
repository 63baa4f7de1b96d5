"""The built-in course's references, loaded into the test's own process."""

import runpy

from harness import ROOT


def reference(exercise, name=None, folder="solutions"):
    return runpy.run_path(str(ROOT / folder / f"{exercise}.py"))[name or exercise]
