"""`puzzlemill anagram`."""

from puzzlemill.puzzles.anagram.api import solve_anagram

from puzzlemill.front.output import print_answer
from puzzlemill.front.parser import Parser, keywords


def run(arguments: list[str], checkout: str | None) -> int:
    """Unjumbles some letters."""
    options = Parser("anagram", ["LETTERS"], "Unjumbles letters.", solve_anagram).parse(arguments, checkout)
    result = solve_anagram("".join(options.operands), **keywords(options, solve_anagram))
    print_answer(options.json, result._asdict(), result.words)
    return 0 if result.words else 1
