"""Where a question's words come from: a built lexicon, or a list of the user's own."""

import os
import warnings
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any

from puzzlemill.errors import InputError, InputWarning, NotBuiltError
from puzzlemill.lexicon.index import BUILDER, ENTRIES_INDEX, LIST_BUILDER, SHOWN_INDEX, WORDS_INDEX, RankedWords
from puzzlemill.limits import MAX_WORD_LENGTH
from puzzlemill.store.folder import MANIFEST, Folder, Index, View
from puzzlemill.store.workspace import current_build, find_workspace
from puzzlemill.text.files import File, FilePath, read_file
from puzzlemill.text.letters import Letters, Result, letters_of, shown, with_final_form
from puzzlemill.text.spelling import checked_word, folding_alphabet
from puzzlemill.text.wording import did_you_mean, listed

_LARGE = 2 << 20  # Bytes. A smaller list is indexed whole, which beats reading it again for each length.


class Lexicon(ABC):
    """Words to solve with, from `open_lexicon` or `open_word_list`. It keeps each index that it has loaded.

    Pass it to the solvers; only `name` is public.
    """

    def __init__(self, name: str, title: str, letters: Letters) -> None:
        self.name = name
        self.title = title  # As in: "wram" is not in <title>.
        self.letters = letters
        self.alphabet = ""  # All the letters that its words may have, where it has such a rule.
        self.dialect = ""  # Whose spellings and phrases are its own: us or gb.
        in_order = "".join(sorted(letters.alphabet))
        self._order = None if letters.alphabet == in_order else str.maketrans(letters.alphabet, in_order)
        self._views: dict[Hashable, Any] = {}

    @abstractmethod
    def locate(self, builder: str) -> tuple[Folder, str]:
        """The folder with the artifacts that the module `builder` makes, and what their names begin with there."""

    def index(self, builder: str, name: str, view: Callable[[Index], View]) -> View:
        """`view` of the index `name`, which the module `builder` makes."""

        def load() -> View:
            folder, prefix = self.locate(builder)
            return folder.load(prefix + name, view)

        return self.kept(name, load)

    def kept(self, name: Hashable, make: Callable[[], View]) -> View:
        """What `make` returns. It is made once, and kept with the indexes under `name`."""
        if name not in self._views:
            self._views[name] = make()
        made: View = self._views[name]
        return made

    def has_index(self, builder: str, name: str) -> bool:
        """Whether `builder` made the index `name`. It makes none for a length that no word has."""
        if name in self._views:
            return True
        folder, prefix = self.locate(builder)
        return prefix + name in folder.files

    def of_length(self, length: int) -> "Lexicon":
        """A lexicon that has at least this one's words of `length` letters, and whose indexes may cost less to make."""
        return self

    def words(self) -> RankedWords:
        """Every word."""
        return self.index(BUILDER, WORDS_INDEX, RankedWords)

    def spell(self, text: str) -> str:
        """Typed `text` as it is played in this lexicon."""
        return self.letters.fold(text)

    def show(self, word: str) -> str:
        """A played `word` in its right form: with a final letter, or with the joiners that its source gave it."""
        if word.isascii():
            return word
        if max(word) < "\u0590":  # Hebrew begins there. Before it, the rule has no exceptions.
            return with_final_form(word)
        exceptions: dict[str, str] = self.index(BUILDER, SHOWN_INDEX, lambda index: dict(index["words"]))
        return exceptions.get(word) or with_final_form(word)

    def shown(self, result: Result) -> Result:
        """A `result` of tuples, lists and dicts, with every word in it as `show` gives it."""
        is_plain = self.letters.alphabet and max(self.letters.alphabet) < "\u0370"  # Greek begins there.
        return result if is_plain else shown(result, self.show)

    def alphabetical(self, word: str) -> str:
        """The key that sorts words as this lexicon's alphabet does: in Swedish, å comes before ä."""
        return word.translate(self._order) if self._order else word

    def word(self, text: str) -> str:
        """`text` spelled as a word, which need not be one of this lexicon's."""
        if text.isascii() and text.isalpha() and text.islower() and len(text) <= MAX_WORD_LENGTH:
            return text  # The usual case. The rest would be a tenth of a short search.
        return checked_word(self.spell(text))

    def unknown(self, words: Iterable[str]) -> Iterator[str]:
        """A line for each of `words` that is not here."""
        return (str(self.lacks(word)) for word in map(self.word, words) if self.words().find(word) < 0)

    def lacks(self, word: str) -> InputError:
        """The error for a word that is not here, with what may have been meant."""
        from puzzlemill.lexicon.solve import near_spellings

        meant = list(map(self.show, near_spellings(self.words(), word)))
        return InputError(f'"{self.show(word)}" is not in {self.title}', remedy=did_you_mean(meant))


class BuiltLexicon(Lexicon):
    """A lexicon of the build that was current when it was opened."""

    def __init__(self, name: str, workspace: str, language: str | None = None) -> None:
        self.workspace = workspace
        self._build = current_build(workspace)
        try:
            lexicons = self._build.manifest["lexicons"]
            if name not in lexicons:
                cause = f'no lexicon "{name}" is built, only {listed(list(lexicons))}'
                raise NotBuiltError(cause, remedy="see config.yaml", option="lexicon")
            alphabet = str(lexicons[name]["alphabet"])
            self._steps = set(lexicons[name]["counts"])
            folding = folding_alphabet(alphabet, lexicons[name]["accents"])
            letters = letters_of(language or lexicons[name].get("language"), folding)
            super().__init__(name, f"the {name} word list", letters)
            self.alphabet, self.dialect = alphabet, str(lexicons[name].get("dialect", ""))
        except (KeyError, TypeError):
            raise self._build.unusable(MANIFEST, "is damaged") from None
        self._place = self._build, f"{name}/"

    def locate(self, builder: str) -> tuple[Folder, str]:
        if (step := builder.split(".")[-2]) not in self._steps:  # A step is named after its builder's folder.
            remedy = "add it under puzzles in config.yaml and rebuild"
            raise NotBuiltError(f"{step} is not built for {self.name}", remedy=remedy, option="lexicon")
        return self._place


