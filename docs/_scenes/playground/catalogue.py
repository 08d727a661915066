"""The data sets that the playground offers, and the size at which it makes them."""

from collections.abc import Callable
from dataclasses import dataclass

from nntour.arrays import Array
from nntour.datasets import moons, rings, spirals
from nntour.scenes.playground.sets import blobs, hills, quadrants, slope


@dataclass(frozen=True)
class Set:
    """A generator, and what may be asked of it."""

    title: str
    make: Callable[..., tuple[Array, Array]]
    many_classes: bool = False
    regression: bool = False


SETS = {
    "circle": Set("Circle", rings, many_classes=True),
    "xor": Set("XOR", quadrants),
    "blobs": Set("Blobs", blobs, many_classes=True),
    "spiral": Set("Spiral", spirals, many_classes=True),
    "moons": Set("Moons", moons),
    "slope": Set("Slope", slope, regression=True),
    "hills": Set("Hills", hills, regression=True),
}
POINTS = 500  # in each set
STRETCH = 2.5  # brings a set's spread to between 1 and 2, where networks learn well
REACH = 3  # the picture of a stretched set runs from -REACH to REACH
