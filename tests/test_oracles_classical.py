"""The references for classical models agree with scikit-learn."""

import numpy as np
import pytest
from references import reference

metrics = pytest.importorskip("sklearn.metrics")
mixture = pytest.importorskip("sklearn.mixture")
model_selection = pytest.importorskip("sklearn.model_selection")
neighbors = pytest.importorskip("sklearn.neighbors")
tree = pytest.importorskip("sklearn.tree")


@pytest.fixture(params=range(5))
def rng(request):
    return np.random.default_rng(request.param)


def test_precision_recall_f1_match_scikit_learn(rng):
    # Class 2 is never predicted, class 3 is never true, and class 4 is neither.
    y_true, y_pred = rng.choice([0, 0, 1, 2], 20).tolist(), rng.choice([0, 1, 3], 20).tolist()
    *scores, macro_f1 = reference("precision_recall_f1")(y_true, y_pred, 5)
    options = {"labels": range(5), "zero_division": 0}
    *expected, _ = metrics.precision_recall_fscore_support(y_true, y_pred, **options)
    np.testing.assert_allclose(scores, expected)
    assert macro_f1 == pytest.approx(metrics.f1_score(y_true, y_pred, average="macro", **options))


@pytest.mark.parametrize("k", [2, 3, 5])
def test_stratified_folds_are_as_even_as_scikit_learns(rng, k):
    def spread(folds):
        counts = [[np.sum(labels[fold] == label) for fold in folds] for label in classes]
        return np.sort([*counts, [len(fold) for fold in folds]])

    classes = [-1, 7, 40]
    labels = rng.permutation(np.repeat(classes, rng.integers(5, 12, size=3)))
    folds = reference("stratified_folds")(labels, k, rng)
    expected = [test for _, test in model_selection.StratifiedKFold(k).split(labels, labels)]
    np.testing.assert_array_equal(spread(folds), spread(expected))
    assert sorted(np.concatenate(folds)) == list(range(len(labels)))


def test_stratified_folds_pair_samples_as_often_as_chance_does():
    split, rng = reference("stratified_folds"), np.random.default_rng(0)
    firsts = [split(np.repeat([0, 1], 4), 2, rng)[0] for _ in range(2000)]
    together = np.mean([(0 in fold) == (1 in fold) for fold in firsts])
    assert together == pytest.approx(1 / 3, abs=0.06)


@pytest.mark.parametrize("folder", ["solutions", "solutions/plain"])
def test_roc_auc_matches_scikit_learn(rng, folder):
    labels = rng.permutation([0] * 14 + [1] * 6).tolist()
    for scores in [rng.normal(size=20), rng.integers(4, size=20) * 1e-12, np.ones(20)]:
        actual = reference("roc_auc", folder=folder)(labels, scores.tolist())
        assert actual == pytest.approx(metrics.roc_auc_score(labels, scores))


@pytest.mark.parametrize("k", [1, 2, 5, 30])
def test_knn_matches_scikit_learn(rng, k):
    X, queries = rng.integers(-2, 3, size=(30, 2)), rng.integers(-2, 3, size=(10, 2))
    y = rng.choice([-1, 4, 50], size=30)
    # A slight coordinate that grows with the row makes the oracle break ties in distance by row.
    lifted = np.column_stack([X, np.arange(30) / 100])
    model = neighbors.KNeighborsClassifier(k, algorithm="kd_tree").fit(lifted, y)
    expected = model.predict(np.column_stack([queries, np.zeros(10)]))
    np.testing.assert_array_equal(reference("knn")(X, y, queries, k), expected)


def test_best_split_gains_as_much_as_a_stump(rng):
    def stump_gain(X):
        stump = tree.DecisionTreeClassifier(max_depth=1, random_state=0).fit(X, y).tree_
        root, left, right = stump.impurity * stump.n_node_samples / len(y)
        return root - left - right

    X, y = rng.integers(5, size=(25, 3)), rng.choice([-1, 7, 40], size=25)
    feature, threshold, gain = reference("best_split")(X, y)
    assert gain == pytest.approx(stump_gain(X))
    assert gain == pytest.approx(stump_gain(X[:, [feature]] <= threshold))


@pytest.mark.parametrize(
    ("X", "y"),
    [([[1], [2]], [4, 4]), ([[2], [2]], [0, 1]), ([[0]] * 3 + [[1]] * 6, [0, 1, 2] * 3)],
)
def test_best_split_finds_none_where_nothing_gains(X, y):
    assert reference("best_split")(np.array(X), np.array(y)) is None


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize(("outlier", "offset"), [(0, 0), (200, 0), (0, 1e8)])
def test_gmm_step_matches_scikit_learn(rng, outlier, offset):
    X, means = rng.normal(size=(20, 2)), rng.normal(size=(3, 2))
    weights, variances = rng.dirichlet([5, 5, 5]), rng.uniform(0.5, 2, size=(3, 2))
    X[0] += outlier
    model = mixture.GaussianMixture(
        3,
        covariance_type="diag",
        reg_covar=0,
        max_iter=1,
        init_params="random",
        random_state=0,
        weights_init=weights,
        means_init=means,
        precisions_init=1 / variances,
    ).fit(X)
    # The oracle itself cancels far from zero, so only the reference gets the shifted data.
    actual = reference("gmm_step")(X + offset, weights, means + offset, variances)
    expected = model.weights_, model.means_ + offset, model.covariances_
    for part, expected_part in zip(actual, expected, strict=True):
        np.testing.assert_allclose(part, expected_part, rtol=1e-12, atol=1e-6)
