"""A box's solutions, hints and verdicts, as lines and as JSON."""

from collections.abc import Iterator

from puzzlemill.puzzles.boxed.solve import BoxedCheck, BoxedHint, BoxedResult
from puzzlemill.text.objects import Json, plain
from puzzlemill.text.wording import counted


def as_json(answer: BoxedResult | BoxedHint | BoxedCheck) -> Json:
    """What --json prints."""
    keys = {"count" if key == "total" else key: value for key, value in plain(answer).items()}
    return {key: value for key, value in keys.items() if key != "reason" or value}


def result_lines(result: BoxedResult) -> Iterator[str]:
    """The solutions, with a star on each rare word."""
    if result.length is None:
        yield f"No solution: {result.reason}."
        return
    yield f"{counted(result.total, 'solution')} in {counted(result.length, 'word')}:"
    rare = set(result.rare)
    yield from ("  " + " - ".join(word + "*" * (word in rare) for word in words) for words in result.solutions)
    if more := result.total - len(result.solutions):
        yield f"{more:,} more; --all lists them." if result.complete else "Time ran out before all were listed."
    if rare:
        yield "* A rare word; --tier standard does without them."


def hint_line(hint: BoxedHint) -> str:
    """The next word, and no other."""
    if not hint.hint or not hint.length:
        return f"No hint: {hint.reason}."
    rest = f"{counted(hint.length - 1, 'more word')} can then finish" if hint.length > 1 else "It finishes"
    return f"Try {hint.hint}. {rest} the box."


def check_line(check: BoxedCheck) -> str:
    """The verdict."""
    return "Solved." if check.valid else f"{'Legal so far, but' if check.legal else 'Not legal:'} {check.reason}."
