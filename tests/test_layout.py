"""Data flows one way, so imports do too."""

import ast
from graphlib import TopologicalSorter

from harness import ROOT

LAYERS = (
    "fault",
    "cache",
    "model",
    "syntax",
    "course",
    "intake",
    "run",
    "judge",
    "report",
    "exam",
    "diagnose",
    "grading",
    "practice",
    "authoring",
    "api",
    "classroom",
    "commands",
    "cli",
)


def imports():
    """For each module, the modules of ours that it imports, at any depth."""
    paths = {
        ".".join(p.relative_to(ROOT).with_suffix("").parts): p
        for p in (ROOT / "grader").rglob("*.py")
    }
    graph = {}
    for module, path in paths.items():
        nodes = [n for n in ast.walk(ast.parse(path.read_bytes())) if isinstance(n, ast.ImportFrom)]
        names = {n.module for n in nodes} | {f"{n.module}.{a.name}" for n in nodes for a in n.names}
        graph[module] = names & paths.keys()
    return graph


def test_no_layer_imports_a_later_one_and_there_is_no_cycle():
    graph = imports()
    assert len(list(TopologicalSorter(graph).static_order())) == len(graph)
    for module, imported in graph.items():
        if (layer := module.split(".")[1]) in LAYERS:
            assert {name.split(".")[1] for name in imported} <= {
                *LAYERS[: LAYERS.index(layer) + 1]
            }, module
