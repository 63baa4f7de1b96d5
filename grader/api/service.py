"""What the helper does for each request. All that it returns is meant for a learner's eyes."""

import os
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from grader.api.messages import Bundle, Live, Places, Views, Wanted, Where
from grader.course.course import Course, find_course
from grader.course.fingerprint import files_of
from grader.course.folder import find_folder
from grader.fault import Fault
from grader.grading.session import Session
from grader.intake.placing import Placement, Submission
from grader.intake.targets import Targets
from grader.model.program import Source
from grader.model.result import ExerciseResult, Result, tidy
from grader.practice import hints
from grader.practice.examples import examples_of
from grader.practice.stamps import Stamps, course_stamps, stamps_of
from grader.report import as_html, as_json, as_markdown, statement
from grader.report.lines import plain
from grader.report.suspects import suspect_lines
from grader.report.text import report
from grader.run.runner import Runner
from grader.syntax.spelling import did_you_mean

SESSION_PATH = "this session"
MAX_KEPT = 100  # results whose suspects can still be asked for
MAX_SESSIONS = 8
WIDTH = 80


class _Warm(NamedTuple):
    session: Session
    stamps: Stamps


class _Kept(NamedTuple):
    session: Session
    result: Result
    synthetic: dict[str, list[int]]  # by exercise: the cells that the learner did not write


class Service:
    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self.sessions: dict[tuple[str, str | None, int], _Warm] = {}
        self.kept: dict[int, _Kept] = {}
        self.tickets = count(1)

    def session(self, where: Where) -> Session:
        """The same one as last time, unless a file of the course has changed."""
        os.chdir(where["folder"])
        key = where["folder"], where["course"], where["seed"]
        folder, warm = find_folder(where["course"]), self.sessions.pop(key, None)
        if warm is None or course_stamps(folder, warm.stamps) != warm.stamps:
            stamps = course_stamps(folder)
            warm = _Warm(Session(find_course(where["course"]), where["seed"], self.runner), stamps)
        self.sessions[key] = warm
        if len(self.sessions) > MAX_SESSIONS:
            del self.sessions[next(iter(self.sessions))]
        return warm.session

    def note_data_files(self, session: Session, names: Iterable[str]) -> None:
        """They may lie anywhere in the course, so only a loaded exercise tells which they are."""
        key, warm = next(item for item in self.sessions.items() if item[1].session is session)
        try:
            paths = {os.path.abspath(p) for name in names for p in files_of(session.course, name)}
            warm.stamps.update(stamps_of(paths - warm.stamps.keys()))
        except Fault:  # the mended file may be one that we do not know of
            del self.sessions[key]

    def wanted(self, where: Where, target: str | None, aliases: list[str]) -> list[Wanted]:
        """The exercises that a name or a live object stands for, and the names that each needs."""
        session = self.session(where)
        course = session.course
        if target is None:
            names = _defining(course, aliases) if aliases else course.names
        elif course.is_known(target) or aliases:
            names = course.expand([target])
        else:
            return []
        self.note_data_files(session, names)
        return [_wants(course, name) for name in names]

    def grade(
        self, where: Where, names: list[str], path: str | None, live: dict[str, Live]
    ) -> Views:
        session = self.session(where)
        targets = Targets(session.course)
        placements = targets.resolve(path) if path else []
        placements += [_placement(targets, name, live.get(name)) for name in names]
        result = session.grade(placements, redact=True)
        self.note_data_files(session, [name for each in placements for name in each.names])
        if result.faults and not result.exercises:
            raise Fault(" ".join(result.faults))
        exercises = (_with_live_bonus(each, live) for each in result.exercises)
        result = result._replace(exercises=tuple(exercises))
        ticket = None
        if any(each.searchable for each in result.exercises):
            synthetic = {name: each["synthetic"] for name, each in live.items()}
            self.kept[ticket := next(self.tickets)] = _Kept(session, result, synthetic)
            self.kept.pop(ticket - MAX_KEPT, None)
        return _views(result, ticket)

    def suspects(self, ticket: int) -> Views | None:
        if ticket not in self.kept:
            return None
        session, result, synthetic = self.kept[ticket]
        exercises = []
        for each in session.with_suspects(result).exercises:
            unwritten = synthetic.get(each.exercise.name, ())
            found = [one for one in each.suspects if one.frame.cell not in unwritten]
            exercises.append(each._replace(suspects=tuple(found)))
        del self.kept[ticket]
        return _views(result._replace(exercises=tuple(exercises)))

    def show(self, where: Where, names: list[str]) -> Bundle:
        course = self.session(where).course
        pages = [(each, examples_of(each, self.runner)) for each in map(course.load, names)]
        return {
            "text/markdown": "\n\n".join(as_markdown.statement(*page) for page in pages),
            "text/plain": "\n".join(plain(statement.as_written(*page, WIDTH)) for page in pages),
        }

    def hint(self, where: Where, names: list[str]) -> Bundle:
        course = self.session(where).course
        if len(names) > 1:
            raise Fault(f"Hints are for one exercise. Name one of: {', '.join(names)}.")
        given = hints.one_more(course, names[0])
        return {
            "text/markdown": as_markdown.hints(given.texts, given.total),
            "text/plain": plain(statement.hint_lines(given.texts, given.total, WIDTH)),
        }

    def set_up(self, where: Where, names: list[str]) -> Places:
        """Where a notebook must stand to find the given files as a worker does."""
        course = self.session(where).course
        work = os.path.abspath(course.work_folder())
        home = os.path.dirname(work)
        files = (file for name in course.expand(names) for file in course.load(name).files)
        modules = (file.path for file in files if file.link.endswith(".py"))
        folders = (os.path.dirname(os.path.join(home, path)) for path in modules)
        return Places(home=home, path=list(dict.fromkeys([work, home, *folders])))


