"""The options that the Wordle functions share, and the game that those options mean."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, Self

from puzzlemill.errors import InputError, NotBuiltError
from puzzlemill.front.arguments import Option, items
from puzzlemill.lexicon.opening import BuiltLexicon, Lexicon, letters_for, opened
from puzzlemill.limits import MAX_WORD_LENGTH
from puzzlemill.puzzles.wordle.index import BUILDER, Game, index_name
from puzzlemill.puzzles.wordle.lists import WordFile, listed_index, usual_length
from puzzlemill.puzzles.wordle.tiles import TILED, TILES_INDEX, Tiles
from puzzlemill.text.letters import Letters, Result, shown
from puzzlemill.text.spelling import checked_word, slips
from puzzlemill.text.wording import did_you_mean, listed

WordsGiven = Iterable[str] | None

Length = Annotated[int | None, Option("the letters in a word (default: as guessed, or 5)", "N")]
Hard = Annotated[bool, Option("every guess must use the greens and yellows so far")]
UltraHard = Annotated[bool, Option("every guess must fit every clue so far")]
Exclude = Annotated[Iterable[str], Option("words that are neither suggested nor taken for the answer", "W,W|FILE")]
Answers = Annotated[WordsGiven, Option("the possible answers, all equally likely", "FILE", served=False)]
Guesses = Annotated[WordsGiven, Option("the legal guesses (default: the lexicon's words)", "FILE", served=False)]
Boards = Annotated[int | None, Option("how many boards share the guesses, up to 32 (default: as the clues show)", "N")]
Turns = Annotated[int | None, Option("the guesses allowed (default: the boards plus five)", "N")]
Hint = Annotated[bool, Option("say how many words fit, and name none")]


class Setup:
    """A lexicon, and any lists that take the place of its words. With both lists, it need not be built.

    Within `with`, a letter of a user's list shares its tile with its signs.
    """

    def __init__(
        self, lexicon: str | Lexicon | None, answers: WordsGiven, guesses: WordsGiven, language: str | None = None
    ) -> None:
        has_both = answers is not None and guesses is not None
        self._lexicon = None
        if lexicon is None and not has_both:
            raise InputError("without a lexicon, both the answers and the guesses must be given")
        with suppress(*[NotBuiltError] if has_both else []):
            self._lexicon = None if lexicon is None else opened(lexicon)
        self.letters = letters_for(self._lexicon, language)
        self._cased = Letters(self.letters.language)  # These leave accents as they are written.
        self._tiles, self._suffix = Tiles(()), ""
        self.answers, self.guesses = self.listed("the answer list", answers), self.listed("the guess list", guesses)

    def __enter__(self) -> Self:
        lexicon = self._lexicon
        if (
            lexicon
            and not (lexicon.alphabet or self.answers or self.guesses)
            and lexicon.has_index(BUILDER, TILES_INDEX)
        ):
            self._tiles, self._suffix = Tiles(lexicon.index(BUILDER, TILES_INDEX, dict)["clusters"]), TILED
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        if isinstance(error, InputError) and self._suffix:
            raise error.replace(cause=self._tiles.unpacked(error.cause), remedy=self._tiles.unpacked(error.remedy))

    def listed(self, name: str, words: WordsGiven) -> WordFile | None:
        """`words` as a list called `name`, checked and in lower case."""
        if words is None:
            return None
        given = items(words)
        if not given:
            raise InputError.about(name, "is empty: it holds no words")
        joined = "".join(given)
        is_lower_ascii = joined.isascii() and joined.isalpha() and joined.islower()
        is_plain = is_lower_ascii and all(given) and max(map(len, given)) <= MAX_WORD_LENGTH
        return WordFile(name, given if is_plain else [checked_word(self._cased.fold(word)) for word in given])

    def shown(self, result: Result) -> Result:
        """`result` with each word in its right form, such as λογος for the λογοσ that is played."""
        result = self._tiles.unpacked(result)
        return self._lexicon.shown(result) if self._lexicon and not (self.answers or self.guesses) else shown(result)

    def word(self, text: str) -> str:
        """`text` as a word of this game, which need not have it."""
        word = checked_word(self._cased.fold(text))
        lists = (each.words for each in (self.answers, self.guesses) if each)
        if word.isascii() or not self._lexicon or set(word) <= {letter for words in lists for letter in "".join(words)}:
            return word
        return self._tiles.packed(checked_word(self.letters.fold(word)))

    def played(self, words: Iterable[str]) -> frozenset[str]:
        """Spelled `words` as the game has them."""
        return frozenset(map(self._tiles.packed, words) if self._suffix else words)

    def game(self, length: int | None, words: Iterable[str] = ()) -> Game:
        """The game of this `length`, which all `words` must have. The default is their length, or that of the lists."""
        for word in words:
            length = len(word) if length is None else length
            if len(word) != length:
                raise InputError(
                    f'"{self.shown(word)}" has {len(word)} letters, but the words of this game have {length}'
                )
        if not (self.answers or self.guesses):
            return self._built_game(length)
        length = usual_length(self.answers or self.guesses) if length is None else length
        base = None
        with suppress(*[NotBuiltError, InputError] if self.answers and self.guesses else []):
            base = self._built_game(length) if self._lexicon else None
        return Game(listed_index(base, length, self.answers, self.guesses))

    def excluded(self, game: Game, exclude: Iterable[str]) -> frozenset[int]:
        """The ids of the words to exclude. An unknown word is passed over in a list, but refused in a typed string."""
        words = [self.word(word) for word in items(exclude) if word.strip()]
        if isinstance(exclude, str):
            return frozenset(self.known(game, word, range(game.words.size)) for word in words)
        return frozenset(game.ids[word] for word in words if word in game.ids)

    def known(self, game: Game, word: str, among: range) -> int:
        """The id of `word`, which must be `among` these."""
        found = game.find(word)
        if found is not None and found in among:
            return found
        title = self._lexicon.title if self._lexicon and not self.guesses else "the guess list"
        problem = f"is not in {title}" if len(word) == game.length else f"does not have {game.length} letters"
        raise InputError(
            f'"{self.shown(word)}" {problem}', remedy=did_you_mean(self.shown(near_words(game, word, among)))
        )

    def _built_game(self, length: int | None) -> Game:
        """The lexicon's game of this length. The default is five letters, or the only length that it has."""
        lexicon = self._lexicon
        assert lexicon
        lengths = [n for n in range(1, MAX_WORD_LENGTH + 1) if lexicon.has_index(BUILDER, index_name(n) + self._suffix)]
        if length is None:
            length = lengths[0] if len(lengths) == 1 else 5
        if length in lengths:
            return lexicon.index(BUILDER, index_name(length) + self._suffix, Game)
        if isinstance(lexicon, BuiltLexicon):
            built = listed([str(n) for n in lengths]) or "no"
            cause = f"{lexicon.name} has Wordle for {built} letters, not for {length}"
            raise InputError(cause, remedy="see puzzles.wordle.lengths in config.yaml", option="length")
        cause = f"{lexicon.title} has no words of {length} letters"
        raise InputError(cause, remedy="choose another --length", option="length")


def near_words(game: Game, word: str, among: range) -> tuple[str, ...]:
    """As many as three words, `among` these, that `word` may be a mistyping of."""
    ids = game.ids_like(word)
    groups = ([ids.get(slip, -1) for slip in group] for group in slips(word, game.letters))
    near = (sorted({other for other in group if other in among}) for group in groups)
    return tuple(dict.fromkeys(game.word(other) for group in near for other in group))[:3]
