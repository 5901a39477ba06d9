"""New Boggle boards."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import isqrt
from typing import Annotated

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.front.arguments import Option, Threads, items, thread_count
from puzzlemill.kinds.contract import Bench, Kind, Settings
from puzzlemill.kinds.game import SECONDS, Game, Link, Opener, letters_json
from puzzlemill.kinds.making import generator
from puzzlemill.kinds.variety import Limit
from puzzlemill.lexicon.opening import Lexicon, opened
from puzzlemill.pages.card import QUARTER, WHOLE, Card, Drawing
from puzzlemill.pages.pen import spans
from puzzlemill.pages.picture import BOLD, ITALIC
from puzzlemill.pages.texts import Texts
from puzzlemill.puzzles.grid.annealing import annealed
from puzzlemill.puzzles.grid.board import BLANK_TILE, parse_board, parse_size
from puzzlemill.puzzles.grid.dice import SETS, Die, dice_set, lexicon_die
from puzzlemill.puzzles.grid.drawing import board_lines
from puzzlemill.puzzles.grid.game import GridGame, MinLength, PlainQ
from puzzlemill.puzzles.grid.generate import GridPuzzle, Setter, Wishes
from puzzlemill.puzzles.grid.index import BARRED, BUILDER, TRIE_INDEX, GridIndex, listed_index
from puzzlemill.puzzles.grid.phrases import played_words
from puzzlemill.puzzles.grid.picture import board_picture
from puzzlemill.puzzles.grid.rolling import LONG_WORD
from puzzlemill.puzzles.grid.rules import SCORINGS, Rules
from puzzlemill.puzzles.grid.scoring.kernel import MOST_CELLS
from puzzlemill.puzzles.grid.served import check_served, linked_words
from puzzlemill.puzzles.grid.solve import solve
from puzzlemill.puzzles.grid.unfit import unfit_for_boggle
from puzzlemill.text.letters import letters_of
from puzzlemill.text.objects import Json, Record
from puzzlemill.text.wording import counted

_USUAL_DICE = {(4, 4): "classic", (5, 5): "big_deluxe", (6, 6): "super_big"}
_SCORING_BY_DICE = {25: "big", 36: "super"}  # By their number.
_RULES = ("min_length", "scoring", "tier", "plain_q")  # The JSON has them only where they are not the defaults.


@dataclass(frozen=True, kw_only=True)
class GridSettings(Settings):
    """Boggle boards: rolled ones, or with `best` the highest-scoring that a search finds."""

    dice: Annotated[str | None, Option(f"one of {', '.join(SETS)} (default: by the size)", "SET")] = None
    size: Annotated[str | None, Option("rows and columns, as in 4x5 (default: by the dice, or 4x4)", "RxC")] = None
    min_words: Annotated[int, Option("the fewest words that a board may have", "N", most=100_000)] = 0
    max_words: Annotated[int | None, Option("the most words that a board may have", "N", most=100_000)] = None
    best: Annotated[bool, Option("search for the highest-scoring board, of any letters", served=False)] = False
    min_length: MinLength = None
    scoring: Annotated[str | None, Option("big and super need 4 letters (default: by the dice)", choices=SCORINGS)] = (
        None
    )
    tier: str = "standard"
    plain_q: PlainQ = False
    threads: Threads = None
    progress: Callable[[str], object] = lambda _: None


class GridKind(Kind[GridSettings, GridPuzzle]):
    name, settings, puzzle = "grid", GridSettings, GridPuzzle
    limits = (Limit(times=1, within=366),)
    defining, checked = ("board",), ("tiles", "words", "common", "count", "score", "min_length", "scoring", "plain_q")
    json_types, is_spaced = {"count": int, "tiles": list[list[str]]}, True

    def to_json(self, puzzle: GridPuzzle) -> Json:
        usual = [(name, GridPuzzle._field_defaults[name]) for name in _RULES]
        pairs = (pair for pair in super().to_json(puzzle).items() if pair not in usual)
        return {"count" if key == "total" else key: value for key, value in pairs} | {"tiles": _tiles(puzzle)}

    def from_json(self, record: Record) -> GridPuzzle:
        return super().from_json({**record, "total": record["count"]})

    def for_request(self, given: Record, names_lexicon: bool) -> Record:
        check_served(*parse_size("4" if given["size"] is None else given["size"]))
        return {}

    def generate(self, settings: GridSettings, bench: Bench) -> Iterator[GridPuzzle]:
        least, most, source = settings.min_words, settings.max_words, opened(settings.lexicon)
        if most is not None and most < max(least, 0):
            raise InputError(f"no board has at least {least:,} words and at most {most:,}", option="max_words")
        index = source.index(BUILDER, TRIE_INDEX, GridIndex)
        rows, columns, dice = _size_and_dice(settings, index)
        scoring, plain_q = settings.scoring or _SCORING_BY_DICE.get(len(dice), "classic"), settings.plain_q
        game = GridGame(source, plain_q=plain_q, min_length=settings.min_length, scoring=scoring, tier=settings.tier)
        rules, unfit = game.rules, unfit_for_boggle(source, settings.unscreened)
        shunned = played_words(items(settings.avoid), source.letters)
        setter, any_letter = Setter(source, unfit, rules), lexicon_die(source, plain_q, has_every_letter=settings.best)
        if not settings.best:
            wishes = Wishes(least, most, settings.difficulty, listed_index(shunned) if shunned else None)
            return setter.rolled(dice or [any_letter] * (rows * columns), columns, wishes, *bench)
        if settings.difficulty or shunned or most is not None:
            cause = "the search for the best board heeds only the score and the screening"
            raise InputError(cause, remedy="leave out --difficulty, --avoid and --max-words", option="best")
        if rows * columns > MOST_CELLS:
            raise InputError(f"the search for the best board takes at most {MOST_CELLS} cells, not {rows * columns:,}")
        effort = bench.rng, thread_count(settings.threads), bench.deadline, settings.progress
        boards = annealed(index, None if settings.unscreened else unfit, rules, any_letter, rows, columns, *effort)
        complete = not bench.deadline.has_passed()
        found = (setter.described(board, Deadline(None))[0]._replace(complete=complete) for board in boards)
        return (each for each in found if each.total >= least and not bench.run.is_worn(each.board))

    def shortage(self, settings: GridSettings, found: str) -> str:
        least, most = settings.min_words, settings.max_words
        if most is None:
            words = f" with {counted(least, 'word')} or more" if least else ""
        else:
            words = f" with {least:,} to {most:,} words" if least else f" with at most {counted(most, 'word')}"
        return f"{found}{words} turned up in {'the search' if settings.best else 'many rolls'}"

    def uses(self, puzzle: GridPuzzle) -> list[str]:
        """The board, and its longest common word."""
        return [puzzle.board, *(word for word in puzzle.common[:1] if len(word) >= LONG_WORD)]

    def words(self, puzzle: GridPuzzle) -> tuple[str, ...]:
        return puzzle.common or puzzle.words

    def own(self, words: Sequence[str], settings: GridSettings, bench: Bench) -> GridPuzzle:
        """`words` are the board, whole or row by row."""
        source, plain_q = opened(settings.lexicon), settings.plain_q
        board = GridGame(source, plain_q=plain_q).board("/".join(words))
        check_served(len(board.rows()), board.columns)
        if BLANK_TILE in board.tiles:
            raise InputError("a board to publish has no blank")
        scoring = settings.scoring or _SCORING_BY_DICE.get(len(board.tiles), "classic")
        rules = GridGame(
            source, plain_q=plain_q, min_length=settings.min_length, scoring=scoring, tier=settings.tier
        ).rules
        unfit = unfit_for_boggle(source, settings.unscreened)
        for word in solve(unfit, board, rules._replace(tier=BARRED), bench.deadline.has_passed).words:
            raise InputError(f'the board spells "{word.word}"', remedy="to allow it, give --unscreened")
        if not (puzzle := Setter(source, unfit, rules).described(board, Deadline(None))[0]).common:
            raise InputError("the board has no common word")
        return puzzle

    def check(self, puzzle: GridPuzzle, lexicon: Lexicon, settings: GridSettings | None) -> Iterator[str]:
        game = GridGame(
            lexicon, tier="rare", min_length=puzzle.min_length, scoring=puzzle.scoring, plain_q=puzzle.plain_q
        )
        points = {word.word: word.score for word in game.solve(game.board(puzzle.board), SECONDS, False).words}
        words = set(map(lexicon.spell, puzzle.words))
        for word in sorted(words - points.keys()):
            yield f'"{word}" is not one of the words that count on this board'
        for word in sorted(set(map(lexicon.spell, puzzle.common)) - words):
            yield f'"{word}" is among its "common" words, but not among its "words"'
        count, score = len(words), sum(points.get(word, 0) for word in words)
        if not words or (puzzle.total, puzzle.score) != (count, score):
            yield f'its "words" make a "count" of {count} and a "score" of {score}'

    def lines(self, puzzle: GridPuzzle) -> Iterator[str]:
        yield from board_lines(parse_board(puzzle.board, puzzle.plain_q), letters_of(puzzle.language))
        claim = puzzle.difficulty if puzzle.complete is None else "the best found, not proven"
        yield f"{puzzle.board}: {counted(puzzle.total, 'word')}, {counted(puzzle.score, 'point')}; {claim}."

    def draw(self, puzzle: GridPuzzle, texts: Texts) -> Card:
        """The board with its scoring. The key lists its words by their points."""
        if puzzle.total and not puzzle.words:
            raise InputError("a board to print needs its words", remedy="take them from solve_grid")
        rules = Rules(min_length=puzzle.min_length, scoring=puzzle.scoring)
        familiar = set(puzzle.common or puzzle.words)
        totals, lists = [spans(texts.say("grid_total", count=puzzle.total, score=puzzle.score))], []
        for points, alike in groupby(puzzle.words, lambda word: rules.points(len(word))):
            *others, (last, style) = [(f"{word},", ITALIC * (word not in familiar)) for word in alike]
            lists.append([(texts.say("grid_worth", points=points) + ":", BOLD), *others, (last[:-1], style)])
        if len(familiar) < len(puzzle.words):
            score = sum(rules.points(len(word)) for word in familiar)
            totals.insert(0, spans(texts.say("grid_familiar", count=len(familiar), score=score)))
            lists.append(spans(texts.say("grid_key"), ITALIC))
        board = board_picture(tiles := _tiles(puzzle), texts.letters, is_tiled=True)
        is_large = max(len(tiles), len(tiles[0])) > 8
        page, key = Drawing(board, _scoring(rules, texts), notes=totals), Drawing(board, notes=lists or totals)
        return Card(WHOLE if is_large else QUARTER, texts.say("grid_rules", letters=rules.min_length), page, key)

    def game(self, puzzle: GridPuzzle, lexicon: Opener) -> Game:
        """The familiar words are the goal, and the others are a bonus. So are `rare` ones, which no key lists."""
        rules, words = Rules(scoring=puzzle.scoring), list(map(lexicon().spell, puzzle.words))
        goal = list(map(lexicon().spell, puzzle.common)) or words
        every = GridGame(lexicon(), tier="rare", min_length=puzzle.min_length, plain_q=puzzle.plain_q)
        rare = {each.word for each in every.solve(every.board(puzzle.board), SECONDS, False).words}.difference(words)
        points = [rules.points(length) for length in range(max(map(len, [*words, *rare]), default=0) + 1)]
        data = {"tiles": _tiles(puzzle), "goal": goal, "bonus": sorted(set(words) - set(goal)), "points": points}
        return Game({**data, "rare": sorted(rare), "shortest": puzzle.min_length, **letters_json(lexicon())})

    def linked(self, link: Link, lexicon: Opener) -> tuple[GridPuzzle, Json]:
        """The link's `board`, by the rules of its `game`. An offensive word counts, but is neither goal nor printed."""
        game, board, found = linked_words(link, lexicon)
        fit, rules = [word for word in found if not word.offensive], game.rules
        common = tuple(word.word for word in fit if word.tier == "common") or tuple(word.word for word in fit)
        puzzle = GridPuzzle(
            board.text(rules.plain_q),
            score=sum(word.score for word in fit),
            total=len(fit),
            words=tuple(word.word for word in fit),
            common=common,
            min_length=rules.min_length,
            scoring=rules.scoring,
            plain_q=rules.plain_q,
            language=game.letters.odd_language(),
        )
        return puzzle, {}


