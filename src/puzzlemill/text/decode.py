"""Bytes to clean text: any usual encoding in, NFC with LF line ends and plain spaces out."""

import codecs
import re

from puzzlemill.errors import InputError
from puzzlemill.text.files import File, unpack

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROLS = frozenset(map(chr, range(32))) - frozenset("\t\n\r\f\v\x1a\x1b")
_DOCUMENTS = {"<!doctype": "a web page", "<html": "a web page", "<?xml": "XML", "{\\rtf": "rich text", "%pdf": "a PDF"}
_SAMPLE = 8192


def decode(file: File, encoding: str | None = None) -> str:
    """The text of `file`, character for character, but with LF line ends. `encoding` is for files that declare one."""
    data = unpack(file).removeprefix(codecs.BOM_UTF8)
    encoding = _wide_encoding(data) or encoding
    try:
        text = data.decode(encoding) if encoding else _utf8_or_windows(data)
    except UnicodeDecodeError as error:
        raise InputError.about(file.name, f"is binary or damaged: byte {error.start} is not valid {encoding}") from None
    _check_is_text(file.name, text)
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def clean_text(file: File) -> str:
    """The text of `file` with its accents composed, its spaces plain and nothing invisible in it."""
    return tidy(decode(file))


def tidy(text: str) -> str:
    """`text` in NFC, with plain spaces and apostrophes and no invisible characters."""
    if text.isascii():
        return text
    import unicodedata

    text = re.sub("[\u00ad\u200b\u200e\u200f\u2060\ufeff]", "", text).replace("\u2019", "'")
    text = re.sub("[\uff01-\uff5e]", lambda wide: chr(ord(wide[0]) - 0xFEE0), text)  # From East Asian keyboards.
    # A no-break space inside a number groups its thousands; it must not come to part two cells.
    text = re.sub("[\u00a0\u2009\u202f](?<=[0-9].)(?=[0-9]{3}(?![0-9]))", "", text)
    return unicodedata.normalize("NFC", re.sub("[\u00a0\u2000-\u200a\u202f\u3000]", " ", text))


def is_narrow(opening: bytes) -> bool:
    """Whether a file that begins so ends its lines in single bytes, so that it can be decoded a few lines at a time."""
    return _wide_encoding(opening[: len(opening) & ~1]) is None


def _wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, where a byte-order mark says so or every other byte is zero."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[:_SAMPLE:2].count(0), data[1:_SAMPLE:2].count(0)
    if len(data) % 2 == 0 and not (even and odd) and even + odd > min(len(data), _SAMPLE) // 4:
        return "utf-16-be" if even else "utf-16-le"
    return None


def _utf8_or_windows(data: bytes) -> str:
    """Each line as UTF-8 if it is valid, else as Windows-1252: files edited on two systems hold both."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return "".join(map(_decode_line, data.splitlines(keepends=True)))


def _decode_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")


def _check_is_text(name: str, text: str) -> None:
    sample = text[:_SAMPLE]
    opening = sample.lstrip()[:16].lower()
    for start, kind in _DOCUMENTS.items():
        if opening.startswith(start):
            raise InputError.about(name, f"is {kind}, not a plain text file")
    if (at := text.find("\0")) >= 0:
        line = text.count("\n", 0, at) + 1
        raise InputError.about(name, f"is binary, not a text file: line {line} holds a NUL byte", line=line)
    if sum(map(sample.count, [*_CONTROLS, "\ufffd"])) * 50 > len(sample):
        raise InputError.about(name, "is binary, not a text file: it is full of control characters")
