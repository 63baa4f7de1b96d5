"""Whose work is whose, in every layout and however it is packed."""

import os
import random
import zipfile

import pytest
from classes import (
    PACKINGS,
    WRONG,
    grade_class,
    packed,
    table,
    totals,
    write_course,
    write_download,
    zipped,
)
from harness import DOUBLE, notebook


@pytest.fixture(autouse=True)
def course(desk):
    write_course(desk)


METADATA = """\
---
submission_1:
  :submitters:
  - {":name": Learner A, ":sid": '007', ":email": a@example.com}
  - :name: Learner B
    :sid:
  :results: {tests: [{name: x}]}
submission_2:
  :submitters:
"""
LAYOUTS = {
    "folders": (
        {
            "a/double.py": DOUBLE,
            "b/deep/hw.ipynb": notebook(WRONG),
            "c/essay.pdf": "x",
            "__MACOSX/a/._double.py": "x",
            ".DS_Store": "x",
        },
        [("a", "", 90), ("b", "", 30), ("c", "", 0)],
    ),
    "wrapped folders": (
        {"hw/a/double.py": DOUBLE, "hw/b/double.py": WRONG},
        [("a", "", 90), ("b", "", 30)],
    ),
    "one learner": ({"a/double.py": DOUBLE}, [("a", "", 90)]),
    "loose files": ({"a.py": DOUBLE, "b_double.py": WRONG}, [("a", "", 90), ("b", "", 30)]),
    "loose files beside a stray folder": (
        {"double_a.py": DOUBLE, "b.py": WRONG, "data/x.csv": "1"},
        [("a", "", 90), ("b", "", 30), ("data", "", 0)],
    ),
    "loose files of the wrong kind": (
        {"a.py": DOUBLE, "b.pdf": "x", "README.txt": "x", "roster.csv": "x"},
        [("a", "", 90), ("b", "", 0)],
    ),
    "a file among folders": (
        {"a/double.py": DOUBLE, "b/double.py": WRONG, "c.py": DOUBLE, "double.py": "stub"},
        [("a", "", 90), ("b", "", 30), ("c", "", 90)],
    ),
    "strays around a wrapper": (
        {"notes.txt": "x", "hw/double.py": "stub", "hw/a/x.py": DOUBLE, "hw/b/x.py": WRONG},
        [("a", "", 90), ("b", "", 30)],
    ),
    "only hidden files": (
        {"a/double.py": DOUBLE, "b/.git/HEAD": "x", "b/.git/config": "x"},
        [("a", "", 90), ("b", "", 0)],
    ),
    "clones of the course": (
        {
            "a/exercises/double.py": "def double(x): pass",
            "a/solutions/double.py": DOUBLE,
            "b/exercises/double.py": "def double(x): pass",
            "b/mine.py": WRONG,
            "b/.venv/double.py": DOUBLE,
        },
        [("a", "", 0), ("b", "", 30)],
    ),
    "Canvas": (
        {
            "same_1_10_double.py": WRONG,
            "same_1_11_double-1.py": DOUBLE,
            "same_2_12_hw_1_2_final.py": WRONG,
            "typed_3_text.html": "x",
            "zipper_LATE_4_13_work.zip": zipped({"work/double.py": DOUBLE}),
            "anon_k3Xp_14_double.py": DOUBLE,
        },
        [
            ("anon", "k3Xp", 90),
            ("same", "1", 90),
            ("same", "2", 30),
            ("typed", "3", 0),
            ("zipper", "4", 90),
        ],
    ),
    "Moodle": (
        {
            "Learner É_11_assignsubmission_file/double.py": DOUBLE,
            "Learner É_12_assignsubmission_file_/double.py": WRONG,
            "Participant_13_assignsubmission_file_double.py": DOUBLE,
            "Typist_14_assignsubmission_onlinetext/onlinetext.html": "x",
        },
        [
            ("Learner É", "11", 90),
            ("Learner É", "12", 30),
            ("Participant", "13", 90),
            ("Typist", "14", 0),
        ],
    ),
    "Gradescope": (
        {
            "assignment_9_export/submission_metadata.yml": METADATA,
            "assignment_9_export/submission_1/double.py": DOUBLE,
            "assignment_9_export/submission_2/double.py": WRONG,
        },
        [("Learner A", "007", 90), ("Learner B", "", 90), ("submission_2", "", 30)],
    ),
    "student numbers": (
        {"hw/double_20231001.py": DOUBLE, "hw/double_20231002.py": WRONG},
        [("20231001", "", 90), ("20231002", "", 30)],
    ),
    "files beside the stub": (
        {"hw/ada.py": DOUBLE, "hw/bob.py": WRONG, "hw/double.py": "def double(x): pass"},
        [("ada", "", 90), ("bob", "", 30)],
    ),
    "one learner with helpers": (
        {"ada/double.py": DOUBLE, "ada/plots.py": "x = 1", "ada/data/run_1_2_x.csv": "1"},
        [("ada", "", 90)],
    ),
    "copies of a file": (
        {
            "bob_double.py": WRONG,
            "bob_double (1).py": DOUBLE,
            "cy_double.py": DOUBLE,
            "cy_double-1.py": DOUBLE,
            "student-1.py": DOUBLE,
            "student-2.py": WRONG,
        },
        [("bob", "", 90), ("cy", "", 90), ("student-1", "", 90), ("student-2", "", 30)],
    ),
    "names like Canvas's in learners' folders": (
        {"a/hw_1_2_double.py": DOUBLE, "b/hw_1_2_double.py": WRONG, "c/img_7_8_x.png": ""},
        [("a", "", 90), ("b", "", 30), ("c", "", 0)],
    ),
    "Canvas with a late folder": (
        {"a_1_10_double.py": DOUBLE, "late/b_2_11_double.py": WRONG, "late/c_3_12_x.py": DOUBLE},
        [("a", "1", 90), ("b", "2", 30), ("c", "3", 90)],
    ),
    "Canvas groups": (
        {
            "team_3_104_9004_double.py": DOUBLE,
            "team_4_LATE_105_9005_double.py": WRONG,
            "ada_106_9006_20231001_double.py": DOUBLE,
        },
        [("ada", "106", 90), ("team_3", "104", 90), ("team_4", "105", 30)],
    ),
    "Canvas groups alone": (
        {"team_3_104_9004_double.py": DOUBLE, "team_4_105_9005_double.py": WRONG},
        [("team_3", "104", 90), ("team_4", "105", 30)],
    ),
    "Canvas quiz": (
        {"sample_bo102_question_77_9002_double.py": DOUBLE, "x_cy103_question_77_9003_a.py": WRONG},
        [("sample_bo", "102", 90), ("x_cy", "103", 30)],
    ),
    "Moodle groups": (
        {
            "Default group_assignsubmission_file/double.py": DOUBLE,
            "Default group_assignsubmission_onlinetext/onlinetext.html": "x",
            "Team 1_7_assignsubmission_file/double.py": WRONG,
        },
        [("Default group", "", 90), ("Team 1", "7", 30)],
    ),
    "Blackboard without receipts": (
        {
            "HW_1_2_a_b_attempt_2026-10-01-09-00-00_double.py": WRONG,
            "HW_1_2_a_b_attempt_2026-10-02-08-00-00_mine.py": DOUBLE,
            "HW_1_2_123_attempt_2026-10-01-09-00-00_double.py": WRONG,
        },
        [("123", "123", 30), ("a_b", "a_b", 90)],
    ),
    "Brightspace times that do not sort as text": (
        {
            "1-9 - Ann Lee-Ray- Sep 30, 2026 931 AM - double.py": WRONG,
            "1-9 - Ann Lee-Ray- Sep 30, 2026 1231 PM - double.py": DOUBLE,
            "2-9 - 00042 Bo Day - Oct 1, 2026 12_05 AM/double.py": WRONG,
            "2-9 - 00042 Bo Day - Sep 30, 2026 11_55 PM/double.py": DOUBLE,
            "index.html": "x",
        },
        [("Ann Lee-Ray", "1", 90), ("Bo Day", "2", 30)],
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_each_learner_a_row_packed_or_not(desk, layout):
    files, wanted = LAYOUTS[layout]
    for packing in ("zip", "folder"):
        grade_class(desk, files, packing=packing)
        assert totals(desk) == wanted, packing
    assert (desk.path / "out" / "canvas.csv").exists() == layout.startswith("Canvas")


IN_DOUBT = {
    "numbers like Canvas's": (["hw_1_20231001_double.py", "hw_1_20231002_double.py"], "files", 2),
    "a title like a Canvas name": (["lab_2_101_a.py", "lab_2_102_a-1.py"], "files", 2),
    "dates like ids": (["a_2026_10_01_double.py", "b_2026_10_02_double.py"], "files", 2),
    "sections": (
        [f"{path}/double.py" for path in ("A/ada", "A/bo", "B/cy", "B/ada")],
        "sections",
        4,
    ),
    "sections of files": (["A/ada.py", "A/bob.py", "B/cy.py", "B/di.py"], "files", 4),
    "a late folder": ([f"{path}/double.py" for path in ("a", "b", "c", "late/d")], "sections", 4),
    "late files": (["a.py", "b.py", "late/c.py", "late/d.py"], "files", 4),
    "copies that name nobody": (["double.py", "double (1).py", "double (2).py"], "files", 3),
    "one learner's folder": (["ada/double.py", "ada/old.py"], "folders", 1),
}


@pytest.mark.parametrize("case", IN_DOUBT)
def test_a_layout_in_doubt_is_refused_until_it_is_named(desk, case):
    paths, layout, count = IN_DOUBT[case]
    files = dict.fromkeys(paths, DOUBLE)
    write_download(desk, files)
    ran = desk.grade("class", "download", "--out", "out")
    assert (ran.code, (desk.path / "out").exists()) == (2, False)
    assert f"--layout {layout} {count} learner" in ran.prose
    grade_class(desk, files, "--layout", layout)
    assert [total for _, _, total in totals(desk)] == [90] * count


@pytest.mark.parametrize("downloads", [("one", "one"), ("one", "two")])
def test_gradescope_learners_who_share_a_sid_are_not_taken_for_one(desk, downloads):
    metadata = dict.fromkeys(downloads, "")
    for download, name, code in zip(downloads, "ab", (DOUBLE, WRONG), strict=True):
        submitter = f'{{":name": {name}, ":sid": N/A, ":email": {name}@example.com}}'
        metadata[download] += f"submission_{ord(name)}:\n  :submitters: [{submitter}]\n"
        desk.write(f"{download}/submission_metadata.yml", metadata[download])
        desk.write(f"{download}/submission_{ord(name)}/double.py", code)
    ran = desk.grade("class", *metadata, "--out", "out")
    assert totals(desk) == [("a", "N/A", 90), ("b", "N/A", 30)]
    assert "all have the id N/A, and a row each: a; b." in ran.prose


def test_a_folder_that_holds_the_download_is_not_one_learner(desk):
    desk.write("download/all.zip", zipped({"a_1_2_x.py": DOUBLE, "b_3_4_x.py": WRONG}))
    ran = desk.grade("class", "download", "--out", "out")
    assert (ran.code, "all.zip may be a whole download" in ran.err) == (2, True)


def test_one_learners_odd_folder_does_not_stop_the_class(desk):
    paths = ["a/double.py", "b/double.py", "c/monday/double.py", "c/friday/double.py"]
    paths += ["d/submission_metadata.yml", "d/submission_1/double.py", "e/double.py"]
    paths += [f"c/x{n}_{n}_{n}_double.py" for n in range(9)]
    ran = grade_class(desk, dict.fromkeys(paths, DOUBLE) | {paths[4]: "{"})
    assert totals(desk) == [(name, "", 90) for name in "abcde"]
    assert "c/ was graded as one learner" in ran.prose


def test_a_learners_own_archive_is_graded_whatever_its_kind_or_size(desk):
    kinds = {"zip": "zip", "lzma": "zip", "bzip2": "zip", "tar": "tar", "tar.gz": "tar.gz"}
    files = {f"{k}/w.{suffix}": packed({"double.py": DOUBLE}, k) for k, suffix in kinds.items()}
    venv = {f".venv/lib/{n}.py": "" for n in range(6000)} | {".venv/big": os.urandom(21 * 2**20)}
    files["large/w.zip"] = zipped(venv | {"double.py": DOUBLE}, zipfile.ZIP_STORED)
    grade_class(desk, files, packing="folder")
    assert [total for _, _, total in totals(desk)] == [90] * 6


def test_damage_to_the_download_itself_is_nobodys_zero(desk):
    whole = zipped({"a/double.py": DOUBLE, "b/double.py": WRONG}, zipfile.ZIP_STORED)
    desk.write("download", whole.replace(b"2 * x", b"3 * x"))
    ran = desk.grade("class", "download", "--out", "out")
    assert (ran.code, "Download it again" in ran.err) == (2, True)
    assert not list(desk.path.glob("out/learners/a.*"))


def test_every_file_of_an_earlier_attempt_is_accounted_for(desk):
    head = "HW_ada_attempt_2026-10-0"
    grade_class(desk, {f"{head}1-09-00-00_double.py": DOUBLE, f"{head}2-09-00-00_double.py": WRONG})
    assert totals(desk) == [("ada", "ada", 30)]
    assert "in place of double (earlier 1).py" in table(desk)[0]["notes"]


FIRST = ["Ada", "José", "Jean-Luc", "李", "Zoë Ann", "Late", "Anon", "D'Arcy", "May"]
LAST = ["O'Neil", "van der Berg", "Ng", "Smith-Jones", "Müller", "St. John", "Question", "3rd"]
FILES = ["double.py", "hw_1_2_final.py", "my work (1).py", "2026_10_01.py", "a - b.ipynb"]


def write_learner(layout, draw, number, name, code):
    """Their files in this layout, and the name and id that should come back."""
    id_, file = str(4100 + 7 * number), draw.choice(FILES)
    code = notebook(code) if file.endswith(".ipynb") else code
    old = notebook("def double(x): return 0") if file.endswith(".ipynb") else "def double(x): 0"
    if layout == "canvas":
        name = "".join(filter(str.isalnum, name.lower())) if number % 5 else f"team_{number}"
        late = draw.choice(["", "", "_LATE"])
        folder = draw.choice(["", "", "late/"])
        return {f"{folder}{name}{late}_{id_}_{880000 + number}_{file}": code}, name, id_
    if layout == "moodle":
        joint = draw.choice(["/", "_/", "_"])
        return {f"{name}_{id_}_assignsubmission_file{joint}{file}": code}, name, id_
    if layout == "blackboard":
        id_ = draw.choice([id_, f"s_{id_}", f"a.b{id_}"])
        head = f"HW 1_2_PCA_{id_}_attempt_2026-10-0"
        files = {f"{head}{day}-09-00-00.txt": f"Name: {name} ({id_})\r\n" for day in (1, 2)}
        return (
            files | {f"{head}1-09-00-00_{file}": old, f"{head}2-09-00-00_{file}": code},
            name,
            id_,
        )
    if layout == "brightspace":
        dash, colon, joint = draw.choice([(" - ", "_", "/"), ("- ", "", " - ")])
        head = f"{id_}-77 - {name}{dash}Sep 9, 2026"
        earlier, later = f"{head} 9{colon}31 AM{joint}", f"{head} 10{colon}05 AM{joint}"
        return {earlier + file: old, later + file: code}, name, id_
    if layout == "gradescope":
        return {f"submission_{number}/{file}": code}, name, id_
    name = f"{name} {id_}"
    if layout == "folders":
        return {f"{name}/{draw.choice(['', 'src/', 'exercises/'])}{file}": code}, name, ""
    stem = draw.choice([name, f"{name}_double", f"double-{name}", f"{name}_double (1)"])
    return {stem + os.path.splitext(file)[1]: code}, name, ""


@pytest.mark.parametrize("seed", range(int(os.environ.get("ROSTER_SEEDS", "2"))))
@pytest.mark.parametrize(
    "layout", ["canvas", "moodle", "blackboard", "brightspace", "gradescope", "folders", "files"]
)
def test_a_generated_class_comes_back_whole(desk, layout, seed):
    draw = random.Random(f"{layout} {seed}")
    files, wanted, metadata = {}, [], ""
    for number in range(1, draw.randint(3, 12)):
        code, score = draw.choice([(DOUBLE, 90), (WRONG, 30)])
        name = f"{draw.choice(FIRST)} {draw.choice(LAST)}"
        theirs, name, id_ = write_learner(layout, draw, number, name, code)
        files |= theirs
        wanted.append((name, id_, score))
        metadata += f'submission_{number}:\n  :submitters:\n  - :name: "{name}"\n    :sid: {id_}\n'
    if layout == "gradescope":
        files["submission_metadata.yml"] = metadata
    files |= draw.choice([{}, {"README.md": "", ".DS_Store": ""}, {"double.py": "stub"}])
    wrapper = draw.choice(["hw/", "Fall 2026/hw_1_2_all/", "download/"])
    wrapped = {wrapper + path: content for path, content in files.items()}
    for content, packing in (files, "folder"), (wrapped, draw.choice(PACKINGS)):
        grade_class(desk, content, packing=packing)
        assert sorted(totals(desk)) == sorted(wanted), packing
