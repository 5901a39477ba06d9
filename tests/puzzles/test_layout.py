"""A puzzle is one folder, and its command, function and route offer the same options."""

import argparse
import runpy

import pytest
from interface import parser_of
from support import CHECKOUT

from puzzlemill.front.arguments import defaults_of
from puzzlemill.puzzles import PUZZLES
from puzzlemill.web.app import ROUTES


def gathered(name):
    tables = (runpy.run_path(str(CHECKOUT / f"tests/puzzles/{puzzle}/options.py"))[name] for puzzle in PUZZLES)
    return {key: value for table in tables for key, value in table.items()}


# Each route, with the command and the function that answer the same question.
ALIKE = gathered("ALIKE")
# The flags that a command's function lacks. They call another function, or choose what is printed.
OWN_FLAGS = gathered("OWN_FLAGS")
# The keywords that a command lacks, because it works out their values itself.
NO_FLAG = gathered("NO_FLAG")
# The keywords that a route lacks. They name a file, or ask for more work than one request may.
NOT_SERVED = gathered("NOT_SERVED")
# Flags that choose the words or the form of the output, which a function's caller does by other means.
SHARED_FLAGS = {
    "join_phrases",
    "help",
    "json",
    "verbose",
    "workspace",
    "words",
    "frequencies",
    "all",
    "html",
    "title",
    "date",
    "encoding",
    "columns",
    "language",
}


def shown_flags(command):
    actions = parser_of(command)._actions
    return {action.dest for action in actions if action.option_strings and action.help != argparse.SUPPRESS}


SOLVING = [route for route in ROUTES if not route.path.startswith("new/")]  # ../kinds/test_contract.py has the others.


def test_every_route_is_compared():
    assert set(ALIKE) == {route.path for route in SOLVING}


@pytest.mark.parametrize("route", SOLVING, ids=lambda route: route.path)
def test_a_route_takes_its_functions_options(route):
    function = ALIKE[route.path][1]
    arguments = function.__code__.co_varnames[: function.__code__.co_argcount]
    keys, keywords = set(route.question.model_fields) - set(arguments), set(defaults_of(function))
    assert (keys - keywords, keywords - keys) == (set(), NOT_SERVED.get(route.path, set()))


@pytest.mark.parametrize("command", sorted({command for command, _ in ALIKE.values()}))
def test_a_command_takes_its_functions_options(command):
    keywords = {name for each, function in ALIKE.values() if each == command for name in defaults_of(function)}
    flags = shown_flags(command) - SHARED_FLAGS
    assert (flags - keywords, keywords - flags - SHARED_FLAGS) == (
        OWN_FLAGS.get(command, set()),
        NO_FLAG.get(command, set()),
    )


def test_a_shared_flag_that_does_nothing_is_accepted_but_not_offered(cli):
    assert not {"tier", "frequencies"} & shown_flags("hive")
    plain = cli("hive", CHECKOUT / "examples/hive.txt")
    assert plain.status == 0
    assert cli("hive --lexicon sv --tier rare", CHECKOUT / "examples/hive.txt") == plain


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_few_files_outside_a_puzzles_folder_name_it(puzzle):
    sources = (path for path in CHECKOUT.glob("src/puzzlemill/**/*") if path.suffix in (".py", ".pyi", ".js", ".html"))
    outside = (path for path in sources if f"puzzles/{puzzle}/" not in path.as_posix())
    naming = {path.name for path in outside if f"puzzles.{puzzle}" in path.read_text("utf-8")}
    assert naming <= {"__init__.pyi", "plan.py", "settling.py"}  # The public names, two targets, and a migration.
