"""Chains as text and JSON."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from puzzlemill.puzzles.chain.solve import Chain, ChainResult
from puzzlemill.text.objects import Json, LongJson, present
from puzzlemill.text.wording import counted, sentence

_SURE = 0.9  # A slot's only word is shown with its probability if that is lower.


def chain_lines(chains: Iterable[Chain]) -> Iterator[str]:
    """Each chain on a line, with arrows between its words; and what the mark of a weak link means, if one has it."""
    is_marked = False
    for words, _, weak in chains:
        is_marked |= bool(weak)
        yield " -> ".join(words) + (_weak_links(words, weak) if weak else "")
    if is_marked:
        yield "A weak link may be no phrase: do not trust the words on either side of it."


def _weak_links(words: Sequence[str], weak: Iterable[int]) -> str:
    return f"  (weak: {', '.join(f'{words[link]} {words[link + 1]}' for link in weak)})"


def summary_lines(result: ChainResult, listed: int, limit: int | None) -> Iterator[str]:
    """Why there is no chain, or how many there are; and where there is any doubt, each slot's likeliest words."""
    yield _summary(result, listed, limit)
    if any(slot[1:] or slot[0].probability < _SURE for slot in result.slots if slot):
        for place, slot in enumerate(result.slots, 2):
            likely = (f"{word} {share:.0%}" for at, (word, share) in enumerate(slot) if share >= 0.005 or not at)
            yield f"Word {place}: {', '.join(likely)}"


def _summary(result: ChainResult, listed: int, limit: int | None) -> str:
    if result.reason:
        return sentence(result.reason)
    found = listed if result.total is None else result.total
    if not result.complete and result.total is None:
        return f"The best {counted(found, 'chain')} found before time ran out (--timeout gives more)."
    if not result.complete:
        return f"At least {counted(found, 'chain')}; time ran out."
    if result.total is None and found == limit:
        return f"The best {counted(found, 'chain')} (--all lists every one, --count counts them)."
    return f"{counted(found, 'chain')}."


def result_json(chains: Iterable[Chain], result: Callable[[], ChainResult]) -> LongJson:
    """`chains`, which may be a stream, and then the rest of the `result`, which may be known only at its end."""
    return LongJson({}, "chains", map(_chain_json, chains), lambda: _after_chains(result()))


def _chain_json(chain: Chain) -> Json:
    return {"words": chain.words, "score": chain.score, **present(weak=chain.weak)}


def _after_chains(result: ChainResult) -> Json:
    count = {} if result.total is None else {"count": result.total}
    slots = [[word._asdict() for word in slot] for slot in result.slots]
    return {**count, "complete": result.complete, **present(slots=slots, lengths=result.lengths, reason=result.reason)}
