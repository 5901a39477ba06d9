"""The fonts of a PDF: any that the user names, and then ours. The system's own are never used."""

from functools import cache
from io import BytesIO
from pathlib import Path

from puzzlemill.errors import InputError
from puzzlemill.text.files import File

FOLDER = Path(__file__).with_name("fonts")

Widths = dict[str, float]  # Of each character, at size 1.


class Fonts:
    """Ours, with the user's `own` before them."""

    def __init__(self, own: list[File]) -> None:
        self.own = own
        theirs = {char: width for file in reversed(own) for char, width in _widths(file).items()}
        self._widths = {is_bold: _ours(is_bold) | theirs for is_bold in (False, True)}

    def measure(self, text: str, is_bold: bool) -> float:
        """The width of `text` at size 1."""
        self.check(text)
        return sum(map(self._widths[is_bold].__getitem__, text))

    def check(self, text: str) -> None:
        """Refuses a character that would be printed as a box."""
        for char in sorted(set(text).difference(self._widths[False])):
            cause = (
                f'{"no font that is given has" if self.own else "the built-in font lacks"} "{char}" (U+{ord(char):04X})'
            )
            raise InputError(cause, remedy="name a font that has it with --font", option="font")


@cache
def _ours(is_bold: bool) -> Widths:
    name = f"DejaVuSansCondensed{'-Bold' * is_bold}.ttf"
    widths = _widths(File(name, (FOLDER / name).read_bytes()))
    return _ours(False) | widths if is_bold else widths


def _widths(file: File) -> Widths:
    from fontTools.ttLib import TTFont

    try:
        font = TTFont(BytesIO(file.data), fontNumber=0, lazy=True)
        metrics, unit = font["hmtx"], font["head"].unitsPerEm
        return {chr(code): metrics[glyph][0] / unit for code, glyph in font.getBestCmap().items() if code >= 32}
    except Exception:  # fontTools meets a damaged file with errors of every kind.
        raise unusable(file) from None


def unusable(file: File) -> InputError:
    """The error for a file that is no font."""
    return InputError.about(file.name, "is not a TrueType or OpenType font", option="font")
