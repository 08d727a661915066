"""Saved networks come back exactly, and bad files are refused by name."""

import io
import os
import pickle
import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nntour.activations import ACTIVATIONS
from nntour.network import Network, outputs
from nntour.storage import models
from nntour.storage.atomic import replacing
from nntour.storage.networks import load_network, load_with_extras, save_network


@pytest.fixture
def net():
    return Network([2, 3, 2], np.random.default_rng(0))


@pytest.fixture
def saved(net, tmp_path):
    save_network(net, tmp_path / "mine.npz")
    return tmp_path / "mine.npz"


def rewrite(path, **changes):
    with np.load(path) as file:
        arrays = dict(file) | changes
    np.savez(path, **{name: a for name, a in arrays.items() if a is not None})


@given(
    sizes=st.lists(st.integers(1, 6), min_size=2, max_size=5),
    activation=st.sampled_from(list(ACTIVATIONS)),
    dtype=st.sampled_from([np.float32, np.float64]),
    compact=st.booleans(),
)
def test_a_network_comes_back(sizes, activation, dtype, compact):
    rng, file = np.random.default_rng(0), io.BytesIO()
    net = Network(sizes, rng, activation, dtype)
    net.parameters[:] = rng.normal(size=len(net.parameters))
    save_network(net, file, compact)
    back, X = load_network(file), rng.normal(size=(5, sizes[0]))
    assert (back.sizes, back.activation) == (sizes, activation)
    assert back.parameters.dtype == dtype
    assert np.allclose(back.parameters, net.parameters, 1e-3, 1e-7)
    assert compact or np.array_equal(outputs(back, X), outputs(net, X))


def test_the_name_is_kept_and_extras_come_back(net, tmp_path):
    save_network(net, str(tmp_path / "model"), extras={"names": ["猫", "dog"]})
    assert [path.name for path in tmp_path.iterdir()] == ["model"]
    assert load_with_extras(tmp_path / "model")[1]["names"].tolist() == ["猫", "dog"]


def test_another_kind_of_model_comes_back_and_is_refused_by_name(tmp_path):
    file, parameters = tmp_path / "poet.npz", np.arange(5, dtype=np.float32)
    settings = {"alphabet": "a\0猫🐈", "layers": 2}
    models.save_model(file, "transformer", settings, parameters)
    back = models.load_model(file, "transformer")
    assert (back.settings, back.extras) == (settings, {})
    assert back.parameters.dtype == np.float32 and [*back.parameters] == [*range(5)]
    with pytest.raises(ValueError, match=r"poet\.npz is another kind.*nntour write"):
        load_network(file)


def test_a_plain_network_in_format_1_opens(net, tmp_path):
    file, old = tmp_path / "old.npz", {"sizes": [2, 3, 2], "activation": "tanh"}
    np.savez(
        file,
        nntour_format=1,
        dtype="float64",
        parameters=np.arange(17.0),
        kind=7,
        **old,
    )
    back, extras = load_with_extras(file)
    assert back.W[1].tolist() == [[6, 7], [8, 9], [10, 11]]
    assert back.b[1].tolist() == [15, 16]
    assert (back.activation, extras) == ("tanh", {"kind": 7})


def test_a_missing_file_is_not_called_damaged(tmp_path):
    with pytest.raises(FileNotFoundError):
        load_network(tmp_path / "absent.npz")


def test_a_newer_format(saved):
    rewrite(saved, nntour_format=3, parameters=None)
    with pytest.raises(ValueError, match=r"mine\.npz was saved by a newer nntour"):
        load_network(saved)


@pytest.mark.parametrize(
    "changes",
    [
        {"nntour_format": None},
        {"nntour_format": "one"},
        {"parameters": None},
        {"parameters": np.zeros(5)},
        {"parameters": np.full(17, np.nan)},
        {"nntour_settings": b'{"sizes": [1000000, 1000000], "activation": "relu"}'},
        {"nntour_settings": b'{"sizes": [2, 3, 2], "activation": "swish"}'},
        {"nntour_settings": b"[1, 2"},
        {"nntour_kind": "teapot"},
        {"dtype": "int8"},
    ],
    ids=str,
)
def test_contents_that_make_no_network(saved, changes):
    rewrite(saved, **changes)
    with pytest.raises(ValueError, match=r"mine\.npz is .*not a network that nntour"):
        load_network(saved)


def test_a_cut_or_a_changed_byte_never_gives_other_weights(net, saved):
    whole, refused = saved.read_bytes(), 0
    places = range(0, len(whole), 5)
    cut = [whole[:i] for i in places]
    flipped = [whole[:i] + bytes([whole[i] ^ 0x55]) + whole[i + 1 :] for i in places]
    for data in cut + flipped:
        saved.write_bytes(data)
        try:
            assert np.array_equal(load_network(saved).parameters, net.parameters)
        except ValueError as error:
            assert str(error).startswith(str(saved))
            refused += 1
    assert refused > len(cut)


def test_nothing_is_unpickled(saved, monkeypatch):
    rewrite(saved, extra=np.array([{"a": 1}], object))
    calls = []
    monkeypatch.setattr(pickle, "load", lambda *args, **_: calls.append(args))
    with pytest.raises(ValueError, match=re.escape(f"{saved} is damaged")):
        load_network(saved)
    assert not calls


def test_a_file_that_unpacks_too_far(saved, monkeypatch):
    monkeypatch.setattr(models, "MOST_BYTES", 100)
    with pytest.raises(ValueError, match=r"mine\.npz is too large"):
        load_network(saved)


def test_what_could_not_be_read_back_is_not_saved(net, saved):
    before = saved.read_bytes()
    with pytest.raises(ValueError, match="numbers and text"):
        save_network(net, saved, extras={"a": [{}]})
    net.parameters[0] = 1e6
    with pytest.raises(ValueError, match="too large to save"):
        save_network(net, saved, compact=True)
    assert saved.read_bytes() == before


def test_an_interrupted_write_leaves_the_old_file_and_nothing_else(saved):
    before = saved.read_bytes()
    with pytest.raises(KeyboardInterrupt), replacing(saved) as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert saved.read_bytes() == before
    assert list(saved.parent.iterdir()) == [saved]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_a_private_file_stays_private(net, saved):
    saved.chmod(0o600)
    save_network(net, saved)
    assert saved.stat().st_mode & 0o777 == 0o600
