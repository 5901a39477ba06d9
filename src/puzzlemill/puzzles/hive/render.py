"""Hives as text and JSON."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from puzzlemill.puzzles.hive.geometry import Point, Shape, shape_of
from puzzlemill.puzzles.hive.solve import Hex, HiveResult
from puzzlemill.text.objects import Json, LongJson, plain, present
from puzzlemill.text.spelling import upper_case
from puzzlemill.text.wording import counted, sentence

if TYPE_CHECKING:
    from puzzlemill.puzzles.hive.explain import HiveHint
    from puzzlemill.puzzles.hive.generate import HivePuzzle

_DIRECTIONS = {"cw": "clockwise", "ccw": "counter-clockwise"}


def letters_of(shape: Shape, hexes: Sequence[Hex]) -> dict[Point, str]:
    """The letter in each filled cell, as a capital."""
    cells = (pair for hex in hexes for pair in zip(shape.cells[hex.number - 1], hex.ring, strict=True))
    return {shape.points[cell]: upper_case(letter) for cell, letter in cells}


def hive_lines(rows: Sequence[int], hexes: Sequence[Hex], in_colour: bool) -> Iterator[str]:
    """The hive, with a dot in each empty cell and the numbers in red."""
    shape = shape_of(rows)
    marks = dict.fromkeys(shape.points, "·") | letters_of(shape, hexes)
    numbers = {centre: str(number) for number, centre in enumerate(shape.centres, 1)}
    for y in range(3 * len(rows) + 2):
        line, width = "", 0
        for x in range(2 * max(rows) + 1):
            if text := marks.get((x, y)) or numbers.get((x, y)):
                start = 3 * x - (len(text) - 1) // 2
                line += " " * (start - width) + (f"\033[31m{text}\033[0m" if in_colour and (x, y) in numbers else text)
                width = start + len(text)
        yield line


def hex_line(hex: Hex) -> str:
    """A hex's word, first cell and direction."""
    return f"{hex.number:3}  {hex.word}  from {hex.slot}, {_DIRECTIONS[hex.direction]}"


def result_lines(result: HiveResult, in_colour: bool) -> Iterator[str]:
    """Any steps; the first solution, or the fullest partial hive; and just where the other solutions differ."""
    for count, (hex, choices) in enumerate(result.steps, 1):
        yield f"Step {count}, {counted(choices, 'choice')}: hex {hex_line(hex).lstrip()}"
        yield from hive_lines(result.rows, [step.hex for step in result.steps[:count]], in_colour)
        yield ""
    if shown := result.solutions[0] if result.solutions else result.partial:
        yield from () if result.steps else (*hive_lines(result.rows, shown, in_colour), "")
        yield from map(hex_line, shown)
    if result.reason:
        yield sentence(result.reason)
        return
    for number, other in enumerate(result.solutions[1:], 2):
        yield f"Solution {number} differs in:"
        yield from (hex_line(hex) for hex, first in zip(other, shown, strict=True) if hex != first)
    unlisted = " (--all lists them)" if 0 < len(result.solutions) < result.total else ""
    if not result.complete:
        yield f"At least {counted(result.total, 'solution')}; time ran out."
    else:
        yield "The solution is unique." if result.total == 1 else f"{result.total:,} solutions{unlisted}."


def hint_lines(hint: "HiveHint", in_colour: bool) -> Iterator[str]:
    """The hive with the forced word in it, and why."""
    if hint.hex:
        yield from hive_lines(hint.rows, [*hint.given, hint.hex], in_colour)
        yield ""
        yield hex_line(hint.hex)
    yield sentence(hint.why)
    if hint.hex:
        yield f"For the next, add --given {hint.hex.number}:{hint.hex.word}:{hint.hex.slot}:{hint.hex.direction}"


def puzzle_lines(puzzle: "HivePuzzle") -> list[str]:
    """A new hive as a hive file and no more, so that it can be saved and then solved."""
    return puzzle.puzzle.splitlines()


def hexes_json(hexes: Sequence[Hex]) -> Json:
    """A hive, whole or not."""
    return {"hexes": [hex._asdict() for hex in hexes]}


def result_json(result: HiveResult) -> LongJson:
    """The solutions, or the fullest partial hive."""
    steps = [{**hex._asdict(), "choices": choices} for hex, choices in result.steps]
    partial = result.left_over and hexes_json(result.partial)
    extras = present(steps=steps, partial=partial, left_over=result.left_over, reason=result.reason)
    solutions = map(hexes_json, result.solutions)
    return LongJson({"count": result.total}, "solutions", solutions, lambda: {"complete": result.complete, **extras})


def hint_json(hint: "HiveHint") -> Json:
    """The forced word, or why there is none."""
    return {"hint": {**hint.hex._asdict(), "why": hint.why}} if hint.hex else {"hint": None, "reason": hint.why}


def puzzle_json(puzzle: "HivePuzzle") -> Json:
    """A new hive."""
    return {**puzzle._asdict(), "solution": hexes_json(puzzle.solution), "given": plain(puzzle.given)}
