"""A page for each lexicon, which `snakemake --report` shows: the words kept and rejected, and what each step took."""

import os
from collections.abc import Sequence
from html import escape

import polars as pl

from puzzlemill.pipeline.history import Manifest
from puzzlemill.pipeline.paths import LOGS, PAGES, REPORT
from puzzlemill.store.atomic import write_file
from puzzlemill.store.folder import MANIFEST, read_record
from puzzlemill.text.tiers import TIERS

_STYLE = """body { font: 15px system-ui, sans-serif; margin: 2em } th { text-align: left; font-weight: normal }
thead th { font-weight: bold } td { text-align: right } th, td { padding: .15em .6em } meter { width: 18em }"""


def write_overviews(build: str) -> None:
    """Writes the page of each lexicon of the build in the folder `build`."""
    for name, lexicon in read_record(os.path.join(build, MANIFEST))["lexicons"].items():
        page = f"<!DOCTYPE html><meta charset=utf-8><title>{name}</title><style>{_STYLE}</style><h1>{name}</h1>"
        page += _words(os.path.join(build, name), lexicon["counts"]["lexicon"]) + _steps(name, lexicon["steps"])
        for folder in (REPORT, PAGES):
            write_file(f"{folder}/{name}.html", page.encode())


def _words(folder: str, counts: Manifest) -> str:
    with open(os.path.join(folder, "rejected.parquet"), "rb") as stream:
        reasons = pl.read_parquet(stream, columns=["reason"]).group_by("reason").len()
    kept = [(f"kept: {tier}", counts[tier]) for tier in TIERS]
    rejected = reasons.sort("len", "reason", descending=[True, False]).rows()
    rows = kept + [(f"rejected: {reason}", count) for reason, count in rejected]
    most = max(count for _, count in rows)
    cells = [(label, f"{count:,}", f"<meter value={count} max={most}></meter>") for label, count in rows]
    return _table("Words", ["Outcome", "Words", ""], cells)


def _steps(lexicon: str, steps: Manifest) -> str:
    rows = []
    for step, facts in steps.items():
        usage = read_record(f"{LOGS}/{lexicon}/{step}-{facts['key']}.json")
        rows.append([step, f"{usage['seconds']:.1f} s", f"{usage['megabytes']:,} MB"] if usage else [step, "?", "?"])
    return _table("Steps", ["Step", "Time", "Peak memory"], rows)


def _table(title: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """The first cell of a row is text, and the others are HTML."""
    body = "".join(f"<tr><th>{escape(label)}<td>{'<td>'.join(cells)}" for label, *cells in rows)
    return f"<h2>{title}</h2><table><thead><tr><th>{'<th>'.join(header)}<tbody>{body}</table>"
