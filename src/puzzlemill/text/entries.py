"""Word lists, frequency lists and phrase lists as polars frames."""

import re
import warnings

import polars as pl

from puzzlemill.errors import InputError, InputWarning
from puzzlemill.text.files import File
from puzzlemill.text.layout import MISSING, NUMBERS, Layout, find_layout, header_for, is_number, list_items, unclear
from puzzlemill.text.nested import nested_rows
from puzzlemill.text.rows import (
    SAMPLE_ROWS,
    SPACE,
    Row,
    content,
    find_separator,
    records,
    split_row,
    warn_of_skipped,
    with_clues_apart,
)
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
_TOTALS = ["total", "totals", "sum", "summa", "totalt"]
_BIGRAM_COLUMNS = (("first", "word1", "parent"), ("second", "word2", "child"), ("count", "frequency"))


def read_entries(file: File, *, bare_header: bool = True, phrases: bool = False) -> pl.DataFrame:
    """Every entry of a word list in file order, with the columns of ENTRIES; null where the list has no such column.

    In a list that is known to have `phrases`, spaces part no cells but those of numbers.
    """
    file, rows, separator = list_cells(file, phrases)
    if rows.is_empty():
        return pl.DataFrame(schema=ENTRIES)
    sample = [Row(*row) for row in rows.head(SAMPLE_ROWS).rows()]
    layout = find_layout(file, sample, bare_header=bare_header, spaced=separator == SPACE)
    data = rows.slice(layout.start)
    if layout.numbers:
        layout = layout._replace(columns={**layout.columns, "count": _counts_column(file, data, layout)})

    top = (row for at, row in enumerate(sample[: layout.start]) if at != layout.header)
    titles = [(line, " ".join(cells), "title") for line, cells in top]
    entries = _by_column(file.name, data, layout, separator) if layout.columns else _every_cell(data)
    above = pl.DataFrame(titles, schema={name: ENTRIES[name] for name in ("line", "entry", "reason")}, orient="row")
    return pl.concat([pl.DataFrame(schema=ENTRIES), above, _with_variants_apart(entries)], how="diagonal")


def list_cells(file: File, phrases: bool = False) -> tuple[File, pl.DataFrame, str]:
    """The rows of a word list and their separator; and the file, with any columns that its form implies."""
    text = content(file)
    if (items := list_items(file, text)) is not None:
        return file._replace(columns=()) if len(file.columns) == 1 else file, _frame(items), ""
    if apart := with_clues_apart(text, bool(file.columns)):
        rows, separator = _split(apart, "\t")
        has_clues = not is_number(rows["cells"][-1][-1])  # The mark may stand before a count too.
        return file._replace(columns=file.columns or ("word", "clue") * has_clues), rows, separator
    is_whole = len(file.columns) == 1 or (phrases and not re.search(r"\d\s*$", text[-100:]))
    rows, separator = _split(text, spaces=not is_whole)
    return file, _rejoin_thousands(rows, separator), separator


def _counts_column(file: File, rows: pl.DataFrame, layout: Layout) -> int:
    """Which column of a table with no header ranks its words. It is refused if its numbers could mean otherwise."""
    word = layout.columns["word"]
    rows = rows.filter(~_CELLS.list.get(word, null_on_oob=True).str.to_lowercase().is_in(_TOTALS).fill_null(False))
    values = {at: parse_numbers(rows["cells"].list.get(at, null_on_oob=True)).drop_nulls() for at in layout.numbers}
    falls = {at: bool((numbers.diff() < 0).any()) for at, numbers in values.items()}
    rises = {at: bool((numbers.diff() > 0).any()) for at, numbers in values.items()}
    if len(values) > 1:
        for at in values:
            if falls[at] and not rises[at]:  # The rows stay in their order, whichever column was meant.
                return at
        header = ",".join(header_for(word, {layout.numbers[-1]: "count"}))
        raise unclear(file, "has no header, and several columns of numbers", header)
    ((at, numbers),) = values.items()
    is_one_to_n = (numbers.sort() == pl.int_range(1, len(numbers) + 1, eager=True)).all()
    if (rises[at] and not falls[at]) or (is_one_to_n and len(numbers) > 1):
        headers = (",".join(header_for(word, {at: role})) for role in ("count", "rank"))
        raise unclear(file, "has no header, and its numbers could be counts or ranks", *headers)
    return at


