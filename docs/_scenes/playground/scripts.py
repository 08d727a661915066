"""Write a run out as a Python script. The reader's names go in only through `repr`."""

import textwrap

from _scenes.playground.catalogue import SETS, STRETCH
from _scenes.playground.data import set_arguments
from _scenes.playground.inputs import FEATURES
from _scenes.playground.session import Session
from nntour.activations import RELU_LIKE
from nntour.arrays import Array

NNTOUR = """\
# The network that you saw in the playground, at epoch {epoch}. It needs nntour.
import numpy as np

from nntour.batches import mini_batches
{imports}from nntour.losses import {loss}
from nntour.network import Network, outputs{predict}
from nntour.training import train
from nntour.updates import {optimiser}

# 0 keeps the weights that you saw. Any other number trains that long from the start,
# with the same starting weights and batches. Your computer rounds sums differently from
# the browser, and a jumpy run magnifies that, so it may not end in the same place.
{caveat}EPOCHS = 0

{data}

{weights}

rng = np.random.default_rng([{seed}, 1])
net = Network({sizes}, rng, {activation!r})
loss = {loss}
if EPOCHS:
    batches = mini_batches(X_train, y_train, size={batch}, epochs=EPOCHS, rng=rng)
    train(net, batches, loss, {optimiser}, rate={rate}, l1={l1}, l2={l2}).finish()
else:
    net.parameters[:] = seen

print(f"Training loss {{loss(outputs(net, X_train), y_train)[0]:.3f}}")
print(f"Test loss {{loss(outputs(net, X_test), y_test)[0]:.3f}}")
{report}"""
EDITED = "# Training again leaves out the changes that you made to weights by hand.\n"

KERAS = """\
# The playground's data and design, in Keras. Keras draws its own starting weights and
# batches, so expect a similar result, not the same one. Ready-made points come from
# the nntour package.
import keras
import numpy as np

{imports}
{data}

keras.utils.set_random_seed({seed})
penalty = keras.regularizers.L1L2(l1={l1}, l2={l2} / 2)  # nntour halves its L2 term
options = {{"kernel_initializer": {initializer!r}, "kernel_regularizer": penalty}}
model = keras.Sequential([keras.Input(({inputs},))])
for units in {layers}:
    model.add(keras.layers.Dense(units, {activation}, **options))
model.add(keras.layers.Dense({outputs}, **options))
loss = keras.losses.{loss}
model.compile(keras.optimizers.{optimiser}, loss{weight})
epochs = {epochs}  # {why}
model.fit(X_train, y_train, batch_size={batch}, epochs=epochs, verbose=2)

Z_train, Z_test = model.predict(X_train, verbose=0), model.predict(X_test, verbose=0)
print(f"Training loss {{{half}float(loss(y_train, Z_train)):.3f}}")
print(f"Test loss {{{half}float(loss(y_test, Z_test)):.3f}}")
{report}"""

REPORT = """\
right = {guesses} == y_test
print(f"Test accuracy {{right.mean():.1%}}")
for k, name in enumerate({classes!r}):
    rows = y_test == k
    print(f"  {{name!r}}: {{right[rows].sum()}} right of {{rows.sum()}}")
"""

KERAS_ACTIVATIONS = {  # those for which Keras's name would not give the same curve
    "leaky_relu": "lambda z: keras.ops.leaky_relu(z, 0.01)",
    "gelu": "lambda z: keras.ops.gelu(z, approximate=True)",
    "arctan": "keras.ops.arctan",
}
KERAS_LOSSES = {
    "squared_error": "MeanSquaredError()",
    "binary_cross_entropy": "BinaryCrossentropy(from_logits=True)",
    "softmax_cross_entropy": "SparseCategoricalCrossentropy(from_logits=True)",
}
KERAS_OPTIMISERS = {
    "descent": "SGD({})",
    "momentum": "SGD({}, momentum=0.9)",
    "adam": "Adam({}, epsilon=1e-8)",
}
EPOCHS_IF_UNTRAINED = 100


def nntour_script(run: Session) -> str:
    """Holds the weights on the screen, and the code that trains them.

    Training alone would not bring them back: at a high rate, a difference in the last
    digit of one sum grows until it is a different network.
    """
    return NNTOUR.format_map(
        _shared(run)
        | {
            "epoch": run.epoch,
            "caveat": EDITED if run.edited else "",
            "weights": _array("seen", run.net.parameters),
            "loss": run.loss.__name__,
            "sizes": run.net.sizes,
            "predict": ", predict" if run.data.classes else "",
            "report": _report(run, "predict(net, X_test)"),
        }
    )


def keras_script(run: Session) -> str:
    """The same data, layers, cost and optimiser, as a Keras user would write them."""
    s, (inputs, *_, outputs) = run.settings, run.net.sizes
    guesses = "Z_test.argmax(axis=1)" if outputs > 1 else "(Z_test[:, 0] > 0)"
    halved = not run.data.classes  # our squared error is half of Keras's
    return KERAS.format_map(
        _shared(run)
        | {
            "initializer": "he_normal" if s.activation in RELU_LIKE else "lecun_normal",
            "epochs": run.epoch or EPOCHS_IF_UNTRAINED,
            "why": "as in the playground" if run.epoch else "yours to choose",
            "inputs": inputs,
            "outputs": outputs,
            "activation": KERAS_ACTIVATIONS.get(s.activation, repr(s.activation)),
            "loss": KERAS_LOSSES[run.loss.__name__],
            "optimiser": KERAS_OPTIMISERS[s.optimiser].format(s.rate),
            "weight": ", loss_weights=0.5" if halved else "",
            "half": "0.5 * " if halved else "",
            "report": _report(run, guesses),
        }
    )


def _shared(run: Session) -> dict[str, object]:
    imports, points = _points(run)
    features = ", ".join(FEATURES[name].code for name in run.settings.features)
    cut = run.data.cut
    data = (
        f"{points}\nX = np.column_stack([{features}])\n"
        f"X_train, y_train, X_test, y_test = X[:{cut}], y[:{cut}], X[{cut}:], y[{cut}:]"
    )
    return vars(run.settings) | {"imports": imports, "data": data}


def _points(run: Session) -> tuple[str, str]:
    """Any import that the points need, and the lines that define x1, x2 and y."""
    s, data = run.settings, run.data
    if s.data in SETS:
        make = SETS[s.data].make
        arguments = ", ".join(f"{k}={v}" for k, v in set_arguments(s).items())
        return f"from {make.__module__} import {make.__name__}\n", (
            f"rng = np.random.default_rng({s.seed})\n"
            f"points, y = {make.__name__}(rng, {arguments})\n"
            f"x1, x2 = {STRETCH} * points.T"
        )
    lines = [
        f"# Your points, training rows first. Their columns are {list(data.columns)!r}."
    ]
    lines += [_array("points", data.points), _array("y", data.y)]
    if not data.classes:
        lines.append(
            f"# In the table's units, y is {data.units[0]} + {data.units[1]} * y."
        )
    lines.append(f"centre, spread = {data.centre.tolist()}, {data.spread.tolist()}")
    return "", "\n".join([*lines, "x1, x2 = ((points - centre) / spread).T"])


def _array(name: str, values: Array) -> str:
    """An assignment that gives back every digit."""
    numbers = textwrap.fill(str(values.tolist())[1:-1], 84, break_on_hyphens=False)
    return f"{name} = np.array([\n{textwrap.indent(numbers, '    ')}\n])"


def _report(run: Session, guesses: str) -> str:
    classes = run.data.classes
    return REPORT.format(guesses=guesses, classes=classes) if classes else ""
