"""The assistant's results as text and JSON."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from puzzlemill.puzzles.wordle.assistant.mistakes import Mistake, describe
from puzzlemill.puzzles.wordle.assistant.solve import UNLIKELY, Candidate, Suggestion, WordleBoard, WordleResult
from puzzlemill.puzzles.wordle.clues import is_win
from puzzlemill.puzzles.wordle.tiles import on_tiles
from puzzlemill.text.letters import Letters
from puzzlemill.text.objects import Json, plain, present
from puzzlemill.text.wording import counted, did_you_mean, sentence

if TYPE_CHECKING:
    from puzzlemill.puzzles.wordle.assistant.backtest import Backtest
    from puzzlemill.puzzles.wordle.assistant.review import ReviewedTurn

_TILES = {"G": "\033[1;30;42m", "Y": "\033[1;30;43m", "B": "\033[1;97;100m"}
_IN_A_LINE = 5  # The words of one board that a line lists.


def tiles(guess: str, pattern: str, in_colour: bool, letters: Letters) -> str:
    """A row of the game. Its pattern is spelled out too, so that colour is never the only signal."""
    if not in_colour or "," in pattern:
        return f"{guess} {pattern}"
    row = "".join(
        f"{_TILES[colour]} {letter} "
        for letter, colour in zip(on_tiles(letters.upper(letters.fold(guess)), len(pattern)), pattern, strict=True)
    )
    return f"{row}\033[0m {pattern}"


def result_lines(result: WordleResult, lists_all: bool) -> Iterator[str]:
    """The verdict, the best guesses with their reasons, and the words that are left."""
    yield from verdict_lines(result)
    if result.suggestions and result.total > 1:
        yield "Best guesses:"
        yield from (_suggestion_line(each, bool(result.boards)) for each in result.suggestions)
    yield from words_left_lines(result, lists_all)


def verdict_lines(result: WordleResult) -> Iterator[str]:
    """Any doubts about the clues, and then how the game stands and what to try."""
    for _, guess, meant in result.unknown:
        yield f'"{guess}" is not in the word list. {did_you_mean(meant)}'.rstrip()
    if result.reason:
        yield sentence(result.reason)
        if not (result.lost and result.total):
            return
    boards: Sequence[WordleBoard | WordleResult] = result.boards or (result,)
    for number, board in enumerate(boards, 1):
        if board.widened:
            place = f"on board {number}, " if result.boards else ""
            yield sentence(f"{place}none of the usual answers fits, so these are from {board.widened}")
        if board.widened and board.mistake:
            yield f"Or else {describe(board.mistake)}."
    if result.won:
        yield "Solved."
    elif result.boards:
        unwon = sum(not board.won for board in result.boards)
        yield f"{counted(unwon, 'board')} to go.{_advice(result)}"
    else:
        unlikely = result.unlikely if not result.candidates and result.unlikely < result.total else 0
        tail = f", {unlikely:,} of them unlikely" if unlikely else ""
        yield f"{counted(result.total, 'word')} {'fits' if result.total == 1 else 'fit'}{tail}.{_advice(result)}"


def _advice(result: WordleResult) -> str:
    if not result.suggestions:
        return ""
    chance = result.suggestions[0].probability
    if result.boards:
        why = ", which wins a board" if chance == 1 else "" if chance else ", which wins no board but tells the most"
    else:
        why = "" if chance else ", which cannot be the answer but tells the most"
    return f" Try {result.guess}{why}."


def words_left_lines(result: WordleResult, lists_all: bool) -> Iterator[str]:
    """A line for each of several boards, or for each word of one. Unlikely words are counted, unless it `lists_all`."""
    if result.won:
        return
    if result.boards:
        yield from board_lines(result.boards, None if lists_all else _IN_A_LINE)
        return
    if not result.candidates or (result.guess and result.total == 1 and not result.candidates[0].offensive):
        return
    shown = result.candidates if lists_all else _likely(result.candidates)
    yield "Words left:"
    for word, probability, offensive in shown:
        yield f"  {word}  {_percent(probability):>6}{'  (offensive)' if offensive else ''}"
    if len(shown) < result.total:
        yield f"  {_the_rest(result, len(shown))} (--all lists them)"


def board_lines(boards: Sequence[WordleBoard], most: int | None) -> Iterator[str]:
    """For each board, its count and as many as `most` of its likely words; or with None, all that there are."""
    for number, board in enumerate(boards, 1):
        state = "won" if board.won else counted(board.total, "word")
        words = "" if board.won else words_in_a_line(board, most)
        yield f"  Board {number:<{len(str(len(boards)))}}  {state:>11}  {words}".rstrip()


def words_in_a_line(board: WordleBoard | WordleResult, most: int | None) -> str:
    """As many as `most` of a board's likely words with their chances, and a count of the rest."""
    shown = board.candidates if most is None else _likely(board.candidates)[:most]
    words = [f"{word} {_percent(chance, whole=True)}{' (offensive)' * offensive}" for word, chance, offensive in shown]
    return ", ".join([*words, _the_rest(board, len(shown))] if 0 < len(shown) < board.total else words)


