"""A library in `imports` works under the default limits, and opens nothing else to a learner."""

import sys
from functools import cache
from importlib.util import find_spec
from textwrap import dedent, indent

import pytest
from batches import said
from harness import DOUBLE, DOUBLE_CASES, Desk

# Bodies of `double(x)` that are right. The first line of each goes at the top of the file.
WORKS = {
    "torch": {
        "requires_grad": """import torch
            return 2 * torch.tensor(float(x), requires_grad=True)""",
        "parameter": """import torch
            return torch.nn.Parameter(torch.tensor(2.0 * x))""",
        "bfloat16": """import torch
            return torch.tensor(2.0 * x, dtype=torch.bfloat16)""",
        "sgd": """import torch
            w = torch.tensor(float(x), requires_grad=True)
            optimizer = torch.optim.SGD([w], lr=0.5)
            (-w * w).backward()
            optimizer.step()
            return w.item()""",
    },
    "matplotlib": {
        "pyplot": """import matplotlib.pyplot as plt
            [line] = plt.plot([0, 1], [x, 2 * x])
            return line.get_ydata()[1]""",
        "saved_figure": """import matplotlib.pyplot as plt
            heights, _, _ = plt.hist([0] * 2 * x, bins=1)
            plt.title("Counts")
            plt.savefig("counts.png", dpi=20)
            plt.close()
            return heights[0]""",
    },
    "scipy": {
        "convex_hull": """from scipy.spatial import ConvexHull
            return ConvexHull([[0, 0], [2, 0], [2, x], [0, x]]).volume""",
        "lazy_submodule": """import scipy
            return scipy.spatial.ConvexHull([[0, 0], [2, 0], [2, x], [0, x]]).volume""",
        "delaunay": """from scipy.spatial import Delaunay
            return x * len(Delaunay([[0, 0], [2, 0], [3, 3], [0, 1]]).simplices)""",
        "stats": """from scipy import stats
            return stats.norm(x, 1).mean() * 2""",
    },
    "pandas": {
        "spearman": """import pandas as pd
            a, b = pd.Series([1, 2, 3]), pd.Series([1, 4, 9])
            return 2 * x * a.corr(b, method="spearman")""",
        "kendall": """import pandas as pd
            frame = pd.DataFrame({"a": [1, 2, 3], "b": [1, 4, 9]})
            return 2 * x * frame.corr(method="kendall").loc["a", "b"]""",
        "dates": """import pandas as pd
            return x * (pd.to_datetime("3 March 2020") - pd.Timestamp("2020-03-01")).days""",
    },
    "sklearn": {
        "k_means": """from sklearn.cluster import KMeans
            model = KMeans(2, n_init=1).fit([[0], [0], [2 * x], [2 * x]])
            return model.cluster_centers_.max()""",
        "forest_on_all_cores": """from sklearn.ensemble import RandomForestRegressor
            model = RandomForestRegressor(4, n_jobs=-1).fit([[0], [1]], [2 * x, 2 * x])
            return model.predict([[0]])[0]""",
        "folds_on_all_cores": """from sklearn import linear_model, model_selection
            X, y = [[n] for n in range(6)], list(range(6))
            model = linear_model.LinearRegression()
            return x * model_selection.cross_val_score(model, X, y, cv=2, n_jobs=-1).sum()""",
    },
    "jax": {
        "array": """import jax.numpy as jnp
            return 2 * jnp.asarray(x)""",
        "compiled_gradient": """import jax
            return jax.jit(jax.grad(lambda t: t * t))(float(x))""",
    },
}
DEPENDENCIES = {
    "torch": "sympy",
    "matplotlib": "PIL",
    "pandas": "dateutil",
    "sklearn": "joblib",
    "jax": "scipy",
}
ROUTES = {
    "import": "import {}",
    "import_module": "import importlib; importlib.import_module('{}')",
}
AFTER_USE = "use = double\ndef double(x):\n    answer = use(x)\n    import {}\n    return answer"
SERIES = "pd.Series([x, 10, 20], index=['a', 'b', 'c'])"
FRAME = "pd.DataFrame({'u': [x, 10], 'v': [20, 30]}, index=['a', 'b'])"
# Each exercise's answer, and what may or may not be done to it.
LABELLED = {"series": SERIES, "frame": FRAME}
RELABELLED = {
    ("series", "reordered"): (".iloc[::-1]", "passed"),
    ("series", "swapped_labels"): (".set_axis(['b', 'a', 'c'])", "failed"),
    ("series", "lost_labels"): (".reset_index(drop=True)", "failed"),
    ("frame", "same"): (".copy()", "passed"),
    ("frame", "swapped_columns"): (".set_axis(['v', 'u'], axis=1)", "failed"),
    ("frame", "other_rows"): (".set_axis(['y', 'z'])", "failed"),
}
DRAWS = (
    "import torch\ndef double(x): raise ValueError(torch.rand(2).tolist(), torch.randn(1).item())"
)


