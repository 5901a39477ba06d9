"""A lexicon's ladder graph: for each word and each move, the words that the move leads to.

Leaving out one letter finds three of the moves at once. Two words that leave the same remainder at the same position
are a change apart; a word whose remainder is itself a word is a removal from it, and an addition the other way.
"""

from collections.abc import Iterator, Sequence

import polars as pl

from puzzlemill.errors import InputError
from puzzlemill.lexicon.inflections import Endings, stems_of
from puzzlemill.lexicon.table import IS_RELIABLE, Inputs, by_familiarity, word_list
from puzzlemill.puzzles.ladder.index import END, FREQUENT, MOVES, RUNG, SAME_LENGTH, length_index, region_index
from puzzlemill.puzzles.ladder.kernel import Graph, Move
from puzzlemill.store.folder import Index
from puzzlemill.store.write import Artifacts, packed, row_offsets

MAX_LADDER_LINKS = 50_000_000  # Moves from one word to another, in one list.

_COLUMNS = {"change": "neighbours", "add": "longer", "remove": "shorter", "anagram": "anagrams"}
_WORD = pl.col("word")
_SLICE = 50_000  # Words to split into letters at a time, which takes 16 bytes for each letter.
_REGION_SIZE = 40_000  # Words, roughly, in each region but the first. So many load in a few milliseconds.

Links = dict[str, pl.DataFrame]  # For each move, the ids `id` and `to` at the two ends of every link, sorted.


