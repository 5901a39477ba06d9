"""A lexicon's ladder graph: for each word and each move, the words that the move leads to.

Leaving out one letter finds three of the moves at once. Two words that leave the same remainder at the same position
are a change apart; a word whose remainder is itself a word is a removal from it, and an addition the other way.
"""

from collections.abc import Sequence

import polars as pl

from puzzlemill.errors import InputError
from puzzlemill.lexicon.table import Inputs, by_familiarity, word_list
from puzzlemill.puzzles.ladder.index import MAINLAND_INDEX, MOVES, SAME_LENGTH, index_name
from puzzlemill.puzzles.ladder.kernel import Graph, Move
from puzzlemill.store.folder import Index
from puzzlemill.store.write import Artifacts, packed, row_offsets

MAX_LADDER_LINKS = 50_000_000  # Moves from one word to another, in one list.

_COLUMNS = {"change": "neighbours", "add": "longer", "remove": "shorter", "anagram": "anagrams"}
_WORD = pl.col("word")

Links = dict[str, pl.DataFrame]  # For each move, the ids `id` and `to` at the two ends of every link, sorted.


def build(inputs: Inputs) -> Artifacts:
    """The neighbour table of a lexicon, an index for each length, and two that span lengths."""
    words = by_familiarity(inputs.words.table)
    links = _links(words)
    whole = _index(words, links)
    components = _components(words.height, whole, ["change"])
    words = words.with_columns(component=components).with_columns(component_size=pl.len().over("component"))

    connected = _components(words.height, whole, MOVES)
    indexes = {index_name(None): whole, MAINLAND_INDEX: _part(words, links, connected == connected.mode().min())}
    for length in words["length"].unique(maintain_order=True):
        inside = words["length"] == length
        index = _part(words, {move: links[move] for move in SAME_LENGTH}, inside)
        indexes[index_name(length)] = {**index, "component_sizes": packed(words["component_size"].filter(inside))}
    counts = {"words": words.height, "edges": links["change"].height // 2, "components": components.n_unique()}
    return Artifacts({"ladder/neighbours.parquet": _table(words, links)}, indexes, counts)


def _links(words: pl.DataFrame) -> Links:
    changes, removals = [], []
    spare = MAX_LADDER_LINKS
    spellings = words.select("word", to="id")
    for position in range(words.select(pl.max("length")).item()):
        remainder = _WORD.str.head(position) + _WORD.str.slice(position + 1)
        remainders = words.filter(pl.col("length") > position).select("id", word=remainder)
        changes.append(_sharing_word(remainders, spare))
        spare -= changes[-1].height
        removals.append(remainders.join(spellings, on="word").select("id", "to"))
    removed = pl.concat(removals).unique()  # Either letter of a double leaves the same word.
    links = {
        "change": pl.concat(changes),
        "add": removed.select(id="to", to="id"),
        "remove": removed,
        "anagram": _sharing_word(words.select("id", _WORD.str.split("").list.sort().list.join("")), spare),
    }
    return {move: links[move].sort("id", "to") for move in MOVES}


def _sharing_word(keyed: pl.DataFrame, most: int) -> pl.DataFrame:
    """A link, both ways, between any two ids that have the same `word`."""
    shared = keyed.select("id", "word", others=pl.len().over("word").cast(pl.Int64) - 1).filter(pl.col("others") > 0)
    if shared["others"].sum() > most:
        raise InputError(f"these words have more than {MAX_LADDER_LINKS:,} ladder moves between them, the limit")
    links = shared.select("id", "word").join(shared.select("word", to="id"), on="word")
    return links.filter(pl.col("id") != pl.col("to")).select("id", "to")


def _components(size: int, index: Index, moves: Sequence[str]) -> pl.Series:
    arrays = [Move(size, *index[move]) for move in moves]
    return pl.Series(Graph(size, arrays, arrays).components(), dtype=pl.UInt32)


def _part(words: pl.DataFrame, links: Links, inside: pl.Series) -> Index:
    """The index of the words `inside`, numbered anew. No link may lead out of them."""
    local = inside.cast(pl.UInt32).cum_sum() - 1
    kept = {move: ends.filter(inside[ends["id"]]) for move, ends in links.items()}
    renumbered = {move: pl.DataFrame({end: local[ends[end]] for end in ("id", "to")}) for move, ends in kept.items()}
    return _index(words.filter(inside), renumbered)


def _index(words: pl.DataFrame, links: Links) -> Index:
    """Each move as compressed sparse rows: word w leads to targets[offsets[w]:offsets[w + 1]]."""
    rows = {move: (row_offsets(ends["id"], words.height), packed(ends["to"])) for move, ends in links.items()}
    return {**word_list(words), **rows}


def _table(words: pl.DataFrame, links: Links) -> pl.DataFrame:
    table = words.select("id", "word", "length", "tier", "component", "component_size")
    for move, column in _COLUMNS.items():
        named = links[move].select("id", words["word"].gather(links[move]["to"]).alias(column))
        lists = named.group_by("id", maintain_order=True).agg(column)
        table = table.join(lists, on="id", how="left", maintain_order="left").with_columns(pl.col(column).fill_null([]))
    return table.sort("length", "id").drop("id")
