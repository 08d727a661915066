"""Convolution, pooling and normalisation, against three independent oracles."""

import copy
import tracemalloc

import numpy as np
import pytest

from nntour.autodiff import Node, finite_differences, gradients, total
from nntour.convolution import MOST_ROWS, ConvNet, convolve, pool
from nntour.losses import softmax_cross_entropy
from nntour.network import accuracy
from nntour.normalisation import normalise
from nntour.training import cost_and_gradient

SEEDS = range(8)


def case(seed):
    """Pictures and filters of random sizes: odd, even, oblong, and one pixel."""
    rng = np.random.default_rng(seed)
    size, pictures, channels, filters = rng.integers(1, 4, 4)
    height, width = size + rng.integers(0, 5, 2)
    A = rng.normal(size=(height, width, pictures, channels))
    return A, rng.normal(size=(size, size, channels, filters))


def value_and_gradients(operation, *arrays):
    nodes = [Node(array) for array in arrays]
    result = operation(*nodes)
    g = np.random.default_rng(0).normal(size=result.shape)
    return result.value, gradients(result, nodes, g), g


def assert_same(ours, theirs, *arrays):
    (Z, slopes, _), (Y, others, _) = (
        value_and_gradients(operation, *arrays) for operation in (ours, theirs)
    )
    for a, b in zip([Z, *slopes], [Y, *others], strict=True):
        np.testing.assert_allclose(a, b, atol=1e-9)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_rule_agrees_with_finite_differences(seed):
    A, W = case(seed)
    B = np.random.default_rng(seed).normal(size=(2 + seed % 4, 2 + seed % 3, 2, 3))
    for operation, arrays in (convolve, [A, W]), (pool, [B]), (normalise, [B]):
        _, slopes, g = value_and_gradients(operation, *arrays)
        for i, slope in enumerate(slopes):

            def cost(nudged, i=i, g=g, arrays=arrays, operation=operation):
                given = [*arrays[:i], nudged, *arrays[i + 1 :]]
                return (operation(*map(Node, given)).value * g).sum()

            measured = finite_differences(cost, arrays[i])
            np.testing.assert_allclose(slope, measured, atol=1e-6)


@pytest.mark.parametrize("seed", SEEDS)
def test_each_is_the_same_as_small_operations_composed(seed):
    def slid(a, w):
        size = w.shape[0]
        down, across = a.shape[0] - size + 1, a.shape[1] - size + 1
        return sum(
            a[i : i + down, j : j + across] @ w[i, j] for i, j in np.ndindex(size, size)
        )

    def picked(a):
        corners = [a[i:4:2, j:6:2] for i, j in np.ndindex(2, 2)]
        winner = np.argmax([corner.value for corner in corners], axis=0)
        return sum(corner * (winner == k) for k, corner in enumerate(corners))

    def divided(a):
        return a / (total(a * a, -1) / a.shape[-1] + 1e-6) ** 0.5

    B = np.random.default_rng(seed).normal(size=(5, 7, 2, 3))
    assert_same(convolve, slid, *case(seed))
    assert_same(pool, picked, B)
    assert_same(normalise, divided, B)


def test_a_tie_in_a_pool_is_paid_once():
    paper = Node(np.zeros((4, 4, 1, 1)))
    assert gradients(total(pool(paper)), [paper])[0].sum() == 4


@pytest.mark.parametrize("side", [12, 15])
def test_a_whole_network_agrees_with_pytorch(side):
    torch = pytest.importorskip("torch")
    F, rng = torch.nn.functional, np.random.default_rng(side)
    layers = [(3, 4, True), (2, 5, False), (3, 6, True)]
    net = ConvNet(layers, [7, 3], rng, side, float)
    net.parameters += rng.normal(0, 0.1, net.parameters.shape)
    X, y = rng.random((6, side * side)), rng.integers(3, size=6)
    X[:, : 5 * side] = 0  # blank paper, where pools tie
    W, b = ([torch.tensor(a, requires_grad=True) for a in v] for v in (net.W, net.b))
    a = torch.tensor(X).reshape(6, 1, side, side)
    for i, (_, _, pools) in enumerate(layers):
        a = F.relu(F.conv2d(a, W[i].permute(3, 2, 0, 1), b[i]))
        a = F.max_pool2d(a, 2) if pools else a
    a = F.relu(a.permute(0, 2, 3, 1).flatten(1) @ W[3] + b[3])
    loss = F.cross_entropy(a @ W[4] + b[4], torch.tensor(y))
    loss.backward()
    cost, gradient = cost_and_gradient(net, X, y, softmax_cross_entropy)
    assert cost == pytest.approx(loss.item())
    theirs = torch.cat([p.grad.flatten() for p in W + b]).numpy()
    np.testing.assert_allclose(gradient, theirs, atol=1e-12)


