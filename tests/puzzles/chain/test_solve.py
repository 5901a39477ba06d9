import itertools
import random
from array import array

import pytest
from support import file, inputs, word_table

from puzzlemill.api import InputError, InputWarning, iter_chains, new_chains, solve_chain
from puzzlemill.deadline import Deadline
from puzzlemill.puzzles.chain import slots
from puzzlemill.puzzles.chain import solve as solver
from puzzlemill.puzzles.chain.build import build
from puzzlemill.puzzles.chain.index import INDEX, ChainIndex, Hint, Pairs
from puzzlemill.puzzles.chain.kernel import STRENGTHS
from puzzlemill.puzzles.chain.render import chain_lines
from puzzlemill.puzzles.chain.solve import ChainSearch

WORDS = ["".join(letters) for letters in itertools.product("abc", repeat=2)]


def built(words, plurals=None, offensive=(), **texts):
    files = {role: [file(text, role)] for role, text in texts.items()}
    return build(inputs(word_table(words, offensive=offensive), {"plurals": plurals or {}}, files))


def column(artifacts, name):
    return {
        (a, b): value for a, b, value in artifacts.tables["chain/pairs.parquet"].select("parent", "child", name).rows()
    }


def plain_chains(strengths, path, end, length):
    """Depth-first search, with nothing clever."""
    if len(path) == length:
        return [tuple(path)] if path[-1] == end else []
    onward = [child for parent, child in strengths if parent == path[-1] and child not in path]
    return [chain for child in onward for chain in plain_chains(strengths, [*path, child], end, length)]


@pytest.mark.parametrize("seed", range(8))
def test_the_search_agrees_with_plain_depth_first_search(seed):
    rng = random.Random(seed)
    counted, banned = (rng.sample(list(itertools.permutations(WORDS, 2)), count) for count in (32, 8))
    own = rng.sample(list(itertools.permutations([*WORDS, "åa"], 2)), 8)
    bigrams = "\n".join(f"{a} {b} {rng.randint(1, 999)}" for a, b in counted)
    artifacts = built(WORDS, offensive={"cc"}, bigrams=bigrams, pairs="\n".join(map(",".join, own)))
    strengths = {
        pair: value for pair, value in column(artifacts, "strength").items() if pair in own or pair not in banned
    }
    assert set(strengths) == {*counted} - {*banned} | {*own}
    pairs = Pairs(ChainIndex(artifacts.indexes[INDEX]), own + own, banned)
    for _ in range(40):
        start, end, length = rng.choice(WORDS), rng.choice(WORDS), rng.randint(2, 7)
        hints = rng.choices(["", "", "", "", "a", "b"], k=length - 2)
        expected = [
            chain
            for chain in plain_chains(strengths, [start], end, length)
            if all(map(str.startswith, chain[1:], hints))
        ]
        scores = sorted((sum(map(strengths.get, itertools.pairwise(chain))) for chain in expected), reverse=True)
        search = ChainSearch(pairs, start, end, list(map(Hint, hints)), Deadline(None))
        everything, best = search.solve(None, False), search.solve(3, False)
        assert sorted(chain.words for chain in search.chains()) == sorted(expected)
        assert [chain.score for chain in everything.chains] == pytest.approx(scores)
        assert best.chains == everything.chains[:3]
        assert search.solve(1, True).total == everything.total == len(expected)
        assert (best.reason is None) == bool(expected)
        assert all(plain_chains(strengths, [start], end, other) for other in best.lengths)
        assert all(
            word in {chain[at] for chain in expected} for at, slot in enumerate(best.slots, 1) for word, _ in slot
        )


def test_both_ways_of_weighing_a_slots_words_agree_where_no_word_can_repeat(monkeypatch):
    rng = random.Random(1)
    layers = [["s"], ["aa", "ab", "ac"], ["ba", "bb", "bc"], ["e"]]
    links = [pair for layer in itertools.pairwise(layers) for pair in itertools.product(*layer)]
    artifacts = built([*WORDS, "s", "e"], bigrams="\n".join(f"{a} {b} {rng.randint(200, 999)}" for a, b in links))
    search = ChainSearch(Pairs(ChainIndex(artifacts.indexes[INDEX]), []), "s", "e", [Hint()] * 2, Deadline(None))
    counted = search.slots()
    monkeypatch.setattr(slots, "_FEW", 0)
    assert [dict(slot) for slot in search.slots()] == [pytest.approx(dict(slot)) for slot in counted]
    assert 0 < sum(dict(counted[0]).values()) <= 1


def test_no_chain_gives_the_nearest_lengths():
    result = solve_chain("a", "z", 4, pairs=["az", "ab", "bc", "cd", "dz"])
    assert result.lengths == (2, 5)
    assert result.reason.endswith("; the nearest lengths that have one are 2 and 5")


def test_each_source_of_pairs():
    words = ["ice", "cream", "cold", "cap", "age", "cone", "the", "up", "by", "pass", "cube", "cubes"]
    texts = {
        "phrases": "ice cream\nice-cold\nice_cap\nIce Age\nice cream cone\nice floe\nice ice\nby pass",
        "function_words": "the\nby",
    }
    with pytest.warns(InputWarning, match="skipped 1 entry: line 7"):
        texts["bigrams"] = "first,second,count\nice,cream,900\nthe,ice,5000\nice,up,3\nice,cubes,40\nby,ice,9\nice,9"
        artifacts = built(words, {"s": [""]}, pairs="ice,cream,rink", **texts)
    assert {" ".join(pair): sources for pair, sources in column(artifacts, "sources").items()} == {
        "by pass": ["phrases"],
        "ice age": ["phrases"],
        "ice cap": ["phrases"],
        "ice cold": ["phrases"],
        "ice cream": ["bigrams", "pairs", "phrases"],
        "ice cube": ["bigrams"],
        "ice cubes": ["bigrams"],
        "ice rink": ["pairs"],
        "ice up": ["bigrams"],
    }
    strengths = column(artifacts, "strength")
    assert strengths["ice", "rink"] == 7 > max(strengths["ice", "cap"], strengths["ice", "cube"])


