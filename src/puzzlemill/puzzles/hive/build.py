"""The ring index of a lexicon's six-letter words."""

import polars as pl

from puzzlemill.lexicon.inflections import Endings, stems_of
from puzzlemill.lexicon.table import IS_RELIABLE, Inputs
from puzzlemill.puzzles.hive.geometry import least_ring
from puzzlemill.puzzles.hive.index import INDEX, SPELLINGS_INDEX
from puzzlemill.puzzles.hive.search import options_by_letter
from puzzlemill.store.write import Artifacts
from puzzlemill.text.tiers import TIERS

_BLOCK = 256  # Words at a time, for the work on one number grows with its length.
_ROOT = 4  # Words or stems that begin with so many of the same letters are taken for forms of one word.


def build(inputs: Inputs) -> Artifacts:
    """The ring table and indexes of a lexicon. No new hive has a word that is another with an ending to `avoid`."""
    table = inputs.words.table
    short = table.filter(pl.col("length") <= 6)
    odd = stems_of(short, inputs.settings.get("avoid", {}))["word"].implode()
    # A source's common tier has forms that nobody uses, such as slyest, so a word must be as frequent as it is common.
    is_frequent = pl.col("rank") <= (table["tier"] == "common").sum()
    # Irregular forms are dull, and no rule could tell that chosen is a form of choose.
    usable = (pl.col("tier") != "rare") & IS_RELIABLE & ~pl.col("dull") & ~pl.col("word").is_in(odd)
    words = short.filter(length=6).sort("word")
    least = pl.Series(list(map(least_ring, words["word"])), dtype=pl.String)
    familiar = usable & (pl.col("tier") == "common") & is_frequent
    rings = words.select("word", ring=least, usable=usable, familiar=familiar)
    kept = rings.filter("usable").sort(~pl.col("familiar"), "word")  # A generator screens them for itself.
    rings = rings.with_columns(pl.col("usable", "familiar") & ~(words["offensive"] | words["sensitive"]))
    counts = {"words": rings.height, "familiar": int(rings["familiar"].sum())}
    index = {
        "text": " ".join(kept["word"]),
        "kin": _kin(kept, short, inputs.settings.get("endings", {})),
        "options": _options(kept["word"].to_list()),
        "familiar": int(kept["familiar"].sum()),
    }
    spellings = {"tiers": [" ".join(words.filter(tier=tier)["word"]) for tier in TIERS]}
    return Artifacts({"hive/rings.parquet": rings}, {INDEX: index, SPELLINGS_INDEX: spellings}, counts)


def _kin(kept: pl.DataFrame, table: pl.DataFrame, endings: Endings) -> str:
    """A line for each of the `kept` words: its ring, and the first letters of itself and of each of its stems."""
    by_ending = (stems_of(table, {ending: stems}) for ending, stems in endings.items())
    stems = pl.concat([table.select("word", stem="word"), table.select("word", "stem").drop_nulls(), *by_ending])
    root = pl.col("stem").str.normalize("NFD").str.replace_all("[\u0300-\u036f]", "").str.head(_ROOT)  # tand, tänder
    roots = stems.group_by("word").agg(roots=root.unique().sort().str.join(" "))
    return "\n".join(
        kept.join(roots, on="word", maintain_order="left").select(pl.col("ring") + " " + pl.col("roots"))["ring"]
    )


def _options(words: list[str]) -> dict[str, list[bytes]]:
    """`options_by_letter` of `words`, as bytes."""
    options = {letter: [b""] * 6 for letter in sorted(set("".join(words)))}
    for start in range(0, len(words), _BLOCK):
        block = options_by_letter(words[start : start + _BLOCK])
        for letter, slots in options.items():
            for slot, bits in enumerate(block.get(letter, [0] * 6)):
                slots[slot] += bits.to_bytes(12 * _BLOCK // 8, "little")
    return options
