"""Ladders as text and JSON."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from puzzlemill.puzzles.ladder.solve import Ladder, LadderHint, LadderResult
from puzzlemill.text.objects import Json, LongJson, present
from puzzlemill.text.wording import counted, listed, sentence

if TYPE_CHECKING:
    from puzzlemill.puzzles.ladder.check import LadderCheck, Verdict


def ladder_line(ladder: Sequence[str]) -> str:
    """A ladder on one line, with arrows between its words."""
    return " -> ".join(ladder)


def result_lines(result: LadderResult, ladders: Iterable[Ladder]) -> Iterator[str]:
    """`ladders`, which may be a stream, and then what there is to say of `result`."""
    shown = 0
    for shown, ladder in enumerate(ladders, 1):  # noqa: B007
        yield ladder_line(ladder)
    if result.steps is None:
        yield f"No ladder: {result.reason}."
    elif result.total == 1:
        yield f"{counted(result.steps, 'step')}; the only shortest ladder."
    else:
        rest = " (--all lists them)" if shown < result.total else ""
        yield f"{counted(result.steps, 'step')}; {result.total:,} shortest ladders{rest}."
    yield from map(sentence, notes(result))


def notes(result: LadderResult) -> list[str]:
    """What else a player would want to know. The page counts on the note about rare words being the last."""
    found = []
    if result.unlisted_start:
        found.append(f'the start, "{result.unlisted_start}", is not in the word list')
    if result.uncommon:
        needs = "the best ladder needs the less common " + listed([f'"{word}"' for word in result.uncommon])
        if common := result.common_ladder:
            found.append(f"{needs}. In common words it takes {len(common) - 1} steps: {ladder_line(common)}")
        else:
            found.append(f"{needs}, and there is none in common words")
    if result.rare_steps is not None:
        found.append(f"with --tier rare it takes {counted(result.rare_steps, 'step')}")
    return found


def batch_lines(start: str, end: str, result: LadderResult, ladders: Iterable[Ladder]) -> Iterator[str]:
    """A line for one question with its first ladder, then any further ladders, indented."""
    lines = map(ladder_line, ladders)
    if result.steps is None:
        yield f"{start} {end}: no ladder: {result.reason}"
    else:
        totals = f"{counted(result.steps, 'step')}, {counted(result.total, 'ladder')}"
        yield f"{start} {end}: {totals}: {next(lines, '')}".removesuffix(": ")
        yield from (f"  {line}" for line in lines)


def hint_lines(hint: LadderHint) -> Iterator[str]:
    """The next word and no other, or why there is none."""
    if hint.steps is None:
        yield f"No ladder: {hint.reason}."
    elif hint.word is None:
        yield sentence(str(hint.reason))
    else:
        yield f"Try {hint.word}. The shortest ladder takes {counted(hint.steps, 'step')}, this one included."


def check_lines(check: "LadderCheck") -> Iterator[str]:
    """The verdict, and how the ladder compares with the shortest."""
    steps = counted(check.steps, "step")
    if not check.valid:
        yield sentence(f"not a legal ladder: {check.reason}")
    elif check.steps == check.shortest:
        yield f"A legal ladder of {steps}, and none is shorter."
    else:
        yield f"A legal ladder of {steps}."
    if check.shortest is not None and (not check.valid or check.steps != check.shortest):
        yield f"The shortest takes {counted(check.shortest, 'step')}."


def result_json(result: LadderResult, ladders: Iterable[Ladder], is_complete: Callable[[], bool]) -> LongJson:
    """`result` with these `ladders`, which may be a stream. `is_complete` says afterwards if it ran to its end."""
    common = result.common_ladder and {"steps": len(result.common_ladder) - 1, "words": result.common_ladder}
    tail = present(uncommon=result.uncommon, common_ladder=common, rare_steps=result.rare_steps)
    tail |= present(notes=notes(result), reason=result.reason)
    head: Json = {"steps": result.steps, "count": result.total}
    return LongJson(head, "ladders", ({"words": each} for each in ladders), lambda: {"complete": is_complete(), **tail})


def hint_json(hint: LadderHint) -> Json:
    """The next word, or why there is none."""
    return {"hint": hint.word, "steps": hint.steps, **present(reason=hint.reason)}


def check_json(verdict: "Verdict") -> Json:
    """The verdict on a ladder."""
    check, fault = verdict
    why = present(illegal_step=fault.step, reason=check.reason, cause=fault.cause, option=fault.option) if fault else {}
    return {"valid": check.valid, "steps": check.steps, "shortest": check.shortest, **why}
