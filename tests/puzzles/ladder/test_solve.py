import itertools
import random
from array import array
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import networkx as nx
import pytest
from ladder_twin import MOVES, graph_of, is_move, lexicon
from support import inputs, word_table

from puzzlemill.api import InputError, check_ladder, hint_ladder, iter_ladders, solve_ladder
from puzzlemill.puzzles.ladder import build, kernel
from puzzlemill.text.tiers import TIERS

MIXES = [mix for size in range(1, 5) for mix in itertools.combinations(MOVES, size)]


def shortest(graph, start, end, between):
    allowed = graph.subgraph({start, end, *between})
    return set(map(tuple, nx.all_shortest_paths(allowed, start, end))) if nx.has_path(allowed, start, end) else set()


def steps_of(ladders):
    return len(next(iter(ladders))) - 1 if ladders else None


@pytest.fixture(scope="module", params=range(3))
def random_list(request):
    """Words over a small alphabet, some more that are not in the list, their tiers, and the offensive ones."""
    rng = random.Random(request.param)
    spellings = ["".join(letters) for size in range(1, 5) for letters in itertools.product("abcå", repeat=size)]
    rng.shuffle(spellings)
    words, outsiders = spellings[:130], spellings[130:140]
    tiers = {word: rng.choices(TIERS, [6, 2, 1])[0] for word in words}
    offensive = set(rng.sample(words, 10))
    return words, outsiders, tiers, offensive, lexicon(words, tiers=tiers, offensive=offensive)


@pytest.mark.parametrize("moves", MIXES, ids=",".join)
def test_the_search_agrees_with_networkx(random_list, moves):
    words, outsiders, tiers, offensive, source = random_list
    graph, rng = graph_of(words + outsiders, moves), random.Random(str(moves))
    cost = {word: (word in offensive, TIERS.index(tiers[word]), at) for at, word in enumerate(words)}
    for _ in range(60):
        start = rng.choice(words + outsiders)
        fitting = [w for w in words if len(w) == len(start) or ("add" if len(w) > len(start) else "remove") in moves]
        end, tier, avoid = rng.choice(fitting or words), rng.choice(TIERS), rng.sample(words, rng.choice([0, 0, 8]))
        if not fitting:
            continue
        up_to = {t: [w for w in words if TIERS.index(tiers[w]) <= TIERS.index(t) and w not in avoid] for t in TIERS}
        expected, rules = shortest(graph, start, end, up_to[tier]), {"lexicon": source, "moves": moves, "avoid": avoid}

        result = solve_ladder(start, end, tier=tier, limit=3, **rules)
        listed = list(iter_ladders(start, end, tier=tier, **rules))
        assert (result.steps, result.total) == (steps_of(expected), len(expected))
        assert sorted(listed) == sorted(expected)
        assert list(result.ladders) == listed[:3]
        assert (result.reason is None) == bool(expected)
        hint = hint_ladder(start, end, tier=tier, **rules)
        assert hint[:2] == (listed[0][1] if result.steps else None, result.steps)
        worst = [max((cost[word] for word in ladder[1:-1]), default=None) for ladder in listed]
        assert worst == sorted(worst)

        rare = steps_of(shortest(graph, start, end, up_to["rare"]))
        assert result.rare_steps == (rare if rare != result.steps else None)
        if result.uncommon:
            common = shortest(graph, start, end, up_to["common"])
            assert result.common_ladder in (common or [None])
        if len(listed) and result.steps:
            assert check_ladder(listed[-1], **rules) == (True, result.steps, rare, None, None)


def test_the_tables_agree_with_networkx(random_list):
    words = random_list[0]
    table = build.build(inputs(word_table(words), {"endings": {}})).tables["ladder/neighbours.parquet"]
    for move, column in zip(MOVES, ("neighbours", "longer", "shorter", "anagrams"), strict=True):
        assert dict(table.select("word", column).rows()) == {
            a: [b for b in words if is_move(a, b, [move])] for a in words
        }
    parts = {(frozenset(part["word"]), part["component_size"][0]) for part in table.partition_by("component")}
    assert parts == {
        (frozenset(part), len(part)) for part in nx.weakly_connected_components(graph_of(words, ["change"]))
    }


def test_the_best_ladder_is_judged_by_its_rarest_word():
    # By the sum of ranks, "cot cog" would win.
    result = solve_ladder("cat", "dog", lexicon=lexicon("cot dag dat cog cat dog"))
    assert result.ladders == (("cat", "dat", "dag", "dog"),)


def test_an_offensive_word_is_used_only_if_nothing_else_is_as_short():
    source = lexicon("cot dat cat dot", offensive={"cot"})
    assert solve_ladder("cat", "dot", lexicon=source).ladders == (("cat", "dat", "dot"),)
    assert solve_ladder("cat", "dot", lexicon=source, avoid=["dat"]).ladders == (("cat", "cot", "dot"),)


