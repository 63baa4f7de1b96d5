"""Grades every labelled sample on many seeds, and counts wrong verdicts: seeds.py [COUNT]"""

import csv
import sys
from concurrent.futures import ProcessPoolExecutor

from grader.course.submission import read_submission
from grader.grading.path import grade
from workloads import ROOT, SAMPLES

from grader.course.folder import Course
from grader.grading.session import Session
from grader.run.runner import Runner

LABELS = [
    (table.parent / row["exercise"] / row["file"], row)
    for table in SAMPLES.rglob("labels.tsv")
    for row in csv.DictReader(table.read_text().splitlines(), delimiter="\t")
]


def misjudged(seed):
    wrong = []
    with Runner() as runner:
        session = Session(Course(str(ROOT), None), seed, runner)
        for path, row in LABELS:
            exam = session.exam(row["exercise"])
            result = grade(exam, read_submission(str(path)), runner, explain=False)
            verdict = result.status == "passed", result.bonus > 0
            if verdict != (row["verdict"] == "pass", row["bonus"] == "yes"):
                wrong.append(f"seed {seed}: {path.relative_to(ROOT)} {result.status}")
    return wrong


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 200
    with ProcessPoolExecutor() as pool:
        wrong = [line for lines in pool.map(misjudged, range(count)) for line in lines]
    print(*wrong, f"{len(wrong)} wrong verdicts: {len(LABELS)} samples, {count} seeds", sep="\n")
    sys.exit(bool(wrong))
