"""Chain adjacency: the two-word phrases of the phrase lists, and the user's own pairs."""

from collections.abc import Sequence

import polars as pl

from puzzlemill.chain.index import INDEX, OWN_STRENGTH
from puzzlemill.errors import InputError
from puzzlemill.lexicon.filters import is_name, spell
from puzzlemill.lexicon.table import by_familiarity, word_list
from puzzlemill.store.write import Artifacts, packed, row_offsets
from puzzlemill.text.entries import read_phrases
from puzzlemill.text.files import File
from puzzlemill.text.pairs import parse_pairs
from puzzlemill.text.spelling import fold

_GRAMMAR_WORDS = 150
_PAIRS = pl.Schema({"parent": pl.String(), "child": pl.String(), "source": pl.String()})


def build(table: pl.DataFrame, phrases: Sequence[File], own: Sequence[File], alphabet: str) -> Artifacts:
    """The pairs of `phrases` whose words are both in `table`. The `own` pairs join the table, but never the index."""
    words = by_familiarity(table)
    built = pl.concat([pl.DataFrame(schema=_PAIRS), *(_phrase_pairs(file, alphabet) for file in phrases)])
    for end in ("parent", "child"):
        facts = words.select(pl.col("word").alias(end), pl.col("id", "offensive").name.prefix(f"{end}_"))
        built = built.join(facts, on=end, maintain_order="left")
    # A phrase list says nothing of how well known a phrase is, so that of its less familiar word stands in.
    familiarity = OWN_STRENGTH - 100 * (pl.max_horizontal("parent_id", "child_id") + 10).log10()
    # But the very commonest words are grammar ("as well", "do in"), and make dull links.
    familiarity -= 200 * (pl.min_horizontal("parent_id", "child_id") < _GRAMMAR_WORDS)
    offensive = pl.col("parent_offensive") | pl.col("child_offensive")
    strength = pl.when(offensive).then(0).otherwise(familiarity.clip(1)).round().cast(pl.UInt32)
    built = built.with_columns(strength=strength)

    # The index holds only the words that some pair has, numbered anew in the same order.
    ids = pl.concat([built["parent_id"], built["child_id"]]).unique().sort()
    used = words[ids]
    renumbered = {end: ids.search_sorted(built[f"{end}_id"], "left") for end in ("parent", "child")}
    links = built.select("strength", **renumbered).unique()
    index = {
        **word_list(used),
        "children": _rows(links, "parent", "child", used.height),
        "parents": _rows(links, "child", "parent", used.height),
    }
    rows = [(fold(a, alphabet), fold(b, alphabet), file.name) for file in own for a, b in parse_pairs(file)]
    mine = pl.DataFrame(rows, _PAIRS, orient="row").with_columns(strength=pl.lit(OWN_STRENGTH, pl.UInt32))
    pairs = pl.concat([built.select(mine.columns), mine]).group_by("parent", "child")
    merged = pairs.agg(pl.max("strength") / 100, sources=pl.col("source").unique().sort()).sort("parent", "child")
    return Artifacts({"chain/pairs.parquet": merged}, {INDEX: index}, {"pairs": merged.height, "own": mine.height})


def _phrase_pairs(file: File, alphabet: str) -> pl.DataFrame:
    """The phrases of two words, parted by a space, hyphen or underscore. A capital marks a name, which is left out."""
    entries = read_phrases(file)
    if entries.is_empty():
        raise InputError(f"{file.name} is empty: it holds no phrases")
    phrases = spell(entries.filter(~is_name(pl.col("entry")))["entry"], alphabet)
    pairs = phrases.str.extract_groups(r"^(?<parent>\pL+)[ _-](?<child>\pL+)$").struct.unnest().drop_nulls()
    if pairs.is_empty():
        raise InputError(f'{file.name} holds no phrase of two words, such as "mountain goat"')
    return pairs.filter(pl.col("parent") != pl.col("child")).with_columns(source=pl.lit(file.name))


def _rows(links: pl.DataFrame, origin: str, other: str, size: int) -> tuple[bytes, bytes, bytes]:
    links = links.sort(origin, other)
    return row_offsets(links[origin], size), packed(links[other]), packed(links["strength"])