def submission(text):
    top, _, body = text.partition("\n")
    return f"{top}\ndef double(x):\n{indent(dedent(body), '    ')}\n"


def files_for(desk, library):
    codes = {label: submission(text) for label, text in WORKS[library].items()}
    reach = f"import {library}\ndef double(x):\n    {{}}\n    return 2 * x\n"
    codes["reads"] = reach.format(f"open({str(desk.path / 'solutions' / 'double.py')!r}).read()")
    for route, line in ROUTES.items() if library in DEPENDENCIES else ():
        codes[route] = reach.format(line.format(DEPENDENCIES[library]))
    if library in DEPENDENCIES:  # by then the library has loaded it
        codes["after_use"] = codes[list(WORKS[library])[-1]] + AFTER_USE.format(
            DEPENDENCIES[library]
        )
    if library == "torch":
        codes["draws"] = DRAWS
    files = {label: desk.write(f"{label}/double.py", code) for label, code in codes.items()}
    for (name, label), (change, _) in RELABELLED.items() if library == "pandas" else ():
        code = f"import pandas as pd\ndef {name}(x): return {LABELLED[name]}"
        desk.course("imports: [pandas]\n" + DOUBLE_CASES, code, name)
        files[name, label] = desk.write(f"{label}/{name}.py", code + change)
    return files


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    """A library's results by label, from one run, which is made when a test first asks."""

    @cache
    def run(library):
        desk = Desk(tmp_path_factory.mktemp(library))
        desk.course(f"imports: [{library}]\n" + DOUBLE_CASES, DOUBLE)
        files = files_for(desk, library)
        return desk, files, desk.grade(*files.values(), "--format", "json").result

    def results(library):
        if not find_spec(library):
            pytest.skip(f"needs {library}")
        desk, files, result = run(library)
        assert not result["faults"]
        named = dict(zip(files, result["exercises"], strict=True))
        return named | {"desk": desk}

    return results


@pytest.mark.parametrize(("library", "label"), [(k, label) for k in WORKS for label in WORKS[k]])
def test_a_listed_library_works(graded, library, label):
    result = graded(library)[label]
    assert result["status"] == "passed", said(result)


@pytest.mark.parametrize("route", [*ROUTES, "after_use"])
@pytest.mark.parametrize("library", DEPENDENCIES)
def test_a_learner_cannot_import_a_librarys_dependency(graded, library, route):
    result = graded(library)[route]
    assert result["score"] == 0
    assert DEPENDENCIES[library] in said(result)
    assert "not allowed" in said(result)


@pytest.mark.skipif(sys.platform != "linux", reason="files are confined only on Linux")
@pytest.mark.parametrize("library", WORKS)
def test_a_library_does_not_open_the_course_to_a_learner(graded, library):
    results = graded(library)
    assert results["reads"]["score"] == 0
    assert any(word in said(results["reads"]) for word in ("PermissionError", "FileNotFoundError"))


@pytest.mark.parametrize("key", RELABELLED, ids="-".join)
def test_series_and_frames_are_judged_with_their_labels(graded, key):
    result = graded("pandas")[key]
    assert result["status"] == RELABELLED[key][1], said(result)


def test_torch_draws_the_same_numbers_on_every_run(graded):
    results = graded("torch")
    first = [case["message"] for case in results["draws"]["cases"]]
    assert all("ValueError: ([0." in message for message in first)
    assert results["desk"].grade("draws/double.py", "--format", "json").messages == first


def test_a_forbidden_torch_function_is_known_in_each_of_its_homes(desk):
    pytest.importorskip("torch")
    desk.course("imports: [torch]\nforbid: [torch.relu]\ncases: [{name: a, input: {x: 1}}]")
    calls = "torch.relu(t)", "F.relu(t)", "t.relu()", "torch.nn.ReLU()(t)", "t.clamp(min=0)"
    for number, call in enumerate(calls):
        head = "import torch\nimport torch.nn.functional as F\n"
        body = f"def double(x):\n    t = torch.tensor(2.0 * x)\n    return {call}"
        desk.write(f"work/{number}.py", head + body)
    results = desk.grade("work", "--format", "json", "--no-hints").result["exercises"]
    assert [each["score"] for each in results] == [0, 0, 0, 0, 100]
