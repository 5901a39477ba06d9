"""The answer to one board, which the command line, the API and the route all give."""

from collections.abc import Collection, Iterable, Iterator

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputWarning
from puzzlemill.limits import MAX_WORD_LENGTH
from puzzlemill.puzzles.grid.board import BLANK_TILE, SQUARES, Board, parse_board
from puzzlemill.puzzles.grid.game import GridGame
from puzzlemill.puzzles.grid.index import listed_index
from puzzlemill.puzzles.grid.phrases import EVERY_CELL, given_phrases, played
from puzzlemill.puzzles.grid.solve import (
    BoardSearch,
    FoundWords,
    GridHint,
    GridResult,
    GridWord,
    RefusedWord,
    as_typed,
    solve,
)
from puzzlemill.text.tiers import TIERS

_MANY_BLANKS = 3  # So many are more often marks of some other kind, such as a game's bonuses.
_ALWAYS_LISTED = 1000  # Paths that are listed however late it is, since they take no time to speak of.


class Clock:
    """The time for one answer. Where that includes the listing, the search leaves it a tenth."""

    def __init__(self, seconds: float | None, *, bounds_listing: bool = True) -> None:
        self.search, self.listing = Deadline(seconds), Deadline(None)
        if seconds is not None and bounds_listing:
            self.search, self.listing = Deadline(0.9 * seconds), Deadline(seconds + 0.1)


