"""A wheel's words and hints, as lines and as JSON."""

from collections.abc import Iterator
from itertools import groupby

from puzzlemill.puzzles.bee.solve import BeeFound, BeeHint, BeeResult
from puzzlemill.text.objects import Json, plain
from puzzlemill.text.wording import counted

_WIDTH = 100


def as_json(answer: BeeResult | BeeHint) -> Json:
    """What --json prints."""
    return {"count" if key == "total" else key: value for key, value in plain(answer).items() if value is not None}


def result_lines(result: BeeResult) -> Iterator[str]:
    """The pangrams, and then the others by their length."""
    yield f"{counted(result.total, 'word')}, {counted(result.score, 'point')}." if result.total else "No word."
    for length, words in groupby(result.words, lambda each: 0 if each.pangram else len(each.word)):
        yield from _wrapped(f"{length} letters" if length else "Pangrams", [each.word for each in words])
    if result.rarer:
        yield f"--tier rare adds {counted(result.rarer, 'rarer word')}."
    yield from _found_lines(result.found)


def hint_lines(hint: BeeHint) -> Iterator[str]:
    """A table of first letters and lengths, and then the first two letters."""
    yield from _found_lines(hint.found)
    totals = counted(hint.total, "word"), counted(hint.score, "point"), counted(hint.pangrams, "pangram")
    yield f"To find: {', '.join(totals)}."
    lengths = sorted({length for counts in hint.lengths.values() for length in counts})
    if lengths:
        yield " " + "".join(f"{length:4}" for length in lengths)
        for first, counts in hint.lengths.items():
            yield first + "".join(f"{counts.get(length, '-'):>4}" for length in lengths)
        for _, starts in groupby(hint.starts, lambda start: start[0]):
            yield "  ".join(f"{start}: {hint.starts[start]}" for start in starts)


def _found_lines(found: BeeFound | None) -> Iterator[str]:
    if found:
        bonus = f", and {counted(found.bonus, 'rarer word')}" * bool(found.bonus)
        yield f"You have {counted(found.listed, 'word')} for {counted(found.score, 'point')}{bonus}."
        yield from (f'"{word}" is not allowed: {reason}.' for word, reason in found.refused.items())


def _wrapped(label: str, words: list[str]) -> Iterator[str]:
    each = max((_WIDTH - 12) // (max(map(len, words)) + 1), 1)
    for start in range(0, len(words), each):
        yield f"{'' if start else label:>10}  {' '.join(words[start : start + each])}"
