"""What each platform would import from a file, by its rules and with none of the grader's code."""

import csv
import io
import re
import zipfile


def canvas(content, assignment_id):
    """By ID, into the column whose heading ends with the assignment's id."""
    text = content.decode("utf-8-sig")
    delimiter = ";" if text.startswith("Student;") else ","
    header, *rows = csv.reader(io.StringIO(text), delimiter=delimiter)
    assert header[:2] == ["Student", "ID"]
    assert "Section" in header[2:7]
    [column] = [n for n, title in enumerate(header) if title.endswith(f"({assignment_id})")]
    return {
        row[1]: row[column] if row[column] == "EX" else float(row[column].replace(",", "."))
        for row in rows
        if "Points Possible" not in row[0] and row[1] and row[column]
    }


def moodle(content, words=("Identifier", "Participant ", "Grade", "Maximum Grade"), point="."):
    """By the participant's id. A grade above the maximum, or in another notation, is skipped."""
    identifier, participant, grade, most = words
    grades = {}
    for row in csv.DictReader(io.StringIO(content.decode("utf-8-sig"))):
        if re.fullmatch(rf"\d+({re.escape(point)}\d+)?", row[grade]):
            value = float(row[grade].replace(point, "."))
            if value <= float(row[most].replace(point, ".")):
                grades[int(row[identifier].removeprefix(participant))] = value
    return grades


def moodle_feedback(content):
    """By the participant's id in the path. Any other file is passed over."""
    files = {}
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        for path in archive.namelist():
            _, id_, kind, plugin, _ = path.split("_", 4)
            if (kind, plugin) == ("assignsubmission", "file"):
                files[int(id_)] = archive.read(path).decode()
    return files


def blackboard(text, column_id, delimiter):
    """By Username, into the column whose heading ends with its id."""
    rows = list(csv.DictReader(io.StringIO(text), delimiter=delimiter))
    [title] = [title for title in rows[0] if title.endswith(f"|{column_id}")]
    return {row["Username"]: float(row[title]) for row in rows if row[title]}


def brightspace(content, item):
    """By OrgDefinedId. Every line must end with the indicator."""
    header, *rows = csv.reader(io.StringIO(content.decode("utf-8-sig")))
    assert (header[0], header[-1]) == ("OrgDefinedId", "End-of-Line Indicator")
    assert all(len(row) == len(header) and row[-1] == "#" for row in rows)
    [column] = [n for n, title in enumerate(header) if title.startswith(f"{item} Points Grade")]
    return {row[0].lstrip("#"): float(row[column]) for row in rows if row[column]}
