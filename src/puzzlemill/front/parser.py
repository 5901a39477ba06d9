"""Parsing a command line into the keywords of a public function."""

import argparse
import os
import sys
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NoReturn

from puzzlemill.errors import InputError
from puzzlemill.front.arguments import Function, Option, defaults_of, options_of
from puzzlemill.store.workspace import NothingBuiltError, find_workspace
from puzzlemill.text.files import COMMAND_COLUMNS, COMMAND_ENCODING, checked_columns, checked_encoding
from puzzlemill.text.letters import letters_of
from puzzlemill.text.tiers import TIERS

if TYPE_CHECKING:
    from puzzlemill.lexicon.opening import Lexicon

Options = argparse.Namespace


class PlainParser(argparse.ArgumentParser):
    """The parser of a command that takes --workspace, and none of the solvers' other options."""

    def __init__(self, command: str, forms: list[str], description: str) -> None:
        usage = "\n       ".join(" ".join(f"puzzlemill {command} {form} [options]".split()) for form in forms)
        super().__init__(f"puzzlemill {command}", usage, description, formatter_class=_formatter, allow_abbrev=False)
        self._workspace = self.add_argument("--workspace", metavar="DIR", help="the folder with config.yaml and data/")

    def parse(self, arguments: list[str], checkout: str | None, *, passes_on: bool = False) -> Options:
        """The options, with `workspace` found. If the command `passes_on` unknown arguments, those are `passed_on`."""
        options, passed_on = self.parse_known_args(arguments) if passes_on else (self.parse_args(arguments), [])
        options.workspace, options.passed_on = find_workspace(options.workspace, checkout), passed_on
        return options

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see `{self.prog} --help`)")


class Parser(PlainParser):
    """A solver's parser. It has a flag for each option of `functions`, and its `operands` may stand anywhere.

    Every shared flag is accepted. The help shows only those that `functions` take, or that the command `also` uses.
    """

    def __init__(
        self, command: str, forms: list[str], description: str, *functions: Function, also: Collection[str] = ()
    ) -> None:
        super().__init__(command, forms, description)
        self.add_argument("operands", nargs="*", help=argparse.SUPPRESS)
        self._own_defaults = {name: value for each in functions for name, value in defaults_of(each).items()}
        for name, kind, option in {each[0]: each for function in functions for each in options_of(function)}.values():
            self.add_option(name, kind, option)
        used = {*self._own_defaults, *also, "encoding", "columns", "json", "verbose"}
        used |= {flag for keyword, flags in _COMPANIONS.items() if keyword in self._own_defaults for flag in flags}
        if "workspace" not in used:
            self._workspace.help = argparse.SUPPRESS
        group = self.add_argument_group("shared options")
        for name, (help, settings) in _SHARED.items():
            flags = ["-v", "--verbose"] if name == "verbose" else [f"--{name.replace('_', '-')}"]
            group.add_argument(*flags, help=self._help(name, help) if name in used else argparse.SUPPRESS, **settings)

    def add_option(self, name: str, kind: Any, option: Option) -> None:
        """Adds the flag of the keyword `name`, whose type is `kind`."""
        self.add_argument(f"--{name.replace('_', '-')}", help=self._help(name, option.help), **_flag(kind, option))

    def _help(self, name: str, help: str) -> str:
        default = None if name == "lexicon" else self._own_defaults.get(name)
        shown = ",".join(map(str, default)) if isinstance(default, tuple) else str(default).removesuffix(".0")
        return f"{help} (default: {shown})" if default else help

    def check_standard_input(self, *files: str | None) -> None:
        """Refuses `-` for more than one of `files`."""
        if files.count("-") > 1:
            self.error("only one file can come from standard input")

    def parse(self, arguments: list[str], checkout: str | None, *, passes_on: bool = False) -> Options:
        """The options, with `workspace` found and the functions' defaults in place of flags that are not given."""
        options = self.parse_intermixed_args(arguments)
        for name, default in self._own_defaults.items():
            if name not in ("lexicon", "limit") and getattr(options, name, None) is None:
                setattr(options, name, default)
        if options.all and options.limit is not None:
            self.error("give either --all or --limit, not both")
        if options.frequencies and options.words is None:
            self.error("--frequencies ranks the list of --words, which is missing")
        if options.join_phrases and options.words is None:
            self.error("--join-phrases applies to the list of --words, which is missing")
        letters_of(options.language)  # A wrong tag is refused even where nothing would use it.
        COMMAND_ENCODING.set(checked_encoding(options.encoding))
        COMMAND_COLUMNS.set(checked_columns(options.columns))
        if options.verbose:
            import logging

            logging.basicConfig(level=logging.INFO, format="%(name)s: %(message)s")
        options.workspace = find_workspace(options.workspace, checkout)
        return options


