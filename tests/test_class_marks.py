"""Lateness, several downloads, adjustments, and the code folder."""

import ast
import os

import pytest
from classes import WRONG, grade_class, table, totals, write_course, write_download
from harness import DOUBLE, DOUBLE_CASES, notebook

CANVAS = {
    "garciajosé_101_9001_double.py": DOUBLE,
    "leesam_102_9002_double.py": WRONG,
    "leesam_103_9003_double.py": WRONG,
}
HEADER = "id,student,exercise,score,add,max,comment\n"


@pytest.fixture(autouse=True)
def course(desk):
    write_course(desk)


def columns(desk, *titles):
    return [tuple(row[title] for title in titles) for row in table(desk)]


def test_canvas_lateness_is_kept_and_costs_nothing(desk):
    ran = grade_class(desk, {"a_LATE_1_10_double.py": DOUBLE, "b_2_11_double.py": DOUBLE})
    assert columns(desk, "total", "late", "submitted") == [("90", "yes", ""), ("90", "", "")]
    assert "1 handed in late" in ran.out


def test_due_marks_the_work_that_was_graded(desk):
    files = {
        "HW_a_attempt_2026-10-01-23-59-30_double.py": DOUBLE,
        "HW_a_attempt_2026-10-03-08-00-00_notes.pdf": "x",
        "HW_b_attempt_2026-10-01-09-00-00_double.py": WRONG,
        "HW_b_attempt_2026-10-02-00-00-00_double.py": DOUBLE,
    }
    ran = grade_class(desk, files, "--due", "2026-10-01 23:59")
    assert columns(desk, "total", "late", "submitted") == [
        ("90", "", "2026-10-01 23:59:30"),
        ("90", "yes", "2026-10-02 00:00:00"),
    ]
    assert "b: The late upload of double.py replaced an earlier one" in ran.prose
    assert "replaced an earlier one" in table(desk)[1]["notes"]
    assert "0 graded now" in grade_class(desk, files, "--due", "2026-10-02").out
    assert columns(desk, "late") == [("",), ("",)]
    assert desk.grade("class", "download", "--out", "out", "--due", "01/10/2026").code == 2


@pytest.mark.parametrize(("due", "late"), [("T23:59-07:00", ""), ("T23:59Z", "yes"), ("", "")])
def test_due_follows_time_zones(desk, due, late):
    metadata = "submission_1:\n  :created_at: 2026-10-02 05:00:00.123456000 Z\n"
    desk.env = {"TZ": "PDT7"}
    files = {"submission_metadata.yml": metadata, "submission_1/double.py": DOUBLE}
    grade_class(desk, files, "--due", f"2026-10-01{due}")
    assert columns(desk, "late", "submitted") == [(late, "2026-10-02 05:00:00+00:00")]


def test_several_downloads_make_one_class_and_the_later_work_wins(desk):
    write_download(desk, CANVAS, name="first")
    write_download(desk, CANVAS | {"leesam_LATE_102_9100_double.py": DOUBLE}, name="second")
    desk.write("emailed/103/hw.py", DOUBLE)
    desk.write("emailed/newcomer/hw.py", WRONG)
    ran = desk.grade("class", "second", "first", "emailed", "--out", "out")
    assert columns(desk, "id", "total", "late") == [
        ("101", "90", ""),
        ("102", "90", "yes"),
        ("103", "90", ""),
        ("", "30", ""),
    ]
    assert table(desk)[0]["notes"] == ""
    assert "newcomer matches no name or id" in ran.prose
    ran = desk.grade("class", "first", "--out", "out")
    assert "This run drops 1 learner of the last: newcomer." in ran.prose
    assert not (desk.path / "out/code/double/newcomer.py").exists()
    desk.write("emailed/Sam Lee/hw.py", DOUBLE)
    assert "could be 2 learners" in desk.grade("class", "first", "emailed", "--out", "out").err


def test_a_total_is_the_sum_of_what_is_shown(desk):
    desk.course(DOUBLE_CASES)
    desk.course(reference=DOUBLE.replace("double", "twice"), name="twice")
    grade_class(desk, {"a/hw.py": WRONG + "\n" + WRONG.replace("double", "twice")})
    assert columns(desk, "double", "twice", "total") == [("33.33", "33.33", "66.66")]
    assert "Final total 66.66 / 200" in desk.read("out/learners/a.txt")


