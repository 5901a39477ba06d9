"""The routes for Chain Reaction."""

from puzzlemill.front.routes import Question, Shelf, first_made, made_like, reply_like, route
from puzzlemill.puzzles.chain.api import new_chains, solve_chain
from puzzlemill.puzzles.chain.generate import ChainPuzzle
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


@route("new/chain", new_chains, made_like(ChainPuzzle), {})
def new_chain(question: Question, shelf: Shelf) -> Json:
    """A chain of well-known phrases, with the fewest letters that leave one solution."""
    return first_made(new_chains, ChainPuzzle._asdict, question.arguments(shelf))
