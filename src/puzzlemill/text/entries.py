"""Word lists, frequency lists and phrase lists as polars frames."""

import warnings

import polars as pl

from puzzlemill.errors import InputError, InputWarning
from puzzlemill.text.files import File
from puzzlemill.text.layout import MISSING, Layout, find_layout
from puzzlemill.text.nested import nested_rows
from puzzlemill.text.numbers import parse_numbers
from puzzlemill.text.rows import SAMPLE_ROWS, SPACE, Row, content, find_separator, records, split_row, warn_of_skipped
from puzzlemill.text.tiers import TIERS

ENTRIES = pl.Schema(
    {
        "line": pl.UInt32(),
        "entry": pl.String(),  # As written, case and all.
        "count": pl.Float64(),
        "level": pl.Float64(),
        "tier": pl.String(),
        "kind": pl.String(),
        "reason": pl.String(),  # Set where the file's own form shows that the entry is no word.
        "extras": pl.List(pl.Struct({"column": pl.String(), "value": pl.String()})),  # Its cells under other headers.
    }
)
_ROWS = pl.Schema({"line": pl.UInt32(), "cells": pl.List(pl.String())})
_CELLS = pl.col("cells")
_BIGRAM_COLUMNS = (("first", "word1", "parent"), ("second", "word2", "child"), ("count", "frequency"))


def read_entries(file: File, *, bare_header: bool = True) -> pl.DataFrame:
    """Every entry of a word list in file order, with the columns of ENTRIES; null where the list has no such column."""
    rows, separator = _read_cells(file)
    if rows.is_empty():
        return pl.DataFrame(schema=ENTRIES)
    rows = _rejoin_thousands(rows, separator)
    sample = [Row(*row) for row in rows.head(SAMPLE_ROWS).rows()]
    layout = find_layout(sample, spreadsheet=file.is_spreadsheet(), bare_header=bare_header)
    for doubt in layout.doubts:
        warnings.warn(doubt.replace(file=file.name), stacklevel=2)

    top = (row for at, row in enumerate(sample[: layout.start]) if at != layout.header)
    titles = [(line, " ".join(cells), "title") for line, cells in top]
    data = rows.slice(layout.start)
    entries = _by_column(file.name, data, layout, separator) if layout.columns else _every_cell(data)
    above = pl.DataFrame(titles, schema={name: ENTRIES[name] for name in ("line", "entry", "reason")}, orient="row")
    return pl.concat([pl.DataFrame(schema=ENTRIES), above, entries], how="diagonal")


def read_phrases(file: File) -> pl.DataFrame:
    """The line and text of every entry of a list whose entries may hold spaces: each row's first cell."""
    rows, _ = _read_cells(file, spaces=False)
    return rows.select("line", entry=_CELLS.list.first().str.replace_all(r"\s+", " ")).filter(pl.col("entry") != "")


def read_bigrams(file: File) -> pl.DataFrame:
    """The `first` and `second` word and the `count` of each row that has them, in two cells or three."""
    rows = _in_bigram_order(_read_cells(file)[0])
    shape = r"^(?<first>[^\s\d]\S*) +(?<second>\S+) (?<count>\d[\d.,' ]*(?:[eE][-+]?\d+)?)$"
    table = rows.select("line", text=_CELLS.list.join(" "))
    table = table.with_columns(pl.col("text").str.extract_groups(shape).struct.unnest())
    table = table.with_columns(count=parse_numbers(table["count"].str.replace_all(r" ", "")))
    good = table.filter(pl.col("count") > 0)
    if good.is_empty():
        raise InputError.about(file.name, "holds no counts of word pairs, such as: mountain goat 1200")
    names = "|".join(_BIGRAM_COLUMNS[2])
    headers = table.filter(pl.col("line") < good["line"][0], pl.col("text").str.contains(rf"(?i)\b({names})$"))
    skipped = table.filter(pl.col("count").is_null(), pl.col("line") > (headers["line"].max() or 0))
    if not skipped.is_empty():
        line, text = skipped.select("line", "text").row(0)
        warn_of_skipped(file.name, skipped.height, line, text, "not two words and a count")
    return good.select("first", "second", "count")


def _in_bigram_order(rows: pl.DataFrame) -> pl.DataFrame:
    """Only the three columns that matter, if a header names them."""
    for cells in rows["cells"].head(SAMPLE_ROWS):
        names = [cell.lower() for cell in cells]
        found = ([names.index(name) for name in wanted if name in names] for wanted in _BIGRAM_COLUMNS)
        places = [each[0] for each in found if each]
        if len(places) == len(_BIGRAM_COLUMNS):
            is_plain = places == list(range(len(names)))
            return rows if is_plain else rows.with_columns(_CELLS.list.gather(places, null_on_oob=True))
    return rows


