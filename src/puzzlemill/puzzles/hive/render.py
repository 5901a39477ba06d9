"""Hives as text and JSON."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from puzzlemill.puzzles.hive.geometry import shape_of
from puzzlemill.puzzles.hive.solve import Hex, HiveResult
from puzzlemill.text.letters import Letters
from puzzlemill.text.objects import Json, LongJson, present
from puzzlemill.text.wording import counted, did_you_mean, sentence

if TYPE_CHECKING:
    from puzzlemill.puzzles.hive.answer import Solutions
    from puzzlemill.puzzles.hive.explain import HiveHint

_DIRECTIONS = {"cw": "clockwise", "ccw": "counter-clockwise"}


def hive_lines(rows: Sequence[int], hexes: Sequence[Hex], letters: Letters, in_colour: bool) -> Iterator[str]:
    """The hive, with a dot in each empty cell and the numbers in red."""
    shape = shape_of(rows)
    cells = (pair for hex in hexes for pair in zip(shape.cells[hex.number - 1], letters.upper(hex.ring), strict=True))
    marks = dict.fromkeys(shape.points, "·") | {shape.points[cell]: capital for cell, capital in cells}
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


def answer_lines(answer: "Solutions", in_colour: bool) -> Iterator[str]:
    """Any steps; the first solution, or the fullest partial hive; and just where the other solutions differ."""
    first, solutions = answer.first, answer.solutions()
    for count, (hex, choices) in enumerate(first.steps, 1):
        yield f"Step {count}, {counted(choices, 'choice')}: hex {hex_line(hex).lstrip()}"
        if count == len(first.steps) or not answer.deadline.has_passed():
            yield from hive_lines(first.rows, [step.hex for step in first.steps[:count]], answer.letters, in_colour)
            yield ""
    shown = next(solutions, first.partial)
    if shown:
        yield from () if first.steps else (*hive_lines(first.rows, shown, answer.letters, in_colour), "")
        yield from map(hex_line, shown)
    if first.reason:
        yield sentence(first.reason)
        yield from _suspect_lines(first)
        return
    listed = 1 if shown else 0
    for listed, other in enumerate(solutions, 2):
        yield f"Solution {listed} differs in:"
        yield from (hex_line(hex) for hex, in_first in zip(other, shown, strict=True) if hex != in_first)
    result = answer.counted()
    unlisted = " (--all lists them)" if 0 < listed < result.total else ""
    if not result.complete:
        yield f"At least {counted(result.total, 'solution')}; time ran out."
    else:
        yield "The solution is unique." if result.total == 1 else f"{result.total:,} solutions{unlisted}."


def hint_lines(hint: "HiveHint", flag: str, letters: Letters, in_colour: bool) -> Iterator[str]:
    """The hive with the forced word in it, and why. `flag` is the one with which to add that word."""
    if hint.hex:
        yield from hive_lines(hint.rows, [*hint.given, hint.hex], letters, in_colour)
        yield ""
        yield hex_line(hint.hex)
    yield sentence(hint.why)
    yield from _suspect_lines(hint)
    if hint.hex:
        yield f"For the next, add {flag} {hint.hex.number}:{hint.hex.word}:{hint.hex.slot}:{hint.hex.direction}"


def _suspect_lines(result: "HiveResult | HiveHint") -> Iterator[str]:
    if result.suspect:
        remedy = did_you_mean([result.meant] if result.meant else [])
        yield f'Most likely "{result.suspect}" is mistyped. {remedy}'.rstrip()


def hexes_json(hexes: Sequence[Hex]) -> Json:
    """A hive, whole or not."""
    return {"hexes": [hex._asdict() for hex in hexes]}


def result_json(first: HiveResult, solutions: Iterable[Sequence[Hex]], counted: Callable[[], HiveResult]) -> LongJson:
    """The `solutions`, which may be a stream, or the fullest partial hive. `counted` gives the total afterwards."""
    steps = [{**hex._asdict(), "choices": choices} for hex, choices in first.steps]
    partial = first.left_over and hexes_json(first.partial)
    extras = present(steps=steps, partial=partial, left_over=first.left_over, reason=first.reason) | _faults_json(first)

    def tail() -> Json:
        result = counted()
        return {"count": result.total, "complete": result.complete, **extras}

    return LongJson({}, "solutions", map(hexes_json, solutions), tail)


def hint_json(hint: "HiveHint") -> Json:
    """The forced word, or why there is none."""
    if hint.hex:
        return {"hint": {**hint.hex._asdict(), "why": hint.why}}
    return {"hint": None, "reason": hint.why, **_faults_json(hint)}


def _faults_json(result: "HiveResult | HiveHint") -> Json:
    return present(misplaced=result.misplaced, suspect=result.suspect, meant=result.meant)
