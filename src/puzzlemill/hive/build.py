"""The ring index of a lexicon's six-letter words."""

import polars as pl

from puzzlemill.hive.geometry import least_ring
from puzzlemill.hive.index import INDEX
from puzzlemill.hive.search import options_by_letter
from puzzlemill.lexicon.inflections import Endings, stems_of
from puzzlemill.store.write import Artifacts

_BLOCK = 256  # Words at a time, for the work on one number grows with its length.


def build(table: pl.DataFrame, avoided: Endings) -> Artifacts:
    """The artifacts for the words in `table`. No new hive has one that is another word with an `avoided` ending."""
    odd = stems_of(table.filter(pl.col("length") <= 6), avoided)["word"].implode()
    # A source's common tier has forms that nobody uses, such as slyest, so a word must be as frequent as it is common.
    is_frequent = pl.col("rank") <= (table["tier"] == "common").sum()
    usable = (pl.col("tier") != "rare") & ~pl.col("offensive") & ~pl.col("word").is_in(odd)
    words = table.filter(length=6).sort("word")
    least = pl.Series(list(map(least_ring, words["word"])), dtype=pl.String)
    rings = words.select(
        "word", ring=least, usable=usable, familiar=usable & (pl.col("tier") == "common") & is_frequent
    )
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
