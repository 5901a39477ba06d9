"""The words of a lexicon, by their sorted letters."""

import polars as pl
from puzzlemill.puzzles.anagram.index import INDEX, letters_of

from puzzlemill.lexicon.table import Inputs
from puzzlemill.store.write import Artifacts


def build(inputs: Inputs) -> Artifacts:
    """The table and the index. A --words list has no settings and no files."""
    banned = [word for file in inputs.files.get("banned", []) for word in file.data.decode().split()]
    is_long = pl.col("length") >= inputs.settings.get("shortest", 2)
    table = inputs.words.table.filter(is_long & ~pl.col("word").is_in(banned)).select("word")
    index: dict[str, list[str]] = {}
    for word in table["word"]:
        index.setdefault(letters_of(word), []).append(word)
    return Artifacts({"anagram/words.parquet": table}, {INDEX: {"words": index}}, {"words": table.height})
