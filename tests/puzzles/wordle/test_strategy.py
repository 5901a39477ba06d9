import random
from collections import Counter

import polars as pl
import pytest
from wordle_twin import best, feedback, groups, is_legal, lexicon, random_words

from puzzlemill.api import InputError, optimize_wordle, verify_tree, write_tree
from puzzlemill.puzzles.wordle.kernel import Table, Words
from puzzlemill.puzzles.wordle.strategy.kernel import Memo, Search

ATCH = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]


def optimum(answers, guesses, opener=None, **options):
    return optimize_wordle(opener, lexicon=None, answers=answers, guesses=guesses, **options)


def random_game(seed):
    """Small lists, often with a family of words that differ in one letter, so that six turns can be too few."""
    rng = random.Random(seed)
    length = rng.choice([2, 3, 5, 6])
    words = random_words(rng, "abcdefghijkl"[: rng.choice([3, 6, 12])], length, rng.randint(4, 22))
    family = [letter + words[0][1:] for letter in "defghijkl"[: rng.choice([0, 4, 6, 7])]]
    answers = list(dict.fromkeys(family + words[: rng.randint(1, 11)]))
    return tuple(answers), tuple(dict.fromkeys(answers + words))


@pytest.mark.parametrize("hard", [False, True])
def test_the_total_and_depth_are_those_of_brute_force(hard, tmp_path):
    kinds = Counter()
    for seed in range(80):
        answers, guesses = random_game(seed)
        for opener in (None, guesses[-1]):
            strategy, expected = optimum(answers, guesses, opener, hard=hard), best(answers, guesses, hard, 6, opener)
            assert strategy.proven
            assert (strategy.total, strategy.worst) == (expected or (None, None)), seed
            kinds[strategy.worst] += 1
            if expected:
                write_tree(strategy, tmp_path / "tree")
                assert verify_tree(tmp_path / "tree", lexicon=None, hard=hard, answers=answers, guesses=guesses)[
                    :3
                ] == (True, *expected)
    assert all(kinds[worst] for worst in (None, 3, 4, 5, 6))


@pytest.mark.parametrize(("length", "size"), [(5, 40), (5, 300), (7, 40), (7, 300)])
@pytest.mark.parametrize("hard", [False, True])
def test_every_way_of_counting_groups_agrees_with_the_rules(length, size, hard):
    words = random_words(random.Random(size), "abcdefg", length, 3000)
    first = words[-1]
    pattern, part = max(groups(first, words).items(), key=lambda item: len(item[1]))
    answers = (part if hard else words)[:size]
    guesses = list(dict.fromkeys([*answers, *words[:500], first]))
    table = Table(Words("".join(guesses), length), range(len(answers)), range(len(guesses)), hard)
    options = Search(table, [], Memo(8)).options(range(len(answers)), [guesses.index(first)], 5)
    legal = [guess for guess in guesses if not hard or is_legal(guess, first, pattern)]
    bounds = {g: 3 * len(answers) - k - (g in answers) for g in legal if (k := len(groups(g, answers))) > 1}
    assert [(guesses[guess], bound) for guess, bound in zip(*options, strict=True)] == sorted(
        bounds.items(), key=lambda item: item[1]
    )


@pytest.mark.parametrize("hard", [False, True])
def test_threads_do_not_change_the_tree(hard):
    words = random_words(random.Random(3), "abcdefghijklmn", 4, 600)
    for opener, size in ((words[0], 400), (None, 60)):
        one, four = (optimum(words[:size], words, opener, hard=hard, threads=threads) for threads in (1, 4))
        assert one == four
        assert optimum(words[:size], words, opener, hard=hard, timeout=600)[1:4] == one[1:4]


def test_a_family_that_hard_mode_cannot_finish():
    guesses = [*ATCH, "blimp"]
    assert optimum(ATCH, guesses, "catch").worst == 4
    strategy = optimum(ATCH, guesses, "catch", hard=True)
    assert (strategy.total, strategy.proven) == (None, True)
    assert strategy.reason == "no strategy that opens with catch finds every answer within 6 guesses in hard mode"


def test_a_timeout_gives_a_whole_tree_that_is_not_proven(tmp_path):
    words = random_words(random.Random(4), "abcdefghijklmnopqrst", 5, 4000)
    strategy = optimum(words[:2000], words, timeout=0)
    write_tree(strategy, tmp_path / "tree.txt")
    assert not strategy.proven
    assert verify_tree(tmp_path / "tree.txt", lexicon=None, answers=words[:2000], guesses=words)[:2] == (
        True,
        strategy.total,
    )