def _defining(course: Course, aliases: list[str]) -> list[str]:
    for alias in aliases:
        if headings := [each for each in course.headings.values() if alias in each.functions]:
            names = [each.name for each in headings]
            if len({each.file for each in headings}) > 1:
                choice = " or ".join(names)
                raise Fault(f'{alias} could answer {choice}. Add: exercise="{names[0]}"')
            return names
    functions = [name for each in course.headings.values() for name in each.functions]
    raise Fault(
        f"No exercise of {course.label} asks for {aliases[0]}. "
        f'{did_you_mean(aliases[0], functions)} To say which it answers, add: exercise="NAME"'
    )


def _wants(course: Course, name: str) -> Wanted:
    functions = course.headings[name].functions
    needs = course.with_needs([name])[1:]
    definitions = filter(None, (course.definition(name, each) for each in functions))
    return Wanted(
        name=name,
        functions=list(functions),
        variables=[each.name for each in definitions if each.kind == "variable"],
        needed=[each for need in needs for each in course.headings[need].functions],
        forbid=[rule for each in (name, *needs) for rule in _forbidden_by(course, each)],
    )


def _forbidden_by(course: Course, name: str) -> tuple[str, ...]:
    try:
        return course.load(name).forbid
    except Fault:  # it is reported when that exercise is graded
        return ()


def _placement(targets: Targets, name: str, live: Live | None) -> Placement:
    """The live definitions, or else the files in the workspace, or else nothing."""
    if live:
        return _live_placement(targets, name, live)
    if targets.course.home is None:
        return Placement([name], {})
    return targets.workspace([name])._replace(notes=())


def _live_placement(targets: Targets, name: str, live: Live) -> Placement:
    course = targets.course
    cells = tuple((number, text) for number, text in live["cells"])
    code = "\n".join(text for _, text in cells).encode(errors="replace")
    # The learner's own modules are sought beside this path.
    is_at_home = course.home is not None and os.path.samefile(course.home or ".", ".")
    beside = live["file"] or os.path.join(course.work_folder() if is_at_home else "", SESSION_PATH)
    placement = targets.alone(Source(beside, code, cells), [name])
    [[(source, modules)]] = placement.rankings[name]
    own = [[Submission(source._replace(path=live["file"] or SESSION_PATH), modules)]]
    needs = (course.headings[need] for need in course.with_needs([name])[1:])
    defined = [need.name for need in needs if set(need.functions) & set(live["defined"])]
    return placement._replace(
        rankings={**placement.rankings, **dict.fromkeys([name, *defined], own)}
    )


def _with_live_bonus(result: ExerciseResult, live: dict[str, Live]) -> ExerciseResult:
    """Any import that runs counts, and the worker ran only a part of what the session has."""
    bonus, session = result.exercise.bonus, live.get(result.exercise.name)
    if not (bonus and session and result.status == "passed"):
        return result
    if not (loaded := [name for name in bonus.without if name in session["modules"]]):
        return result
    note = (
        f"This session has loaded {loaded[0]}. For the {bonus.points:g}-point bonus, solve it in a "
        f'file or notebook that never imports {loaded[0]}, save that, and run grade("FILE").'
    )
    return result._replace(score=tidy(result.score - result.bonus), bonus=0, bonus_note=note)


def _views(result: Result, ticket: int | None = None) -> Views:
    text = plain(report(result, WIDTH)) + "".join(f"{fault}\n" for fault in result.faults)
    return Views(
        record=as_json.record(result),
        passed=result.exit_code == 0,
        text=text.rstrip(),
        suspects=plain(suspect_lines(result, WIDTH)),
        html=as_html.render(result),
        ticket=ticket,
    )
