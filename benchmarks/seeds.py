"""Grades every labelled sample on many seeds, and lists the wrong verdicts: seeds.py [COUNT]"""

import csv
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from workloads import ROOT, SAMPLES

from grader.course.course import Course
from grader.grading.grader import Options
from grader.grading.session import Session
from grader.intake.targets import Targets
from grader.run.runner import Runner

LABELS = [
    (table.parent / row["exercise"] / row["file"], row)
    for table in SAMPLES.rglob("labels.tsv")
    for row in csv.DictReader(table.read_text().splitlines(), delimiter="\t")
]


def misjudged(seed):
    wrong = []
    course = Course(str(ROOT), None)
    with Runner() as runner:
        session = Session(course, seed, runner, Options(hints=False))
        for path, row in LABELS:
            placements = Targets(course, [row["exercise"]]).resolve(str(path))
            [result] = session.grade(placements).exercises
            bonus = "yes" if result.bonus else "no"
            is_right = (result.status == "passed") == (row["verdict"] == "pass")
            if not is_right or row.get("bonus", "-") not in ("-", bonus):
                wrong.append(f"{path.relative_to(ROOT)} {result.status}, bonus: {bonus}")
    return wrong


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 20
    with ProcessPoolExecutor() as pool:
        wrong = Counter(line for lines in pool.map(misjudged, range(count)) for line in lines)
    for line, seeds in wrong.items():
        print(f"{line}, on {seeds} seeds")
    print(f"{wrong.total()} wrong verdicts: {len(LABELS)} samples, {count} seeds")
    sys.exit(bool(wrong))
