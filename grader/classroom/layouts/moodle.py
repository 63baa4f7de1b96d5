"""Moodle: `NAME_ID_assignsubmission_file/FILE`, or the same with `_` in place of the `/`."""

import re

from grader.classroom.entry import Entry
from grader.classroom.layouts.split import Owner, Split, match_at_any_depth

# Learners who are in no group share "Default group", which has no id.
_PATH = re.compile(r"(?s)(?P<name>[^/]+?)(?:_(?P<id>\d*))?_assignsubmission_[a-z]+_?/?(?P<file>.*)")


def split(entries: list[Entry]) -> Split:
    found = Split("moodle")
    for entry in entries:
        if "_assignsubmission_" in entry.path and (match := match_at_any_depth(_PATH, entry.path)):
            found.add(Owner(match["name"], match["id"] or ""), entry._replace(path=match["file"]))
        else:
            found.strays.append(entry)
    return found