def test_normalisation_agrees_with_pytorch():
    torch = pytest.importorskip("torch")
    A = np.random.default_rng(0).normal(size=(3, 4, 5))
    A[0] = 0
    Z, (slope,), g = value_and_gradients(normalise, A)
    a = torch.tensor(A, requires_grad=True)
    theirs = torch.nn.functional.rms_norm(a, [5], eps=1e-6)
    theirs.backward(torch.tensor(g))
    np.testing.assert_allclose(Z, theirs.detach().numpy())
    np.testing.assert_allclose(slope, a.grad.numpy())


def test_float32_stays_float32():
    A, W = (array.astype(np.float32) for array in case(1))
    a, w = Node(np.tile(A, (2, 2, 1, 1))), Node(W)
    result = total(normalise(pool(convolve(a, w))))
    found = [result.value, *gradients(result, [a, w])]
    assert {array.dtype for array in found} == {np.dtype(np.float32)}


def test_a_large_batch_gives_what_its_rows_give():
    rng = np.random.default_rng(0)
    net = ConvNet([(3, 2, True)], [3], rng, 6, float)
    X, dZ = rng.random((MOST_ROWS + 7, 36)), rng.normal(size=(MOST_ROWS + 7, 3))
    Z, carry_back = net.run(X)
    (top, top_back), (rest, rest_back) = net.run(X[:100]), net.run(X[100:])
    np.testing.assert_allclose(Z, np.vstack([top, rest]))
    np.testing.assert_allclose(carry_back(dZ), top_back(dZ[:100]) + rest_back(dZ[100:]))


def test_scoring_ten_times_the_pictures_takes_no_more_memory():
    rng = np.random.default_rng(0)
    net, peaks = ConvNet([(5, 8, True)], [10], rng), []
    for rows in 500, 5000:
        X, y = rng.random((rows, 784), np.float32), rng.integers(10, size=rows)
        tracemalloc.start()
        accuracy(net, X, y)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.5 * peaks[0]


def test_a_copy_is_a_network_of_its_own():
    rng = np.random.default_rng(0)
    net, X = ConvNet([(3, 2, True)], [3], rng, 6), rng.random((4, 36))
    twin, before = copy.deepcopy(net), net.run(X)[0]
    net.parameters[:] = 0
    np.testing.assert_array_equal(twin.run(X)[0], before)


@pytest.mark.parametrize(
    ("layers", "dense", "words"),
    [
        ([(5, 8, True)] * 3, [10], "nothing is left after layer 3"),
        ([(5, 0, True)], [10], "1 or more"),
        ([(0, 8, True)], [10], "1 or more"),
        ([(5, 8, True)], [], "outputs"),
    ],
)
def test_an_impossible_design_is_refused(layers, dense, words):
    with pytest.raises(ValueError, match=words):
        ConvNet(layers, dense, np.random.default_rng(0))


def test_wrong_shapes_are_named():
    net = ConvNet([(5, 8, True)], [10], np.random.default_rng(0))
    with pytest.raises(ValueError, match=r"\(rows, 784\).*\(3, 28, 28\)"):
        net.run(np.zeros((3, 28, 28)))


@pytest.mark.parametrize("shape", [(2, 9), (9, 2), (2, 2)])
def test_a_filter_that_does_not_fit_is_refused(shape):
    with pytest.raises(ValueError, match="3 wide does not fit"):
        convolve(Node(np.ones((*shape, 4, 1))), Node(np.ones((3, 3, 1, 2))))
