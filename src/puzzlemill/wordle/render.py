"""A Wordle result as text."""

from collections.abc import Iterator

from puzzlemill.text.wording import counted, sentence
from puzzlemill.wordle.solve import WordleResult


def result_lines(result: WordleResult) -> Iterator[str]:
    """The count, the guess and a line for each candidate."""
    if result.reason:
        yield sentence(result.reason)
        return
    yield f"{counted(result.total, 'word')} {'fits' if result.total == 1 else 'fit'}. Try {result.guess}."
    for word, probability, offensive in result.candidates:
        chance = f"{probability:.1%}" if probability >= 0.0005 else "<0.1%"
        yield f"  {word}  {chance:>6}{'  (offensive)' if offensive else ''}"
    if unlisted := result.total - len(result.candidates):
        yield f"  and {unlisted:,} more (--all lists them)"
