"""Any input gives a result or an InputError, and a list reads back the same however it is saved.

PUZZLEMILL_FUZZ=5000 tries so many fresh examples of each property, in place of a few fixed ones.
"""

import csv
import gzip
import io
import json
import lzma
import os
from contextlib import suppress

import polars as pl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from puzzlemill import api
from puzzlemill.errors import InputError
from puzzlemill.lexicon.affixes import Affixes
from puzzlemill.lexicon.filters import spell
from puzzlemill.lexicon.hunspell import expand
from puzzlemill.lexicon.listed import listed_words
from puzzlemill.pipeline.config import load_config
from puzzlemill.puzzles.chain.batch_rows import read_chain_questions
from puzzlemill.puzzles.chain.index import parse_hint
from puzzlemill.puzzles.chain.pair_file import PairFile
from puzzlemill.puzzles.chain.pair_rows import parse_pairs
from puzzlemill.puzzles.grid.board import parse_board
from puzzlemill.puzzles.wordle.rows import split_rows
from puzzlemill.text.decode import tidy
from puzzlemill.text.entries import read_bigrams, read_entries, read_phrases
from puzzlemill.text.files import File, read_file
from puzzlemill.text.letters import letters_of
from puzzlemill.text.rows import read_questions
from puzzlemill.text.stream import line_runs

pytestmark = pytest.mark.filterwarnings("ignore::puzzlemill.errors.InputWarning")
FUZZ = int(os.environ.get("PUZZLEMILL_FUZZ", "0"))
seeded = settings(
    max_examples=FUZZ or 25, derandomize=not FUZZ, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)

PIECES = [
    *'\n\n\n\n,,,;\t|  ""\'#[]{}:/=-_.?*\\\r\0\ufeff\u00a0\u0301\u200c²٣İßς',
    *[
        "word",
        "count",
        "rank",
        "level",
        "tier",
        "parent",
        "child",
        "start",
        "end",
        "length",
        "hints",
        "board",
        "given",
        "rows",
        "common",
    ],
    *[
        "cat",
        "dog",
        "CAT",
        "ice",
        "genera",
        "0",
        "1",
        "2",
        "4",
        "12",
        "1,200",
        "1.5",
        "1e999",
        "99999999999999999999",
        "BYBBG",
        "GGGGG",
        "top",
        "cw",
        "null",
    ],
    *['["', '{"', '"]', '":', "const w = ", "sep=", "SFX A Y 1\n", "SFX A ", "PFX B ", "FLAG num\n", "AF ", "SET "],
]
texts = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)
cells = st.one_of(st.sampled_from(PIECES[-45:]), st.just(""))
tables = st.builds(
    lambda rows, mark: "\n".join(map(mark.join, rows)),
    st.lists(st.lists(cells, max_size=4), max_size=6),
    st.sampled_from(",;\t "),
)
nests = st.recursive(
    st.one_of(cells, st.integers(), st.none()),
    lambda inner: st.lists(inner) | st.dictionaries(cells, inner),
    max_leaves=8,
).map(json.dumps)
packings = st.sampled_from([b"", b"", b"\x1f\x8b\x08", b"PK\x03\x04", b"\xfd7zXZ\x00", b"\xff\xfe", b"\xef\xbb\xbf"])
contents = st.one_of(texts, tables, nests).map(str.encode) | st.builds(bytes.__add__, packings, st.binary(max_size=40))

