"""The trained network as a file that the package opens."""

from io import BytesIO
from typing import Any

from _scenes.playground.inputs import FEATURES
from _scenes.playground.session import Session
from nntour.classifier import Classifier
from nntour.storage.networks import save_network
from nntour.tables.text import listed

NAME = "playground.npz"


def model_file(run: Session) -> dict[str, Any]:
    """Its name and contents, and how to use it."""
    data, features, file = run.data, run.settings.features, BytesIO()
    if data.classes or data.inputs:
        columns = data.encoder.columns or list(data.columns)
        names = columns, data.label, data.classes
        scale = data.centre, data.spread
        model = Classifier(run.net, *names, *scale, features, data.encoder, data.units)
        model.save(file)
        advice = (
            f"To label the rows of a table with the columns {listed(columns)}, run: "
            f"nntour predict {NAME} rows.csv"
        )
    else:
        save_network(run.net, file)
        inputs = ", ".join(FEATURES[name].title for name in features)
        advice = (
            "Open it with nntour.storage.networks.load_network. "
            f"Its inputs are {inputs}."
        )
    return {"name": NAME, "content": file.getvalue(), "advice": advice}
