"""The convolutional recipe, and the threads that share its batches."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from threadpoolctl import threadpool_info

from nntour.convolution import ConvNet
from nntour.crew import PIECE, Crew
from nntour.digits.conv_recipe import CONV, start_conv
from nntour.digits.mnist import load
from nntour.digits.named import start_named
from nntour.digits.recipes import QUICK, fit
from nntour.network import accuracy


@pytest.mark.parametrize("rows", [1, PIECE, PIECE + 1, 3 * PIECE - 5])
def test_any_crew_gets_what_the_network_gets_alone(rows):
    rng = np.random.default_rng(rows)
    net = ConvNet([(3, 2, True)], [3], rng, 6, float)
    X, dZ, found = rng.random((rows, 36)), rng.normal(size=(rows, 3)), []
    for workers in 1, 3:
        with ThreadPoolExecutor(workers) as threads:
            Z, carry_back = Crew(net, threads).run(X)
            found.append(np.append(Z, carry_back(dZ)))
    Z, carry_back = net.run(X)
    np.testing.assert_array_equal(*found)
    np.testing.assert_allclose(found[0], np.append(Z, carry_back(dZ)), atol=1e-12)


@pytest.mark.parametrize(("side", "rows"), [(16, 6), (19, 60)])
@pytest.mark.parametrize("seed", range(3))
def test_it_learns_a_few_pictures_of_another_size(side, rows, seed):
    rng, y = np.random.default_rng(seed), np.arange(rows) % 3
    X = 0.2 * rng.random((rows, side, side))
    X[y == 1, 6:8], X[y == 2, :, 6:8] = 1, 1
    X, before = X.reshape(rows, -1), threadpool_info()
    run = start_conv(CONV._replace(steps=30), X, y, rng)
    untrained = run.network()
    assert len([*run.losses]) == 30 and accuracy(run.network(), X, y) == 1
    assert not np.array_equal(untrained.parameters, run.network().parameters)
    assert threadpool_info() == before


def test_a_recipe_by_name_trains_as_it_does_itself_and_gives_its_threads_back():
    X, y, _, _ = load()
    before, rng = threadpool_info(), np.random.default_rng
    run, steps = start_named("quick", X[:500], y[:500], rng(0))
    next(run.losses)
    assert {pool["num_threads"] for pool in threadpool_info()} == {1}
    assert len([*run.losses]) + 1 == steps and threadpool_info() == before
    alone = fit(QUICK, X[:500], y[:500], rng(0))
    np.testing.assert_allclose(run.network().parameters, alone.parameters, atol=1e-3)
