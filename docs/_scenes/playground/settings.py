"""Every setting of the playground: its key in a link, its values and its default.

The page builds its controls from these and checks links against the same rules. Links
get stored and shared, so a key or a value, once released, must keep its meaning.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from _scenes.playground.catalogue import SETS
from _scenes.playground.inputs import FEATURES
from nntour.activations import ACTIVATIONS
from nntour.updates import UPDATES

MOST_LAYERS, MOST_UNITS, MOST_POINTS, MOST_DOTS, PAINTS = 6, 8, 2000, 1000, 5
WHOLE, DECIMAL = "[0-9]{1,9}", r"[0-9]{1,3}(\.[0-9]{1,8})?"


@dataclass(frozen=True)
class Setting:
    """A value, as text, must match `pattern` and, if it is a number, lie in `range`."""

    label: str
    default: str
    pattern: str  # means the same in Python and in JavaScript
    range: tuple[float, float] | None = None
    menu: dict[str, str] = field(default_factory=dict)  # values to offer, with titles

    def allows(self, text: str) -> bool:
        """Whether this is one of the setting's values."""
        if not re.fullmatch(self.pattern, text):
            return False
        return not self.range or self.range[0] <= float(text) <= self.range[1]


def _choice(label: str, default: str, menu: dict[str, str]) -> Setting:
    return Setting(label, default, "|".join(menu), menu=menu)


def _menu(values: str) -> dict[str, str]:
    return {value: value for value in values.split()}


_DATA = {name: s.title for name, s in SETS.items()} | {"paint": "Paint", "csv": "CSV"}
_BENDS = {name: name.replace("_", " ").replace("relu", "ReLU") for name in ACTIVATIONS}
_RATES = _menu("0.00001 0.0001 0.001 0.003 0.01 0.03 0.1 0.3 1 3 10")
_PENALTIES = _menu("0 0.0001 0.0003 0.001 0.003 0.01 0.03 0.1 0.3 1 3 10")
_BATCHES = _menu("1 2 5 10 20 25 30 50 100") | {str(MOST_POINTS): "All points"}
_FEATURE, _UNITS = f"({'|'.join(FEATURES)})", f"[1-{MOST_UNITS}]"
_DOT = f"([0-9]{{4}}[0-{PAINTS - 1}])"  # hundredths across, hundredths up, and a class

TABLE_FIELDS = {  # the columns to draw, and the options of `parse_table`
    "across": "Across",
    "up": "Up",
    "label": "Label column",
    "ignore": "Leave out",
    "use": "Keep",
    "task": "Predict",
    "decimal": "Decimals",
    "encoding": "Encoding",
}

SETTINGS = {
    "data": _choice("Data", "circle", _DATA),
    "classes": Setting("Classes", "2", WHOLE, (2, 5), _menu("2 3 4 5")),
    "noise": Setting("Noise", "0.1", DECIMAL, (0, 0.5)),
    "share": Setting("Training share", "50", WHOLE, (10, 90)),
    "seed": Setting("Seed", "0", WHOLE, (0, 999_999_999)),
    "features": Setting(
        "Inputs",
        "x1,x2",
        f"{_FEATURE}(,{_FEATURE}){{0,{len(FEATURES) - 1}}}",
        menu={name: feature.title for name, feature in FEATURES.items()},
    ),
    "layers": Setting(
        "Hidden layers", "4,2", f"none|{_UNITS}(,{_UNITS}){{0,{MOST_LAYERS - 1}}}"
    ),
    "activation": _choice("Activation", "tanh", _BENDS | {"gelu": "GELU"}),
    "optimiser": _choice("Optimiser", "descent", {u: u.title() for u in UPDATES}),
    "rate": Setting("Learning rate", "0.03", DECIMAL, (0.00001, 10), _RATES),
    "batch": Setting("Batch size", "10", WHOLE, (1, MOST_POINTS), _BATCHES),
    "l1": Setting("L1 penalty", "0", DECIMAL, (0, 10), _PENALTIES),
    "l2": Setting("L2 penalty", "0", DECIMAL, (0, 10), _PENALTIES),
    "stop": _choice("Stop", "auto", {"auto": "If settled", "never": "Never"}),
    "show": _choice(
        "Points shown", "train", {"train": "Training", "test": "Test", "both": "Both"}
    ),
    "speed": _choice("Speed", "full", {"full": "Full", "slow": "Slow"}),
    "dots": Setting("Painted dots", "", f"{_DOT}{{0,{MOST_DOTS}}}"),
    # The brush writes "drop" when a painting skips a colour.
    "unused": Setting("Outputs for skipped colours", "keep", "keep|drop"),
} | {key: Setting(label, "", r"[\s\S]*") for key, label in TABLE_FIELDS.items()}

_ROOMY = {
    "layers": "8,8",
    "activation": "gelu",
    "optimiser": "adam",
    "rate": "0.01",
    "batch": "25",
}
SUITED = {  # where some data is better served by other defaults
    "xor": {"layers": "6,4", "noise": "0"},
    "spiral": _ROOMY | {"layers": "8,8,8", "noise": "0", "share": "80"},
    "hills": _ROOMY | {"noise": "0.05"},
    "paint": _ROOMY | {"share": "80", "show": "both"},
    "csv": _ROOMY | {"share": "80"},
}
# A default cannot change without changing what stored links mean. So these are written
# into the link when a reader picks the data. Real tables are small and noisy.
STARTERS = {"csv": {"l2": "0.01"}}


def complete(given: Mapping[str, str]) -> dict[str, str]:
    """Check the given settings, and fill in the defaults that suit their data."""
    for key, text in given.items():
        if key not in SETTINGS or not SETTINGS[key].allows(text):
            raise ValueError(f"The playground has no setting {key}={text}.")
    defaults = {key: setting.default for key, setting in SETTINGS.items()}
    return defaults | SUITED.get(given.get("data", ""), {}) | dict(given)


class Settings:
    """Checked settings, as numbers and lists."""

    def __init__(self, given: Mapping[str, str]) -> None:
        text = complete(given)
        self.data, self.classes = text["data"], int(text["classes"])
        self.noise, self.share = float(text["noise"]), int(text["share"]) / 100
        self.seed, self.batch = int(text["seed"]), int(text["batch"])
        self.features = [f for f in FEATURES if f in text["features"].split(",")]
        self.layers = [int(n) for n in text["layers"].split(",") if n != "none"]
        self.activation, self.optimiser = text["activation"], text["optimiser"]
        self.rate, self.stops = float(text["rate"]), text["stop"] == "auto"
        self.l1, self.l2 = float(text["l1"]), float(text["l2"])
        dots = re.findall("(..)(..)(.)", text["dots"])
        self.dots = [[int(part) for part in dot] for dot in dots]
        self.drops_unused = text["unused"] == "drop"
        self.pair = text["across"], text["up"]
