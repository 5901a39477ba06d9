"""Write the inflected forms of the Swedish offensive and sensitive words, for lists that come with no stems.

Usage: flagged_forms.py

Run it in a built checkout after changing src/puzzlemill/lexicon/lists/sv/. A test says when that is due.
"""

import gzip
from pathlib import Path

import polars as pl

FORMS = "src/puzzlemill/lexicon/lists/sv/forms.txt.gz"


def forms_text(workspace: Path) -> str:
    """A line for each stem that has flagged forms in the workspace's Swedish lexicon: the stem, and then those."""
    words = pl.read_parquet(workspace / "data/processed/current/sv/words.parquet")
    flagged = words.filter(pl.col("offensive") | pl.col("sensitive")).drop_nulls("stem")
    rows = flagged.group_by("stem").agg(pl.col("word").sort()).sort("stem").rows()
    return "".join(f"{stem} {' '.join(forms)}\n" for stem, forms in rows)


if __name__ == "__main__":
    Path(FORMS).write_bytes(gzip.compress(forms_text(Path()).encode(), mtime=0))
