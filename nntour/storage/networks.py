"""Save and load a dense network."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from numpy.typing import ArrayLike

from nntour.arrays import Array
from nntour.network import Network
from nntour.storage.models import File, Saved, load_model, refusing_damage, save_model
from nntour.storage.models import file_name as file_name  # documented under this module


def save_network(
    net: Network,
    file: File,
    compact: bool = False,
    extras: Mapping[str, ArrayLike] | None = None,
) -> None:
    """Write a network to a path or a binary file, as `save_model` describes."""
    save_model(file, "network", network_settings(net), net.parameters, compact, extras)


def load_network(file: File) -> Network:
    """Read a network, or refuse by name a damaged, foreign, huge or newer file."""
    return load_with_extras(file)[0]


def load_with_extras(file: File) -> tuple[Network, dict[str, Array]]:
    """Read a network, and the extra arrays that were saved beside it."""
    saved = load_model(file, "network", "table")
    with refusing_damage(file):
        return build_network(saved), saved.extras


def network_settings(net: Network) -> dict[str, Any]:
    """What a file must hold, beside the parameters, to build this network again."""
    return {"sizes": [*map(int, net.sizes)], "activation": net.activation}


def build_network(saved: Saved) -> Network:
    """The network that a file describes."""
    sizes, activation = saved.settings["sizes"], saved.settings["activation"]
    count = sum((m + 1) * n for m, n in pairwise(sizes))
    return saved.rebuild(count, Network, sizes=sizes, activation=activation)