def test_adjustments_reach_every_output_and_survive_reruns(desk):
    grade_class(desk, CANVAS)
    assert desk.read("out/adjustments.csv") == HEADER
    text = HEADER + (
        '102,,double,,-5,,"Late, by a day"\n'
        "102,,double,80,,,Right idea\n"
        ",José García,style,7.5,,,=Tidy\n"
        ",,style,,,10,\n"
        "103,,,,-2.25,,\n"
    )
    desk.write("out/adjustments.csv", text)
    for _ in range(2):
        ran = grade_class(desk, CANVAS)
        assert columns(desk, "double", "style", "adjustment", "total") == [
            ("90", "7.5", "", "97.5"),
            ("75", "", "", "75"),
            ("30", "", "-2.25", "27.75"),
        ]
        canvas = [row["double"] for row in table(desk, "out/canvas.csv")]
        assert canvas == ["100", "97.5", "75", "27.75"]
        assert desk.read("out/learners/leesam_102.txt").count("Late, by a day") == 1
    assert "style is not marked for 2 learners" in ran.prose
    assert "Final total 75 / 100" in desk.read("out/learners/leesam_102.txt")
    assert "Right idea" in table(desk)[1]["notes"]
    assert "Right idea" in desk.read("out/report.html")
    assert desk.read("out/adjustments.csv") == text
    desk.write("out/adjustments.csv", HEADER)
    grade_class(desk, CANVAS)
    assert "instructor" not in desk.read("out/learners/leesam_102.txt")


@pytest.mark.parametrize("name", ["total", "Total", "adjustment", "student"])
def test_an_exercise_may_be_named_like_a_column_of_the_gradebook(desk, name):
    answer = DOUBLE.replace("double", name)
    desk.course(reference=answer, name=name)
    desk.write("out/adjustments.csv", f"student,exercise,add\na,,-10\nb,{name},-5\n")
    grade_class(desk, {"a/hw.py": answer, "b/hw.py": answer})
    assert columns(desk, "student", f"{name} (exercise)", "adjustment", "total") == [
        ("a", "100", "-10", "90"),
        ("b", "95", "", "95"),
    ]


@pytest.mark.parametrize(
    "content",
    [
        "\ufeffsep=;\r\nRegrades\r\n\r\n ID ;Exercise;Score\r\n;;\r\n102;Double;7,5\r\n".encode(),
        "score\texercise\tid\n7.50\tdouble\t102.0\n".encode("utf-16"),
    ],
    ids=["semicolons", "tabs"],
)
def test_adjustments_are_read_as_spreadsheets_save_them(desk, content):
    desk.write("out/adjustments.csv", content)
    grade_class(desk, CANVAS)
    assert [total for _, _, total in totals(desk)] == [90, 7.5, 30]


def test_each_bad_row_is_named_and_nothing_is_half_applied(desk):
    grade_class(desk, CANVAS)
    before = desk.read("out/gradebook.csv")
    rows = {
        "101,,double,1,,,": None,
        "999,,double,1,,,": "matches no learner",
        ",Sam Lee,double,1,,,": "matches 2 learners",
        "101,,double,2,,,": "line 2 already",
        "102,,doubel,1,,,": "Did you mean double?",
        "102,,double,ten,,,": "is not a number",
        "102,,double,,nan,,": "is not a number",
        '102,,double,"1,234",,,': "thousands or decimals",
        "102,garciajosé,double,1,,,": "different learners",
        ",,double,,5,,": "names no learner",
        ",,late,,,0,": "already a column",
        "103,,double,900,,,": "more than double can earn",
        "103,,,900,,,": "more than total can earn",
        "102,,double,,1,,one, two": "no heading",
    }
    desk.write("out/adjustments.csv", HEADER + "\n".join(rows))
    ran = desk.grade("class", "download", "--out", "out")
    assert (ran.code, desk.read("out/gradebook.csv")) == (2, before)
    *said, _ = ran.err.splitlines()
    for line, (text, wanted) in enumerate(zip(said, list(rows.values())[1:], strict=True), 3):
        assert f"adjustments.csv:{line}:" in text
        assert wanted in text
    desk.write("out/adjustments.csv", HEADER + '101,,,,,,"oops\n102,,double,1,,,\n')
    assert ":2: this is not CSV" in desk.grade("class", "download", "--out", "out").err


def test_an_edited_gradebook_is_kept(desk):
    grade_class(desk, CANVAS)
    desk.write("out/gradebook.csv", "my edits")
    assert "adjustments.csv" in grade_class(desk, CANVAS).out
    assert desk.read("out/removed/gradebook-1.csv") == "my edits"
    assert "is kept as" not in grade_class(desk, CANVAS).out


def test_the_code_folder_holds_each_graded_file_as_plain_python(desk):
    files = {"a/double.py": DOUBLE, "b/hw.ipynb": notebook("%matplotlib inline", WRONG)}
    grade_class(desk, files | {"c/essay.pdf": "x", "a/old.py": WRONG})
    assert sorted(os.listdir(desk.path / "out/code/double")) == ["a.py", "b.py"]
    assert desk.read("out/code/double/a.py") == DOUBLE
    assert ast.dump(ast.parse(desk.read("out/code/double/b.py"))) == ast.dump(ast.parse(WRONG))
    grade_class(desk, {"a/double.py": DOUBLE, "b/essay.pdf": "x"})
    assert os.listdir(desk.path / "out/code/double") == ["a.py"]
