import gzip
import json
import random
from itertools import pairwise

import pytest
from support import InMemory, inputs, reference, word_table

from puzzlemill import api
from puzzlemill.puzzles.boxed.build import build
from puzzlemill.puzzles.boxed.kind import KIND

SIDES = "rme/wcl/tgk/api"
WORDS = "wigwam marketplace pragmatic cakewalk walker rag wall kite"


@pytest.fixture
def boxed(cli, written):
    return lambda line: cli(f"boxed --words {written(WORDS.replace(' ', chr(10)))} {line}")


def plain_twin(sides, words, found=(), most=5):
    """Every shortest way on, or None if none is short enough to list."""
    side = {letter: each for each in sides for letter in each}
    words = [word for word in words if len(word) > 2 and set(word) <= set(side)]
    words = [word for word in words if all(side[one] != side[other] for one, other in pairwise(word))]
    chains = [tuple(found)]
    for _ in range(most):
        chains = [(*chain, word) for chain in chains for word in words if not chain or chain[-1][-1] == word[0]]
        if whole := [chain[len(found) :] for chain in chains if set("".join(chain)) == set(side)]:
            return whole
    return None if chains else []


@pytest.mark.parametrize("seed", range(4))
def test_it_agrees_with_a_plain_twin(seed):
    rng, lengths = random.Random(seed), set()
    words = list(dict.fromkeys("".join(rng.choices("abcdefghå", k=rng.randint(2, 6))) for _ in range(260)))
    offensive = rng.sample(words, 20)
    lexicon = InMemory(build(inputs(table := word_table(words, offensive=offensive))), table)
    for _ in range(40):
        letters, count = rng.sample("abcdefghå", rng.randint(4, 9)), rng.randint(2, 4)
        sides = ["".join(letters[at::count]) for at in range(count)]
        result, expected = api.solve_boxed(sides, lexicon=lexicon, limit=None), plain_twin(sides, words)
        lengths.add(result.length)
        if expected is None:
            assert result.length is None or result.length > 5
            continue
        assert (result.total, sorted(result.solutions)) == (len(expected), sorted(expected))
        costs = [(sum(word in offensive for word in each), sum(map(words.index, each))) for each in result.solutions]
        assert costs == sorted(costs) and list(api.iter_boxed(sides, lexicon=lexicon)) == list(result.solutions)
    assert {None, 2, 3} <= lengths


@pytest.mark.parametrize("typed", [SIDES, "RME WCL TGK API", "rme,wcl,tgk,api", "rme-wcl-tgk-api", "rmewcltgkapi"])
def test_sides_may_be_typed_in_any_way(boxed, typed):
    answer = boxed(f"{typed} --json").json
    assert answer["solutions"] == [["wigwam", "marketplace"], ["pragmatic", "cakewalk"]]
    assert (answer["length"], answer["count"]) == (2, 2)


def test_one_word_may_do(boxed):
    assert boxed("kt/ie --json").json["solutions"] == [["kite"]]


def test_the_count_is_whole_whatever_is_listed(boxed):
    assert [boxed(f"{SIDES} --json --limit {limit}").json["count"] for limit in (0, 1)] == [2, 2]
    assert boxed(f"{SIDES} --limit 1").out.endswith("1 more; --all lists them.\n")
    assert boxed("rme/wcl/tgk/apz") == (1, "No solution: no word of this box has z.\n", "")


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("WIGWAM,marketplace", "Solved."),
        ("wigwam", "Legal so far, but r, e, c, l, t, k and p are not used."),
        ("wigwam,cakewalk", '"cakewalk" must begin with m'),
        ("walker", '"walker" has e and then r, from the same side'),
        ("wax", '"wax" has x, which the box lacks'),
        ("at", "fewer than 3 letters"),
        ("rag,gam", '"gam" is not in'),
    ],
)
def test_a_check_names_the_first_fault(boxed, words, said):
    outcome = boxed(f"{SIDES} --check {words}")
    assert said in outcome.out and outcome.status == (said != "Solved.")


def test_hints_lead_on_from_a_players_words_to_the_end(cli, default):
    found = ["war"]
    while hint := cli(f"boxed {SIDES} --hint --json --found {','.join(found)} --workspace", default).json["hint"]:
        found.append(hint)
    assert cli(f"boxed {SIDES} --check {','.join(found)} --workspace", default).status == 0 and len(found) <= 4
    assert cli(f"boxed {SIDES} --hint --found wall --workspace", default).status == 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("abcdefghijk", "12 letters, not 11"),
        ("abc/def/ghi/jka", '"a" is there twice'),
        ("abc/def/ghi/jk3", '"3" is not a letter'),
        ("abc/def/ghi/jkö", '"ö" is not in the alphabet'),
        ("abcdefg/hijklmn/opqrstu", "at most 20 letters"),
        (f"{SIDES} --found rag", "--found is for --hint"),
    ],
)
def test_bad_input_gets_one_line(cli, default, line, cause):
    assert cause in cli(f"boxed {line} --workspace", default).refusal()


@pytest.mark.parametrize(("name", "shape"), [("en", (4, 3)), ("sv", (4, 3)), ("en-gb", (3, 3)), ("en", (5, 3))])
def test_a_new_box_has_two_common_words_and_a_par_that_common_words_reach(default, name, shape):
    lexicon = api.open_lexicon(name, workspace=default)
    puzzles = api.new_boxes(count=12, seed=1, sides=shape[0], side_length=shape[1], lexicon=lexicon)
    assert len({word for puzzle in puzzles for word in puzzle.solution}) == 24
    for puzzle in puzzles:
        assert list(map(len, puzzle.sides)) == [shape[1]] * shape[0] and not list(KIND.check(puzzle, lexicon, None))
        assert {api.lookup_word(word, lexicon=lexicon).tier for word in puzzle.solution} == {"common"}
        assert api.solve_boxed(puzzle.sides, lexicon=lexicon).length == 2 <= puzzle.par <= 7


def test_the_editors_solutions_are_found(default, written):
    puzzles = [json.loads(line) for line in gzip.decompress(reference("boxed.jsonl.gz").read_bytes()).splitlines()]
    lexicon = api.open_lexicon(workspace=default)
    assert sum(api.solve_boxed(each["sides"], lexicon=lexicon).length in (1, 2) for each in puzzles) >= 59
    for puzzle in puzzles:
        words = api.open_word_list(written("\n".join(puzzle["words"])))
        assert tuple(map(str.lower, puzzle["solution"])) in api.iter_boxed(puzzle["sides"], lexicon=words)
