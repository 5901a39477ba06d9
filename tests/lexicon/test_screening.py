"""No generator sets an offensive or sensitive word, wherever its words come from."""

import gzip
import runpy
from itertools import product

import polars as pl
import pytest
from support import CHECKOUT, build_in_process

from puzzlemill import api

POOLS = {  # With each, the only puzzles have the word that is named last.
    "wordle": ("bitch", "bitch"),
    "wordle --length 6": ("murder", "murder"),
    "wordle --length 8": ("fuckwits", "fuckwits"),
    "wordle --language sv": ("horan", "horan"),
    "wordle --language de": ("Fotze", "fotze"),
    "wordle --language fr --length 6": ("encule", "encule"),
    "wordle --language ru": ("говно", "говно"),
    "ladder --steps 2": ("shot shit ship", "shit"),
}


@pytest.mark.parametrize("kind", POOLS)
def test_a_list_is_only_a_pool(cli, written, kind):
    words, barred = POOLS[kind]
    path = written("\n".join(words.split()))
    assert cli(f"new {kind} --words", path)[::2] == (1, "")
    assert barred in cli(f"new {kind} --unscreened --words", path).out


def test_the_lists_are_the_languages_own(cli, written):
    path = written("slut")
    assert [cli(f"new wordle --length 4 {flag} --words", path).status for flag in ("", "--language sv")] == [1, 0]
    assert (
        'no list of offensive words for the language "el"'
        in cli("new wordle --language el --words", written("λογος")).err
    )


def test_pairs_are_a_pool_but_a_first_word_is_asked_for(cli, written, default):
    for pairs in ("gas,chamber\nchamber,music", "cold,murder\nmurder,mystery", "murder,mystery\nmystery,box"):
        path = written(pairs)
        assert [cli(f"new chain --length 3 {flag} --pairs", path).status for flag in ("", "--unscreened")] == [1, 0]
    assert cli("new chain --length 3 --start murder --pairs", path).status == 0
    assert cli("new chain --length 3 --start murder --workspace", default).out.startswith("murder ->")
    assert "murder" in cli("new search --find", written("murder\nclue"), "--workspace", default).out


@pytest.mark.parametrize("best", [False, True])
def test_a_board_from_a_list_spells_none_and_its_count_is_that_of_its_words(written, best):
    source = api.open_word_list(written("\n".join(["hit", "this", "hits", "sit", "its", "shit", "tits"])))
    options = {"size": "2x3", "count": 5, "seed": 1, "best": best, "lexicon": source}
    boards = api.new_grids(**options)
    assert boards and all(len(each.words) == each.total for each in boards)
    assert not any(api.solve_grid(each.board, find=["shit", "tit"]).total for each in boards)
    assert any("shit" in each.words for each in api.new_grids(**options, min_words=5, unscreened=True))


def test_a_built_lexicon_and_a_list_of_it_have_such_words_only_when_unscreened(default, written):
    table = pl.read_parquet(default / "data/processed/current/en/words.parquet").filter(tier="common")
    flagged = set(table.filter(pl.col("offensive") | pl.col("sensitive"))["word"])
    english, listed = api.open_lexicon(workspace=default), api.open_word_list(written("\n".join(table["word"][:9000])))
    for lexicon, unscreened in product((english, listed), (False, True)):
        options = {"lexicon": lexicon, "unscreened": unscreened, "seed": 1}
        answers = {puzzle.answer for puzzle in api.new_wordles(count=9999, **options)}
        rungs = {word for puzzle in api.new_ladders(count=150, **options) for word in puzzle.solution}
        banks = {word for puzzle in api.new_hives(count=12, **options) for word in puzzle.bank}
        assert [bool(words & flagged) for words in (answers, rungs, banks)] == [unscreened] * 3


def test_config_adds_to_the_lists_and_may_allow_a_word(workspace, written, cli):
    (workspace / "data/raw/en/pool.txt").write_text("bitch\nwhore\nmoist\n")
    (workspace / "data/raw/en/rude.txt").write_text("moist\n")
    (workspace / "data/raw/en/fine.txt").write_text("bitch\n")
    settings = "alphabet: abcdefghijklmnopqrstuvwxyz, words: data/raw/en/pool.txt, puzzles: {wordle: }"
    own = "offensive: {lists: [data/raw/en/rude.txt, data/raw/en/offensive_*], allow: data/raw/en/fine.txt}"
    (workspace / "config.yaml").write_text(f"lexicons: {{bare: {{{settings}}}, en: {{{settings}, {own}}}}}")
    build_in_process(workspace, {"allow_shrink": True})

    def answers(options):
        return {each.get("answer") for each in cli(f"new wordle --json --count 3 {options}").json_lines} - {None}

    assert answers("--lexicon bare") == {"moist"}
    assert answers("") == answers(f"--words {workspace}/data/raw/en/pool.txt") == {"bitch"}


def test_the_swedish_forms_are_those_of_the_default_build(default):
    script = runpy.run_path(str(CHECKOUT / "scripts/flagged_forms.py"))
    assert gzip.decompress((CHECKOUT / script["FORMS"]).read_bytes()).decode() == script["forms_text"](default)
