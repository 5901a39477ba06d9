"""`puzzlemill chain`."""

from collections.abc import Iterator

from puzzlemill.errors import InputError
from puzzlemill.front.output import answer_batch, print_json, print_lines
from puzzlemill.front.parser import Options, Parser, chosen_lexicon, chosen_limit
from puzzlemill.puzzles.chain.api import read_pairs, solve_chain
from puzzlemill.puzzles.chain.database import Database
from puzzlemill.puzzles.chain.render import chain_line, result_json, summary_lines
from puzzlemill.puzzles.chain.solve import OUT_OF_TIME, Chain, ChainResult, Search

# Good chains come at once, but counting those of the built pairs, or proving a very long one the best, can take years.
SECONDS = 10


def run(arguments: list[str], checkout: str | None) -> int:
    """Solves one chain, or a batch."""
    about = "Finds chains of LENGTH words, ends included, in which each word forms a phrase with the next."
    about += " With --pairs it lists every chain."
    parser = Parser("chain", ["START END LENGTH", "--batch FILE"], about, solve_chain)
    parser.add_argument("--batch", metavar="FILE", help="solve each line's START END LENGTH [H,H,...]")
    options = parser.parse(arguments, checkout)
    if options.batch is None and (len(options.operands) != 3 or not _is_length(options.operands[2])):
        parser.error("give two words and a length, as in: chain mountain cheese 3")
    if options.batch is not None and (options.operands or options.hints):
        parser.error("--batch takes the words, lengths and hints from its file alone")
    parser.check_standard_input(options.batch, options.pairs, options.words, options.frequencies)
    own = None if options.pairs is None else read_pairs(options.pairs)
    database = Database(chosen_lexicon(options) if own is None else "", own)
    if options.batch is None:
        return _answer(database, [*options.operands, options.hints or ""], options)

    from puzzlemill.puzzles.chain.batch_rows import read_chain_questions
    from puzzlemill.text.files import read_file

    file = read_file(options.batch)
    rows = read_chain_questions(file)
    return answer_batch(file.name, rows, lambda cells: _answer(database, cells, options), options.json)


def _is_length(text: str) -> bool:
    return text.isdecimal() and len(text) < 10


def _answer(database: Database, cells: list[str], options: Options) -> int:
    if len(cells) != 4 or not _is_length(cells[2]):
        raise InputError(f'"{" ".join(cells).strip()[:60]}" is not two words and a length')
    limit, timeout = chosen_limit(options, 10 if options.pairs is None else None), options.timeout
    if timeout is None and limit is not None and not (options.count and options.pairs):
        timeout = SECONDS
    answer = _Answer(database.search(cells[0], cells[1], int(cells[2]), cells[3], timeout), limit, options.count)
    if options.json:
        print_json(result_json(answer.chains, lambda: answer.result))
    else:
        print_lines(map(chain_line, answer.chains))
        print_lines(summary_lines(answer.result, limit))
    return 1 if answer.result.reason else 0


class _Answer:
    """The chains to print. Without a limit they are a stream, and `result` is set only when it ends."""

    def __init__(self, search: Search, limit: int | None, count: bool) -> None:
        if limit is None:
            self.chains = self._counting(search)
        else:
            self.result = search.solve(limit, count)
            self.chains = iter(self.result.chains)

    def _counting(self, search: Search) -> Iterator[Chain]:
        total, complete = 0, True
        try:
            for chain in search.chains():
                total += 1
                yield chain
        except TimeoutError:
            complete = False
        if total:
            self.result = ChainResult((), total, complete, slots=search.slots())
        else:
            self.result = search.solve(0, True) if complete else ChainResult((), 0, False, OUT_OF_TIME)
