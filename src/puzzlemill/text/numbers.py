"""A column of numbers, in whichever notation a person or spreadsheet wrote it."""

import polars as pl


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
