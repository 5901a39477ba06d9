"""The options that the commands share."""

import argparse
import sys
from typing import NoReturn

from puzzlemill.api.lexicons import Lexicon, open_lexicon, open_word_list
from puzzlemill.errors import InputError
from puzzlemill.store.workspace import find_workspace
from puzzlemill.text.tiers import TIERS

Options = argparse.Namespace


class PlainParser(argparse.ArgumentParser):
    """The parser of a command that is no solver."""

    def __init__(self, command: str, forms: list[str], description: str) -> None:
        usage = "\n       ".join(" ".join(f"puzzlemill {command} {form} [options]".split()) for form in forms)
        super().__init__(f"puzzlemill {command}", usage, description, formatter_class=_formatter, allow_abbrev=False)

    def add_workspace(self) -> None:
        """Adds --workspace."""
        self.add_argument("--workspace", metavar="DIR", help="the folder with config.yaml and data/")

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see `{self.prog} --help`)")


class Parser(PlainParser):
    """A solver's parser. Its positional arguments, `operands`, may stand anywhere among the options."""

    def __init__(self, command: str, forms: list[str], description: str) -> None:
        super().__init__(command, forms, description)
        self.add_argument("operands", nargs="*", help=argparse.SUPPRESS)
        shared = self.add_argument_group("options of every solver").add_argument
        shared("--lexicon", metavar="NAME", help="a built lexicon (default: en)")
        shared("--words", metavar="FILE", help="use this word list instead")
        shared("--frequencies", metavar="FILE", help="rank the words of --words by these counts")
        shared("--tier", choices=TIERS, help="the rarest words that a ladder or grid may use (default: standard)")
        shared("--json", action="store_true", help="print JSON")
        shared("--limit", type=whole_number, metavar="N", help="how many results to list")
        shared("--all", action="store_true", help="list every result")
        shared("--timeout", type=seconds, metavar="SECONDS", help="end a long search with the best so far")
        shared("-v", "--verbose", action="store_true", help="log what is read and done")
        self.add_workspace()

    def check_standard_input(self, *files: str | None) -> None:
        """Refuses `-` for more than one of `files`."""
        if files.count("-") > 1:
            self.error("only one file can come from standard input")

    def parse(self, arguments: list[str], checkout: str | None) -> Options:
        """The options, with `workspace` found."""
        options = self.parse_intermixed_args(arguments)
        if options.all and options.limit is not None:
            self.error("give either --all or --limit, not both")
        if options.frequencies and options.words is None:
            self.error("--frequencies ranks the list of --words, which is missing")
        if options.verbose:
            import logging

            logging.basicConfig(level=logging.INFO, format="%(name)s: %(message)s")
        options.workspace = find_workspace(options.workspace, checkout)
        return options


def _formatter(prog: str) -> argparse.HelpFormatter:
    # Given no width, argparse imports shutil to ask for one, on every run.
    return argparse.HelpFormatter(prog, max_help_position=30, width=100)


def whole_number(text: str) -> int:
    """An option's value that counts something."""
    if not text.isdecimal() or len(text) > 100:
        raise argparse.ArgumentTypeError(f'"{text}" is not a whole number of 0 or more')
    return min(int(text), sys.maxsize)


def seconds(text: str) -> float:
    """An option's value that is a length of time."""
    try:
        if float(text) >= 0:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f'"{text}" is not a number of seconds')


def chosen_lexicon(options: Options) -> Lexicon:
    """The words that the options ask for."""
    if options.words is None:
        return open_lexicon(options.lexicon or "en", workspace=options.workspace)
    return open_word_list(
        options.words, frequencies=options.frequencies, lexicon=options.lexicon, workspace=options.workspace
    )


def chosen_limit(options: Options, default: int | None) -> int | None:
    """How many results to list; None for all."""
    return None if options.all else default if options.limit is None else int(options.limit)
