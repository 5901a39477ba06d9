"""`puzzlemill build`."""

import argparse

from puzzlemill.api.workspace import build_workspace
from puzzlemill.errors import InputError
from puzzlemill.store.workspace import find_workspace


def run(arguments: list[str], checkout: str | None) -> int:
    """Runs the pipeline."""
    parser = argparse.ArgumentParser(
        "puzzlemill build",
        usage="%(prog)s [--workspace DIR] [SNAKEMAKE ARGS]",
        description="Rebuilds whatever has changed, and publishes it. Other arguments go to Snakemake.",
        allow_abbrev=False,
        exit_on_error=False,
    )
    parser.add_argument("--workspace", metavar="DIR", help="the folder with config.yaml and data/")
    try:
        options, passed_on = parser.parse_known_args(arguments)
    except argparse.ArgumentError as error:
        raise InputError(str(error)) from None
    build_workspace(find_workspace(options.workspace, checkout), passed_on)
    return 0
