"""The files in a workspace's .eigengrade/. No grade rests on them, so damage is ignored."""

import json
import os

from grader.course.folder import STATE_FOLDER

State = dict[str, object]


def read_state(home: str, name: str) -> State:
    try:
        with open(os.path.join(home, STATE_FOLDER, name), "rb") as file:
            state = json.load(file)
    except (OSError, ValueError):
        return {}
    return state if isinstance(state, dict) else {}


def write_state(home: str, name: str, state: State) -> None:
    path = os.path.join(home, STATE_FOLDER, name)
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(draft := f"{path}.{os.getpid()}", "w") as file:
        file.write(json.dumps(state))
    os.replace(draft, path)  # `grade watch` may be reading it