def _tiles(puzzle: GridPuzzle) -> list[list[str]]:
    return list(map(list, parse_board(puzzle.board, puzzle.plain_q, letters_of(puzzle.language)).rows()))


def _size_and_dice(settings: GridSettings, index: GridIndex) -> tuple[int, int, Sequence[Die]]:
    """The published dice are English. Other alphabets and sizes get none."""
    dice = () if settings.dice is None else dice_set(settings.dice)
    side = isqrt(len(dice)) or 4
    rows, columns = (side, side) if settings.size is None else parse_size(settings.size)
    if dice and (rows, columns) != (side, side):
        raise InputError(f"the {settings.dice} dice fill {side}x{side}, not {rows}x{columns}")
    is_english = index.alphabet.isascii() and len(index.alphabet) == 26
    if is_english and not (dice or settings.best) and (rows, columns) in _USUAL_DICE:
        return rows, columns, dice_set(_USUAL_DICE[rows, columns])
    return rows, columns, dice


def _scoring(rules: Rules, texts: Texts) -> list[tuple[str, ...]]:
    """A table of the points for each length."""
    lengths = range(rules.min_length, max(9, rules.min_length + 1))
    columns = [(str(length), str(rules.points(length))) for length in lengths]
    if rules.scoring == "super":
        columns.append((f"{lengths.stop}+", texts.say("grid_each")))
    else:
        columns[-1] = f"{columns[-1][0]}+", columns[-1][1]
    return list(zip((texts.say("grid_letters"), texts.say("grid_points")), *columns, strict=True))


KIND = GridKind()
new_grids = generator("new_grids", GridSettings, KIND)
