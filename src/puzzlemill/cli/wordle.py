"""`puzzlemill wordle`."""

from puzzlemill.api.wordle import export_wordle, solve_wordle
from puzzlemill.cli.options import Options, Parser, chosen_lexicon, chosen_limit, whole_number
from puzzlemill.cli.output import present, print_json, print_lines
from puzzlemill.text.wording import counted
from puzzlemill.wordle.render import result_lines


def run(arguments: list[str], checkout: str | None) -> int:
    """Lists the words that fit, or exports the dictionary."""
    about = "Lists the words that fit your clues, commonest first. A pattern has G for green, Y yellow and B grey."
    parser = Parser("wordle", ["[GUESS=PATTERN ...]", "export --output FILE"], about)
    parser.add_argument("--length", type=whole_number, metavar="N", help="letters a word (default: as guessed, or 5)")
    parser.add_argument("--output", metavar="FILE", help="where export writes the letter-position dictionary")
    options = parser.parse(arguments, checkout)
    if (options.operands == ["export"]) != (options.output is not None):
        parser.error("write it as: wordle export --output FILE")
    if options.output is not None:
        return _export(options)
    for clue in options.operands:
        if clue.count("=") != 1:
            parser.error(f'"{clue}" is not a clue. Write a guess with its colours, as in crate=BYBBY')
    clues = [clue.split("=") for clue in options.operands]
    result = solve_wordle(
        clues, lexicon=chosen_lexicon(options), length=options.length, limit=chosen_limit(options, 20)
    )
    if options.json:
        candidates = [
            {"word": word, "probability": probability, **present(offensive=offensive)}
            for word, probability, offensive in result.candidates
        ]
        print_json(
            {"guess": result.guess, "count": result.total, "candidates": candidates, **present(reason=result.reason)}
        )
    else:
        print_lines(result_lines(result))
    return 1 if result.reason else 0


def _export(options: Options) -> int:
    count = export_wordle(options.output, lexicon=chosen_lexicon(options), length=options.length)
    if options.output == "-":
        return 0
    if options.json:
        print_json({"count": count, "output": options.output})
    else:
        print(f"Wrote {counted(count, 'word')} to {options.output}.")
    return 0