class ListedLexicon(Lexicon):
    """A user's list as it was when it was opened. A puzzle's builder is imported only if the cache lacks its index."""

    def __init__(
        self,
        words: File,
        frequencies: File | None,
        base: Callable[[], BuiltLexicon],
        letters: Letters,
        join: bool = False,
    ) -> None:
        super().__init__(words.name, words.name, letters)
        self._join = join  # Whether a phrase is run together into one word, or skipped.
        self.base = base  # Opens the built lexicon that supplies what a plain list cannot, such as phrases.
        self._files = words, frequencies
        self.paths = [os.path.abspath(file.name) for file in self._files if file]
        self._folders: dict[str, tuple[Folder, str]] = {}
        self._warned: set[str] = set()
        self._length: int | None = None  # Set where this is only the part of a list that has one length.
        self._parts: dict[int, Lexicon] = {}

    def of_length(self, length: int) -> Lexicon:
        if self._length or len(self._files[0].data) < _LARGE:
            return self
        if length not in self._parts:
            part = self._parts[length] = ListedLexicon(*self._files, self.base, self.letters, self._join)
            part._length, part._warned = length, self._warned
        return self._parts[length]

    def index(self, builder: str, name: str, view: Callable[[Index], View]) -> View:
        try:
            return super().index(builder, name, view)
        except NotBuiltError:  # It is only a cache, so damage is mended without a word.
            self.locate(builder, suspect=True)
            return super().index(builder, name, view)

    def locate(self, builder: str, *, suspect: bool = False) -> tuple[Folder, str]:
        if suspect or builder not in self._folders:
            from puzzlemill.code_digest import code_digest
            from puzzlemill.store.cache import cached_folder
            from puzzlemill.store.keys import digest, key

            files = [file for file in self._files if file]
            content = [(digest(file.data), file.is_spreadsheet(), file.encoding, file.columns) for file in files]
            source = self.name if builder == BUILDER else None  # Only that index records where its words came from.
            entry = key(
                builder, content, source, self.letters, self._join, self._length, code_digest(LIST_BUILDER, builder)
            )
            folder = cached_folder(entry, lambda path: self._make(path, builder), suspect=suspect)
            for fields in folder.manifest["warnings"]:
                warning = InputWarning(**fields | {"file": files[fields["file"]].name})
                if str(warning) not in self._warned:
                    self._warned.add(str(warning))
                    warnings.warn(warning, stacklevel=2)
            self._folders[builder] = folder, ""
        return self._folders[builder]

    def _make(self, path: str, builder: str) -> None:
        from puzzlemill.lexicon.apart import index_safely

        is_large = any(len(file.data) > 4 * _LARGE for file in self._files if file)
        index_safely(is_large, path, builder, *self._files, self.letters, self._join, self._length)


def open_lexicon(name: str = "en", *, workspace: FilePath | None = None, language: str | None = None) -> Lexicon:
    """The built lexicon `name`. It stays on the same build, whatever is published later."""
    return BuiltLexicon(name, find_workspace(workspace), language)


def open_word_list(
    path: FilePath,
    *,
    frequencies: FilePath | None = None,
    lexicon: str | None = None,
    workspace: FilePath | None = None,
    encoding: str | None = None,
    language: str | None = None,
    join_phrases: bool = False,
    columns: Iterable[str] | None = None,
) -> Lexicon:
    """The words in the file `path`, all of one tier. With `lexicon`, accents that its alphabet lacks are folded."""
    if frequencies is not None and os.fspath(path) == os.fspath(frequencies) == "-":
        raise InputError("the words and their frequencies cannot both come from standard input")

    def base() -> BuiltLexicon:
        return BuiltLexicon(lexicon or "en", find_workspace(workspace), language)

    counts = None if frequencies is None else read_file(frequencies, encoding, columns)
    letters = base().letters._replace(alphabet=base().alphabet) if lexicon else letters_of(language)
    return ListedLexicon(read_file(path, encoding, columns), counts, base, letters, join_phrases)


def read_words(
    path: FilePath,
    *,
    lexicon: str | Lexicon | None = None,
    encoding: str | None = None,
    language: str | None = None,
    columns: Iterable[str] | None = None,
) -> list[str]:
    """The words of a list in its own order, repeats included. With `lexicon`, they are spelled as its words are."""
    source = None if lexicon is None else opened(lexicon)
    letters = Letters(source.letters.language) if source and not language else letters_of(language)
    file = read_file(path, encoding, columns)
    listed = ListedLexicon(file, None, lambda: BuiltLexicon("en", find_workspace(None)), letters)
    words: list[str] = listed.index(LIST_BUILDER, ENTRIES_INDEX, lambda index: index["text"].split())
    return list(map(source.spell, words)) if source else words


def letters_for(lexicon: Lexicon | None, language: str | None = None) -> Letters:
    """The letters of `lexicon`, or of no language if there is none. A `language` that is given overrules either."""
    letters = lexicon.letters if lexicon else Letters()
    return letters_of(language, letters.alphabet) if language else letters


def opened(lexicon: str | Lexicon) -> Lexicon:
    """`lexicon` itself if it is open, and else the built lexicon of that name."""
    return open_lexicon(lexicon) if isinstance(lexicon, str) else lexicon