READERS = {
    "words": lambda path: listed_words(read_file(path), None, letters_of(None)),
    "phrases": lambda path: (read_phrases(read_file(path)), api.read_phrases(path)),
    "counts of pairs": lambda path: read_bigrams(read_file(path)),
    "pairs": lambda path: parse_pairs(read_file(path)),
    "ladders": lambda path: read_questions(read_file(path), [("start", "end")]),
    "chains": lambda path: read_chain_questions(read_file(path)),
    "boards": lambda path: list(line_runs(path)),
    "board": lambda path: parse_board(api.read_board(path), False),
    "hive": lambda path: api.solve_hive(api.read_hive(path), limit=1, timeout=0.01),
    "strategy": lambda path: api.verify_tree(path, lexicon=None, answers=["cat", "dog"]),
    "affixes": lambda path: expand(File("x.dic", b"1\ncat/AB1"), Affixes(read_file(path))),
    "stems": lambda path: expand(read_file(path), Affixes(File("x.aff", b"SFX A Y 1\nSFX A 0 s ."))),
    "config": lambda path: load_config(str(path)),
}


@pytest.mark.parametrize("kind", READERS)
@seeded
@given(contents)
def test_any_file_is_read_or_refused(tmp_path, kind, data):
    (tmp_path / "file").write_bytes(data)
    try:
        assert READERS[kind](tmp_path / "file") is not None
    except InputError as error:
        assert error.cause


@seeded
@given(texts)
def test_any_typed_text_is_understood_or_refused(written, text):
    lexicon = api.open_word_list(written("crane\ncat\nslate"))
    for parse in (
        parse_hint,
        split_rows,
        lambda text: api.match_words(text, lexicon=lexicon),
        lambda text: api.solve_wordle([("crane", text), (text, "BBBBB")], lexicon=lexicon),
    ):
        try:
            parse(text)
        except InputError as error:
            assert error.cause


@seeded
@given(contents)
def test_an_edit_adds_its_pair_or_changes_nothing(tmp_path, data):
    (path := tmp_path / "pairs.csv").write_bytes(data)
    pairs = PairFile(str(path), letters_of(None).fold)
    try:
        before = list(pairs.pairs())
        pairs.add(("snow", "ball"))
    except InputError:
        assert path.read_bytes() == data
        return
    assert list(PairFile(str(path), letters_of(None).fold).pairs()) == [*before, ("snow", "ball")]
    with suppress(InputError):
        pairs.dedupe()
    assert list(PairFile(str(path), letters_of(None).fold).pairs()) == [*before, ("snow", "ball")]


def as_table(rows, separator, quoting):
    csv.writer(stream := io.StringIO(), delimiter=separator, quoting=quoting).writerows(rows)
    return stream.getvalue()


@st.composite
def saved_lists(draw):
    words = draw(st.lists(st.text("abceåéß", min_size=2, max_size=9), min_size=8, max_size=14, unique=True))
    counts = [1000 * (len(words) - at) for at in range(len(words))]
    rows = draw(
        st.sampled_from(
            [
                [[word] for word in words],
                list(zip(words, counts, strict=True)),
                [("Count", "Word"), *zip(counts, words, strict=True)],
                list(zip(range(1, 99), words, counts, strict=False)),
            ]
        )
    )
    table = as_table(rows, draw(st.sampled_from(",;\t| ")), draw(st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])))
    forms = [table, table.replace("\n", ""), json.dumps(rows), json.dumps({"words": words}), f"const W = {words!r};"]
    data = draw(st.sampled_from(forms)).encode(draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"])))
    return words, draw(st.sampled_from([bytes, gzip.compress, lzma.compress]))(data)


@seeded
@given(saved_lists())
def test_a_list_reads_back_the_same_in_any_form(saved):
    words, data = saved
    assert read_entries(File("list", data))["entry"].to_list() == words


@seeded
@given(
    st.text("aIıİiéßẞΣςάםמ\u200cœ", min_size=1), st.sampled_from([None, "tr", "el"]), st.sampled_from(["", "aeiosσα"])
)
def test_a_build_folds_as_a_query_does_and_print_can_be_typed_back(text, language, alphabet):
    letters = letters_of(language, alphabet)
    played = letters.fold(text)
    assert spell(pl.Series([tidy(text)]), letters).item() == played
    assert (letters.fold(letters.upper(played)), len(letters.upper(played))) == (played, len(played))