def _flag(kind: Any, option: Option) -> dict[str, Any]:
    """How argparse is to read an option whose type is `kind`."""
    usual = {"action": "store_true"} if kind is bool else {"type": _READERS.get(kind), "metavar": option.metavar}
    return usual | option.flag


def flags_of(function: Function) -> dict[str, dict[str, Any]]:
    """How each flag that bears on `function` is read, in argparse's terms."""
    shared = {name: flag for name, (_, flag) in _SHARED.items() if name in (*defaults_of(function), *_FOR_FILES)}
    return shared | {name: _flag(kind, option) for name, kind, option in options_of(function)}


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
    with suppress(ValueError):
        if float(text) >= 0:
            return float(text)
    raise argparse.ArgumentTypeError(f'"{text}" is not a number of seconds')


def names_file(text: str) -> bool:
    """Whether an option's value that may be words between commas is the name of a file."""
    return text == "-" or os.path.isfile(text) or ("," not in text and not {".", os.sep}.isdisjoint(text))


def words_or_file(text: str, language: str | None = None) -> list[str]:
    """An option's value that is words between commas, or else names a file of words."""
    if names_file(text):
        from puzzlemill.lexicon.opening import read_words

        return read_words(text, language=language)
    return text.replace(",", " ").split()


def _whole_numbers(text: str) -> list[int]:
    return [whole_number(count) for count in text.replace(",", " ").split()]


_READERS = {int: whole_number, int | None: whole_number, Sequence[int]: _whole_numbers}  # By an option's type.
_SHARED: dict[str, tuple[str, dict[str, Any]]] = {
    "lexicon": ("a built lexicon (default: en)", {"metavar": "NAME"}),
    "words": ("use this word list instead", {"metavar": "FILE"}),
    "frequencies": ("rank the words of --words by these counts", {"metavar": "FILE"}),
    "join_phrases": ("run the phrases of --words together: icecream", {"action": "store_true"}),
    "encoding": ("the encoding of the files that are read: cp1251", {"metavar": "NAME"}),
    "columns": ("the header of a list that has none: word,count", {"metavar": "NAME,NAME"}),
    "language": ("whose rules of case apply: tr", {"metavar": "TAG"}),
    "tier": ("the rarest words to use", {"choices": TIERS}),
    "json": ("print JSON", {"action": "store_true"}),
    "limit": ("how many results to list", {"type": whole_number, "metavar": "N"}),
    "all": ("list every result", {"action": "store_true"}),
    "timeout": ("end a long search with the best so far", {"type": seconds, "metavar": "SECONDS"}),
    "verbose": ("log what is read and done", {"action": "store_true"}),
}
_FOR_FILES = ("encoding", "columns", "language")
_COMPANIONS = {
    "lexicon": ("words", "join_phrases", "language", "workspace"),
    "limit": ("all",),
}  # Further flags that set the same keyword.


def keywords(options: Options, function: Function, **given: Any) -> dict[str, Any]:
    """The keywords with which to call `function`: those `given`, and else those that the options set."""
    defaults = defaults_of(function)
    chosen = {name: given.get(name, getattr(options, name, default)) for name, default in defaults.items()}
    if "lexicon" in chosen and "lexicon" not in given:
        chosen["lexicon"] = chosen_lexicon(options)
    if "limit" in chosen:
        chosen["limit"] = chosen_limit(options, defaults["limit"])
    return chosen


def chosen_lexicon(options: Options) -> "Lexicon":
    """The words that the options ask for."""
    from puzzlemill.lexicon.opening import open_lexicon, open_word_list

    if options.words is not None:
        return open_word_list(
            options.words,
            frequencies=options.frequencies,
            lexicon=options.lexicon,
            workspace=options.workspace,
            language=options.language,
            join_phrases=options.join_phrases,
        )
    try:
        return open_lexicon(options.lexicon or "en", workspace=options.workspace, language=options.language)
    except NothingBuiltError as error:
        raise error.replace(remedy=f"{error.remedy}, or give your own list with --words") from None


def chosen_limit(options: Options, default: int | None) -> int | None:
    """How many results to list; None for all."""
    return None if options.all else default if options.limit is None else int(options.limit)
