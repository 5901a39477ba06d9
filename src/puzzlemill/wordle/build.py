"""The Wordle letter-position index, with each word linked to its neighbours in frequency."""

from collections.abc import Sequence

import polars as pl

from puzzlemill.lexicon.table import by_familiarity, word_list
from puzzlemill.store.folder import Index
from puzzlemill.store.write import Artifacts, packed
from puzzlemill.wordle.export import dictionary_pickle
from puzzlemill.wordle.index import index_name


def build(table: pl.DataFrame, lengths: Sequence[int] | None) -> Artifacts:
    """The artifacts for the words in `table` of these `lengths`, or of every length."""
    words = (table if lengths is None else table.filter(pl.col("length").is_in(lengths))).sort("length", "rank")
    word = pl.col("word")
    linked = words.select(
        "word", "length", "rank", "frequency", prev=word.shift(1).over("length"), next=word.shift(-1).over("length")
    )
    letters = words.select("word", letter=word.str.split(""), position=pl.int_ranges("length", dtype=pl.UInt8))
    groups = {group["length"][0]: group for group in words.partition_by("length")}
    return Artifacts(
        tables={"wordle/words.parquet": linked, "wordle/letters.parquet": letters.explode("letter", "position")},
        indexes={index_name(length): _index(group, length) for length, group in groups.items()},
        counts={"words": words.height},
        exports={"wordle/dictionary.pickle": dictionary_pickle(groups[5]["word"].to_list())} if 5 in groups else {},
    )


def _index(words: pl.DataFrame, length: int) -> Index:
    words = by_familiarity(words)
    text = "".join(words["word"].to_list())
    places = [_bitsets(text[position::length]) for position in range(length)]
    return {**word_list(words), "places": places, "by_frequency": packed(words.sort("rank")["id"])}


def _bitsets(column: str) -> dict[str, bytes]:
    """For each letter of `column`, the set of places at which it stands."""
    zeros = dict.fromkeys(map(ord, column), "0")
    digits = {letter: column.translate({**zeros, ord(letter): "1"})[::-1] for letter in sorted(set(column))}
    return {letter: int(bits, 2).to_bytes((len(column) + 7) // 8, "little") for letter, bits in digits.items()}
