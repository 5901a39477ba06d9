"""A lexicon's Wordle artifacts: the letter-position tables, and for each length a game with its book."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import polars as pl

from puzzlemill.errors import NotBuiltError
from puzzlemill.lexicon.listed import listed_in_order
from puzzlemill.lexicon.table import IS_RELIABLE, TIER, Inputs, Words
from puzzlemill.puzzles.wordle import prior
from puzzlemill.puzzles.wordle.assistant.book import Book, boards_book, opening_book
from puzzlemill.puzzles.wordle.export import dictionary_pickle
from puzzlemill.puzzles.wordle.index import (
    DOUBTFUL,
    LIVELY,
    NOVEL,
    OBSCURE,
    OFFENSIVE,
    UNCOMMON,
    Game,
    game_index,
    index_name,
)
from puzzlemill.puzzles.wordle.lists import WordFile, usual_length
from puzzlemill.puzzles.wordle.strategy.build import with_lists
from puzzlemill.puzzles.wordle.tiles import TILED, TILES_INDEX, Tiles, clusters_in
from puzzlemill.store.folder import Folder, Index
from puzzlemill.store.write import Artifacts
from puzzlemill.text.files import File
from puzzlemill.text.letters import Letters

_WELL_KNOWN = (pl.col("tier") == "common") & (pl.col("weight") >= 0.85)
_MARKS = {
    DOUBTFUL: pl.col("tier") == "rare",
    OFFENSIVE: pl.col("offensive"),
    UNCOMMON: pl.col("tier") != "common",
    OBSCURE: (pl.col("tier") != "common") & (pl.col("weight") < 0.3),
    NOVEL: pl.col("level").is_null() & pl.col("level").is_not_null().any() & (pl.col("tier") != "rare"),
    LIVELY: _WELL_KNOWN & IS_RELIABLE & ~pl.col("dull") & ~pl.col("is_inflected"),
}


def build(inputs: Inputs) -> Artifacts:
    """The games of a lexicon. Any lists of answers or guesses replace the game of their length."""
    answers, guesses = (_word_file(inputs.files.get(role, ()), inputs.letters) for role in ("answers", "guesses"))
    if not inputs.settings:
        return _listed_games(inputs.words)
    if not (answers or guesses):
        return _games(inputs.words, inputs.settings, None, inputs.earlier)
    length = usual_length(answers or guesses)
    settings = {**inputs.settings, "lengths": sorted({*inputs.settings["lengths"], length})}
    return with_lists(_games(inputs.words, settings, length, inputs.earlier), answers, guesses, settings)


def _listed_games(words: Words) -> Artifacts:
    """The games of a user's own list. If its letters have signs, each has a twin in which those share a tile."""
    plain = _games(words, {}, replaced=None)
    if not (clusters := clusters_in(words.table["word"])):
        return plain
    packed = pl.Series("word", map(Tiles(clusters).packed, words.table["word"]))
    tiled = _games(words._replace(table=words.table.with_columns(packed, length=packed.str.len_chars())), {}, None)
    indexes = {name + TILED: index for name, index in tiled.indexes.items()}
    return plain._replace(indexes={**plain.indexes, **indexes, TILES_INDEX: {"clusters": clusters}})


def _word_file(files: Sequence[File], letters: Letters) -> WordFile | None:
    words = [word for file in files for word in listed_in_order(file, letters)]
    return WordFile(", ".join(file.name for file in files), words) if files else None


def _games(lexicon: Words, settings: Mapping[str, Any], replaced: int | None, earlier: Sequence[str] = ()) -> Artifacts:
    """A game with its book for each length. A user's own list has no `settings`: it gets all lengths, and no books.

    The game of the length `replaced` gets no book either, since lists are to take its place.
    """
    table, reserve = lexicon.table, lexicon.reserve
    words = (table.filter(pl.col("length").is_in(settings["lengths"])) if settings else table).sort("length", "rank")
    words = prior.weighed(words, lexicon, settings)
    word = pl.col("word")
    neighbours = {"prev": word.shift(1).over("length"), "next": word.shift(-1).over("length")}
    linked = words.select("word", "length", "rank", "frequency", **neighbours, weight="weight")
    letters = words.select("word", letter=word.str.split(""), position=pl.int_ranges("length", dtype=pl.UInt8))
    groups = {group["length"][0]: group for group in words.partition_by("length")}
    indexes = {
        index_name(length): _index(group, reserve.filter(word.str.len_chars() == length), is_listed=not settings)
        for length, group in groups.items()
    }
    for index in indexes.values():
        if settings and index["length"] != replaced:
            index["book"] = _book(index, earlier)
    return Artifacts(
        tables={"wordle/words.parquet": linked, "wordle/letters.parquet": letters.explode("letter", "position")},
        indexes=indexes,
        counts={"words": words.height},
        exports={"wordle/dictionary.pickle": dictionary_pickle(groups[5]["word"].to_list())} if 5 in groups else {},
    )


def _book(index: Index, earlier: Sequence[str]) -> Book:
    """The book of the game `index`. If one of the `earlier` folders has the very same game, it is taken from there."""
    for path in earlier:
        with suppress(NotBuiltError):
            known = Folder(path).load(index_name(index["length"]), dict)
            if all(known[name] == index[name] for name in index.keys() - {"book"}):
                return dict(known["book"])
    game = Game(index)
    book = opening_book(game, hard=False) | opening_book(game, hard=True)
    return book | boards_book(Game(index | {"book": book}))


def _index(words: pl.DataFrame, reserve: pl.DataFrame, is_listed: bool) -> Index:
    likeliest = words.sort(-pl.col("weight"), pl.col("tier").cast(TIER), "rank")
    # Beside any word of the lexicon, one from its reserve is a long shot. Among themselves they go by frequency.
    spare = reserve.with_columns(weight=0.01 / (pl.int_range(pl.len()) + 100), tier=pl.lit("rare"))
    both = pl.concat([likeliest, spare], how="diagonal")
    marks = both.select(pl.sum_horizontal(holds.cast(int) * mark for mark, holds in _MARKS.items())).to_series()
    sizes = {"answers": words.height, "guesses": words.height}
    ranking = " ".join(words["word"])
    return game_index(both["word"].to_list(), both["weight"], marks, **sizes, is_listed=is_listed, ranking=ranking)