def _likely(candidates: Sequence[Candidate]) -> list[Candidate]:
    return [candidate for candidate in candidates if candidate.probability >= UNLIKELY]


def _the_rest(board: WordleBoard | WordleResult, shown: int) -> str:
    rest = board.total - shown
    if rest == board.unlikely:
        return f"and {rest:,} more under 0.1%" if shown else f"all {rest:,} are under 0.1%"
    return f"and {rest:,} more"


def _suggestion_line(suggestion: Suggestion, is_several: bool) -> str:
    word, probability, expected, worst, risk = suggestion
    chance = f"{_percent(probability)} to win {'a board' if is_several else 'now'}" if probability else "a probe"
    losing = f", {_percent(risk)} to lose" if risk >= 0.0005 else ""
    return f"  {word}  {expected:.2f} guesses expected, at worst {counted(worst, 'word')} left, {chance}{losing}"


def _percent(chance: float, whole: bool = False) -> str:
    if chance < UNLIKELY or 0.9995 <= chance < 1:
        return "<0.1%" if chance < UNLIKELY else ">99.9%"
    return f"{chance:.0%}" if whole and (0.01 <= chance <= 0.99 or chance == 1) else f"{chance:.1%}"


def review_lines(turns: "Sequence[ReviewedTurn]", in_colour: bool, letters: Letters) -> Iterator[str]:
    """A line for each turn."""
    for guess, patterns, left, best, skill, luck in turns:
        outcome = "won" if is_win(patterns.replace(",", "").replace("-", "")) else f"{left:,} left"
        row = tiles(guess, patterns, in_colour, letters) + " " * (len(turns[0].pattern) - len(patterns))
        better = "" if guess == best else f"  the assistant plays {best}"
        yield f"{row}  {outcome:>10}  skill {skill:3}  luck {luck:3}{better}"


def backtest_lines(result: "Backtest", limit: int | None) -> Iterator[str]:
    """The first `limit` games, and the figures of all."""
    from puzzlemill.puzzles.wordle.assistant.backtest import answers_of, is_won

    for game in result.results[:limit]:
        yield f"{' '.join(answers_of(game))}: {' '.join(game.guesses)}{'' if is_won(game) else ' (failed)'}"
    if unlisted := result.games - len(result.results[:limit]):
        yield f"and {unlisted:,} more (--all lists them)"
    cut = "" if result.complete else "Time ran out. "
    mean = f"; {result.mean:.3f} guesses on average, {result.worst} at worst" if result.mean else ""
    yield f"{cut}{counted(result.games, 'game')}, {result.failed:,} failed{mean}."
    if won := Counter(len(game.guesses) for game in result.results if is_won(game)):
        yield "Won in " + ", ".join(f"{turns}: {count:,}" for turns, count in sorted(won.items())) + "."
    if failed := [" ".join(answers_of(game)) for game in result.results if not is_won(game)]:
        yield f"Failed: {', '.join(failed[:20])}{' and more' if failed[20:] else ''}."


def result_json(result: WordleResult) -> Json:
    """The assistant's answer."""
    boards = [{"won": board.won, **_board_json(board, number)} for number, board in enumerate(result.boards, 1)]
    extras = present(boards=boards, suggestions=plain(result.suggestions), reason=result.reason, won=result.won)
    extras |= present(lost=result.lost, unknown=plain(result.unknown))
    stuck = next((number for number, board in enumerate(result.boards, 1) if not board.total), None)
    return {"guess": result.guess, **_board_json(result, stuck), **extras}


def _board_json(board: WordleBoard | WordleResult, number: int | None) -> Json:
    candidates = [
        {"word": word, "probability": probability, **present(offensive=offensive)}
        for word, probability, offensive in board.candidates
    ]
    mistake = _mistake_json(board.mistake, number) if board.mistake else None
    extras = present(unlikely=board.unlikely, widened=board.widened, mistake=mistake)
    return {"count": board.total, "candidates": candidates, **extras}


def _mistake_json(mistake: Mistake, board: int | None) -> Json:
    return present(**mistake._asdict(), board=board)
