"""Save and load a convolutional network."""

import math

import numpy as np

from nntour.convolution import ConvNet, weight_shapes
from nntour.storage.models import File, Saved, load_model, refusing_damage, save_model


def save_convnet(net: ConvNet, file: File, compact: bool = False) -> None:
    """Write a network to a path or a binary file, as `save_model` describes."""
    design = {"layers": net.layers, "dense": net.dense, "side": net.side}
    settings = {name: np.array(sizes, int).tolist() for name, sizes in design.items()}
    save_model(file, "convolutional", settings, net.parameters, compact)


def load_convnet(file: File) -> ConvNet:
    """Read a network, or refuse by name a damaged, foreign, huge or newer file."""
    saved = load_model(file, "convolutional")
    with refusing_damage(file):
        return build_convnet(saved)


def build_convnet(saved: Saved) -> ConvNet:
    """The network that a file describes."""
    count = sum(math.prod(s) + s[-1] for s in weight_shapes(**saved.settings))
    return saved.rebuild(count, ConvNet, **saved.settings)
