"""A lexicon's Wordle artifacts: the letter-position tables, and for each length a game with its book."""

from collections.abc import Mapping
from typing import Any

import polars as pl

from puzzlemill.lexicon.table import TIER, Words
from puzzlemill.store.folder import Index
from puzzlemill.store.write import Artifacts
from puzzlemill.wordle import prior
from puzzlemill.wordle.assistant.book import opening_book
from puzzlemill.wordle.export import dictionary_pickle
from puzzlemill.wordle.index import DOUBTFUL, OFFENSIVE, Game, game_index, index_name


def build(lexicon: Words, settings: Mapping[str, Any] | None = None, replaced: int | None = None) -> Artifacts:
    """The artifacts for a lexicon with these `settings`. A user's own list has none: it gets all lengths, no book.

    Nor does the game of the length `replaced` get a book, since lists are to take its place.
    """
    table, _, reserve = lexicon
    words = (table.filter(pl.col("length").is_in(settings["lengths"])) if settings else table).sort("length", "rank")
    words = words.with_columns(weight=prior.weights(words, lexicon, settings["inflections"] if settings else ()))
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
            game = Game(index)
            index["book"] = opening_book(game, hard=False) | opening_book(game, hard=True)
    return Artifacts(
        tables={"wordle/words.parquet": linked, "wordle/letters.parquet": letters.explode("letter", "position")},
        indexes=indexes,
        counts={"words": words.height},
        exports={"wordle/dictionary.pickle": dictionary_pickle(groups[5]["word"].to_list())} if 5 in groups else {},
    )


def _index(words: pl.DataFrame, reserve: pl.DataFrame, is_listed: bool) -> Index:
    likeliest = words.sort(-pl.col("weight"), pl.col("tier").cast(TIER), "rank")
    # Beside any word of the lexicon, one from its reserve is a long shot. Among themselves they go by frequency.
    spare = reserve.with_columns(weight=0.01 / (pl.int_range(pl.len()) + 100), tier=pl.lit("rare"))
    both = pl.concat([likeliest, spare], how="diagonal")
    marks = (both["tier"] == "rare").cast(int) * DOUBTFUL + both["offensive"].cast(int) * OFFENSIVE
    sizes = {"answers": words.height, "guesses": words.height}
    return game_index(
        both["word"].to_list(), both["weight"], marks, **sizes, is_listed=is_listed, ranking=" ".join(words["word"])
    )
