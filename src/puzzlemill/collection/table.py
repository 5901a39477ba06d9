"""A collection's record as a table."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import polars as pl

from puzzlemill.store.write import parquet_bytes
from puzzlemill.text.objects import Record


def table_bytes(records: Sequence[Record]) -> bytes:
    """A Parquet file with a row for each record, and a column for each key."""
    names = dict.fromkeys(name for record in records for name in record)
    table = pl.DataFrame([_column(name, [record.get(name) for record in records]) for name in names])
    return parquet_bytes(table.with_columns(pl.col("date").str.to_date()))


def is_table(path: Path) -> bool:
    """Whether `path` is a table that puzzlemill wrote."""
    return path.is_file() and b"puzzlemill_format" in path.read_bytes()


def _column(name: str, values: list[Any]) -> pl.Series:
    """Kinds give one key different shapes, so a column of anything but plain values of one type holds JSON."""
    kinds = {type(value) for value in values if value is not None}
    is_huge = any(isinstance(value, int) and abs(value) >= 2**63 for value in values)
    if len(kinds) > 1 or kinds & {list, dict} or is_huge:
        values = [None if value is None else json.dumps(value, ensure_ascii=False) for value in values]
    return pl.Series(name, values)
