"""The routes for Chain Reaction."""

from puzzlemill.front.routes import Question, Shelf, reply_like, route
from puzzlemill.puzzles.chain.api import solve_chain
from puzzlemill.puzzles.chain.editor import PairChange, change_pair
from puzzlemill.puzzles.chain.render import result_json
from puzzlemill.puzzles.chain.solve import ChainResult, SlotWord
from puzzlemill.text.objects import Json, LongJson

_EXAMPLE: Json = {"start": "snow", "end": "service", "length": 5, "hints": ["b", "r", "c"], "limit": 3}
_SLOTS = list[list[reply_like(SlotWord, offensive=(bool, False))]]  # type: ignore[misc, valid-type]


@route("chain", solve_chain, reply_like(ChainResult, count=(int | None, None), slots=(_SLOTS, [])), _EXAMPLE)
def chain(question: Question, shelf: Shelf) -> LongJson:
    """The best chains, and the likeliest words for each hidden slot."""
    result = solve_chain(**question.arguments(shelf))
    return result_json(result.chains, lambda: result)


@route("chain/pairs", change_pair, reply_like(PairChange), {"parent": "water", "child": "cooler", "remove": True})
def chain_pairs(question: Question, shelf: Shelf) -> Json:
    """Adds a pair to the lexicon's pairs.csv, or takes one out of it. The next question sees the change."""
    return change_pair(**question.arguments(shelf))._asdict()
