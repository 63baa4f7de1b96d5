"""What the runner is given: a program, scripts to run on it, and a policy to run them under."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from grader.model.values import Path, Value

MAX_LIST_ENTRIES = 5_000_000  # in one returned value, apart from those in arrays
ANY_SIZE = 2**40
NAMESAKE_SUFFIX = "__own"  # on the name of a program's module that stands in for a standard one


class Source(NamedTuple):
    """A file of code. The grader never parses a learner's: that happens inside the sandbox."""

    path: str
    code: bytes = b""
    cells: tuple[tuple[int, str], ...] | None = None  # a notebook's code cells, by position
    problem: str | None = None  # why it cannot be run at all
    upload: int = 0  # higher for a later one, where a download tells
    prose: tuple[tuple[int, str], ...] = ()  # a notebook's other cells, if they hold a definition


class Module(NamedTuple):
    name: str  # as an import spells it
    source: Source
    is_package: bool = False


class GivenFile(NamedTuple):
    """One of the course's files, which a worker finds at the same relative path."""

    path: str
    content: bytes
    digest: str
    link: str  # the file or folder that was listed: this path, or one above it


class Parameter(NamedTuple):
    name: str
    keyword_only: bool = False
    default: str | None = None  # as code


class Definition(NamedTuple):
    """Something that a program must define."""

    name: str
    kind: Literal["function", "class", "variable"] = "function"
    parameters: tuple[Parameter, ...] = ()
    blank: str = ""  # its text in the stub, without white space
    arities: tuple[int, ...] = ()  # how many arguments plain calls pass by position
    methods: tuple["Definition", ...] = ()  # of a class of which only these are graded

    @property
    def signature(self) -> str:
        """A function's, as it stands after `def`."""
        words: list[str] = []
        for name, keyword_only, default in self.parameters:
            if keyword_only and "*" not in words:
                words.append("*")
            words.append(name if default is None else f"{name}={default}")
        return f"{self.name}({', '.join(words)})"


class Patch(NamedTuple):
    """Definitions from a reference, to be used wherever a program has its own of these names."""

    module: str
    names: tuple[str, ...]
    code: bytes
    methods: Mapping[str, tuple[str, ...]] = {}  # for a class of which only these are replaced


class Program(NamedTuple):
    modules: tuple[Module, ...]  # the first is run, and may import the others
    definitions: tuple[Definition, ...]  # of the first module
    borrowed: Mapping[str, str] = {}  # other names that scripts see, and the module of each
    aliases: Mapping[str, str] = {}  # for a definition, the name that stands in for it
    patches: tuple[Patch, ...] = ()

    @property
    def source(self) -> Source:
        return self.modules[0].source


class Script(NamedTuple):
    inputs: Mapping[str, Value]
    body: str = ""  # of a function of the inputs. If empty, one call of the first definition
    hidden: bool = False
    generated: bool = False  # so it may be hurried, once others have gone over a limit
    ignored: tuple[Path, ...] = ()  # parts of the answer that stay behind
    unchanged_inputs: bool = False
    entries: int = ANY_SIZE  # the most that it may return


class Task(NamedTuple):
    program: Program
    scripts: Sequence[Script]


class Policy(NamedTuple):
    imports: tuple[str, ...] = ()  # what the program may import beyond the standard library
    required: tuple[str, ...] = ()  # libraries that the scripts and their inputs need
    preload: tuple[str, ...] = ()  # submodules that are worth importing ahead, with their library
    costly: tuple[str, ...] = ()  # modules whose import costs a bonus
    forbid: tuple[str, ...] = ()
    files: tuple[GivenFile, ...] = ()
    seconds: float = 2  # for each script
    memory_mb: int = 512
    seed: int = 0
    is_trusted: bool = False  # the instructor's code, of which no top-level statement is skipped

    @property
    def libraries(self) -> list[str]:
        return beyond_standard(self.imports)


def beyond_standard(modules: Iterable[str]) -> list[str]:
    return [name for name in modules if name not in sys.stdlib_module_names]


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def module_at(path: str, source: Source) -> Module:
    """`path` leads from where imports start."""
    return Module(module_name(path), source, path.endswith("/__init__.py"))


def split_arguments(
    parameters: Sequence[Parameter], inputs: Mapping[str, Value]
) -> tuple[list[Value], dict[str, Value]]:
    """A plain call's arguments: by position up to the first that is left out, then by keyword."""
    positional = []
    for parameter in parameters:
        if parameter.keyword_only or parameter.name not in inputs:
            break
        positional.append(inputs[parameter.name])
    rest = parameters[len(positional) :]
    return positional, {each.name: inputs[each.name] for each in rest if each.name in inputs}
