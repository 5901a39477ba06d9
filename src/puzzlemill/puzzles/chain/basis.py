"""What of a lexicon its pairs depend on. Most edits of a word list leave that as it was, and then the pairs are kept.

The builder must ask nothing of a word that `_basis` leaves out.
"""

import os
from contextlib import suppress

import polars as pl

from puzzlemill.errors import NotBuiltError
from puzzlemill.lexicon.filters import NAME
from puzzlemill.lexicon.inflections import stems_of
from puzzlemill.lexicon.table import FLAGS, Inputs
from puzzlemill.puzzles.chain.compounds import open_splits
from puzzlemill.puzzles.chain.index import TABLE
from puzzlemill.store.folder import Folder, Index
from puzzlemill.store.keys import digest, key
from puzzlemill.store.write import Artifacts
from puzzlemill.text.files import read_file

BASIS_INDEX = "chain/basis.pickle"

_WORD = pl.col("word")


def basis_index(inputs: Inputs, sought: pl.Series) -> Index:
    """What `unchanged` needs to know of this step. `sought` are the words of its sources, in the lexicon or not."""
    return {"sought": sought.unique().sort().str.join("\n").item(), "basis": _basis(inputs, sought)}


def unchanged(inputs: Inputs) -> Artifacts | None:
    """The artifacts of an earlier step that had the same basis, if there is one."""
    for path in inputs.earlier:
        with suppress(NotBuiltError):
            folder = Folder(path)
            index = folder.load(BASIS_INDEX, dict)
            if index["basis"] == _basis(inputs, pl.Series(index["sought"].split("\n"))):
                return Artifacts({}, {}, folder.manifest["counts"], {name: folder.read(name) for name in folder.files})
    return None


def _basis(inputs: Inputs, sought: pl.Series) -> str:
    """A digest of the words that could be in a pair, be spelled by one or bar one, in order and with their facts."""
    table, reserve, rejected = inputs.words.table, inputs.words.reserve, inputs.words.rejected
    splits = open_splits(inputs.words).select("word", "parent", "child")
    stems = table.filter(_WORD.is_in(sought.implode()))["stem"]
    plurals = stems_of(table, inputs.settings["plurals"]).select("word", "stem")
    counts = _WORD.is_in(pl.concat([sought, stems, *splits, *plurals]).implode())
    is_flagged = pl.col("offensive") | pl.col("sensitive")
    tables = (
        table.sort("rank").filter(counts | is_flagged).select("word", "tier", "frequency", "stem", *FLAGS),
        reserve.filter(counts | is_flagged).select("word", "frequency", *FLAGS),
        rejected.filter(counts, reason=NAME).select("word"),
    )
    lent = digest(read_file(os.path.join(inputs.borrowed, TABLE)).data) if inputs.borrowed else ""
    return key([digest(each.write_csv().encode()) for each in tables], lent)
