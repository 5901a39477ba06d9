"""A board's answer as text and JSON."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from puzzlemill.puzzles.grid.board import BLANK_TILE
from puzzlemill.puzzles.grid.drawing import place_lines, tile_count_lines
from puzzlemill.puzzles.grid.solve import FoundWords, GridHint, GridWord
from puzzlemill.text.objects import Json, LongJson, present
from puzzlemill.text.wording import counted

if TYPE_CHECKING:
    from puzzlemill.puzzles.grid.answer import Finds

_MARKS = {"common": "", "standard": "*", "rare": "**"}
_REFUSALS = {
    "short": "Too short to count",
    "absent": "Not on the board",
    "unlisted": "Not in the word list",
}
_WIDTH = 100


def result_lines(answer: "Finds", words: Sequence[GridWord]) -> Iterator[str]:
    """`answer` with just these `words` listed. A word search begins with what is missing, and has no points."""
    result, judge = answer.result, answer.game.judge
    lacks = [*_list_line("Missing", result.missing), *_list_line(_REFUSALS["short"], result.short)]
    if not answer.game.wanted:
        yield from _word_lines(answer, words)
        yield from _summary_lines(answer, len(words))
        return
    width, is_search = max((len(word.word) for word in words), default=0), answer.game.rules.straight
    yield from lacks if is_search else ()
    yield from place_lines(answer.listed(words), width)
    yield from _summary_lines(answer, len(words))
    if judge:
        yield from _list_line(
            f"No points, for {judge.title} lacks", [each.word for each in result.words if each.unlisted]
        )
    yield from () if is_search else lacks


def hint_lines(answer: "Finds", hint: GridHint, *, with_tiles: bool) -> Iterator[str]:
    """The counts as a table, with a column for each length."""
    width = len(str(sum(hint.lengths.values()))) + 3
    if hint.letters:
        yield "length" + "".join(f"{length:{width}}" for length in hint.lengths) + f"{'all':>{width + 1}}"
    for name, row in {**hint.letters, "all": hint.lengths}.items() if hint.letters else ():
        cells = "".join(f"{row.get(length, '-'):>{width}}" for length in hint.lengths)
        yield f"{name:6}{cells}{sum(row.values()):{width + 1}}"
    if with_tiles and hint.letters and hint.starts:
        yield from ("", "Words that begin on each tile / that use it:")
        yield from tile_count_lines(answer.board, hint, answer.game.letters)
        yield ""
    yield from _summary_lines(answer, answer.result.total)
    for label, words in (("Missing", answer.result.missing), (_REFUSALS["short"], answer.result.short)):
        yield from [f"{label}: {counted(len(words), 'word')} of the list."] * bool(words)


def _summary_lines(answer: "Finds", listed: int) -> Iterator[str]:
    """The totals, and what they leave out."""
    result, has_points = answer.result, not (answer.game.wanted and answer.game.rules.straight)
    points = f", {counted(result.score, 'point')}" if has_points else ""
    state = " left" if result.found else "" if has_points else " on the board"
    unlisted = f" ({result.total - listed:,} more with --all)" if listed < result.total else ""
    yield f"{counted(result.total, 'word')}{points}{state}{unlisted}."
    if result.found:
        points = f", for {counted(result.found.score, 'point')}" if has_points else ""
        yield f"You have found {counted(result.found.total, 'word')}{points}."
        for reason, label in _REFUSALS.items():
            yield from _list_line(label, [word.word for word in result.found.refused if word.reason == reason])
    if not answer.is_complete():
        yield "The search was cut short, so there may be more. --timeout gives it longer."
    if result.rarer:
        yield f"--tier rare would give {result.rarer:,} more."


def _list_line(label: str, words: Sequence[str]) -> list[str]:
    return [f"{label}: {', '.join(words)}."] if words else []


def _word_lines(answer: "Finds", words: Sequence[GridWord]) -> Iterator[str]:
    """The words by length, with the uncommon ones marked."""
    for length, group in groupby(answer.listed(words, with_paths=False), lambda word: len(answer.played(word))):
        alike = list(group)
        yield f"{counted(length, 'letter')}, {counted(alike[0].score, 'point')} each ({len(alike):,}):"
        yield from _wrapped(word.word + _MARKS[word.tier] + "!" * word.offensive for word in alike)
    meanings = {"* uncommon": "standard", "** rare": "rare"}
    tiers = {word.tier for word in words}
    key = [meaning for meaning, tier in meanings.items() if tier in tiers]
    key += ["! offensive"] if any(word.offensive for word in words) else []
    if key:
        yield f"({', '.join(key)})"


def _wrapped(items: Iterable[str]) -> Iterator[str]:
    line = " "
    for item in items:
        if len(line) + len(item) >= _WIDTH and line.strip():
            yield line
            line = " "
        line += " " + item
    yield line


def word_json(word: GridWord) -> Json:
    """A word with its score and its paths."""
    extras = present(tier=word.tier != "common" and word.tier, offensive=word.offensive, unlisted=word.unlisted)
    return {"word": word.word, "score": word.score, "paths": word.paths, **extras}


def result_json(answer: "Finds", words: Iterable[GridWord], **more: object) -> LongJson:
    """`answer` with just these `words` listed, which have their paths."""
    result = answer.result
    lacks = {"missing": result.missing, **present(short=result.short)} if answer.game.wanted else {}

    def tail() -> Json:
        return {**lacks, **_ending(answer), **present(rarer=result.rarer), **more}

    return LongJson({"score": result.score, "count": result.total}, "words", map(word_json, words), tail)


def hint_json(answer: "Finds", hint: GridHint) -> Json:
    """`answer` with the counts of its words in place of the words."""
    counts = {"hint": hint.letters, "lengths": hint.lengths, **present(starts=hint.starts, uses=hint.uses)}
    counts |= present(lacking=len(answer.result.missing), too_short=len(answer.result.short))
    return {"score": answer.result.score, "count": answer.result.total, **counts, **_ending(answer)}


def _ending(answer: "Finds") -> Json:
    found, suggest = answer.result.found, answer.seems_a_word_search() and "straight"
    extras = present(found=found and _found_json(found), blanks=answer.board.tiles.count(BLANK_TILE), suggest=suggest)
    return {"complete": answer.is_complete(), **extras}


def _found_json(found: FoundWords) -> Json:
    words, refused = list(map(word_json, found.words)), [word._asdict() for word in found.refused]
    return {"score": found.score, "count": found.total, "words": words, "refused": refused}
