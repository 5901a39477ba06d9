"""How well the tiers agree with a puzzle editor, and how many words have a definition.

Usage: tiers.py VERDICTS [LEXICON]

VERDICTS is a table of tabs with the columns `letters`, whose first is the centre one, and `words`, which are all that
the editor accepted. Any other word of four letters or more that has the centre letter, and no letter from outside, was
refused. Offensive words are left out.
"""

import csv
import sys

import polars as pl

TIERS = {"common": ["common"], "common and standard": ["common", "standard"], "all": ["common", "standard", "rare"]}


def main(path: str, lexicon: str = "en") -> None:
    folder = f"data/processed/current/{lexicon}"
    words = pl.read_parquet(f"{folder}/words.parquet")
    offensive = set(words.filter("offensive")["word"])
    with open(path, encoding="utf-8", newline="") as stream:
        puzzles = [
            (row["letters"], set(row["words"].split()) - offensive) for row in csv.DictReader(stream, delimiter="\t")
        ]
    for name, tiers in TIERS.items():
        listed = words.filter(pl.col("tier").is_in(tiers), ~pl.col("offensive"), pl.col("length") >= 4)["word"]
        ours = theirs = both = 0
        for letters, accepted in puzzles:
            found = set(listed.filter(listed.str.contains(f"^[{letters}]+$") & listed.str.contains(letters[0])))
            ours, theirs, both = ours + len(found), theirs + len(accepted), both + len(found & accepted)
        wrong = (ours + theirs - 2 * both) / len(puzzles)
        print(
            f"{name}: {both / ours:.1%} accepted, {both / theirs:.1%} of the editor's held, {wrong:.2f} wrong a puzzle"
        )
    is_defined = pl.col("word").is_in(pl.read_parquet(f"{folder}/definitions.parquet")["word"].implode())
    for tier, size, share in words.group_by("tier").agg(pl.len(), is_defined.mean()).sort("len").rows():
        print(f"{tier}: {size:,} words, {share:.1%} defined")


if __name__ == "__main__":
    main(*sys.argv[1:])
