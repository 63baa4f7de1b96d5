import os

import pexpect
import pytest
from harness import DOUBLE, DOUBLE_CASES, GRADE, PLAIN_RATIO, RATIO, environment


@pytest.fixture
def workspace(desk):
    assert desk.grade("init", ".").code == 0
    return desk


def test_a_workspace_holds_stubs_and_no_answers(workspace):
    files = [path.relative_to(workspace.path) for path in workspace.path.rglob("*.*")]
    assert {path.parent.name for path in files} == {"", "exercises", ".eigengrade"}
    stub = workspace.read(f"exercises/{RATIO}.py")
    assert stub.startswith("import numpy as np\n")
    assert stub.endswith('"""\n    pass\n')
    ran = workspace.grade(cwd="exercises")
    assert (ran.code, ran.out.count("not started")) == (1, 1)
    assert "Read the task:  grade show " in ran.out


def test_init_again_adds_what_is_missing_and_overwrites_nothing(workspace):
    workspace.write("exercises/pca.py", "my work")
    (workspace.path / "exercises" / "svd.py").unlink()
    assert "Added 1 exercise " in workspace.grade("init", ".").out
    assert workspace.read("exercises/pca.py") == "my work"
    assert "def svd" in workspace.read("exercises/svd.py")


def test_reset_keeps_every_earlier_version(workspace):
    stub = workspace.read("exercises/pca.py")
    for work in ("first", "second", stub):
        workspace.write("exercises/pca.py", work)
        assert workspace.grade("reset", "pca").code == 0
        assert workspace.read("exercises/pca.py") == stub
    backups = sorted((workspace.path / ".eigengrade" / "backups").iterdir())
    assert [path.read_text() for path in backups] == ["first", "second"]


def test_a_derived_stub_gives_nothing_away(desk):
    reference = """\
        import math
        from typing import Sequence
        SECRET = 2
        def double(x: Sequence) -> float:
            # multiply by the secret
            return math.prod([SECRET, x])
    """
    desk.course(reference=reference)
    desk.grade("reset", "double")
    assert desk.read("exercises/double.py") == (
        "from typing import Sequence\n\n\ndef double(x: Sequence) -> float:\n    pass\n"
    )


def test_list_follows_the_learners_files(workspace):
    def row():
        return next(
            line for line in workspace.grade("list").out.splitlines() if f"  {RATIO} " in line
        )

    assert row().split() == [RATIO, "hard", "20-25", "min", "not", "started"]
    workspace.write(f"exercises/{RATIO}.py", PLAIN_RATIO)
    assert row().endswith("passed 110/100")
    assert row().endswith("passed 110/100")
    workspace.write(f"exercises/{RATIO}.py", PLAIN_RATIO.replace("[:k]", "[:0]"))
    assert row().endswith("failed 0/100")


def test_show_gives_examples_rules_and_bonus_but_no_hidden_case(desk):
    prose = desk.grade("show", RATIO).prose
    for words in ("scree plot", "returns [0.9631813143]", "within 1e-07", "Bonus: 10", "1 hidden"):
        assert words in prose
    desk.course("cases: [{name: a, input: {x: 77}, hidden: true}, {name: b, input: {x: 21}}]")
    prose = desk.grade("show", "double").prose
    assert "double(21) returns 42" in prose
    assert "77" not in prose


def test_outside_a_workspace_the_next_command_is_given(desk):
    assert "grade init" in desk.grade().err
    assert "grade init" in desk.grade("list").out


@pytest.mark.parametrize("arguments", [["double"], []])
def test_watch_survives_every_kind_of_save(desk, arguments):
    desk.course("limits: {seconds: 600}\n" + DOUBLE_CASES)
    path = desk.write("exercises/double.py", "def double(x): pass")
    command, *rest = [*GRADE, "watch", *arguments]
    with pexpect.spawn(command, rest, cwd=desk.path, env=environment(TERM="xterm")) as watch:
        watch.expect("not started")
        path.write_text("def double(x)")
        watch.expect("SyntaxError")
        os.replace(desk.write("exercises/.double.swp", DOUBLE), path)
        watch.expect("Score 100 / 100")
        path.write_text("def double(x):\n    while True: print('flood' * 99)")
        watch.expect("printed over")
        path.write_text("def double(x):\n    while True: pass")
        watch.expect("Still running")
        path.unlink()
        path.write_text("def double(x): return 2 * x * (x < 3)")
        watch.expect("Score 66.67 / 100")  # long before the loop's limit
        watch.sendintr()
        watch.expect(pexpect.EOF)
        assert b"Traceback" not in watch.before
    assert watch.exitstatus == 0


def test_watch_points_at_the_faulty_line(desk):
    desk.course()
    desk.write("exercises/double.py", "def double(x):\n    y = 2 + x\n    return y\n")
    command, *rest = [*GRADE, "watch", "double"]
    with pexpect.spawn(command, rest, cwd=desk.path, env=environment(TERM="xterm")) as watch:
        watch.expect(r"(?s)Where to look.*Line 2.*y = 2 \+ x")
        watch.send("q")
        watch.expect(pexpect.EOF)


def test_an_example_shows_the_tuples_to_return(desk):
    cases = "compare: {decimals: 2}\ncases: [{name: a, input: {x: 1}}]"
    desk.course(cases, "def double(x): return [x / 3], {'pairs': [(x, 2 * x)]}")
    assert "returns ([0.33], {'pairs': [(1, 2)]})" in desk.grade("show", "double").prose


def test_the_byte_pair_example_shows_its_pairs_as_tuples(desk):
    assert "'merges': [('a', 'b'), ('ab', 'c')]" in desk.grade("show", "bpe").prose
