"""`puzzlemill watch`."""

import signal
import threading
import time

from puzzlemill.front.parser import PlainParser, seconds
from puzzlemill.workspace.watch import watch_workspace


def run(arguments: list[str], checkout: str | None) -> int:
    """Rebuilds on every change, until it is interrupted."""
    about = "Rebuilds whenever a source or config.yaml changes, until Ctrl-C. Other arguments go to Snakemake."
    parser = PlainParser("watch", ["[SNAKEMAKE ARGS]"], about)
    parser.add_argument(
        "--poll", type=seconds, default=3600, metavar="SECONDS", help="how often to check URLs (default: 3600)"
    )
    options = parser.parse(arguments, checkout, passes_on=True)
    terminated = threading.Event()

    def terminate(*_: object) -> None:
        terminated.set()
        raise KeyboardInterrupt  # So that a running build ends too.

    signal.signal(signal.SIGTERM, terminate)
    try:
        watch_workspace(options.workspace, options.passed_on, poll=options.poll, progress=_say)
    except KeyboardInterrupt:
        if not terminated.is_set():  # A service manager takes any other status than 0 for a failure.
            raise
    return 0


def _say(text: str) -> None:
    print(time.strftime("%H:%M:%S"), text, flush=True)
