"""One module for each command, and the group that holds every command in them."""

import importlib
import pkgutil

import click


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="nntour")
def nntour() -> None:
    """Run the experiments of the tour, or train a network on a table of your own."""


for _module in pkgutil.iter_modules(__path__, f"{__name__}."):
    for _value in vars(importlib.import_module(_module.name)).values():
        if isinstance(_value, click.Command):
            nntour.add_command(_value)
