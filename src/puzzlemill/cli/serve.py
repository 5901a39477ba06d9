"""`puzzlemill serve`."""

import warnings

from puzzlemill.errors import InputWarning, NotBuiltError
from puzzlemill.front.output import report
from puzzlemill.front.parser import PlainParser, whole_number
from puzzlemill.store.workspace import current_build


def run(arguments: list[str], checkout: str | None) -> int:
    """Serves the web page until it is interrupted."""
    parser = PlainParser("serve", [""], "Serves the web page and its JSON API on 127.0.0.1, until Ctrl-C.")
    parser.add_argument("--port", type=whole_number, default=8000, metavar="N", help="0 for any (default: 8000)")
    options = parser.parse(arguments, checkout)

    def on_ready(address: str) -> None:
        print(f"Serving on {address} until Ctrl-C.", flush=True)
        try:
            current_build(options.workspace)
        except NotBuiltError as error:  # Some puzzles need no build, and one that is published later is picked up.
            report(str(error))

    from puzzlemill.web import serve

    warnings.simplefilter("ignore", InputWarning)  # They would pile up until the program ends.
    serve(options.port, workspace=options.workspace, on_ready=on_ready)
    return 0
