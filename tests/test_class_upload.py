"""`--roster`: each upload is read back as its platform would read it."""

import platforms
import pytest
from classes import WRONG, grade_class, write_download
from harness import DOUBLE, DOUBLE_CASES

NUMPY = "import numpy\n" + DOUBLE
CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (76),Homework 1 (77),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,90.00,(read only)
"García, José",101,007,jg,A,4.50,,90
"Lee, Sam",102,008,sl1,A,,12.00,
"Lee, Sam",103,009,sl2,A,3,,
"Absent, Al",104,010,al,A,3,55.00,
"Ill, Ivy",105,011,ii,A,3,EX,
"Student, Test",999,,x,A,,,
""".replace("\n", "\r\n")
MOODLE = """\
\ufeffIdentifier,"Full name",Status,Group,Grade,"Maximum Grade","Last modified (grade)",Feedback
"Participant 11","Ann Ray",Submitted,"Team 1",,90.00,-,"Two
lines, ""quoted\"""
"Participant 12","Bo_b Day",Submitted,"Team 1",,90.00,-,
"Participant 13","Cy Fox","No submission","Team 2",,90.00,-,
"""


@pytest.fixture(autouse=True)
def course(desk):
    desk.course("points: 90\nbonus: {points: 10, without: [numpy]}\n" + DOUBLE_CASES)


def upload(desk, files, roster, *options):
    desk.write("roster.csv", roster if isinstance(roster, bytes) else roster.encode())
    ran = grade_class(desk, files, "--roster", "roster.csv", *options)
    return ran, (desk.path / "out/upload.csv").read_bytes()


def refusal(desk, *options):
    ran = desk.grade("class", "download", "--out", "out", "--roster", "roster.csv", *options)
    assert (ran.code, (desk.path / "out").exists()) == (2, False)
    return ran.err


def test_canvas_gets_its_own_sheet_back_with_one_column_changed(desk):
    files = {
        "garciajose_101_1_a.py": DOUBLE,
        "leesam_102_2_a.py": WRONG,
        "illivy_105_3_a.py": WRONG,
    }
    ran, content = upload(desk, files | {"gone_106_4_a.py": DOUBLE}, CANVAS, "--column", "homework")
    assert platforms.canvas(content, 77) == {"101": 100, "102": 30, "104": 55, "105": "EX"}
    assert content.decode() == CANVAS.replace("4.50,,", "4.50,100,").replace("12.00", "30")
    assert "left as they were: Lee, Sam; Absent, Al." in ran.prose
    for said in ("gone 106 is not in the roster", "extra credit", "changes 1 grade", "Excused"):
        assert said in ran.prose
    assert platforms.canvas((desk.path / "out/canvas.csv").read_bytes(), 77)["102"] == 30
    grade_class(desk, files)
    assert not (desk.path / "out/upload.csv").exists()


def test_folders_are_matched_by_any_id_or_by_name_but_never_between_namesakes(desk):
    files = {"Jose Garcia/a.py": NUMPY, "Sam Lee/a.py": NUMPY, "al/a.py": WRONG}
    ran, content = upload(desk, files, CANVAS, "--column", "Homework 1")
    assert platforms.canvas(content, 77) == {"101": 90, "102": 12, "104": 30, "105": "EX"}
    assert "Sam Lee cannot be told from a namesake (line 5 or 6" in ran.prose
    assert "left as they were: Ill, Ivy." in ran.prose


def test_what_would_be_a_guess_is_refused_before_grading(desk):
    write_download(desk, {"a_101_1_a.py": NUMPY, "b_102_2_a.py": WRONG})
    desk.write("roster.csv", CANVAS.encode())
    assert "--column:\n  Quiz (76)\n  Homework 1 (77)\n" in refusal(desk)
    assert "no column 'Exam'" in refusal(desk, "--column", "Exam")
    assert "Add --scale" in refusal(desk, "--column", "Quiz")
    desk.write("roster.csv", "name,grade\nAda,\n")
    assert "as it was downloaded" in refusal(desk)
    desk.course(reference=DOUBLE.replace("double", "twice"), name="twice")
    desk.write("roster.csv", CANVAS.encode())
    assert "add: --exercise double\n" in refusal(desk, "--column", "homework")


def test_scale_converts_to_the_columns_maximum(desk):
    files = {"a_101_1_a.py": NUMPY, "b_102_2_a.py": WRONG}
    ran, content = upload(desk, files, CANVAS, "--column", "Quiz", "--scale")
    assert list(platforms.canvas(content, 76).values())[:2] == [5, 1.67]
    assert "scaled from 90 to 5" in ran.prose


