"""Writing a builder's artifacts, in bytes that depend on their content alone."""

import io
import os
import pickle
from array import array
from collections.abc import Mapping
from typing import NamedTuple

import polars as pl

from puzzlemill.store.atomic import staging, write_file
from puzzlemill.store.folder import FORMAT, INDEX_FORMAT, MANIFEST, Index, fingerprint, manifest_bytes

_ROW_GROUP = 131_072
_DICTIONARY = 2**18  # Bytes. A column with more distinct values than that is written faster, and smaller, without one.


class Artifacts(NamedTuple):
    """All that one builder makes, by file name."""

    tables: dict[str, pl.DataFrame]
    indexes: dict[str, Index]
    counts: dict[str, int]
    exports: Mapping[str, bytes] = {}  # Files for other programs, which puzzlemill never reads.
    note: str = ""  # A clause for the line that says what was built.


def packed(numbers: pl.Series, code: str = "I") -> bytes:
    """`numbers` as a flat array of the `array` module's unsigned type `code`, for an index."""
    size = array(code).itemsize
    arrow = numbers.cast({1: pl.UInt8, 2: pl.UInt16, 4: pl.UInt32}[size]).rechunk().to_arrow()
    return bytes(arrow.buffers()[1].slice(arrow.offset * size, len(arrow) * size))


def row_offsets(ids: pl.Series, size: int) -> bytes:
    """Where the run of each id below `size` begins in the sorted `ids`, and where the last one ends; packed."""
    return packed(ids.search_sorted(pl.int_range(size + 1, dtype=pl.UInt32, eager=True), "left"))


def write_artifacts(path: str, artifacts: Artifacts, **details: object) -> None:
    """Makes the folder `path`, whole or not at all. `details` go into its manifest."""
    contents = {
        **{name: parquet_bytes(table) for name, table in artifacts.tables.items()},
        **{name: _pickle(index) for name, index in artifacts.indexes.items()},
        **artifacts.exports,
    }
    with staging(path) as folder:
        for name, data in contents.items():
            write_file(os.path.join(folder, name), data)
        files = {name: fingerprint(io.BytesIO(data)) for name, data in contents.items()}
        write_file(os.path.join(folder, MANIFEST), manifest_bytes(files, counts=artifacts.counts, **details))


def _pickle(index: Index) -> bytes:
    stream = io.BytesIO()
    pickler = pickle.Pickler(stream, protocol=5)
    pickler.fast = True  # No memo, which would record whether equal values happen to be one object.
    pickler.dump({"format": INDEX_FORMAT, **index})
    return stream.getvalue()


def parquet_bytes(table: pl.DataFrame) -> bytes:
    """`table` as a Parquet file that names its format version."""
    import pyarrow.parquet

    arrow = table.rechunk().to_arrow(compat_level=pl.CompatLevel.oldest())
    stream = io.BytesIO()
    arrow = arrow.replace_schema_metadata({"puzzlemill_format": str(FORMAT)})
    pyarrow.parquet.write_table(
        arrow, stream, row_group_size=_ROW_GROUP, compression="zstd", dictionary_pagesize_limit=_DICTIONARY
    )
    return stream.getvalue()