def _read_cells(file: File, *, spaces: bool = True) -> tuple[pl.DataFrame, str]:
    """What `read_rows` gives, as a frame, and the separator. Only rows with quotes in them go through Python."""
    text = content(file)
    if (items := nested_rows(file.name, text, keys=False)) is not None:
        return pl.DataFrame({"line": [line for line, _ in items], "cells": [cells for _, cells in items]}, _ROWS), ""
    lines = pl.Series("text", [text]).str.split("\n").explode().to_frame().with_row_index("line", 1)
    lines = lines.filter(pl.col("text").str.contains(r"\S"))
    separator = find_separator(lines["text"].head(SAMPLE_ROWS).to_list())
    if separator == SPACE and not spaces:
        separator = "\t"
    if (lines["text"].str.count_matches('"', literal=True) % 2).cast(pl.Boolean).any():
        lines = pl.DataFrame(list(records(lines.rows(), separator)), lines.schema, orient="row")
    if separator == SPACE:
        cells = pl.col("text").str.extract_all(r"\S+")
    else:
        mark = f"[{separator}]"
        trimmed = pl.col("text").str.replace(rf"[\s{separator}]+$", "")
        trimmed = trimmed.str.replace_all(rf"[^\S\t]*{mark}[^\S\t]*", separator)
        cells = trimmed.str.split(separator).list.eval(pl.element().str.strip_chars())
    has_quote = pl.col("text").str.contains('"', literal=True)
    quoted = lines.filter(has_quote)
    by_python = {"line": quoted["line"], "cells": [split_row(line, separator) for line in quoted["text"]]}
    rows = pl.concat([lines.filter(~has_quote).select("line", cells=cells), pl.DataFrame(by_python, _ROWS)])
    return rows.filter(_CELLS.list.last() != "").sort("line"), separator


def _rejoin_thousands(rows: pl.DataFrame, separator: str) -> pl.DataFrame:
    """Mends counts that the separator cut up (`the,1,220,752`), which show as ragged rows of three-digit groups."""
    if separator not in (",", SPACE) or (rows["cells"].list.len() <= 2).all():
        return rows
    tail = _CELLS.list.slice(1).list.join(",")
    numbers = rows.filter(tail.str.contains(r"^[0-9,]+$")).select(tail)["cells"]
    ragged = numbers.str.count_matches(",").n_unique() > 1 or numbers.str.contains(",0[0-9]").any()
    grouped = r"^[0-9]{1,3}(,[0-9]{3})*$"
    if not ragged or not numbers.str.contains(grouped).all():
        return rows
    rejoined = pl.concat_list(_CELLS.list.first(), tail)
    return rows.with_columns(cells=pl.when(tail.str.contains(grouped)).then(rejoined).otherwise(_CELLS))


def _every_cell(rows: pl.DataFrame) -> pl.DataFrame:
    return rows.explode("cells").rename({"cells": "entry"}).filter(pl.col("entry") != "")


def _by_column(name: str, rows: pl.DataFrame, layout: Layout, separator: str) -> pl.DataFrame:
    cells = {role: _CELLS.list.get(at, null_on_oob=True).replace("", None) for role, at in layout.columns.items()}
    table = rows.with_columns(**cells)
    if layout.extras:
        named = (
            pl.struct(column=pl.lit(name), value=_CELLS.list.get(at, null_on_oob=True))
            for at, name in layout.extras.items()
        )
        table = table.with_columns(extras=pl.concat_list(named).list.filter(pl.element().struct["value"] != ""))
    no_word = pl.col("word").is_null()
    if separator == SPACE and "count" in cells:
        # The entry is not "ice" in "ice cream 12", nor "top" in "Top 500 words".
        usual = rows["cells"].list.len().median()
        ends_in_number = _CELLS.list.last().str.contains("[0-9]")
        ends_as_usual = ends_in_number | (ends_in_number.mean() < 0.5)
        no_word |= (_CELLS.list.len() > usual) & ~(pl.col("count").str.contains("[0-9]") & ends_as_usual)
    table = table.with_columns(
        entry=pl.when(no_word).then(_CELLS.list.join(" ").str.strip_chars()).otherwise("word"),
        reason=pl.when(no_word).then(pl.lit("no word in its column")),
    )
    for role in ("count", "level", "rank"):
        if role in cells:
            table = table.with_columns(_numbers(name, table, role))
    if "rank" in cells and "count" not in cells:
        table = table.sort("rank", "line", nulls_last=True)
    table = table.with_columns(pl.col(role).str.to_lowercase() for role in ("tier", "kind") if role in cells)
    if "tier" in cells:
        for line, tier in table.filter(~pl.col("tier").is_in(TIERS)).select("line", "tier").head(1).rows():
            raise InputError(f'"{tier}" is not a tier', remedy=f"Use {', '.join(TIERS)}", file=name, line=line)
    if "count" in cells:
        table = _mark_total(table)
    return table.select(column for column in ENTRIES if column in table.columns)


def _numbers(name: str, table: pl.DataFrame, role: str) -> pl.Series:
    """The column `role` as numbers. A word whose cell is no number is kept without one, and the user is told."""
    numbers = parse_numbers(table[role])
    is_blank = pl.col(role).str.to_lowercase().is_in(MISSING[:2])
    odd = table.filter(numbers.is_null(), pl.col("reason").is_null(), ~is_blank)
    for line, cell in odd.select("line", role).head(1).rows():
        others = f", as are {odd.height - 1:,} more" if odd.height > 1 else ""
        cause = f"{cell!r} is not a number, so its word is left without a {role}{others}"
        warnings.warn(InputWarning(cause, file=name, line=line), stacklevel=2)
    return numbers


def _mark_total(table: pl.DataFrame) -> pl.DataFrame:
    """Sets a reason on a last row that a spreadsheet added to sum the others."""
    count = pl.col("count")
    is_last = pl.col("line") == pl.col("line").max()
    says_so = pl.col("entry").str.to_lowercase().is_in(["total", "totals", "sum", "summa", "totalt"])
    is_total = is_last & says_so & ((count.sum() - 2 * count).abs() <= count * 1e-6)
    return table.with_columns(reason=pl.when(is_total).then(pl.lit("totals row")).otherwise("reason"))
