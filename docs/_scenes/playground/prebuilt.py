"""What the page has before Python loads: its controls, a recording and a picture."""

import json
from dataclasses import asdict
from functools import partial
from typing import Any

import numpy as np

from _scenes.playground import settings
from _scenes.playground.catalogue import SETS
from _scenes.playground.data import LETTERS, generated
from _scenes.playground.dropped import MOST_CLASSES, MOST_MEGABYTES
from _scenes.playground.presets import PRESETS
from _scenes.playground.session import LARGEST_EDIT, Session
from _scenes.playground.settings import SETTINGS, Settings, complete
from _scenes.playground.views import Camera, plane
from _scenes.snapshots import snapshots
from nntour.arrays import Array
from nntour.network import probabilities
from nntour.scenes.model import Axis, Frame, Plane, Points, Scene
from nntour.scenes.palette import class_marker
from nntour.scenes.parts import decision_field

RECORDED_EPOCHS = 120  # few enough that Python catches up with them in a second


def rules() -> dict[str, Any]:
    """The settings, their defaults for each kind of data, presets and limits."""
    return {
        "settings": {key: asdict(setting) for key, setting in SETTINGS.items()},
        "defaults": {name: complete({"data": name}) for name in SETTINGS["data"].menu},
        "suited": settings.SUITED,
        "starters": settings.STARTERS,
        "tableFields": list(settings.TABLE_FIELDS),
        "presets": {name: preset._asdict() for name, preset in PRESETS.items()},
        "manyClasses": [name for name, s in SETS.items() if s.many_classes],
        "inputs": list(SETTINGS["features"].menu.items()),  # in the network's order
        "letters": LETTERS,
        "markers": [class_marker(k) for k in range(MOST_CLASSES)],
        "most": {
            "layers": settings.MOST_LAYERS,
            "units": settings.MOST_UNITS,
            "dots": settings.MOST_DOTS,
            "points": settings.MOST_POINTS,
            "megabytes": MOST_MEGABYTES,
            "weight": LARGEST_EDIT,
        },
    }


def recording() -> str:
    """As compact JSON: frames of the default run, and each set's points."""
    run = _default_run()
    camera = Camera(run, cells=24)
    epochs = map(run.advance, [1] * RECORDED_EPOCHS)
    frames = [camera.frame() for _ in snapshots(epochs, RECORDED_EPOCHS, 50)]
    curves = frames[-1]["curves"]  # every earlier frame's curves are the start of these
    for frame in frames:
        frame["scores"] = frame["scores"].astype(float).round(2)
        del frame["curves"]
    sets = {name: plane(generated(Settings({"data": name}))) for name in SETS}
    everything = {
        "stage": camera.stage(),
        "frames": frames,
        "curves": curves,
        "sets": sets,
    }
    return json.dumps(everything, separators=(",", ":"), default=_rounded)


def still() -> Scene:
    """The end of the recording, for a reader without JavaScript."""
    run = _default_run()
    span = tuple(run.data.box[:, 0])
    run.advance(RECORDED_EPOCHS)
    field = decision_field(partial(probabilities, run.net), span, span)
    points = Points(run.X_train, run.y_train, run.data.classes)
    view = Plane(Axis("x₁", span), Axis("x₂", span), [field, points])
    return Scene([Frame([view])], facts={"epochs": run.epoch})


def _default_run() -> Session:
    return Session(Settings({}), generated(Settings({})))


def _rounded(array: Array) -> list[float]:
    return np.round(array, 5).tolist()