def test_moodle_gets_a_capped_bonus_and_a_feedback_zip(desk):
    files = {
        "Ann Ray_11_assignsubmission_file/a.py": DOUBLE,
        "Bo b Day_12_assignsubmission_file/a.py": WRONG,
    }
    desk.write("out/adjustments.csv", "id,comment\n12,See me\n")
    ran, content = upload(desk, files, MOODLE)
    assert platforms.moodle(content) == {11: 90, 12: 30}
    assert content.decode() == MOODLE.replace(",,90", ",90,90", 1).replace(",,90", ",30,90", 1)
    assert "1 grade above 90. Each was capped" in ran.prose
    feedback = platforms.moodle_feedback((desk.path / "out/feedback.zip").read_bytes())
    assert sorted(feedback) == [11, 12]
    assert "See me" in feedback[12]


def test_a_moodle_groups_id_never_reaches_the_participant_who_has_it(desk):
    _, content = upload(desk, {"Team 1_13_assignsubmission_file/a.py": WRONG}, MOODLE)
    assert platforms.moodle(content) == {11: 30, 12: 30}
    feedback = platforms.moodle_feedback((desk.path / "out/feedback.zip").read_bytes())
    assert sorted(feedback) == [11, 12]
    ran, content = upload(desk, {"Team 9_13_assignsubmission_file/a.py": WRONG}, MOODLE)
    assert (platforms.moodle(content), "has the id of Cy Fox" in ran.prose) == ({}, True)


def test_a_translated_moodle_worksheet_keeps_its_words_and_decimal_comma(desk):
    roster = "ID,Name,Status,Bewertung,Bestwertung,Zuletzt geändert\n"
    roster += 'Teilnehmer/in11,Jörg Weiß,Abgegeben,,"90,00",-\n'
    desk.write("out/adjustments.csv", "id,add\n11,0.5\n")
    _, content = upload(desk, {"Jörg Weiß_11_assignsubmission_file/a.py": WRONG}, roster)
    words = "ID", "Teilnehmer/in", "Bewertung", "Bestwertung"
    assert platforms.moodle(content, words, ",") == {11: 30.5}


@pytest.mark.parametrize(("delimiter", "encoding"), [(",", "utf-8-sig"), ("\t", "utf-16")])
def test_blackboard_is_matched_by_username(desk, delimiter, encoding):
    rows = [
        "Last Name;First Name;Username;Total [Total Pts: up to 90 Score] |1;HW [Total Pts: 90] |22",
        "Lee;Sam;007;0;Needs Grading",
        "Lee;Sam;7;0;",
    ]
    roster = "".join('"' + row.replace(";", f'"{delimiter}"') + '"\n' for row in rows)
    files = {"HW_007_attempt_2026-10-01-09-00-00_a.py": DOUBLE}
    _, content = upload(desk, files, roster.encode(encoding))
    assert platforms.blackboard(content.decode(encoding), 22, delimiter) == {"007": 100}
    assert content == roster.replace("Needs Grading", "100").encode(encoding)


def test_brightspace_is_joined_by_student_number_or_by_name(desk):
    roster = "OrgDefinedId,Last Name,First Name,HW Points Grade <Numeric MaxPoints:90 Weight:5>,"
    roster += "End-of-Line Indicator\n#1,Lee-Ray,Ann,,#\n#2,Day,Bo,,#\n#3,Day,Bo,,#\n"
    roster += "#4,Fox,Cy,,#\n#5,Fox,Cy,,#\n"
    heads = {"2-9 - Ann Lee-Ray": DOUBLE, "7-9 - 3 Bo Day": WRONG, "8-9 - Cy Fox": DOUBLE}
    files = {f"{head} - Sep 9, 2026 931 AM/a.py": code for head, code in heads.items()}
    ran, content = upload(desk, files, roster)
    assert platforms.brightspace(content, "HW") == {"1": 100, "3": 30}
    assert "Can Exceed" in ran.prose
    assert "Cy Fox 8 cannot be told from a namesake" in ran.prose


