"""Chains as text and JSON."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

from puzzlemill.puzzles.chain.solve import Chain, ChainResult
from puzzlemill.text.objects import Json, LongJson, present
from puzzlemill.text.wording import counted, sentence

if TYPE_CHECKING:
    from puzzlemill.puzzles.chain.generate import ChainPuzzle


def chain_line(chain: Chain) -> str:
    """A chain on one line, with arrows between its words."""
    return " -> ".join(chain.words)


def summary_lines(result: ChainResult, limit: int | None) -> Iterator[str]:
    """Why there is no chain, or how many there are; and where there is a choice, each slot's likeliest words."""
    yield _summary(result, limit)
    if any(len(slot) > 1 for slot in result.slots):
        for place, slot in enumerate(result.slots, 2):
            likely = (f"{word} {share:.0%}" for at, (word, share) in enumerate(slot) if share >= 0.005 or not at)
            yield f"Word {place}: {', '.join(likely)}"


def _summary(result: ChainResult, limit: int | None) -> str:
    if result.reason:
        return sentence(result.reason)
    found = len(result.chains) if result.total is None else result.total
    if not result.complete and result.total is None:
        return f"The best {counted(found, 'chain')} found before time ran out (--timeout gives more)."
    if not result.complete:
        return f"At least {counted(found, 'chain')}; time ran out."
    if result.total is None and found == limit:
        return f"The best {counted(found, 'chain')} (--all lists every one, --count counts them)."
    return f"{counted(found, 'chain')}."


def puzzle_lines(puzzle: "ChainPuzzle") -> Iterator[str]:
    """A puzzle, and its solution below."""
    yield " -> ".join([puzzle.start, *(f"{hint}…" for hint in puzzle.hints), puzzle.end]) + f"  ({puzzle.difficulty})"
    yield f"  Solution: {' -> '.join(puzzle.solution)}"


def result_json(chains: Iterable[Chain], result: Callable[[], ChainResult]) -> LongJson:
    """`chains`, which may be a stream, and then the rest of the `result`, which may be known only at its end."""
    return LongJson({}, "chains", (chain._asdict() for chain in chains), lambda: _after_chains(result()))


def _after_chains(result: ChainResult) -> Json:
    count = {} if result.total is None else {"count": result.total}
    slots = [[word._asdict() for word in slot] for slot in result.slots]
    return {**count, "complete": result.complete, **present(slots=slots, lengths=result.lengths, reason=result.reason)}
