import itertools
import json
import random
from collections import Counter

import pytest

from puzzlemill.api import InputError, new_chains

WORDS = ["".join(letters) for letters in itertools.product("ab", "abc", "xy", ["", "zzzz"])]
MANY = ["".join(letters) for letters in itertools.product("abc", "abcdefg", "xy")]


def random_pairs(words, count, seed=0):
    return random.Random(seed).sample(list(itertools.permutations(words, 2)), count)


def plain_chains(pairs, path, end, length):
    if len(path) == length:
        return [path] if path[-1] == end else []
    onward = [child for parent, child in pairs if parent == path[-1] and child not in path]
    return [chain for child in onward for chain in plain_chains(pairs, (*path, child), end, length)]


def links(puzzles):
    return Counter(pair for puzzle in puzzles for pair in itertools.pairwise(puzzle.solution))


@pytest.mark.parametrize("seed", range(6))
def test_a_new_chain_shows_the_fewest_letters_that_leave_one_solution_and_at_most_half_a_word(seed):
    pairs = random_pairs(WORDS, 170, seed)
    puzzles = new_chains(length=5, count=4, seed=seed, pairs=pairs)
    assert len(puzzles) == 4
    for puzzle in puzzles:
        rivals = plain_chains(pairs, (puzzle.start,), puzzle.end, 5)
        ways = itertools.product(*([word[:n] for n in range(1, len(word) // 2 + 1)] for word in puzzle.solution[1:-1]))
        enough = [way for way in ways if sum(all(map(str.startswith, rival[1:], way)) for rival in rivals) == 1]
        assert puzzle.hints in enough
        assert len("".join(puzzle.hints)) == min(len("".join(way)) for way in enough)


def test_a_chain_that_takes_more_than_half_a_word_to_settle_is_not_set():
    pairs = [pair for word in ("can", "candy", "candlestick") for pair in [("tin", word), (word, "store")]]
    assert [puzzle.hints for puzzle in new_chains(length=3, count=5, pairs=pairs)] == [("candl",)]


def test_no_pair_comes_twice_in_30_or_four_times_in_365():
    puzzles = new_chains(length=3, count=365, seed=1, pairs=random_pairs(MANY, 330))
    assert len(puzzles) == 365
    assert max(links(puzzles).values()) == 3
    assert {max(links(puzzles[first : first + 30]).values()) for first in range(336)} == {1}


def test_earlier_puzzles_count_even_as_the_release_wrote_them(cli, written):
    pairs = written("tin,can\ncan,opener\ntin,foil\nfoil,hat")
    old = {"start": "tin", "end": "opener", "length": 3, "hints": [""], "solution": ["tin", "can", "opener"]}
    outcome = cli("new chain --length 3 --count 2 --json --pairs", pairs, "--after", written(json.dumps(old), "old"))
    made, rest = outcome.json_lines
    assert (made["solution"], "within the limits on repeats" in rest["reason"]) == (["tin", "foil", "hat"], True)


@pytest.mark.parametrize("word", ["CAN", "opener", "tincan"])
def test_a_word_to_avoid_is_not_used_alone_or_as_a_compound(word):
    pairs = [("tin", "can"), ("can", "opener"), ("tin", "foil"), ("foil", "hat")]
    assert [puzzle.end for puzzle in new_chains(length=3, count=5, pairs=pairs, avoid=[word])] == ["hat"]


def test_no_chain_has_two_forms_of_a_word():
    pairs = [("dog", "days"), ("days", "dogs"), ("dance", "line"), ("line", "dancing")]
    assert new_chains(length=3, pairs=pairs) == []


@pytest.mark.parametrize(("decoys", "grade"), [(0, "easy"), (1, "medium"), (4, "hard")])
def test_the_grade_follows_the_wrong_words_that_fit_from_both_ends(decoys, grade):
    pairs = [("tin", "can"), ("can", "opener"), ("opener", "drawer")]
    pairs += [pair for letter in "bcde"[:decoys] for pair in (("tin", f"co{letter}"), (f"cu{letter}", "opener"))]
    made = {
        wanted: [puzzle.difficulty for puzzle in new_chains(length=4, pairs=pairs, difficulty=wanted, start="tin")]
        for wanted in (None, "easy", "medium", "hard")
    }
    assert made == {"easy": [], "medium": [], "hard": [], None: [grade], grade: [grade]}


def test_an_unknown_grade_is_refused():
    with pytest.raises(InputError, match="not a difficulty"):
        new_chains(pairs=[("a", "b")], difficulty="fiendish")
