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
from puzzlemill.text.spelling import normalise
from puzzlemill.text.stream import line_runs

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


@pytest.mark.parametrize("form", SAVED)
def test_a_stream_reads_as_a_whole_file_does(form, tmp_path):
    (tmp_path / "lines").write_bytes(file(SAVED[form]).data)
    assert [line for run in line_runs(tmp_path / "lines") for line in run] == TEXT.split("\n")


def test_a_stream_may_have_its_first_accent_late(tmp_path):
    text = "abcd\n" * 13107 + "åbc\n"  # In UTF-8, the first 65,536 bytes end inside the å.
    (tmp_path / "lines").write_bytes(text.encode())
    assert [line for run in line_runs(tmp_path / "lines") for line in run] == text.split("\n")
    (tmp_path / "lines").write_bytes(("abcd\n" * 20000 + "åbc\n").encode("cp1252"))
    with pytest.raises(InputError, match="line 20001: this is not valid UTF-8"):
        list(line_runs(tmp_path / "lines"))


@pytest.mark.parametrize(
    ("data", "line"),
    [
        (TEXT.encode("cp1252"), 2),
        ("kot\rżółw\r".encode("cp1250"), 2),
        ("кот\nкит\n".encode("cp1251"), 1),
        ("kämpe\r\nåtal\r\nräka\r\n".encode("utf-8-sig") + "lätt".encode("cp1252"), 4),
        (TEXT.encode("utf-16")[:-1], 3),
    ],
)
def test_no_encoding_is_guessed(data, line):
    with pytest.raises(InputError, match=f"^list.txt, line {line}: this is not valid UTF.*--encoding cp1252"):
        clean_text(file(data))


def test_an_encoding_may_be_named(cli, tmp_path):
    (path := tmp_path / "ru.txt").write_bytes("кот\nкит\n".encode("cp1251"))
    assert "--encoding" in cli("words match * --words", path).err
    assert cli("words match * --encoding cp1251 --words", path) == (0, "кот\nкит\n", "")
    assert files.read_file(path).encoding is None  # It held for that command alone.
    assert "not valid UTF-8" in cli("words match * --encoding utf-8 --words", path).refusal()
    assert '"hex" is not an encoding' in cli("words match * --encoding hex --words", path).refusal()


REFUSED = {
    "is binary": random.Random(1).randbytes(2000),
    "line 2 holds a NUL": b"cold\nwarm\0\n",
    "control characters": bytes(range(1, 128)),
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


def test_typed_words_are_normalised():
    assert normalise(" HA\u030aL\u00a0") == "hål"
    assert normalise("h\udcc3\udca5l") == "hål"
