"""Brightspace: `USERID-FOLDERID - NAME - Sep 12, 2015 631 PM/FILE`, or with ` - ` for the `/`."""

import re
from datetime import datetime

from grader.classroom.entry import Entry
from grader.classroom.layouts.split import Owner, Split, match_at_any_depth

_MONTHS = "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"
_PATH = re.compile(
    r"(?s)(?P<id>\d+)-\d+ - (?:(?P<number>[A-Za-z]?\d+)(?: - |[-_ ]))?(?P<name>[^/]+?) ?- "
    r"(?P<when>(?P<date>\w+\.? \w+\.?),? (?P<year>\d{4}),? "
    r"(?P<hour>\d\d?)[^\d/]?(?P<minute>\d\d)(?:\s?(?P<half>[APap])\.?[Mm]\.?)?)"
    r"(?:/| - )(?P<file>.*)"
)


def split(entries: list[Entry]) -> Split:
    found = Split("brightspace")
    times: dict[str, dict[str, datetime | None]] = {}
    for entry in entries:
        if " - " in entry.path and (match := match_at_any_depth(_PATH, entry.path)):
            time = times.setdefault(match["id"], {})[match["when"]] = _time(match)
            upload = int(time.strftime("%Y%m%d%H%M")) if time else 0
            found.add(
                Owner(match["name"], match["id"], alias=match["number"] or ""),
                entry._replace(path=match["file"], upload=upload, submitted=time),
            )
        else:
            found.strays.append(entry)
    for id_, written in times.items():
        if len(written) > 1 and None in written.values():
            found.damage = (
                f"Could not tell which of Brightspace user {id_}'s submissions is the latest: "
                f"{' or '.join(written)}. Download them with the language set to English."
            )
    return found


def _time(match: re.Match[str]) -> datetime | None:
    day, month = sorted(match["date"].replace(".", "").lower().split())  # digits sort first
    hour = int(match["hour"])
    if match["half"]:
        hour = hour % 12 + (12 if match["half"] in "Pp" else 0)
    try:
        number = _MONTHS.index(month[:3]) + 1
        return datetime(int(match["year"]), number, int(day), hour, int(match["minute"]))
    except ValueError:
        return None
