"""The ring index of a lexicon's six-letter words."""

import polars as pl

from puzzlemill.lexicon.inflections import stems_of
from puzzlemill.lexicon.table import Inputs
from puzzlemill.puzzles.hive.geometry import least_ring
from puzzlemill.puzzles.hive.index import INDEX
from puzzlemill.puzzles.hive.search import options_by_letter
from puzzlemill.store.write import Artifacts

_BLOCK = 256  # Words at a time, for the work on one number grows with its length.


def build(inputs: Inputs) -> Artifacts:
    """The ring table and index of a lexicon. No new hive has a word that is another with an ending to `avoid`."""
    table = inputs.words.table
    odd = stems_of(table.filter(pl.col("length") <= 6), inputs.settings.get("avoid", {}))["word"].implode()
    # A source's common tier has forms that nobody uses, such as slyest, so a word must be as frequent as it is common.
    is_frequent = pl.col("rank") <= (table["tier"] == "common").sum()
    usable = (pl.col("tier") != "rare") & ~pl.col("offensive") & ~pl.col("word").is_in(odd)
    words = table.filter(length=6).sort("word")
    least = pl.Series(list(map(least_ring, words["word"])), dtype=pl.String)
    familiar = usable & (pl.col("tier") == "common") & is_frequent
    rings = words.select("word", ring=least, usable=usable, familiar=familiar)
    kept = rings.filter("usable").sort(~pl.col("familiar"), "word")["word"].to_list()
    counts = {"words": rings.height, "familiar": int(rings["familiar"].sum())}
    options = {letter: [b""] * 6 for letter in sorted(set("".join(kept)))}
    for start in range(0, len(kept), _BLOCK):
        block = options_by_letter(kept[start : start + _BLOCK])
        for letter, slots in options.items():
            for slot, bits in enumerate(block.get(letter, [0] * 6)):
                slots[slot] += bits.to_bytes(12 * _BLOCK // 8, "little")
    index = {"text": " ".join(kept), "options": options, "familiar": counts["familiar"]}
    return Artifacts({"hive/rings.parquet": rings}, {INDEX: index}, counts)
