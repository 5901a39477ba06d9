"""`puzzlemill chain`."""

from functools import cache

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.front.output import answer_batch, print_json, print_lines
from puzzlemill.front.parser import Options, Parser, chosen_lexicon, chosen_limit
from puzzlemill.puzzles.chain.api import read_pairs, solve_chain
from puzzlemill.puzzles.chain.database import Database
from puzzlemill.puzzles.chain.render import chain_lines, result_json, summary_lines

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
    deadline = Deadline(options.timeout)
    own = None if options.pairs is None else read_pairs(options.pairs, language=options.language)
    database = Database(chosen_lexicon(options) if own is None else "", own, options.language)
    if options.batch is None:
        return _answer(database, [*options.operands, options.hints or ""], options, deadline)

    from puzzlemill.puzzles.chain.batch_rows import read_chain_questions
    from puzzlemill.text.files import read_file

    file = read_file(options.batch)
    rows = read_chain_questions(file)
    return answer_batch(file.name, rows, lambda cells: _answer(database, cells, options, deadline), options.json)


def _is_length(text: str) -> bool:
    return text.isdecimal() and len(text) < 10


def _answer(database: Database, cells: list[str], options: Options, deadline: Deadline) -> int:
    if len(cells) != 4 or not _is_length(cells[2]):
        raise InputError(f'"{" ".join(cells).strip()[:60]}" is not two words and a length')
    limit = chosen_limit(options, 10 if options.pairs is None else None)
    if not deadline.is_set() and limit is not None and not (options.count and options.pairs):
        deadline = Deadline(SECONDS)
    search = database.search(cells[0], cells[1], int(cells[2]), cells[3], deadline)
    # The chains are printed as they come, so the time limit covers the printing, and the rest is known only then.
    chains, result = search.listing(limit), cache(lambda: search.result(limit, options.count))
    if options.json:
        print_json(result_json(chains, result))
    else:
        print_lines(chain_lines(chains))
        print_lines(summary_lines(result(), search.listed if limit != 0 else 0, limit))
    return 1 if result().reason else 0