def test_a_phrase_is_offensive_word_by_word_or_joined():
    lists = {"phrases": "hell cat\nblow job\ngolden shower\ngolden cat", "offensive": "golden shower"}
    words = word_table(["hell", "cat", "blow", "job", "golden", "shower", "blowjob"], offensive={"hell", "blowjob"})
    artifacts = build(inputs(words, {"plurals": {}}, {role: [file(text)] for role, text in lists.items()}))
    assert [pair for pair, strength in column(artifacts, "strength").items() if strength] == [("golden", "cat")]
    assert [pair for pair, strong in column(artifacts, "strong").items() if strong] == [("golden", "cat")]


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


@pytest.mark.parametrize("limit", [1, 6, 7, 8, 50, 10**8])
def test_a_long_list_comes_in_order_a_batch_at_a_time(monkeypatch, limit):
    rng = random.Random(limit)
    links = rng.sample(list(itertools.permutations(WORDS, 2)), 60)
    artifacts = built(WORDS, bigrams="\n".join(f"{a} {b} {rng.choice([1, 999])}" for a, b in links[15:]))
    search = ChainSearch(
        Pairs(ChainIndex(artifacts.indexes[INDEX]), links[:15]), "aa", "cc", [Hint()] * 3, Deadline(None)
    )
    everything = search.solve(None, False).chains
    monkeypatch.setattr(solver, "_BATCH", 7)
    assert len(everything) > 50
    assert search.solve(limit, False).chains == everything[:limit]


def test_a_huge_limit_streams_until_time_is_up(monkeypatch):
    deadline = Deadline(None)
    pairs = Pairs(None, itertools.permutations("abcdefghijklmnopqrstuvwxyz", 2))
    monkeypatch.setattr(solver, "_BATCH", 7)
    search = ChainSearch(pairs, "a", "z", [Hint()] * 10, deadline)
    chains = search.listing(10**8)
    assert len(set(itertools.islice(chains, 100))) == 100
    deadline.has_passed = lambda: True
    assert (list(chains), search.result(10**8, False).complete) == ([], False)


def set_strengths(index, strengths):
    links = zip(array("I", index["rows"][1]), strengths, strict=True)
    index["rows"][1] = array("I", [link - link % STRENGTHS + strength for link, strength in links]).tobytes()


def test_more_words_than_a_graph_can_number_are_refused(monkeypatch):
    monkeypatch.setattr("puzzlemill.puzzles.chain.index.MOST_WORDS", 2)
    with pytest.raises(InputError, match="more than 2 different words"):
        Pairs(None, [("aa", "ab"), ("ab", "ac")])


def test_a_weak_link_is_marked_and_lowers_the_percentages_beside_it():
    def answer(strength):
        index = built(["aa", "ab", "ac"], bigrams="aa ab 5\nab ac 5").indexes[INDEX]
        set_strengths(index, [500, strength])
        return ChainSearch(Pairs(ChainIndex(index), []), "aa", "ac", [Hint()], Deadline(None)).solve(1, False)

    sound, shaky = answer(500), answer(100)
    assert (sound.chains[0].weak, shaky.chains[0].weak) == ((), (1,))
    assert shaky.slots[0][0].probability < 0.5 < sound.slots[0][0].probability
    assert next(chain_lines(shaky.chains)) == "aa -> ab -> ac  (weak: ab ac)"


def test_the_fitted_power_evens_out_a_slots_words():
    index = built(["aa", "ab", "ac", "ad"], bigrams="aa ab 5\naa ac 5\nab ad 5\nac ad 5").indexes[INDEX]
    index |= {"power": 0.5, "trust": [0, 0, 0, 0]}
    set_strengths(index, [600, 400, 500, 500])
    (slot,) = ChainSearch(Pairs(ChainIndex(index), []), "aa", "ad", [Hint()], Deadline(None)).solve(1, False).slots
    # One chain weighs 100 times the other, and the root of that is 10. Weights of 0 give a trust of a half.
    assert [word.probability for word in slot] == pytest.approx([10 / 22, 1 / 22], abs=0.001)


def test_an_unknown_end_and_what_it_may_mean_are_shown_in_their_right_form():
    with pytest.raises(InputError, match=r'"καλως" is in none of the pairs.*καλος'):
        solve_chain("ΚΑΛΩΣ", "ΤΙΜΗΣ", 3, pairs=[("καλος", "λογος"), ("λογος", "τιμης")])


def test_words_are_played_folded_and_returned_in_their_right_form():
    assert solve_chain("ΚΑΛΟΣ", "ΤΙΜΗΣ", 3, pairs=[("καλος", "λογος"), ("λογος", "τιμης")]).chains[0].words == (
        "καλος",
        "λογος",
        "τιμης",
    )
    turkish = [("KADIN", "İŞÇİ"), ("işçi", "SINIFI")]
    (puzzle,) = new_chains(length=3, pairs=turkish, language="tr")
    assert (puzzle.solution, puzzle.language) == (("kadın", "işçi", "sınıfı"), "tr")
