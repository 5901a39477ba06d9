"""Wordle results as text and JSON."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from puzzlemill.puzzles.wordle.assistant.mistakes import describe
from puzzlemill.puzzles.wordle.assistant.solve import Suggestion, WordleResult
from puzzlemill.puzzles.wordle.clues import PlayedGame
from puzzlemill.text.objects import Json, plain, present
from puzzlemill.text.wording import counted, sentence

if TYPE_CHECKING:
    from puzzlemill.puzzles.wordle.assistant.backtest import Backtest
    from puzzlemill.puzzles.wordle.assistant.review import ReviewedTurn
    from puzzlemill.puzzles.wordle.strategy.search import Strategy
    from puzzlemill.puzzles.wordle.strategy.verify import TreeCheck

_TILES = {"G": "\033[1;30;42m", "Y": "\033[1;30;43m", "B": "\033[1;97;100m"}


def tiles(guess: str, pattern: str, in_colour: bool) -> str:
    """A row of the game. Its pattern is spelled out too, so that colour is never the only signal."""
    if not in_colour:
        return f"{guess} {pattern}"
    row = "".join(f"{_TILES[colour]} {letter.upper()} " for letter, colour in zip(guess, pattern, strict=True))
    return f"{row}\033[0m {pattern}"


def result_lines(result: WordleResult, how_to_list: str = "--all") -> Iterator[str]:
    """The count and the guess, the best guesses with their reasons, and a line for each candidate."""
    if result.reason:
        yield sentence(result.reason)
        return
    if result.widened:
        yield f"None of the usual answers fits, so these are from {result.widened}."
    if result.mistake:
        yield f"Or else {describe(result.mistake)}."
    probe = "" if result.suggestions[0].probability else ", which cannot be the answer but tells the most"
    yield f"{counted(result.total, 'word')} {'fits' if result.total == 1 else 'fit'}. Try {result.guess}{probe}."
    if result.total > 1:
        yield "Best guesses:"
        yield from map(_suggestion_line, result.suggestions)
    if result.total > 1 or any(candidate.offensive for candidate in result.candidates):
        yield "Words left:"
        for word, probability, offensive in result.candidates:
            yield f"  {word}  {_percent(probability):>6}{'  (offensive)' if offensive else ''}"
        if unlisted := result.total - len(result.candidates):
            yield f"  and {unlisted:,} more ({how_to_list} lists them)"


def _suggestion_line(suggestion: Suggestion) -> str:
    word, probability, expected, worst, risk = suggestion
    chance = f"{_percent(probability)} to win now" if probability else "a probe"
    losing = f", {_percent(risk)} to lose" if risk >= 0.0005 else ""
    return f"  {word}  {expected:.2f} guesses expected, at worst {counted(worst, 'word')} left, {chance}{losing}"


def _percent(chance: float) -> str:
    return "<0.1%" if chance < 0.0005 else ">99.9%" if 0.9995 <= chance < 1 else f"{chance:.1%}"


def review_lines(turns: "Sequence[ReviewedTurn]", in_colour: bool) -> Iterator[str]:
    """A line for each turn."""
    for guess, pattern, left, best, skill, luck in turns:
        outcome = f"{left:,} left" if pattern.strip("G") else "won"
        better = "" if guess == best else f"  the assistant plays {best}"
        yield f"{tiles(guess, pattern, in_colour)}  {outcome:>10}  skill {skill:3}  luck {luck:3}{better}"


def backtest_lines(result: "Backtest", limit: int | None) -> Iterator[str]:
    """The first `limit` games, and the figures of all."""
    for answer, guesses in result.results[:limit]:
        yield f"{answer}: {' '.join(guesses)}{'' if answer in guesses else ' (failed)'}"
    if unlisted := result.games - len(result.results[:limit]):
        yield f"and {unlisted:,} more (--all lists them)"
    cut = "" if result.complete else "Time ran out. "
    mean = f"; {result.mean:.3f} guesses on average, {result.worst} at worst" if result.mean else ""
    yield f"{cut}{counted(result.games, 'game')}, {result.failed:,} failed{mean}."
    if result.mean:
        yield _spread(result.results)
    if failed := [answer for answer, guesses in result.results if answer not in guesses]:
        yield f"Failed: {', '.join(failed[:20])}{' and more' if failed[20:] else ''}."


def strategy_lines(strategy: "Strategy", every_opener: bool) -> Iterator[str]:
    """A tree's figures, and how sure they are."""
    if strategy.total is None or strategy.worst is None:
        yield sentence(str(strategy.reason))
        return
    yield f"{strategy.opener}: {_figures(strategy.total, len(strategy.games), strategy.worst)}."
    yield _spread(strategy.games)
    proof = f"Proven: no strategy {'' if every_opener else 'with this opener '}needs fewer."
    yield proof if strategy.proven else "Time ran out: this is the best so far, and not proven."


def check_lines(check: "TreeCheck") -> Iterator[str]:
    """The verdict on a tree."""
    if check.total and check.answers and check.worst:
        yield f"Valid: {_figures(check.total, check.answers, check.worst)}."
    else:
        yield f"Not valid: {check.reason}."


def _figures(total: int, answers: int, worst: int) -> str:
    guesses = f"{total:,} guess{'' if total == 1 else 'es'}"
    return f"{guesses} for {counted(answers, 'answer')}, {total / answers:.4f} on average and {worst} at worst"


def _spread(games: Sequence[PlayedGame]) -> str:
    won = Counter(len(guesses) for answer, guesses in games if answer in guesses)
    return "Won in " + ", ".join(f"{turns}: {count:,}" for turns, count in sorted(won.items())) + "."


def strategy_json(strategy: "Strategy") -> Json:
    """A tree's figures, and how sure they are."""
    figures = {"opener": strategy.opener, "total": strategy.total, "worst": strategy.worst, "proven": strategy.proven}
    return {**figures, "complete": strategy.proven, **present(answers=len(strategy.games), reason=strategy.reason)}


def check_json(check: "TreeCheck") -> Json:
    """The verdict on a tree."""
    extras = present(worst=check.worst, answers=check.answers, reason=check.reason)
    return {"valid": check.valid, "total": check.total, **extras}


def result_json(result: WordleResult) -> Json:
    """The assistant's answer."""
    candidates = [
        {"word": word, "probability": probability, **present(offensive=offensive)}
        for word, probability, offensive in result.candidates
    ]
    suggestions, mistake = plain(result.suggestions), plain(result.mistake)
    extras = present(suggestions=suggestions, widened=result.widened, mistake=mistake, reason=result.reason)
    return {"guess": result.guess, "count": result.total, "candidates": candidates, **extras}
