"""Bytes to clean text: any usual encoding in, NFC with LF line ends and plain spaces out."""

import re
import warnings

from puzzlemill.errors import InputError, InputWarning
from puzzlemill.text.files import File, unpack

WINDOWS = "cp1252"  # What every 8-bit encoding is taken for: a short list is too little to tell them apart by.
_DETECTED = [
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
    WINDOWS,
]
_REMEDY = "name its encoding with --encoding, or with encoding: in config.yaml"
_CONTROLS = frozenset(map(chr, range(32))) - frozenset("\t\n\r\f\v\x1a\x1b")
_DOCUMENTS = {"<!doctype": "a web page", "<html": "a web page", "<?xml": "XML", "{\\rtf": "rich text", "%pdf": "a PDF"}
_SAMPLE = 8192


def encoding_of(name: str, data: bytes) -> str:
    """The encoding of the unpacked `data` of the file `name`. The user is told if it is a guess."""
    import chardet

    # In lower case, since chardet takes a list that begins with BMW for a bitmap, and one with OTTO for a font.
    found = chardet.detect(data.lower(), max_bytes=len(data) + 1, include_encodings=_DETECTED, compat_names=False)
    if found["encoding"] == WINDOWS:
        remedy = f"If its letters come out wrong, {_REMEDY}"
        warnings.warn(
            InputWarning.about(name, "was read as Windows-1252", remedy=remedy, option="encoding"), stacklevel=2
        )
    return found["encoding"] or "utf-8"


def decode(file: File, errors: str = "strict") -> str:
    """The text of `file`, character for character, but with LF line ends. `errors` is as for `bytes.decode`."""
    data = unpack(file)
    encoding = file.encoding or encoding_of(file.name, data)
    try:
        text = data.decode(encoding, "replace" if encoding == WINDOWS else errors).removeprefix("\ufeff")
    except UnicodeError:
        raise undecodable(file.name, encoding) from None
    check_is_text(file.name, text)
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def undecodable(name: str, encoding: str) -> InputError:
    """The error for a file that is not in the encoding that it was read in."""
    remedy = f"If it is text, {_REMEDY}"
    return InputError.about(name, f"is binary, or not valid {encoding}", remedy=remedy, option="encoding")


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


def check_is_text(name: str, text: str) -> None:
    """Refuses a document with markup, and binary data that happened to decode."""
    sample = text[:_SAMPLE]
    opening = sample.lstrip()[:16].lower()
    for start, kind in _DOCUMENTS.items():
        if opening.startswith(start):
            raise InputError.about(name, f"is {kind}, not a plain text file")
    if (at := text.find("\0")) >= 0:
        line = text.count("\n", 0, at) + 1
        raise InputError.about(name, f"is binary, not a text file: line {line} holds a NUL byte", line=line)
    if sum(map(sample.count, _CONTROLS)) * 50 > len(sample):
        raise InputError.about(name, "is binary, not a text file: it is full of control characters")
