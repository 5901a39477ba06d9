import itertools
import random

import pytest
from support import file, word_table

from puzzlemill.api import InputError, iter_chains, solve_chain
from puzzlemill.chain.build import build
from puzzlemill.chain.index import INDEX, ChainIndex, Pairs
from puzzlemill.chain.solve import Search

WORDS = ["".join(letters) for letters in itertools.product("abc", repeat=2)]


def plain_chains(strengths, path, end, length):
    """Depth-first search, with nothing clever."""
    if len(path) == length:
        return [tuple(path)] if path[-1] == end else []
    onward = [child for parent, child in strengths if parent == path[-1] and child not in path]
    return [chain for child in onward for chain in plain_chains(strengths, [*path, child], end, length)]


@pytest.mark.parametrize("seed", range(8))
def test_the_search_agrees_with_plain_depth_first_search(seed):
    rng = random.Random(seed)
    built, own = (rng.sample(list(itertools.permutations(WORDS, 2)), count) for count in (28, 4))
    phrases, mine = ("\n".join(map(" ".join, pairs)) for pairs in (built, own))
    artifacts = build(word_table(WORDS, offensive={"cc"}), [file(phrases)], [file(mine)], "")
    table = artifacts.tables["chain/pairs.parquet"].select("parent", "child", "strength")
    strengths = {(parent, child): strength for parent, child, strength in table.rows()}
    assert set(strengths) == {*built, *own}
    pairs = Pairs(ChainIndex(artifacts.indexes[INDEX]), own)
    for _ in range(25):
        start, end, length = rng.choice(WORDS), rng.choice(WORDS), rng.randint(2, 7)
        expected = plain_chains(strengths, [start], end, length)
        scores = sorted((sum(map(strengths.get, itertools.pairwise(chain))) for chain in expected), reverse=True)
        search = Search(pairs, start, end, [bool] * (length - 2), None)
        everything, best = search.solve(None, False), search.solve(3, False)
        assert sorted(chain.words for chain in search.chains()) == sorted(expected)
        assert [chain.score for chain in everything.chains] == pytest.approx(scores)
        assert best.chains == everything.chains[:3]
        assert search.solve(1, True).total == everything.total == len(expected)
        assert (best.reason is None) == bool(expected)


def test_phrases_need_two_words_of_the_lexicon_and_no_capital():
    phrases = file("ice cream\nice-cold\nice_cap\nIce Age\nice cream cone\nice floe\nice ice", "phrases.txt")
    table = word_table(["ice", "cream", "cold", "cap", "age", "cone"])
    artifacts = build(table, [phrases], [file("ice,cream,rink", "pairs.csv")], "")
    assert dict(artifacts.tables["chain/pairs.parquet"].select("child", "sources").rows()) == {
        "cap": ["phrases.txt"],
        "cold": ["phrases.txt"],
        "cream": ["pairs.csv", "phrases.txt"],
        "rink": ["pairs.csv"],
    }
    assert artifacts.indexes == build(table, [phrases], [], "").indexes


@pytest.mark.parametrize(
    ("hint", "expected"),
    [("", "can candy scoot"), ("CA", "can candy"), ("can.", "can"), ("s__o_", "scoot"), ("c__", "can"), ("x", "")],
)
def test_hints(hint, expected):
    pairs = [pair for word in ("can", "candy", "scoot") for pair in (("tin", word), (word, "store"))]
    assert [
        chain.words[1] for chain in solve_chain("tin", "store", 3, hints=[hint], pairs=pairs).chains
    ] == expected.split()


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ({"length": 1}, "2 to 30 words"),
        ({"length": 31}, "2 to 30 words"),
        ({"hints": ["a", "b"]}, "1 hidden word, but there are hints for 2"),
        ({"hints": ["a*"]}, "is not a hint"),
        ({"end": "gaot"}, "Did you mean goat?"),
    ],
)
def test_bad_questions(question, cause):
    with pytest.raises(InputError, match=cause):
        solve_chain(**{"start": "mountain", "end": "goat", "length": 3, **question}, pairs=[("mountain", "goat")])


def test_a_search_without_end_stops_at_its_timeout():
    pairs = list(itertools.permutations("abcdefghijklmnopqrstuvwxyz", 2))
    result = solve_chain("a", "z", 20, pairs=pairs, count=True, timeout=0.2)
    assert not result.complete
    assert len(result.chains) == min(result.total, 10)
    with pytest.raises(TimeoutError):
        list(iter_chains("a", "z", 20, pairs=pairs, timeout=0.01))
    assert solve_chain("a", "z", 20, pairs=pairs).complete
