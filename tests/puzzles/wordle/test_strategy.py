import random
import subprocess
import sys
from collections import Counter

import polars as pl
import pytest
from wordle_twin import best, feedback, groups, is_legal, lexicon, random_words

from puzzlemill.api import InputError, optimize_wordle, verify_tree, write_tree
from puzzlemill.deadline import Deadline
from puzzlemill.puzzles.wordle.kernel import Table, Words
from puzzlemill.puzzles.wordle.setup import Setup
from puzzlemill.puzzles.wordle.strategy.kernel import IMPOSSIBLE, TreeSearch
from puzzlemill.puzzles.wordle.strategy.memo.kernel import Memo
from puzzlemill.puzzles.wordle.strategy.pool.kernel import PATHS, Pools
from puzzlemill.puzzles.wordle.strategy.search import Optimiser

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


def search(answers, guesses, hard, path=PATHS[-1], width=0):
    """A search of `guesses`, of which the first are the `answers`."""
    words, ids = Words("".join(guesses), len(guesses[0])), range(len(guesses))
    pools = Pools(Table(words, range(len(answers)), ids, hard), words, ids, path)
    return TreeSearch(pools, [], Memo(len(answers), 14, width))


@pytest.mark.parametrize(("length", "size"), [(5, 3), (5, 13), (5, 20), (5, 41), (5, 300), (7, 40), (7, 300)])
@pytest.mark.parametrize("hard", [False, True])
def test_every_way_of_counting_groups_agrees_with_the_rules(length, size, hard):
    words = random_words(random.Random(size), "abcdefg", length, 3000)
    first = words[-1]
    pattern, part = max(groups(first, words).items(), key=lambda item: len(item[1]))
    answers = (part if hard else words)[:size]
    guesses = list(dict.fromkeys([*answers, *words[:500], first]))
    legal = [guess for guess in guesses if not hard or is_legal(guess, first, pattern)]
    bounds = {g: 3 * len(answers) - k - (g in answers) for g in legal if (k := len(groups(g, answers))) > 1}
    ranked = sorted(bounds.items(), key=lambda item: item[1])
    question = range(len(answers)), [guesses.index(first)], 5
    for path in PATHS:
        for limit in (IMPOSSIBLE, ranked[len(ranked) // 20][1]):
            options = search(answers, guesses, hard, path).options(*question, limit)
            found = [(guesses[guess], bound) for guess, bound in zip(*options, strict=True)]
            assert found == [item for item in ranked if item[1] < limit], path
        # A contest's pool is narrowed and ranked, which must change the bound of no guess that stays.
        options = search(answers, guesses, hard, path).options(*question, for_contest=True)
        found = {guesses[guess]: bound for guess, bound in zip(*options, strict=True)}
        assert set(answers) <= set(found)
        assert found.items() <= bounds.items(), path


@pytest.mark.parametrize("length", [4, 6])
def test_a_guess_is_left_out_only_if_another_parts_the_answers_as_finely(length):
    def is_finer(one, other):
        return all(len(groups(other, part)) == 1 for part in groups(one, answers).values())

    dropped = 0
    for seed in range(6):
        words = random_words(random.Random(seed), "abcd", length, 150)
        answers = max(groups("abab".ljust(length, "z"), words).values(), key=len)[:12]
        guesses = list(dict.fromkeys([*answers, *words]))
        options, _ = search(answers, guesses, False).options(range(len(answers)), [0], 5, for_contest=True)
        kept = [guesses[guess] for guess in options]
        dropped += len(guesses) - len(kept)
        assert all(any(is_finer(one, guess) for one in kept) for guess in set(guesses) - set(kept))
    assert dropped > 50


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize(("letters", "length"), [("abcdefghijkl", 3), ("abcdefghijklmnop", 4), ("abcdefgh", 6)])
def test_pools_change_no_total_on_any_path(letters, length, hard):
    """A search with a width uses no pools but the whole table, and this width leaves out no guess."""
    words = random_words(random.Random(length), letters, length, 500)
    opener = letters[0] * length
    guesses = list(dict.fromkeys([*words, opener]))
    part = max(groups(opener, words[:400]).values(), key=len)[:135]
    question = sorted(map(guesses.index, part)), [guesses.index(opener)]
    plain = search(words[:400], guesses, hard, "portable", width=len(guesses))
    for path in PATHS:
        pooled = search(words[:400], guesses, hard, path)
        for turns in (5, 3):
            assert pooled.best(*question, turns, IMPOSSIBLE)[0] == plain.best(*question, turns, IMPOSSIBLE)[0]


@pytest.mark.parametrize("hard", [False, True])
def test_the_middle_of_a_game_is_that_of_brute_force(hard):
    outcomes = Counter()
    for seed in range(80):
        answers, guesses = random_game(seed)
        left, legal, clues = answers, guesses, []
        for _ in range(1 + seed % 5):
            guess = next((word for word in reversed(legal) if word != answers[0]), None)
            if guess:
                clues.append((guess, pattern := feedback(guess, answers[0])))
                left = tuple(groups(guess, left)[pattern])
                legal = tuple(word for word in legal if not hard or is_legal(word, guess, pattern))
        for opener in (None, legal[-1]):
            strategy = optimum(answers, guesses, opener, clues=clues, hard=hard)
            expected = best(left, legal, hard, 6 - len(clues), opener)
            assert (strategy.total, strategy.worst, strategy.proven) == (*(expected or (None, None)), True), seed
            assert {game.answer for game in strategy.games} == set(left if expected else ())
            outcomes[bool(expected)] += 1
    assert min(outcomes[True], outcomes[False]) > 10


@pytest.mark.parametrize(
    ("operands", "status", "line"),
    [
        ("blimp=BBBBB", 0, "catch: 6 more guesses for 3 answers, 2.0000 on average and 3 at worst."),
        ("catch GGGGG", 0, "The game is won already."),
        ("blimp=GGBBB", 1, "No answer fits these clues."),
        ("blimp=BBBBB " * 5, 1, "No strategy finds every answer within the 1 turn left."),
        ("blimp=BBBBB " * 6, 1, "All 6 turns have been played."),
        ("catch=BGGGG --hard --opener blimp", 2, 'hard mode refuses "blimp": after catch=BGGGG, letter 2 must be a'),
        ("catch", 2, '"catch" is not a clue'),
    ],
)
def test_the_command_in_the_middle_of_a_game(cli, written, operands, status, line):
    words = written("\n".join([*ATCH, "blimp"]))
    result = cli(f"wordle optimize {operands}", "--answers", words, "--guesses", words)
    assert result.status == status
    assert line in result.out + result.err


@pytest.mark.parametrize("hard", [False, True])
def test_threads_do_not_change_the_tree(hard):
    words = random_words(random.Random(3), "abcdefghijklmn", 4, 600)
    for opener, size in ((words[0], 400), (None, 60)):
        one, four = (optimum(words[:size], words, opener, hard=hard, threads=threads) for threads in (1, 4))
        assert one == four
        assert optimum(words[:size], words, opener, hard=hard, timeout=600)[1:4] == one[1:4]


def test_a_memo_that_is_kept_between_openers_changes_nothing():
    words = random_words(random.Random(5), "abcdefghijkl", 4, 400)
    game = Setup(None, words[:250], words).game(None)
    for hard in (False, True):
        optimiser = Optimiser(game, 250, hard, 1, Deadline(None), lambda _: None)
        openers = range(240, 260)
        assert list(optimiser.figures(openers)) == [optimiser.best([opener])[1:3] for opener in openers]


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


def test_a_tree_has_final_letters_as_they_are_written(tmp_path):
    words = ["σοφος", "λογος", "σκαλα"]
    strategy = optimum(words, words, "σκαλα")
    assert sorted(game.answer for game in strategy.games) == sorted(words)
    for name in ("tree.txt", "tree.parquet"):
        write_tree(strategy, tmp_path / name)
        assert verify_tree(tmp_path / name, lexicon=None, answers=words, guesses=words).total == 5
    assert "YBBYB1 λογος" in (tmp_path / "tree.txt").read_text()


def test_a_tree_in_turkish_capitals(written):
    tree = written("KIZ BBB1 DİL GGG2\n    GGG1")
    assert verify_tree(tree, lexicon=None, language="tr", answers="kız,dil", guesses="kız").total == 3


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


@pytest.mark.parametrize(("megabytes", "said"), [(2500, ""), (200, "ran out of memory")])
def test_a_limit_on_memory_counts_only_what_is_used(default, megabytes, said):
    command = f'ulimit -v {megabytes}000; exec "$0" -m puzzlemill wordle optimize --length 6 --timeout 0.5 --threads 2'
    done = subprocess.run(["sh", "-c", command, sys.executable], cwd=default, capture_output=True, text=True)
    assert (done.returncode, done.stderr[12:29]) == (2 * bool(said), said)
