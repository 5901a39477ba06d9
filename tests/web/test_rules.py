"""Each rule that both Python and the page have, held to the cases in ../pages/rules.json."""

import json

import pytest
from support import CHECKOUT

from puzzlemill import api
from puzzlemill.puzzles.bee.solve import Wheel
from puzzlemill.puzzles.grid.board import parse_board
from puzzlemill.puzzles.hive.geometry import DIRECTIONS, SLOTS, ring_of
from puzzlemill.puzzles.ladder.moves import move_between
from puzzlemill.puzzles.wordle.clues import feedback, hard_mode_breach, unfit_for
from puzzlemill.text.letters import Letters, runs_leftwards

CASES = json.loads((CHECKOUT / "tests/pages/rules.json").read_text("utf-8"))


def letters(language, alphabet, typed, played, _):
    return [Letters(language, alphabet).fold(typed), Letters(language, alphabet).upper(played)]


def modes(answer, earlier, guess, *_):
    clues = [(word, feedback(word, answer)) for word in earlier]
    return [not hard_mode_breach(guess, clues), not unfit_for(guess, clues)]


def wheels(letters, once, word, _):
    return [None if Wheel(letters, once).fault(word) else Wheel(letters, once).score(word)]


# By rule: the page's module; and in Python and in JavaScript, from a whole case to its last items.
RULES = {
    "letters": ("letters", letters, "(m, [l, a, t, p]) => (m.useLetters(l, a), [m.spelled(t), m.capitals(p)])"),
    "leftwards": ("letters", lambda text, _: [runs_leftwards(text)], "(m, [t]) => [m.runsLeftwards(t)]"),
    "feedback": ("wordle/rules", lambda *case: [feedback(*case[:2])], "(m, [g, a]) => [m.feedback(g, a).join('')]"),
    "modes": ("wordle/rules", modes, "(m, [a, e, g]) => [!m.hardModeBreach(g, e, a), !m.unfitFor(g, e, a)]"),
    "moves": ("ladder/rules", lambda *case: [move_between(*case[:2])], "(m, [w, n]) => [m.moveBetween(w, n)]"),
    "rings": (
        "hive/rules",
        lambda word, slot, way, _: [ring_of(word, SLOTS.index(slot) + 6 * DIRECTIONS.index(way))],
        "(m, [word, slot, direction]) => [m.ringOf({ word, slot, direction })]",
    ),
    "paths": (
        "grid/paths",
        lambda board, word, _: [bool(api.solve_grid(board, find=[word]).words)],
        "(m, [, word, , tiles]) => [Boolean(m.pathOf(tiles, word))]",
    ),
    "wheels": (
        "bee/rules",
        wheels,
        "(m, [letters, once, w], at = { letters, once, shortest: 4 }) => [m.faultOf(at, w) ? null : m.pointsOf(at, w)]",
    ),
    "boxes": (
        "boxed/rules",
        lambda sides, before, word, _: [api.check_boxed(sides, [before, word]).legal],
        "(m, [sides, before, word]) => [!m.faultOf(sides.split('/'), word, before.slice(-1))]",
    ),
}


@pytest.mark.parametrize("rule", CASES)
def test_python_and_the_page_agree(page, default, monkeypatch, rule):
    monkeypatch.setenv("PUZZLEMILL_WORKSPACE", str(default))
    (module, in_python, in_script), cases = RULES[rule], CASES[rule]
    ours = [in_python(*case) for case in cases]
    assert ours == [case[-len(ours[0]) :] for case in cases]
    given = [[*case, parse_board(case[0], False).rows()] if rule == "paths" else case for case in cases]
    page.goto("/ladder")
    script = f"(cases) => import('/static/{module}.js').then((m) => cases.map((each) => ({in_script})(m, each)))"
    assert page.evaluate(script, given) == ours
