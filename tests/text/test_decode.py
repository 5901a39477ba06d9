import gzip
import io
import lzma
import random
import unicodedata
import zipfile

import pytest
from support import file

from puzzlemill.errors import InputError
from puzzlemill.text import files
from puzzlemill.text.decode import clean_text
from puzzlemill.text.spelling import fold, normalise

TEXT = "cold\ncafé\nsmörgås\n"


def zipped(members):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return stream.getvalue()


SAVED = {
    **{name: TEXT.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")},
    "crlf": TEXT.replace("\n", "\r\n"),
    "cr": TEXT.replace("\n", "\r"),
    "decomposed": unicodedata.normalize("NFD", TEXT),
    "invisible": TEXT.replace("cold", "co\u00adld\u200b"),
    "full width": TEXT.replace("cold", "ｃｏｌｄ"),
    "gzip": gzip.compress(TEXT.encode("utf-16")),
    "xz": lzma.compress(TEXT.encode()),
    "zip from a Mac": zipped({"lists/": "", "lists/w.txt": TEXT, "__MACOSX/lists/._w.txt": "\0"}),
}


@pytest.mark.parametrize("form", SAVED)
def test_every_way_of_saving_reads_the_same(form):
    assert clean_text(file(SAVED[form])) == TEXT


REFUSED = {
    "is binary": random.Random(1).randbytes(2000),
    "line 2 holds a NUL": b"cold\nwarm\0\n",
    "control characters": bytes(range(1, 128)),
    "not valid utf-16": TEXT.encode("utf-16")[:-1],
    "a web page": "\n<!DOCTYPE html><title>404</title>",
    "cannot be unpacked": gzip.compress(TEXT.encode())[:-9],
    "a zip of 2 files": zipped({"a.txt": "a", "b.txt": "b"}),
    "spreadsheet": zipped({"[Content_Types].xml": ""}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_is_not_text_is_refused_by_name(cause):
    with pytest.raises(InputError, match=f"^list.txt .*{cause.removeprefix('is ')}"):
        clean_text(file(REFUSED[cause]))


@pytest.mark.parametrize("pack", [gzip.compress, lzma.compress, lambda data: zipped({"a": data})])
def test_the_size_limit_counts_unpacked_bytes(pack, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 1 << 20)
    with pytest.raises(InputError, match="more than 1 MiB"):
        clean_text(file(pack(b"a\n" * (1 << 20))))


def test_a_missing_file_and_a_folder_are_told_apart(tmp_path):
    with pytest.raises(InputError, match="none: no such file"):
        files.read_file(tmp_path / "none")
    with pytest.raises(InputError, match="is a folder"):
        files.read_file(tmp_path)


def test_only_accents_outside_the_alphabet_are_folded():
    english = "abcdefghijklmnopqrstuvwxyz"
    assert [fold(word, english) for word in ("sauté", "smørbrød", "œuvre", "кот")] == [
        "saute",
        "smorbrod",
        "oeuvre",
        "кот",
    ]
    assert fold("idéåäö", english + "åäö") == "ideåäö"
    assert fold("sauté", "") == "sauté"


def test_typed_words_are_normalised():
    assert normalise(" HA\u030aL\u00a0") == "hål"
    assert normalise("h\udcc3\udca5l") == "hål"
