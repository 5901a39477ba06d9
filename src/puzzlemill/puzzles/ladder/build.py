"""A lexicon's ladder graph: for each word and each move, the words that the move leads to."""

from array import array
from collections.abc import Iterator, Sequence

import polars as pl

from puzzlemill.errors import InputError
from puzzlemill.lexicon.inflections import Endings, stems_of
from puzzlemill.lexicon.table import IS_RELIABLE, Inputs, by_familiarity, in_order, letters_used, word_list
from puzzlemill.puzzles.ladder.index import END, FREQUENT, MOVES, RUNG, SAME_LENGTH, length_index, region_index
from puzzlemill.puzzles.ladder.kernel import Graph, Move
from puzzlemill.puzzles.ladder.linking.kernel import Remainders
from puzzlemill.store.folder import Index
from puzzlemill.store.write import Artifacts, packed, row_offsets

MAX_LADDER_LINKS = 50_000_000  # Moves from one word to another, in one list.

_COLUMNS = {"change": "neighbours", "add": "longer", "remove": "shorter", "anagram": "anagrams"}
_WORD = pl.col("word")
_BATCH = 1_000_000  # Links to hand to polars at a time, which makes a Python object of each.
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
    found = {move: array("Q") for move in ("change", "remove", "anagram")}
    alphabet = letters_used(words["word"])

    def link(move: str, remainders: Remainders) -> None:
        if remainders.leave_out_next() + len(found["change"]) + len(found["anagram"]) > MAX_LADDER_LINKS:
            raise InputError(f"these words have more than {MAX_LADDER_LINKS:,} ladder moves between them, the limit")
        alike, removals = remainders.links()
        found[move].extend(alike)
        found["remove"].extend(removals)

    groups = {group["length"][0]: group for group in words.select("id", "word", "length").partition_by("length")}
    for length, group in groups.items():
        both = groups.get(length - 1, group.clear()), group
        shorter, own = (each["word"].str.join("").item() for each in both)
        remainders = Remainders(shorter, own, length, pl.concat(both)["id"].to_list())
        for _ in range(length):
            link("change", remainders)
        # With a space before each to leave out, the remainders are the sorted letters.
        lines = (" " + in_order(group["word"], alphabet, are_distinct=False)).str.join("").item()
        link("anagram", Remainders("", lines, length + 1, group["id"].to_list()))

    links = {move: _ends(found.pop(move)) for move in list(found)}
    links["add"] = links["remove"].select(id="to", to="id").sort("id", "to")
    return {move: links[move] for move in MOVES}


def _ends(links: Sequence[int]) -> pl.DataFrame:
    """The kernel's `links`, in order and once each: either letter of a double leaves the same word."""
    batches = (pl.Series(links[at : at + _BATCH], dtype=pl.UInt64) for at in range(0, len(links) + 1, _BATCH))
    numbers = pl.concat(batches).sort().unique(maintain_order=True)
    return pl.DataFrame({"id": numbers // 2**32, "to": numbers % 2**32}).cast(pl.UInt32)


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