def test_the_count_is_exact_past_64_bits():
    # 31 stages. Each turns "aa" into "bb" by way of five letters in turn: aa, ca, cb, bb.
    words = ["bb" * 31]
    for stage in range(31):
        words += ["bb" * stage + pair + "aa" * (30 - stage) for pair in ["aa", *(x + y for x in "cdefg" for y in "ab")]]
    result = solve_ladder("aa" * 31, "bb" * 31, lexicon=lexicon(words), limit=5)
    assert (result.steps, result.total, len(set(result.ladders))) == (93, 5**31, 5)


def test_a_ladder_longer_than_the_recursion_limit():
    letters = [chr(0x4E00 + at) for at in range(800)]
    words = [word for a, b in itertools.pairwise(letters) for word in (a + a, a + b)]
    assert list(iter_ladders(words[0], words[-1], lexicon=lexicon(words))) == [tuple(words)]


def test_moves_between_lengths_work_off_the_largest_component():
    solve = partial(solve_ladder, lexicon=lexicon("elk elks cat cot cots dots ivy"), moves=["change", "add"])
    assert [solve("cat", "dots").steps, solve("elk", "elks").steps, solve("cat", "elks").steps] == [3, 1, None]


@pytest.mark.parametrize("moves", [("change", "add"), ("add", "remove"), MOVES], ids=",".join)
def test_answers_do_not_depend_on_how_the_words_are_split_into_regions(monkeypatch, moves):
    rng = random.Random(1)
    spellings = ["".join(rng.choices("abcdefg", k=rng.randint(3, 5))) for _ in range(190)]
    words, outsiders = list(dict.fromkeys(spellings[:150])), spellings[150:]
    monkeypatch.setattr(build, "_REGION_SIZE", 6)
    source, graph = lexicon(words), graph_of({*words, *outsiders}, moves)
    assert sum("region" in name for name in source.files) > 5
    for start in words[:40] + outsiders:
        end = rng.choice([word for word in words if len(word) >= len(start) and word != start])
        result, allowed = solve_ladder(start, end, lexicon=source, moves=moves), graph.subgraph({start, *words})
        assert result.steps == steps_of(shortest(graph, start, end, words))
        assert result.unlisted_start == (None if start in words else start)
        ahead, behind = len(nx.descendants(allowed, start)), len(nx.ancestors(allowed, end))
        named = {start: (ahead, f"reaches {ahead} word"), end: (behind, f"is reached from {behind} word")}
        if result.reason and start not in words:
            assert result.reason == f'no neighbour of "{start}" leads to "{end}"'
        elif result.reason:
            word = result.reason.split('"')[1]
            assert result.reason.startswith(f'"{word}" {named[word][1] if named[word][0] else "has no neighbours"}')


def test_the_ends():
    assert (
        solve_ladder("HOG", "cog", lexicon=lexicon("cog"))._asdict().items()
        >= {"steps": 1, "unlisted_start": "hog"}.items()
    )
    assert solve_ladder("cog", "cog", lexicon=lexicon("cog"))[:3] == (0, 1, (("cog",),))
    with pytest.raises(InputError, match="--moves change,remove"):
        solve_ladder("cogs", "cog", lexicon=lexicon("cog cogs"))


@pytest.mark.parametrize(
    ("start", "end", "avoid", "reason"),
    [
        ("elk", "cat", [], '"elk" has no neighbours'),
        ("cat", "elk", [], '"elk" has no neighbours'),
        ("cat", "dot", ["cot"], '"cat" has no neighbours that may be used'),
        ("cat", "ivy", [], '"cat" reaches 2 words and "ivy" is reached from 1'),
        ("cat", "ivy", ["dot"], '"cat" reaches 1 word and "ivy" is reached from 1'),
    ],
)
def test_the_reason_for_no_ladder(start, end, avoid, reason):
    assert solve_ladder(start, end, lexicon=lexicon("cat cot dot elk ivy icy"), avoid=avoid).reason.startswith(reason)


def test_threads_share_a_lexicon(random_list):
    words, *_, source = random_list
    pairs = list(itertools.permutations([word for word in words if len(word) == 4][:30], 2))

    def solve(pair):
        return solve_ladder(*pair, lexicon=source)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solve, pairs)) == list(map(solve, pairs))


@pytest.mark.parametrize(
    ("offsets", "targets"), [([0, 1], [0]), ([0, 1, 2], [1]), ([0, 1, 2], [1, 2]), ([0, 9, 2], [1, 0]), ([], [])]
)
def test_the_kernel_refuses_arrays_that_lead_outside(offsets, targets):
    with pytest.raises(ValueError, match="move"):
        kernel.Move(2, array("I", offsets).tobytes(), array("I", targets).tobytes())


def test_a_list_with_too_many_links_is_refused(monkeypatch):
    monkeypatch.setattr(build, "MAX_LADDER_LINKS", 5)
    with pytest.raises(InputError, match="more than 5 ladder moves"):
        lexicon("cat cot cut")