class Finds:
    """`result` has a board's words as they are shown, less those `found`, and without paths: `listed` adds those."""

    def __init__(
        self,
        game: GridGame,
        board: Board,
        clock: Clock,
        *,
        found: Iterable[str] | None = None,
        with_paths: bool = True,
    ) -> None:
        self.game, self.board, self._clock = game, board, clock
        self._search = BoardSearch(game.index, board, game.rules, clock.search.has_passed, game.order, with_paths)
        self._played = dict(game.wanted or {})  # For each word that is not shown as it is played.
        self._is_cut = False
        self.result = self._as_wanted(self._search.result) if game.wanted else self._as_shown(self._search.result)
        if found is not None:
            self.result = self._less(given_phrases(found, EVERY_CELL))

    def played(self, word: GridWord) -> str:
        """The letters that stand for `word` on the board."""
        return self._played.get(word.word, word.word)

    def listed(self, words: Iterable[GridWord], with_paths: bool = True) -> Iterator[GridWord]:
        """Each of `words`, with its paths if they are wanted, for as long as there is time."""
        count = 0
        for word in words:
            if count > _ALWAYS_LISTED and self._clock.listing.has_passed():
                self._is_cut = True
                return
            paths = self._search.paths(self.played(word)) if with_paths else ()
            count += len(paths) or 1
            yield GridWord._make((word.word, word.score, paths, *word[3:]))  # `_replace` takes thrice as long.

    def is_complete(self) -> bool:
        """Whether the search, and all that was `listed` so far, came to an end."""
        return self._search.is_complete and not self._is_cut

    def hint(self) -> GridHint:
        """The counts of the words."""
        from puzzlemill.puzzles.grid.hints import with_tile_counts, word_counts

        words = set(map(self.played, self.result.words))
        hint = word_counts(words, self.game.order)
        return hint if self.game.rules.straight else with_tile_counts(hint, self.board, words, self._clock.search)

    def seems_a_word_search(self) -> bool:
        """Whether a list is being looked for by Boggle's rules on a board larger than any of Boggle's."""
        return bool(self.game.wanted) and not self.game.rules.straight and len(self.board.tiles) > max(SQUARES)

    def doubts(self, text: str) -> Iterator[InputWarning]:
        """Where the board `text` or the list may not have been meant as it was read."""
        rows, blanks = len(self.board.tiles) // self.board.columns, self.board.tiles.count(BLANK_TILE)
        if rows == self.board.columns > 1 and "/" not in text and len(parse_board(text, True).rows()) == 1:
            yield InputWarning(f"the board has no row ends, so it was read as {rows}x{rows}", option="board")
        if blanks >= _MANY_BLANKS:
            cause = f"the board has {blanks:,} blanks, and each was read as any letter"
            yield InputWarning(cause, remedy="a hole is written with a dot", option="board")
        if self.seems_a_word_search():
            cause = "this looks like a word search, but words were allowed to turn"
            yield InputWarning(cause, remedy="add --straight", option="straight")
        for phrase in self.result.missing[:1]:
            if phrase.count(" ") > 1 and len(self._on_board(phrase.split())) > 2:
                cause = f'"{phrase[:40]}" was read as one phrase, though its words are on the board'
                yield InputWarning(cause, remedy="put commas between them", option="find")

    def _as_shown(self, result: GridResult) -> GridResult:
        if not self.game.source or self.game.index.alphabet.isascii():
            return result
        show = self.game.source.show
        shown = {word.word: form for word in result.words if (form := show(word.word)) != word.word}
        self._played = {form: word for word, form in shown.items()}
        words = (word._replace(word=shown[word.word]) if word.word in shown else word for word in result.words)
        return result._replace(words=tuple(words))

    def _as_wanted(self, result: GridResult) -> GridResult:
        game, wanted = self.game, self._played
        words = [
            word._replace(score=0, unlisted=True) if game.is_unlisted(word.word) else word for word in result.words
        ]
        short = {phrase: None for phrase, word in wanted.items() if len(word) < game.rules.min_length}
        result = result._replace(score=sum(word.score for word in words), words=tuple(words), short=tuple(short))
        return as_typed(result, {phrase: word for phrase, word in wanted.items() if phrase not in short})

    def _less(self, entries: list[str]) -> GridResult:
        """The result without the player's `entries`, and with what those come to."""
        letters, result = self.game.letters, self.result
        wanted = set((self.game.wanted or {}).values())
        parts = (part for entry in entries for part in ([entry] if played(entry, letters) in wanted else entry.split()))
        theirs = {word: letters.lower(part) for part in parts if (word := played(part, letters))}
        left = tuple(word for word in result.words if self.played(word) not in theirs)
        right = {self.played(word): word for word in result.words if self.played(word) in theirs}
        on_board = self._on_board(word for word in theirs if word not in right)
        faults = {word: self._fault(word, on_board) for word in theirs if word not in right}
        refused = tuple(RefusedWord(theirs[word], fault) for word, fault in faults.items() if fault)
        rarer = [self._with_tier(on_board[word]) for word, fault in faults.items() if not fault]
        accepted = (*self.listed(right.values()), *rarer)
        found = FoundWords(sum(word.score for word in accepted), len(accepted), accepted, refused)
        score, more = sum(word.score for word in left), max(result.rarer - len(rarer), 0)
        return result._replace(score=score, total=result.total - len(right), words=left, rarer=more, found=found)

    def _fault(self, word: str, on_board: Collection[str]) -> str | None:
        """What is wrong with a word that the search did not list. To be of a rarer tier is no fault."""
        if len(word) < self.game.rules.min_length:
            return "short"
        if word not in on_board:
            return "absent"
        return "unlisted" if self.game.wanted or self.game.is_unlisted(word) else None

    def _with_tier(self, word: GridWord) -> GridWord:
        assert self.game.source
        words = self.game.source.words()
        at, shown = words.find(word.word), self.game.source.show(word.word)
        return word._replace(word=shown, tier=words.tier(at), offensive=words.is_offensive(at))

    def _on_board(self, words: Iterable[str]) -> dict[str, GridWord]:
        spelled = (played(word, self.game.letters) for word in words)
        index = listed_index(word for word in spelled if 0 < len(word) <= MAX_WORD_LENGTH)
        rules = self.game.rules._replace(min_length=1, tier=len(TIERS))
        return {word.word: word for word in solve(index, self.board, rules, self._clock.listing.has_passed).words}
