"""The site's figures and its playground. They run at build time and in the browser."""

import pkgutil
from typing import Any

from _scenes.touchable import lay_out
from nntour.scenes.layout import Drawing


def redraw(scene: str, settings: dict[str, Any]) -> Drawing:
    """Call a scene, such as "perceptron.learning", and lay it out. Pages call this."""
    module, name = scene.rsplit(".", 1)
    return lay_out(pkgutil.resolve_name(f"_scenes.{module}:{name}")(**settings))
