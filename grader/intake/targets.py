"""What the targets on a command line mean: which files, for which exercises."""

import os
from collections.abc import Callable, Sequence

from grader.course.course import Course
from grader.course.files import is_inside, is_junk
from grader.course.folder import nearest_course
from grader.course.modules import Lookup, modules_beside, on_disk
from grader.course.sources import SUFFIXES, read_source
from grader.fault import Fault
from grader.intake.hand_in import File, Work, files_in, read_work
from grader.intake.matching import Matcher
from grader.intake.own_modules import imported_names, own_modules
from grader.intake.placing import Placement, Submission, notes_on_shadowed, place
from grader.model.program import Module, Source
from grader.syntax import scanning


class Targets:
    def __init__(self, course: Course, exercises: Sequence[str] = ()) -> None:
        """`exercises` are those that the command asks for, if it does."""
        self.course, self.wanted = course, course.expand(exercises)
        self.matcher = Matcher(course)

    def resolve(self, text: str | None) -> list[Placement]:
        """A target is an exercise, an assignment, a file or a folder. None is exercises/."""
        course = self.course
        if text is None or (os.path.isdir(text) and self.is_work_folder(text)):
            placement = self.workspace(self.wanted or course.names)
            return [_for_chosen_exercises(placement) if self.wanted else placement]
        if course.is_known(text) and not os.path.isfile(text):
            return [_for_chosen_exercises(self.workspace(course.expand([text])))]
        if os.path.isdir(text):
            return self.folder(text)
        if os.path.exists(text):
            return [self.file(read_source(text))]
        if text.lower().endswith(SUFFIXES) or os.sep in text:
            raise Fault(f"There is no file {text}.")
        raise course.unknown(text)

    def is_work_folder(self, folder: str) -> bool:
        has_one = self.course.home is not None
        return has_one and os.path.realpath(folder) == os.path.realpath(self.course.work_folder())

    def is_at_work(self, source: Source) -> bool:
        return self.course.home is not None and is_inside(source.path, self.course.work_folder())

    def workspace(self, names: Sequence[str]) -> Placement:
        folder = self.course.work_folder()
        files = files_in(folder) if os.path.isdir(folder) else []
        work = _below(folder, read_work(files, self.course, notes_other_files=False))
        return place(work, self.matcher, names)

    def hand_in(self, folder: str, read: Callable[[list[File]], Work]) -> Placement:
        if not os.path.isdir(folder):
            raise Fault(f"There is no folder {folder}.")
        # The instructor's copy of the course may have been checked out inside the learner's.
        inner = os.path.relpath(self.course.root or ".", folder).replace(os.sep, "/") + "/"
        files = [file for file in files_in(folder) if not file.path.startswith(inner)]
        work = _below(folder, read(files))
        return place(work, self.matcher, self.wanted or self.course.names)

    def file(self, source: Source) -> Placement:
        match = self.matcher.match(source)
        names = self.wanted or match.answers
        headings = [self.course.headings[name] for name in names]
        rivals = [
            a.name
            for a in headings
            if any(a.functions == b.functions and a.file != b.file for b in headings)
        ]
        if names and (self.wanted or not rivals):
            doubtful = [] if self.wanted or match.named else match.helpers
            notes = [
                f"{source.path} seems to use {name} as a helper. If not, add: --exercise {name}"
                for name in doubtful
                if name in match.defined
            ]
            notes += self.notes_on_course(source.path)
            placement = self.alone(source, names, may_delegate=True)
            return placement._replace(notes=[*placement.notes, *notes])
        problem = f"could answer {' or '.join(rivals)}"
        if not names:
            known = ", ".join(self.course.names[:25])
            problem = f"matches no exercise by its name or its functions ({known})"
        cause = f" {source.problem}" if source.problem else ""
        raise Fault(f"{source.path} {problem}.{cause} Say which with --exercise NAME.")

    def folder(self, folder: str) -> list[Placement]:
        """Each file in it is graded for itself, since they may be different people's."""
        sources, notes = self.sources_in(folder)
        placements, strays = [], []
        for source in sources:
            match = self.matcher.match(source)
            answers = match.answers
            names = [name for name in answers if name in self.wanted] if self.wanted else answers
            if len(self.wanted) == 1 and not answers:  # it is not plainly another exercise's
                names = self.wanted
            if names:
                # Among a class's files, `bob.py` may not take its answer from `ada.py`.
                placements.append(self.alone(source, names, may_delegate=bool(match.named)))
            else:
                strays.append(source)
        placements.sort(key=lambda each: self.course.names.index(each.names[0]))
        imported = {
            module.source.path
            for each in placements
            for name in each.names
            for submission in each.candidates(name)
            for module in submission.modules
        }
        unused = Work([source for source in strays if source.path not in imported], notes)
        missing = [name for name in self.wanted if not any(name in p.names for p in placements)]
        notes = [*place(unused, self.matcher, []).notes, *self.notes_on_course(folder)]
        return [*placements, Placement(missing, {}, notes)]

    def sources_in(self, folder: str) -> tuple[list[Source], list[str]]:
        in_packages = {each.file for each in self.course.headings.values() if "/" in each.file}
        names = [name for name in os.listdir(folder) if name.lower().endswith(SUFFIXES)]
        names += [name for name in in_packages if os.path.exists(os.path.join(folder, name))]
        sources, notes = [], []
        for name in sorted(name for name in names if not is_junk(name)):
            path = os.path.normpath(os.path.join(folder, name))
            real_folder = os.path.realpath(os.path.dirname(path))
            if os.path.dirname(os.path.realpath(path)) == real_folder:
                sources.append(read_source(path))
            else:
                notes.append(f"{path} was not graded: it is a link out of the folder.")
        if not (sources or notes):
            raise Fault(f"{folder} holds no .py or .ipynb file. Subfolders are not searched.")
        return sources, notes

    def alone(self, source: Source, names: Sequence[str], may_delegate: bool = False) -> Placement:
        """This file for these exercises. Those that they need may be answered beside it.

        With `may_delegate`, it may import an answer that it does not define itself.
        """
        headings = self.course.headings
        rankings, notes = {}, []
        top = self.course.work_folder() if self.is_at_work(source) else os.path.dirname(source.path)
        for name in names:
            file, functions = headings[name].file, headings[name].functions
            if may_delegate:
                functions = self.own_answers(source, name)
            modules = own_modules(
                source, file, self.neighbours(source, functions), self.course, top
            )
            rankings[name] = [[Submission(source, modules)]]
            notes += self.notes_on_refused(source, file, modules)
        own = [each for [[submission]] in rankings.values() for each in submission.modules]
        # Where imports start: above the package, if the file is in one.
        root = os.path.join(
            os.path.dirname(source.path), *[".."] * headings[names[0]].file.count("/")
        )
        look_up = self.neighbours(source, ())
        for need in self.course.with_needs(names)[len(names) :]:
            sources = [source]
            if need not in self.matcher.match(source).defined:
                named = look_up(os.path.join(root, headings[need].file.removesuffix(".py")))
                sources = list(dict.fromkeys([*(each.source for each in own), *named.values()]))
            placement = place(Work(sources, []), self.matcher, [need], look_up, top)
            rankings[need] = placement.rankings[need]
        notes = list(dict.fromkeys([*notes, *notes_on_shadowed(rankings, look_up)]))
        return Placement(names=names, rankings=rankings, notes=notes, import_notes=notes)

    def own_answers(self, source: Source, name: str) -> tuple[str, ...]:
        """The exercise's functions that it defines, or none if it imports any of its file's."""
        headings, defined = self.course.headings, scanning.definitions(source)
        in_file = (each for each in headings.values() if each.file == headings[name].file)
        lacking = {function for each in in_file for function in each.functions} - defined.keys()
        if lacking & scanning.words_near_imports(source.code):
            return ()
        return tuple(function for function in headings[name].functions if function in defined)

    def notes_on_refused(self, source: Source, file: str, allowed: Sequence[Module]) -> list[str]:
        return [
            f"{each.source.path} cannot be imported, since it answers the same exercise and may be "
            "someone else's. If the folder is one learner's, grade it with --hand-in."
            for each in modules_beside(source, file, self.neighbours(source, ()))
            if each not in allowed and each.name.partition(".")[0] in imported_names(source)
        ]

    def neighbours(self, source: Source, functions: Sequence[str]) -> Lookup:
        """What a file that was named on its own may import."""
        closed = [self.course.path(name) for name in ("solutions", "cases")]
        look_up = on_disk([folder for folder in closed if not is_inside(source.path, folder)])
        if self.is_at_work(source):
            return look_up
        # Outside a workspace, a file that answers the same exercise may be a classmate's.
        return lambda path: {
            rest: other
            for rest, other in look_up(path).items()
            if scanning.definitions(other).keys().isdisjoint(functions)
        }

    def notes_on_course(self, path: str) -> list[str]:
        other = nearest_course(path if os.path.isdir(path) else os.path.dirname(path))
        if other is None or os.path.realpath(other.root) == os.path.realpath(self.course.root):
            return []
        if other.is_built_in and other.home == other.root:  # it merely lies in our own clone
            return []
        fix = f"For {other.label}, where it lies, add: --course {other.home or '.'}"
        return [f"{path} was graded against {self.course.label}. {fix}"]


def _for_chosen_exercises(placement: Placement) -> Placement:
    """Without the notes on the rest of the workspace."""
    return placement._replace(notes=placement.import_notes)


def _below(folder: str, work: Work) -> Work:
    """With paths as the command line would give them."""

    def below(path: str) -> str:
        return os.path.normpath(os.path.join(folder, path))

    sources = [source._replace(path=below(source.path)) for source in work.sources]
    return Work(sources, work.notes, given=set(map(below, work.given)))