def _with_variants_apart(entries: pl.DataFrame) -> pl.DataFrame:
    """An entry for each word of one like goose/geese. Capitals after a slash are a dictionary's flags."""
    entry = pl.col("entry")
    has_variants = entry.str.contains(r"^\pL{2,}( ?/ ?\pL\p{Ll}+)+$|^\p{Lu}{2,}( ?/ ?\p{Lu}{2,})+$")
    if not entries.select(has_variants.any()).item():
        return entries
    parts = pl.when(has_variants).then(entry.str.extract_all(r"\pL+")).otherwise(pl.concat_list(entry))
    return entries.with_columns(parts).explode("entry")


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
    """What `read_rows` gives, as a frame, and the separator."""
    items = nested_rows(file.name, text := content(file), keys=False)
    return _split(text, spaces=spaces) if items is None else (_frame(items), "")


def _frame(items: list[tuple[int, list[str]]]) -> pl.DataFrame:
    return pl.DataFrame({"line": [line for line, _ in items], "cells": [cells for _, cells in items]}, _ROWS)


def _split(text: str, separator: str = "", *, spaces: bool = True) -> tuple[pl.DataFrame, str]:
    """The rows of plain `text`, and their separator. Only rows with quotes in them go through Python."""
    lines = pl.Series("text", [text]).str.split("\n").explode().to_frame().with_row_index("line", 1)
    lines = lines.filter(pl.col("text").str.contains(r"\S"))
    separator = separator or find_separator(lines["text"].head(SAMPLE_ROWS).to_list())
    if separator == SPACE and not spaces:
        separator = "\t"
    if (lines["text"].str.count_matches('"', literal=True) % 2).cast(pl.Boolean).any():
        lines = pl.DataFrame(list(records(lines.rows(), separator)), lines.schema, orient="row")
    if separator == SPACE:
        cells = pl.col("text").str.extract_all(r"\S+")
    else:
        mark, space = f"[{separator}]", rf"[\s--[{separator}]]"
        trimmed = pl.col("text").str.replace(rf"[\s{separator}]+$", "").str.replace(f"^{space}+", "")
        cells = trimmed.str.replace_all(rf"{space}+{mark}{space}*|{mark}{space}+", separator).str.split(separator)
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
    for role in NUMBERS:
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
    says_so = pl.col("entry").str.to_lowercase().is_in(_TOTALS)
    is_total = is_last & says_so & ((count.sum() - 2 * count).abs() <= count * 1e-6)
    return table.with_columns(reason=pl.when(is_total).then(pl.lit("totals row")).otherwise("reason"))


def parse_numbers(cells: pl.Series) -> pl.Series:
    """`cells` as floats, null where there is no finite number.

    The whole column decides whether a point or comma groups thousands or marks decimals. It groups only if it does so
    correctly wherever it occurs; a column such as 5.123, 4.987 is then read a thousand times too large, but in order.
    """
    if cells.str.contains(r"[^0-9]").any():
        cells = cells.str.replace_all(r"[ '_%]|[):]$", "")
        for mark, other in ((",", "."), (".", ",")):
            marked = cells.filter(cells.str.contains(rf"^[-+0-9.,eE]*[{mark}]"))
            if marked.str.contains(
                rf"^[-+]?[1-9][0-9]{{0,2}}([{mark}][0-9]{{2,3}})*[{mark}][0-9]{{3}}([{other}][0-9]*)?$"
            ).all():
                cells = cells.str.replace_all(mark, "", literal=True)
                if not marked.is_empty():
                    break  # The other mark can then only be decimal.
        cells = cells.str.replace(",", ".", literal=True)
    numbers = cells.cast(pl.Float64, strict=False)
    return numbers.set(~numbers.is_finite().fill_null(True), None)
