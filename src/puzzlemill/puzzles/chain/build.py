"""The pair database: every source's pairs, each with a strength."""

from collections.abc import Sequence

import polars as pl

from puzzlemill.lexicon.filters import spell
from puzzlemill.lexicon.inflections import stems_of
from puzzlemill.lexicon.table import Inputs, Words, by_familiarity, word_list
from puzzlemill.puzzles.chain.index import INDEX, OWN_STRENGTH, STRONG_INDEX
from puzzlemill.puzzles.chain.pair_rows import parse_pairs
from puzzlemill.puzzles.chain.sources import PAIR, bigram_shares, compound_pairs, phrase_pairs
from puzzlemill.puzzles.chain.strength import above_chance, strengths, word_facts
from puzzlemill.store.folder import Index
from puzzlemill.store.write import Artifacts, packed, row_offsets
from puzzlemill.text.entries import read_entries, read_phrases
from puzzlemill.text.files import File
from puzzlemill.text.spelling import fold


def build(inputs: Inputs) -> Artifacts:
    """The pairs of a lexicon and its sources. The user's own pairs join the table, but never the index."""
    lexicon, settings, files, alphabet = inputs
    phrases = phrase_pairs(files.get("phrases", ()), alphabet)
    counted = bigram_shares(files.get("bigrams", ()), alphabet)
    lists = (read_entries(file)["entry"] for file in files.get("function_words", ()))
    grammar = [word for entries in lists for word in spell(entries, alphabet)]
    # "animal crackers" vouches for animal+cracker, and a chain's words are mostly singular.
    singular = counted.join(stems_of(lexicon.table, settings["plurals"]), left_on="child", right_on="word")
    counted = pl.concat([counted, singular.with_columns(child="stem", share=pl.col("share") // 2).drop("stem")])
    words = word_facts(lexicon, counted)
    phrases, counted = _among(phrases, words), _among(counted, words.filter(~pl.col("word").is_in(grammar)))
    shares = counted.group_by(PAIR).agg(pl.sum("share"))
    written_apart = pl.concat([phrases.select(PAIR), above_chance(shares, words)])
    compounds = _among(compound_pairs(lexicon.table, written_apart), words)
    offensive = _offensive(lexicon, files.get("offensive", ()), alphabet)
    built = strengths(words, shares, phrases, compounds, offensive)

    listed = ((pair, file.name) for file in files.get("pairs", ()) for pair in parse_pairs(file))
    rows = [(fold(parent, alphabet), fold(child, alphabet), name) for (parent, child), name in listed]
    own = pl.DataFrame(rows, dict.fromkeys([*PAIR, "source"], pl.String), orient="row")
    origins = pl.concat(pairs.select(own.columns) for pairs in (phrases, counted, compounds, own))
    origins = origins.unique().sort(pl.all())
    table = origins.group_by(PAIR, maintain_order=True).agg(sources="source")
    own_strengths = own.select(*PAIR, strength=pl.lit(OWN_STRENGTH, pl.UInt16), strong=True)
    every = pl.concat([built, own_strengths]).group_by(PAIR).max()
    table = table.join(every, on=PAIR, maintain_order="left")
    table = table.select(*PAIR, pl.col("strength") / 100, "sources", "strong")
    counts = {"pairs": table.height, "own": own.height}
    return Artifacts({"chain/pairs.parquet": table}, _indexes(words, built, offensive), counts)


def _among(pairs: pl.DataFrame, words: pl.DataFrame) -> pl.DataFrame:
    known = words["word"].implode()
    parent, child = pl.col("parent"), pl.col("child")
    return pairs.filter(parent.is_in(known), child.is_in(known), parent != child)


def _offensive(lexicon: Words, lists: Sequence[File], alphabet: str) -> pl.Series:
    """The flagged words, and the listed phrases without their spaces."""
    listed = [spell(read_phrases(file)["entry"], alphabet) for file in lists]
    joined = [entries.filter(entries.str.contains("[ -]")).str.replace_all("[ -]", "") for entries in listed]
    flagged = [words.filter("offensive")["word"] for words in (lexicon.table, lexicon.reserve)]
    return pl.concat([*flagged, *joined]).unique().sort()


def _indexes(words: pl.DataFrame, pairs: pl.DataFrame, offensive: pl.Series) -> dict[str, Index]:
    """The index of all the pairs, and that of the strong ones. They number only the words that some pair has."""
    paired = pl.concat([pairs["parent"], pairs["child"]]).unique()
    used = by_familiarity(words.filter(pl.col("word").is_in(paired.implode())))
    ids = pl.col(PAIR).cast(pl.Enum(used["word"])).to_physical().cast(pl.UInt32)
    links = pairs.with_columns(ids).sort(PAIR)
    return {
        INDEX: {**word_list(used), "rows": _rows(links, used.height)},
        STRONG_INDEX: {
            "pool": _rows(links.filter("strong"), used.height),
            "accepted": _rows(links.filter(pl.col("strong") | (pl.col("strength") >= 350)), used.height),
            "offensive": " ".join(offensive),
        },
    }


def _rows(links: pl.DataFrame, size: int) -> list[bytes]:
    """The arguments of a `kernel.Graph`."""
    return [row_offsets(links["parent"], size), packed(links["child"]), packed(links["strength"], "H")]
