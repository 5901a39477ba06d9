"""Bytes to clean text: Unicode or a named encoding in, NFC with LF line ends and plain spaces out."""

import json
import re

from puzzlemill.errors import InputError
from puzzlemill.text.files import File, unpack

_CONTROLS = frozenset(map(chr, range(32))) - frozenset("\t\n\r\f\v\x1a\x1b")
_DOCUMENTS = {"<!doctype": "a web page", "<html": "a web page", "<?xml": "XML", "{\\rtf": "rich text", "%pdf": "a PDF"}
_SAMPLE = 8192


def decode(file: File, errors: str = "strict") -> str:
    """The text of `file`, character for character, but with LF line ends. `errors` is as for `bytes.decode`."""
    data = unpack(file)
    encoding = file.encoding or json.detect_encoding(data)
    try:
        text = data.decode(encoding, errors).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        raise undecodable(file.name, encoding, error) from None
    check_is_text(file.name, text)
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def undecodable(name: str, encoding: str, error: UnicodeDecodeError, lines_before: int = 0) -> InputError:
    """The error for a file that is not in `encoding`. A short list is too little to tell which other it is in."""
    check_is_text(name, error.object[:_SAMPLE].decode(encoding, "replace"))
    line = lines_before + len(re.split(r"\r\n?|\n", error.object[: error.start].decode(encoding, "replace")))
    remedy = (
        'save the file as UTF-8 ("CSV UTF-8" in Excel), or name its encoding, as in --encoding cp1252 or, '
        "on a source in config.yaml, encoding: cp1252"
    )
    cause = f"this is not valid {encoding.removesuffix('-sig').upper()}"
    return InputError(cause, file=name, line=line, remedy=remedy, option="encoding")


def clean_text(file: File) -> str:
    """The text of `file` with its accents composed, its spaces plain and nothing invisible in it."""
    return tidy(decode(file))


def tidy(text: str) -> str:
    """`text` in NFC, with plain spaces and apostrophes and no invisible characters."""
    if text.isascii():
        return text
    import unicodedata

    if "\u00a0" in text or "\u00ad" in text or re.search("[^\0-\xff]", text):  # Nothing else in Latin-1 needs mending.
        text = re.sub("[\u00ad\u200b\u200e\u200f\u2060\ufeff]", "", text).replace("\u2019", "'")
        text = re.sub("[\uff01-\uff5e]", lambda wide: chr(ord(wide[0]) - 0xFEE0), text)  # From East Asian keyboards.
        # A no-break space inside a number groups its thousands; it must not come to part two cells.
        text = re.sub("[\u00a0\u2009\u202f](?<=[0-9].)(?=[0-9]{3}(?![0-9]))", "", text)
        text = re.sub("[\u00a0\u2000-\u200a\u202f\u3000]", " ", text)
    return unicodedata.normalize("NFC", text)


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