def test_a_class_from_the_first_run_to_the_upload(desk):
    desk.course("points: 90\n" + DOUBLE_CASES, "def double(x): return 2 * x + (x == 3)")
    desk.write("roster.csv", CANVAS.encode())
    first = {"garcia_101_1_a.py": DOUBLE, "leesam_102_2_a.py": DOUBLE, "leesam_103_3_a.py": WRONG}
    write_download(desk, first, name="first.zip")
    write_download(desk, {"absental_LATE_104_9_a.py": DOUBLE}, name="extension.zip")

    def run(*downloads):
        options = "--out", "out", "--roster", "roster.csv", "--column", "Homework 1"
        ran = desk.grade("class", *downloads, *options)
        grades = platforms.canvas((desk.path / "out/upload.csv").read_bytes(), 77)
        return ran.prose, [grades[id_] for id_ in ("101", "102", "103", "104")]

    assert run("first.zip")[1] == [60, 60, 30, 55]
    said, grades = run("first.zip", "extension.zip")
    assert ("1 graded now" in said, grades) == (True, [60, 60, 30, 60])
    regrade = "id,exercise,score,add,comment\n102,double,75,,Regraded\n104,,,-10,Late\n"
    desk.write("out/adjustments.csv", regrade)
    said, grades = run("first.zip", "extension.zip")
    assert ("has changed" in said, grades) == (False, [60, 75, 30, 50])
    desk.write("solutions/double.py", DOUBLE)
    for _ in range(2):
        said, grades = run("first.zip", "extension.zip")
        assert "adjustments.csv:2: leesam's computed double has changed from 60 to 90" in said
        assert grades == [90, 75, 30, 80]
    desk.write("out/adjustments.csv", regrade.replace("Regraded", "Regraded again"))
    assert "has changed" not in run("first.zip", "extension.zip")[0]


LOOKALIKES = CANVAS + '"Li, Nan",106,012,nl,A,,,\r\n"Lin, An",108,013,al,A,,,\r\n'


def with_email(desk, roster, *options):
    desk.write("roster.csv", roster)
    options = "--out", "out", "--roster", "roster.csv", *options
    return desk.grade("class", "download", "email", *options)


def test_emailed_work_is_not_given_to_someone_whose_name_is_alike(desk):
    desk.write("download/linan_106_1_double.py", WRONG)
    desk.write("email/An Lin/double.py", DOUBLE)
    ran = with_email(desk, LOOKALIKES, "--column", "homework")
    assert (ran.code, "fits several names in the roster" in ran.prose) == (2, True)
    (desk.path / "email/An Lin").rename(desk.path / "email/108")
    with_email(desk, LOOKALIKES, "--column", "homework")
    marks = platforms.canvas((desk.path / "out/upload.csv").read_bytes(), 77)
    assert (marks["106"], marks["108"]) == (30, 100)


def test_work_that_joins_a_learner_by_another_spelling_is_announced(desk):
    desk.write("download/garciajose_101_1_double.py", WRONG)
    desk.write("email/José García/double.py", DOUBLE)
    ran = with_email(desk, CANVAS, "--column", "homework")
    assert (ran.code, "José García was taken for garciajose 101" in ran.prose) == (0, True)


def test_an_adjustment_is_not_made_to_someone_whose_name_is_alike(desk):
    desk.write("out/adjustments.csv", "student,add\nAn Lin,5\n")
    desk.write("roster.csv", LOOKALIKES)
    write_download(desk, {"linan_106_1_double.py": WRONG})
    options = "--roster", "roster.csv", "--column", "homework"
    ran = desk.grade("class", "download", "--out", "out", *options)
    assert (ran.code, "adjustments.csv:2: 'An Lin' fits several" in ran.prose) == (2, True)


def test_a_group_members_own_work_takes_the_place_of_the_groups(desk):
    desk.write("download/Team 1_5_assignsubmission_file/double.py", WRONG)
    desk.write("email/Ann Ray/double.py", NUMPY)
    ran = with_email(desk, MOODLE)
    assert platforms.moodle((desk.path / "out/upload.csv").read_bytes()) == {11: 90, 12: 30}
    assert "Team 1's mark for Ann Ray" in ran.prose


def test_a_canvas_group_that_hands_in_again_through_another_member_is_pointed_out(desk):
    desk.write("first/team_101_900_double.py", WRONG)
    desk.write("second/team_102_950_double.py", DOUBLE)
    ran = desk.grade("class", "first", "second", "--out", "out")
    assert "team has the ids 101 and 102 in different downloads" in ran.prose


def test_an_adjustment_does_not_pass_to_a_namesake_who_comes_later(desk):
    desk.write("out/adjustments.csv", "id,add\nAnn_Lee,-10\n")
    files = {"Ann.Lee/double.py": DOUBLE, "Bo/double.py": DOUBLE}
    assert grade_class(desk, files).code == 0
    write_download(desk, files | {"Ann Lee/double.py": DOUBLE})
    ran = desk.grade("class", "download", "--out", "out")
    assert (ran.code, "'Ann_Lee' matches no learner" in ran.prose) == (2, True)
