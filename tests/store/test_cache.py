"""The indexes of a user's own list."""

import os

import pytest

from puzzlemill.store import cache


@pytest.fixture
def entries(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return lambda: sorted((tmp_path / "cache/puzzlemill").iterdir())


def test_the_cache_follows_content_not_time(cli, written, entries):
    path = written("cat\ncot\ndot\n1980s\n")
    first = cli("ladder cat dot --words", path)
    assert "skipped 1 entry" in first.err
    path.touch()
    assert cli("ladder cat dot --words", path) == first
    copy = written(path.read_text(), "copy.txt")
    assert cli("ladder cat dot --words", copy).err == first.err.replace("list.txt", "copy.txt")
    assert len(entries()) == 1
    times = path.stat()
    path.write_text("cat\ncut\ndot\n1980s\n")
    os.utime(path, ns=(times.st_atime_ns, times.st_mtime_ns))
    assert cli("ladder cat dot --words", path).status == 1


def test_a_damaged_entry_is_built_again(cli, written, entries):
    path = written("cat\ncot\ndot\n")
    first = cli("ladder cat dot --words", path)
    (entries()[0] / "ladder/03.pickle").write_bytes(b"junk")
    assert cli("ladder cat dot --words", path) == first


def test_a_cache_that_cannot_be_written_is_done_without(cli, written, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(written("", "a file, not a folder")))
    assert cli("ladder cat dot --json --words", written("cat\ncot\ndot\n")).json["steps"] == 2


def test_the_cache_does_not_grow_without_bound(cli, written, entries, monkeypatch):
    monkeypatch.setattr(cache, "_KEPT", 2)
    for word in ("cot", "cut", "bat"):
        assert cli(f"ladder cat {word} --words", written(word)).status == 0
    assert len(entries()) == 2


def test_each_warning_names_its_own_file(cli, written):
    words, counts = written("cat\ncot\n1980s\n"), written("dog 5\n", "list.txt.counts")
    assert [
        line.split()[1] for line in cli("ladder cat cot --words", words, "--frequencies", counts).err.splitlines()
    ] == [
        f"{words}:",
        str(counts),
    ]
