import json
import random
import re
from collections import Counter

import polars as pl
import pytest
from support import InMemory, inputs, word_table

from puzzlemill import api
from puzzlemill.puzzles.bee.build import build
from puzzlemill.puzzles.bee.kind import KIND
from puzzlemill.text.tiers import TIERS

WORDS = "checkmate hatchet thatch match that tech cake hat teacake tacky"


@pytest.fixture
def bee(cli, written):
    return lambda line, *more: cli(f"bee --words {written(WORDS.replace(' ', chr(10)))} {line}", *more)


def plain_twin(words, letters, once, shortest):
    fits = (lambda word: not Counter(word) - Counter(letters)) if once else (lambda word: set(word) <= set(letters))
    found = [word for word in words if len(word) >= shortest and letters[0] in word and fits(word)]
    return {word: 1 if once or len(word) < 5 else len(word) + 7 * (set(word) == set(letters)) for word in found}


@pytest.mark.parametrize("alphabet", ["abcdefgå", "abcdefghij", "abcdefgh" + "".join(map(chr, range(0x4E00, 0x4E40)))])
def test_it_agrees_with_a_plain_twin(alphabet):
    rng = random.Random(len(alphabet))
    pools = [alphabet[:8]] * 3 + [alphabet]
    words = sorted({"".join(rng.choices(rng.choice(pools), k=rng.randint(1, 13))) for _ in range(4000)})
    tiers = {word: rng.choice(TIERS) for word in words}
    lexicon = InMemory(build(inputs(word_table(words, tiers))))
    lexicon.shown = lambda result: result
    for once in [False, True] * 20:
        pool, shortest = alphabet[:10], rng.randint(1, 5)
        letters = "".join(rng.choices(pool, k=rng.randint(5, 12)) if once else rng.sample(pool, 7))
        expected = plain_twin(words, letters, once, shortest)
        listed = {word: score for word, score in expected.items() if tiers[word] != "rare"}
        result = api.solve_bee(letters, lexicon=lexicon, once=once, min_length=shortest)
        assert {each.word: each.score for each in result.words} == listed
        assert result[:3] == (len(listed), sum(listed.values()), len(expected) - len(listed))


@pytest.mark.parametrize("typed", ["tachkem", "TachKEM", "t a c h k e m", "t,a,c,h,k,e,m", "t/achkem", "T-ACHKEM"])
def test_letters_may_be_typed_in_any_way(bee, typed):
    answer = bee(f"{typed} --json").json
    scores = {"checkmate": 16, "hatchet": 7, "teacake": 7, "thatch": 6, "match": 5, "tech": 1, "that": 1}
    assert {each["word"]: each["score"] for each in answer["words"]} == scores
    assert (answer["count"], answer["score"], answer["rarer"]) == (7, 43, 0)
    assert [each["word"] for each in answer["words"] if each["pangram"]] == ["checkmate"]


def test_once_each_letter_is_spent_and_each_word_scores_one(bee):
    answer = bee("tcheckmae --once --json").json
    assert [each["word"] for each in answer["words"]] == ["checkmate", "match", "tech"] and answer["score"] == 3


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("tach", "7 different letters, and this has 4"),
        ("tachkea", '"a" is there twice'),
        ("checkmate", "use --once"),
        ("tach --once", "5 to 12 letters, not 4"),
        ("tachke1", '"1" is not a letter'),
        ("tachke]", '"]" is not a letter'),
        ("tachkeå", '"å" is not in the alphabet'),
        ("tachkem --min-length 0", "1 letter or more"),
        ("", "give the letters"),
    ],
)
def test_bad_input_gets_one_line(cli, default, line, cause):
    assert cause in cli(f"bee {line} --workspace", default).refusal()


def test_a_hint_counts_what_is_left_names_no_word_and_says_why_one_is_refused(bee, written):
    found = written("Match\nthat\ncake\nhat\ntacky\ntame\nmatch\n", "mine.txt")
    hint = bee("tachkem --hint --json --found", found).json
    assert hint["lengths"] == {"c": {"9": 1}, "h": {"7": 1}, "t": {"4": 1, "6": 1, "7": 1}}
    assert (hint["count"], hint["score"], hint["starts"]) == (5, 37, {"ch": 1, "ha": 1, "te": 2, "th": 1})
    assert (hint["found"]["listed"], hint["found"]["score"]) == (2, 6)
    reasons = {"cake": "centre letter", "hat": "fewer than 4", "tacky": "has no y", "tame": "is not in"}
    assert list(hint["found"]["refused"]) == list(reasons)
    assert all(reason in hint["found"]["refused"][word] for word, reason in reasons.items())
    for form in ("", "--json"):
        assert not set(re.findall(r"\w+", bee(f"tachkem --hint {form}").out)) & set(WORDS.split())


def test_a_rarer_word_is_a_bonus(cli, default):
    assert cli("bee tachkem --json --found teth,that --workspace", default).json["found"]["bonus"] == 1


@pytest.mark.parametrize("once", [False, True])
@pytest.mark.parametrize("name", ["en", "en-gb", "sv"])
def test_new_wheels_are_fair_and_clean(default, name, once):
    lexicon = api.open_lexicon(name, workspace=default)
    words = pl.read_parquet(default / f"data/processed/current/{name}/words.parquet")
    common = set(words.filter(~pl.col("sensitive"), ~pl.col("offensive"), tier="common")["word"])
    rude = words.filter("offensive")["word"].to_list()
    puzzles = api.new_bees(count=60, seed=3, once=once, lexicon=lexicon)
    assert len({"".join(sorted(each.letters)) for each in puzzles}) == 60
    assert {each.difficulty for each in puzzles} == {"easy", "medium", "hard"}
    for puzzle in puzzles:
        assert 20 <= len(puzzle.words) <= 70 and common.issuperset(puzzle.words) and "s" not in puzzle.letters
        assert len(puzzle.letters) == (9 if once else 7) and not list(KIND.check(puzzle, lexicon, None))
        assert sum(plain_twin(puzzle.words, puzzle.letters, once, 4).values()) == puzzle.score
        assert not [word for word in rude if word[0] in puzzle.letters and _spells(puzzle, word)]


def _spells(puzzle, word):
    return plain_twin([word], word[0] + puzzle.letters.replace(word[0], "", 1), puzzle.once, 4)


def test_s_only_when_asked_and_avoided_words_are_not_listed(cli, default):
    made = cli("new bee --with-s --count 20 --seed 1 --json --workspace", default).out.splitlines()
    assert any("s" in json.loads(line)["letters"] for line in made)
    first = cli("new bee --seed 1 --json --workspace", default).json
    assert (
        first["words"][0]
        not in cli(f"new bee --seed 1 --json --avoid {first['words'][0]} --workspace", default).json["words"]
    )


def test_the_table_has_each_words_letters(default):
    table = pl.read_parquet(default / "data/processed/current/sv/bee/words.parquet")
    assert table.filter(word="åtta").row(0) == ("åtta", 4, "common", "atå")
