"""The routes for Chain Reaction. Their docstrings go into the OpenAPI description."""

from puzzlemill.front.routes import Answer, Likely, Number, Question, Reply, Shelf, Text, first_made, with_options_of
from puzzlemill.puzzles.chain.api import new_chains, solve_chain
from puzzlemill.puzzles.chain.render import result_json
from puzzlemill.text.objects import Json


@with_options_of(solve_chain, start="snow", end="service", length=5, hints=["b", "r", "c"], limit=3)
class Chain(Question):
    """Two ends, and the length with both."""

    start: Text
    end: Text
    length: Number


@with_options_of(new_chains)
class NewChain(Question):
    pass


class OneChain(Reply):
    words: list[str]
    score: float


class Chains(Answer):
    chains: list[OneChain]
    count: int | None = None
    slots: list[list[Likely]] = []
    lengths: list[int] = []


class MadeChain(Answer):
    start: str = ""
    end: str = ""
    length: int = 0
    hints: list[str] = []
    solution: list[str] = []


def chain(question: Chain, shelf: Shelf) -> Json:
    """The best chains, and the likeliest words for each hidden slot."""
    result = solve_chain(**question.keywords(shelf))
    return result_json(result.chains, lambda: result).whole()


def new_chain(question: NewChain, shelf: Shelf) -> Json:
    """A chain of well-known phrases, with the fewest letters that leave one solution."""
    return first_made(new_chains, lambda puzzle: puzzle._asdict(), question.keywords(shelf))


ROUTES = {"chain": (chain, Chains), "new/chain": (new_chain, MadeChain)}
