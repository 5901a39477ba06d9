"""`puzzlemill chain`."""

from collections.abc import Iterator
from typing import Any

from puzzlemill.api.chain import iter_chains, read_pairs, solve_chain
from puzzlemill.chain.render import chain_line, summary
from puzzlemill.chain.solve import OUT_OF_TIME, Chain, ChainResult
from puzzlemill.cli.options import Parser, chosen_lexicon, chosen_limit
from puzzlemill.cli.output import Json, present, print_lines, stream_json

# Good chains come at once, but proving that a very long one is the best can take hours.
RANKING_SECONDS = 10


def run(arguments: list[str], checkout: str | None) -> int:
    """Solves one chain."""
    about = "Finds chains of LENGTH words, ends included, in which each word forms a phrase with the next."
    parser = Parser("chain", ["START END LENGTH"], about)
    parser.add_argument("--hints", default="", metavar="H,H", help="one a hidden word: sc, s__o__, can. or nothing")
    parser.add_argument("--pairs", metavar="FILE", help="use this pair file alone, and list every chain")
    parser.add_argument("--count", action="store_true", help="count all the chains")
    options = parser.parse(arguments, checkout)
    if len(options.operands) != 3 or not options.operands[2].isdecimal() or len(options.operands[2]) > 9:
        parser.error("give two words and a length, as in: chain mountain cheese 3")
    start, end, length = options.operands
    question = {"start": start, "end": end, "length": int(length), "hints": options.hints, "timeout": options.timeout}
    question |= {"lexicon": chosen_lexicon(options)} if options.pairs is None else {"pairs": read_pairs(options.pairs)}
    limit = chosen_limit(options, 10 if options.pairs is None else None)
    if options.timeout is None and limit is not None and not options.count:
        question["timeout"] = RANKING_SECONDS

    answer = _Answer(question, limit, options.count)
    if options.json:
        stream_json({}, "chains", (chain._asdict() for chain in answer.chains), answer.json_tail)
    else:
        print_lines(map(chain_line, answer.chains))
        print(summary(answer.result, limit))
    return 1 if answer.result.reason else 0


class _Answer:
    """The chains to print. Without a limit they are a stream, and `result` is set only when it ends."""

    def __init__(self, question: dict[str, Any], limit: int | None, count: bool) -> None:
        self._question = question
        if limit is None:
            self.chains = self._counting(iter_chains(**question))
        else:
            self.result = solve_chain(**question, limit=limit, count=count)
            self.chains = iter(self.result.chains)

    def _counting(self, chains: Iterator[Chain]) -> Iterator[Chain]:
        total, complete = 0, True
        try:
            for chain in chains:
                total += 1
                yield chain
        except TimeoutError:
            complete = False
        if total or not complete:
            self.result = ChainResult((), total, complete, None if total else OUT_OF_TIME)
        else:
            self.result = solve_chain(**self._question, limit=0, count=True)  # For its reason.

    def json_tail(self) -> Json:
        count = {} if self.result.total is None else {"count": self.result.total}
        return {**count, "complete": self.result.complete, **present(reason=self.result.reason)}