def build(inputs: Inputs) -> Artifacts:
    """The neighbour table of a lexicon, an index for each length, and one for each region.

    A --words list needs no table. With the setting `length` it is one length of a large list, and needs no regions.
    """
    if inputs.words.table.is_empty():
        return Artifacts({}, {}, {})
    is_whole, is_lexicon = "length" not in inputs.settings, "endings" in inputs.settings
    words = by_familiarity(inputs.words.table)
    words = words.select("id", "word", "length", "tier", "frequency", "offensive", role=_roles(words, inputs))
    links = _links(words)
    words = words.with_columns(component=_components(words.height, links, ["change"]))
    words = words.with_columns(component_size=pl.len().over("component"), region=_regions(words.height, links))

    indexes = {region_index(region): index for region, _, index in _parts(words, links, "region")} if is_whole else {}
    for length, part, index in _parts(words, {move: links[move] for move in SAME_LENGTH}, "length"):
        arrays = {"component_sizes": packed(part["component_size"]), "regions": packed(part["region"], "H")}
        indexes[length_index(length)] = index | arrays
    counts = {"words": words.height, "edges": links["change"].height // 2, "components": words["component"].n_unique()}
    return Artifacts({"ladder/neighbours.parquet": _table(words, links)} if is_lexicon else {}, indexes, counts)


def _roles(words: pl.DataFrame, inputs: Inputs) -> pl.Expr:
    """The bits of each common word's role in new puzzles."""
    is_common = pl.col("tier") == "common"
    common = words.filter(is_common)

    def has_ending(endings: Endings) -> pl.Expr:
        # One at a time, or "users" would pass for a base form, because "user" may be a form of "use".
        forms = (stems_of(common, {ending: stems})["word"] for ending, stems in endings.items())
        return _WORD.is_in([word for found in forms for word in found])

    is_rung = IS_RELIABLE & ~has_ending(inputs.settings.get("avoid", {}))
    is_lively = ~pl.col("dull") & pl.col("stem").is_null() & ~has_ending(inputs.settings.get("endings", {}))
    is_frequent = (pl.int_range(pl.len()) < is_common.sum() // 2).over("length")
    return is_rung * (RUNG + END * is_lively + FREQUENT * is_frequent)


def _links(words: pl.DataFrame) -> Links:
    changes, removals = [], []
    spare = MAX_LADDER_LINKS
    long_enough = words.select("id", "word", "length")
    for position in range(words.select(pl.max("length")).item()):
        remainder = _WORD.str.head(position) + _WORD.str.slice(position + 1)
        spellings = long_enough.select("word", to="id")
        long_enough = long_enough.filter(pl.col("length") > position)
        remainders = long_enough.select("id", word=remainder)
        changes.append(_sharing_word(remainders, spare))
        spare -= changes[-1].height
        removals.append(remainders.join(spellings, on="word").select("id", "to"))
    removed = pl.concat(removals).unique()  # Either letter of a double leaves the same word.
    links = {
        "change": pl.concat(changes),
        "add": removed.select(id="to", to="id"),
        "remove": removed,
        "anagram": _sharing_word(pl.concat(map(_with_sorted_letters, words.iter_slices(_SLICE))), spare),
    }
    return {move: links[move].sort("id", "to") for move in MOVES}


def _with_sorted_letters(words: pl.DataFrame) -> pl.DataFrame:
    return words.select("id", _WORD.str.split("").list.sort().list.join(""))


def _sharing_word(keyed: pl.DataFrame, most: int) -> pl.DataFrame:
    """A link, both ways, between any two ids that have the same `word`."""
    # Most words share with none. Their hashes rule them out in a fraction of the memory that their text would take.
    keyed = keyed.filter(_WORD.hash().is_duplicated())
    shared = keyed.select("id", "word", others=pl.len().over("word").cast(pl.Int64) - 1).filter(pl.col("others") > 0)
    if shared["others"].sum() > most:
        raise InputError(f"these words have more than {MAX_LADDER_LINKS:,} ladder moves between them, the limit")
    links = shared.select("id", "word").join(shared.select("word", to="id"), on="word")
    return links.filter(pl.col("id") != pl.col("to")).select("id", "to")


def _components(size: int, links: Links, moves: Sequence[str]) -> pl.Series:
    """For each word, the number of the set of words that `moves` connect it with."""
    arrays = [Move(size, *_rows(links[move], size)) for move in moves]
    return pl.Series(Graph(size, arrays, arrays).components(), dtype=pl.UInt32)


def _regions(size: int, links: Links) -> pl.Series:
    """For each word, its region: 0 for the largest connected set, and then the other sets, a regionful at a time."""
    connected = _components(size, links, MOVES).alias("set")
    sizes = connected.value_counts().sort("set")["count"]
    is_small = pl.int_range(len(sizes), eager=True) != sizes.arg_max()
    regions = ((sizes * is_small).cum_sum() // _REGION_SIZE + 1) * is_small
    return regions.gather(connected)


def _parts(words: pl.DataFrame, links: Links, column: str) -> Iterator[tuple[int, pl.DataFrame, Index]]:
    """Each value of `column`, with its words and their index, numbered anew. No link may lead from one to another."""
    local = words.select(pl.int_range(pl.len(), dtype=pl.UInt32).over(column)).to_series()
    split = {}
    for move, ends in links.items():
        renumbered = {"part": words[column][ends["id"]], "id": local[ends["id"]], "to": local[ends["to"]]}
        split[move] = pl.DataFrame(renumbered).partition_by("part", as_dict=True)
    for key, part in words.partition_by(column, as_dict=True).items():
        rows = {move: _rows(split[move].get(key, ends.clear()), part.height) for move, ends in links.items()}
        roles = packed(part.filter(tier="common")["role"], "B")
        yield part[column][0], part, {**word_list(part), **rows, "roles": roles}


def _rows(ends: pl.DataFrame, size: int) -> tuple[bytes, bytes]:
    """A move as compressed sparse rows: word w leads to targets[offsets[w]:offsets[w + 1]]."""
    return row_offsets(ends["id"], size), packed(ends["to"])


def _table(words: pl.DataFrame, links: Links) -> pl.DataFrame:
    table = words.select("id", "word", "length", "tier", "component", "component_size")
    for move, column in _COLUMNS.items():
        named = links[move].select("id", words["word"].gather(links[move]["to"]).alias(column))
        lists = named.group_by("id", maintain_order=True).agg(column)
        table = table.join(lists, on="id", how="left", maintain_order="left").with_columns(pl.col(column).fill_null([]))
    return table.sort("length", "id").drop("id")
