"""The references for arrays and linear algebra agree with independent libraries."""

import numpy as np
import pytest
from references import reference

linalg = pytest.importorskip("scipy.linalg")
distance = pytest.importorskip("scipy.spatial.distance")
special = pytest.importorskip("scipy.special")
ndimage = pytest.importorskip("scipy.ndimage")
preprocessing = pytest.importorskip("sklearn.preprocessing")


@pytest.fixture(params=range(5))
def rng(request):
    return np.random.default_rng(request.param)


def test_standardize_matches_a_standard_scaler(rng):
    scale, offset = [1, 1e-9, 1, 0, 0], [0, 0, 1e9, 5, 0.1]
    train = rng.normal(size=(rng.integers(3, 9), 5)) * scale + offset
    test = rng.normal(size=(5, 5)) * [1, 1e-9, 1, 1, 1] + offset
    expected = preprocessing.StandardScaler().fit(train).transform(test)
    np.testing.assert_allclose(reference("standardize")(train, test), expected, atol=1e-5)


def test_one_hot_matches_an_encoder(rng):
    one_hot = reference("one_hot")
    labels = rng.integers(4, size=7)
    encoder = preprocessing.OneHotEncoder(categories=[list(range(6))])
    expected = encoder.fit_transform(labels[:, None]).toarray()
    np.testing.assert_array_equal(one_hot(labels, 6), expected)
    assert one_hot(labels[:0], 6).shape == (0, 6)


def test_group_means_match_labelled_means(rng):
    X, labels = rng.integers(-9, 9, size=(12, 3)), rng.choice([0, 1, 3], size=12)
    used = np.unique(labels)
    expected = np.zeros((5, 3))
    expected[used] = np.transpose([ndimage.mean(column, labels, used) for column in X.T])
    np.testing.assert_allclose(reference("group_means")(X, labels, 5), expected)


def test_pairwise_distances_match_cdist(rng):
    pairwise_distances = reference("pairwise_distances")
    A, B = rng.normal(size=(4, 3)), rng.normal(size=(6, 3))
    pixels = rng.integers(256, size=(5, 3), dtype=np.uint8)
    for a, b in [(A, B), (A, A), (A + 1e9, B + 1e9), (pixels[:2], pixels)]:
        np.testing.assert_allclose(pairwise_distances(a, b), distance.cdist(a, b))


@pytest.mark.parametrize("axis", [0, 1, 2, -1, -3])
def test_logsumexp_matches_scipy(rng, axis):
    x = rng.normal(size=(3, 1, 4)) + rng.choice([-1000, 0, 1000], size=(3, 1, 4))
    x[0] = x[:, :, 1] = -np.inf
    with np.errstate(divide="ignore"):
        expected = special.logsumexp(x, axis)
    actual = reference("logsumexp")(x, axis)
    assert actual.shape == expected.shape
    np.testing.assert_allclose(actual, expected)


def test_orthonormal_basis_spans_what_scipy_finds(rng):
    low_rank = rng.normal(size=(6, 3)) @ rng.normal(size=(3, 8))
    low_rank[:, 0] = 0
    nearly_parallel = np.vstack([np.ones(3), 1e-7 * np.eye(3)])
    for A in [rng.normal(size=(5, 3)), low_rank, 1e-12 * low_rank, nearly_parallel]:
        Q, expected = reference("orthonormal_basis")(A), linalg.orth(A, rcond=1e-10)
        np.testing.assert_allclose(Q.T @ Q, np.eye(expected.shape[1]), atol=1e-8)
        np.testing.assert_allclose(Q @ Q.T, expected @ expected.T, atol=1e-7)


@pytest.mark.parametrize("top", [1, -1, 1e30, -1e-12])
def test_power_iteration_matches_eigh(rng, top):
    rotation, _ = linalg.qr(rng.normal(size=(5, 5)))
    A = rotation * [1, -0.9, 0.9, 0.3, 0] @ rotation.T * top
    values, vectors = linalg.eigh(A)
    dominant = abs(values).argmax()
    value, vector = reference("power_iteration")(A.dot, rng.normal(size=5))
    expected = vectors[:, dominant]
    np.testing.assert_allclose(value, values[dominant])
    np.testing.assert_allclose(vector * np.sign(vector @ expected), expected, atol=1e-6)


@pytest.mark.parametrize("offset", [0, 1e9])
def test_running_stats_match_one_pass_over_all_rows(rng, offset):
    rows = rng.normal(size=(30, 3)) + offset
    stats, seen = reference("running_stats", "RunningStats")(3), 0
    for size in [2, 0, 1, 17, 0, 10]:
        stats.update(rows[seen : seen + size])
        seen += size
        np.testing.assert_allclose(stats.mean(), rows[:seen].mean(axis=0), rtol=1e-12)
        np.testing.assert_allclose(stats.covariance(), np.cov(rows[:seen].T), atol=1e-5)
