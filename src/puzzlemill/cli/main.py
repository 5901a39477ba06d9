"""The `puzzlemill` program: finds the command, and turns every way of ending into an exit status."""

import argparse
import atexit
import errno
import gc
import io
import os
import sys
import warnings
from collections.abc import Sequence
from contextvars import copy_context
from importlib import import_module

from puzzlemill import __version__
from puzzlemill.errors import InputError, InputWarning, PuzzlemillError
from puzzlemill.front.output import report
from puzzlemill.puzzles import KINDS, SUMMARIES, command_module
from puzzlemill.text.files import COMMAND_INPUTS

COMMANDS = {
    **{command: summary for command, summary in SUMMARIES.items() if not command.startswith("new ")},
    "new": f"make new puzzles: {', '.join(f'new {kind}' for kind in KINDS)}",
    "print": "print puzzles as a PDF, a book or pictures: print puzzles.jsonl --output book.pdf",
    "swap": "replace one puzzle of a collection: swap daily 2027-01-05 ladder cold warm",
    "words": "look up, match, add or remove words: words match s_a_e",
    "serve": "serve the web page for every puzzle, on 127.0.0.1",
    "init": "write a workspace with the default config and data: init my-words",
    "build": "run the pipeline, to bring the artifacts up to date",
    "status": "say what is built, and why a rebuild is due",
    "watch": "rebuild whenever a source changes",
    "schedule": "print a cron line or systemd units that rebuild unattended",
    "rollback": "go back to an earlier build",
}


def program(checkout: str | None = None) -> int:
    """`main` as the whole of a process, which can then do without three things that take a fifth of a query's time."""
    gc.set_threshold(50_000)  # Frequent searches for garbage.
    vars(argparse)["_"] = str  # A search for translations, of which Python has none.
    answered: list[int] = []
    atexit.register(lambda: answered and os._exit(answered[0]))  # Taking every module apart, after all other handlers.
    if (status := main(checkout=checkout)) < 2:  # Only then has the output been flushed.
        answered.append(status)
    return status


def main(arguments: Sequence[str] | None = None, *, checkout: str | None = None) -> int:
    """Runs one command. `checkout` is the workspace to use if none is named."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Under an ASCII locale the words still need their å.
            stream.reconfigure(encoding="utf-8" if stream.encoding == "ascii" else None, errors="backslashreplace")
    try:
        # Warnings wait for the answer, so that a refusal stays one line.
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", InputWarning)
            status = copy_context().run(_run, list(sys.argv[1:] if arguments is None else arguments), checkout)
        sys.stdout.flush()
        for message in dict.fromkeys(str(warning.message) for warning in caught):
            report(message)
    except BrokenPipeError:
        _discard_output()
        return 141
    except KeyboardInterrupt:
        return 130
    except PuzzlemillError as error:
        report(str(error))
        return 2
    except (MemoryError, OSError) as error:
        if isinstance(error, MemoryError) or error.errno == errno.ENOMEM:
            report("ran out of memory: use a smaller list or puzzle, or allow the process more")
            return 2
        report(f"{error.filename or 'the output'}: {error.strerror}")
        if not error.filename:
            _discard_output()
        return 2
    except ModuleNotFoundError as error:
        is_kernel = "cython" in (error.name or "")
        missing = "the kernels are not compiled" if is_kernel else f"{error.name} is missing"
        report(f"{missing}: run `make`, or install puzzlemill again")
        return 2
    return status


def _run(arguments: list[str], checkout: str | None) -> int:
    name = arguments[0] if arguments else ""
    if name in COMMANDS:
        COMMAND_INPUTS.set([])
        module = command_module(name) if name in SUMMARIES else import_module(f"puzzlemill.cli.{name}")
        return int(module.run(arguments[1:], checkout))
    if name in ("-h", "--help", "help"):
        commands = "".join(f"  {command:10}{summary}\n" for command, summary in COMMANDS.items())
        print(f"usage: puzzlemill COMMAND ...\n\n{commands}\n`puzzlemill COMMAND --help` gives a command's options.")
    elif name == "--version":
        print(f"puzzlemill {__version__}")
    else:
        problem = f'"{name}" is not a command' if name and not name.startswith("-") else "begin with a command"
        raise InputError(problem, remedy=f"choose from {', '.join(COMMANDS)}, or see --help")
    return 0


def _discard_output() -> None:
    """Keeps the interpreter from failing again as it flushes standard output on its way out."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