def test_an_offensive_guess_gives_way_to_one_as_good():
    words = ["bat", "cat", "hat", "zzz"]
    assert optimize_wordle(lexicon=lexicon(words[:2], offensive=["bat"])).opener == "cat"
    games = dict(optimize_wordle("zzz", lexicon=lexicon(words, offensive=["bat"])).games)
    assert games["bat"] == ("zzz", "cat", "hat", "bat")


def test_limits():
    with pytest.raises(InputError, match="limit for a strategy is 10"):
        optimum(["abcdefghijk"], ["abcdefghijk"])
    with pytest.raises(InputError, match="threads must be from 1"):
        optimum(ATCH, ATCH, threads=0)


TREE = """\
cat BGG1 bat BGG2 hat GGG3
             GGG2
    GGG1
"""


def test_both_forms_of_a_tree(tmp_path):
    strategy = optimum(["cat", "bat", "hat"], ["cat"], "cat")
    for name in ("tree.txt", "tree.parquet"):
        write_tree(strategy, tmp_path / name)
        assert verify_tree(tmp_path / name, lexicon=None) == (True, 6, 3, 3, None)
    assert (tmp_path / "tree.txt").read_text() == TREE
    rows = pl.read_parquet(tmp_path / "tree.parquet").rows()
    assert rows[:3] == [("bat", 1, "cat", "BGG"), ("bat", 2, "bat", "GGG"), ("cat", 1, "cat", "GGG")]
    assert all(feedback(guess, answer) == pattern for answer, _, guess, pattern in rows)


@pytest.mark.parametrize(
    "text",
    [
        "My tree\n\n" + TREE.upper().replace("\n", "\r\n"),
        "cat BGG1 bat BGG2 hat GGG3\ncat BGG1 bat GGG2\ncat GGG1",
        " ".join(TREE.split(" ")),
    ],
)
def test_other_ways_of_writing_a_tree(written, text):
    assert verify_tree(written(text), lexicon=None).total == 6


@pytest.mark.parametrize(
    ("text", "options", "reason"),
    [
        (TREE.replace("hat", "hot"), {}, "line 1: against hot, cat earns BBG and not BGG"),
        (TREE + "cat BGG1 mat GGG2", {}, "line 4: turn 2 is mat, but after the same clues another game has bat"),
        (TREE + "cat GGG1", {}, "line 4: cat has a game already"),
        ("cat BGG1", {}, "line 1: the game is not won"),
        ("cat GGG1 cat GGG2", {}, "line 1: the game goes on after cat has won it"),
        ("cart BBBB1 dog GGG2", {}, "line 1: cart and dog differ in length"),
        (
            "cat BGG1 dog BBB2 bat GGG3",
            {"hard": True},
            "line 1: hard mode refuses dog: after cat=BGG, letter 2 must be a",
        ),
        (
            "".join(f"cat BBB{n} " for n in range(1, 7)) + "dog GGG7",
            {},
            "line 1: dog takes 7 guesses, and the game has 6",
        ),
        (TREE, {"answers": "cat,bat,hat,mat", "guesses": "cat"}, "the tree never finds mat"),
        (TREE, {"answers": "cat,bat", "guesses": "hat"}, "line 1: hat is not one of the answers"),
        ("cat BBB1 dog GGG2", {"answers": "dog", "guesses": "hat"}, "line 1: cat is not one of the legal guesses"),
    ],
)
def test_a_faulty_tree(written, text, options, reason):
    check = verify_tree(written(text), lexicon=None, **options)
    assert (check.valid, check.total) == (False, None)
    assert check.reason.startswith(reason)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("cat\ndog\n", "is no strategy tree"),
        ("GGG1", "line 1: GGG1 has no guess"),
        ("cat BGG1 bat GGG3", "does not follow turn 2"),
        ("cat BGG1 bat", '"bat" has no pattern'),
        (TREE + "hat GXG2", "line 4: no pattern"),
        ("PAR1 and no more", "not a whole Parquet table"),
    ],
)
def test_a_file_that_is_no_tree(written, text, cause):
    with pytest.raises(InputError, match=cause):
        verify_tree(written(text), lexicon=None)
