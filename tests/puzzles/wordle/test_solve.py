import pickle
import random

import pytest
from support import InMemory, inputs, word_table
from wordle_twin import feedback, groups, is_legal, lexicon, random_words

from puzzlemill.api import InputError, InputWarning, export_wordle, play_wordle, review_wordle, solve_wordle
from puzzlemill.puzzles.wordle.assistant.guesses import AS_PROBE
from puzzlemill.puzzles.wordle.assistant.kernel import LOSS, Adviser
from puzzlemill.puzzles.wordle.build import build
from puzzlemill.puzzles.wordle.kernel import Table
from puzzlemill.puzzles.wordle.kernel import Words as KernelWords
from puzzlemill.puzzles.wordle.setup import Setup

RILLS = ["drill", "frill", "grill", "krill", "prill"]


def fitting(clues, source, **options):
    return [candidate.word for candidate in solve_wordle(clues, lexicon=source, limit=None, **options).candidates]


def test_a_grey_rules_out_its_own_position_too():
    assert fitting([("speed", "BBYBY")], lexicon(["under", "abide"])) == ["abide"]


@pytest.mark.parametrize("colours", ["bbyby", "⬛⬜🟨⬛️🟦"])
def test_ways_of_writing_colours(colours):
    assert fitting([("SPEED", colours)], lexicon(["under", "abide"])) == ["abide"]


@pytest.mark.parametrize(
    ("clues", "cause"),
    [
        ([("crate", "BYBB")], "5 letters, but 4 colours"),
        ([("crate", "BYBBX")], '"X" is not a colour'),
        ([("crate", "BBBBB"), ("cold", "BBBB")], '"cold" has 4 letters'),
        ([("cr4te", "BBBBB")], "letters only"),
        ([("cacti", "GGYYB"), ("caput", "GGBBY")], "after cacti=GGYYB, a guess must have c 2 times"),
    ],
)
def test_bad_clues(clues, cause):
    with pytest.raises(InputError, match=cause):
        solve_wordle(clues, lexicon=lexicon(["under"]), hard=True)


def test_hard_mode_lets_greys_return_and_yellows_stay():
    assert fitting([("tarse", "BGBBY"), ("pagle", "BGBYY")], lexicon(["camel"]), hard=True) == ["camel"]


def expected_cost(weights, guesses, hard, turns, first=None):
    """The least weighted guesses and losses, by trying everything. After the last turn, words go in order of weight."""
    if turns < 2 and not first:
        return sum(weight * (min(at + 1, 2) + LOSS * (at >= turns)) for at, weight in enumerate(weights.values()))
    costs = []
    for guess in [first] if first else guesses:
        parts = [(pattern, part) for pattern, part in groups(guess, weights).items() if part != [guess]]
        if first or len(parts[0][1] if parts else "") < len(weights):
            legal = ([g for g in guesses if not hard or is_legal(g, guess, pattern)] for pattern, _ in parts)
            rests = ({word: weights[word] for word in part} for _, part in parts)
            costs.append(
                sum(weights.values())
                + sum(expected_cost(*rest, hard, turns - 1) for rest in zip(rests, legal, strict=True))
            )
    return min(costs)


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("length", [3, 6])
def test_with_a_full_shortlist_the_kernel_finds_the_true_cost(hard, length):
    for seed in range(25):
        rng = random.Random(seed)
        words = random_words(rng, "abcdefgh", length, 12)
        weights = dict(zip(words[:7], sorted((rng.random() for _ in range(7)), reverse=True), strict=True))
        table = Table(KernelWords("".join(words), length), range(7), range(12), hard)
        adviser = Adviser(table, list(weights.values()), [0] * 12, 6, 64)
        for column, guess in enumerate(words):
            guesses, lost = adviser.cost(column, True)
            true_cost = expected_cost(weights, words, hard, 6, guess) / sum(weights.values())
            assert guesses + LOSS * lost == pytest.approx(true_cost, abs=0.005)


def test_a_probe_is_offered_where_it_is_better_but_not_in_hard_mode():
    source, clues = lexicon([*RILLS, "fudge"]), [("chill", "BBGGG")]
    result = solve_wordle(clues, lexicon=source)
    assert result.suggestions[0] == ("fudge", 0, pytest.approx(2.2, abs=0.001), 2, 0)
    assert solve_wordle(clues, lexicon=source, hard=True).guess in RILLS


def test_late_in_a_game_a_sure_win_beats_a_quicker_one():
    source, tiers = [*RILLS[:3], "fudge"], {"frill": "standard", "grill": "standard"}
    clues = [("chill", "BBGGG")]
    assert solve_wordle(clues, lexicon=lexicon(source, tiers=tiers)).guess == "drill"
    assert solve_wordle(clues * 4, lexicon=lexicon(source, tiers=tiers)).guess == "fudge"
    last = solve_wordle(clues * 5, lexicon=lexicon(source, tiers=tiers))
    assert (last.guess, last.suggestions[0].risk) == ("drill", pytest.approx(1 - last.candidates[0].probability))


def test_a_rare_probe_gives_way_and_a_struck_one_is_replaced():
    source, clues = lexicon([*RILLS, "fadge", "fudge"], tiers={"fadge": "rare"}), [("chill", "BBGGG")]
    assert solve_wordle(clues, lexicon=source).guess == "fudge"
    assert solve_wordle(clues, lexicon=source, exclude=["fudge", "other"]).guess == "fadge"
    assert fitting(clues, source, exclude="drill,FRILL") == RILLS[2:]
    with pytest.raises(InputError, match=r'"fugde" is not in the test list\. Did you mean fudge'):
        solve_wordle(clues, lexicon=source, exclude="fugde")
    assert solve_wordle(clues, lexicon=source, exclude=RILLS).reason == "every word that fits is excluded"


def test_a_tier_rules_out_rarer_guesses_until_only_they_can_win():
    source = lexicon([*RILLS, "fudge"], tiers={"fudge": "standard", "prill": "standard", "krill": "rare"})

    def suggested(tier, clues=(("chill", "BBGGG"),)):
        return {each.word for each in solve_wordle(clues, lexicon=source, tier=tier).suggestions}

    assert suggested("common") == {"drill", "frill", "grill"}
    assert suggested("standard") == {"drill", "frill", "grill", "prill", "fudge"}
    assert suggested("common", [("fudge", "BBBBB")]) == {"prill", "krill"}
    assert suggested("common", [("chill", "BBGGG,BBGGG")]) == {"drill", "frill", "grill"}


def test_with_both_lists_an_uncommon_guess_pays_nothing():
    source, clues = lexicon([*RILLS, "fadge", "fudge"], tiers={"fadge": "standard"}), [("chill", "BBGGG")]
    lists = {"answers": RILLS, "guesses": ["fudge", "fadge"]}
    game = Setup(source, **lists).game(5)
    assert AS_PROBE[game.marks[game.ids["fadge"]]] == 0
    assert solve_wordle(clues, lexicon=source, **lists).guess == "fudge"  # It is as good, and commoner.
    assert solve_wordle(clues, lexicon=source, exclude="fudge", **lists).guess == "fadge"
    assert solve_wordle(clues, lexicon=source, exclude="fudge", tier="common", **lists).guess in RILLS


def test_familiar_words_come_first_and_an_offensive_one_is_not_suggested():
    words = ["paris", "nasty", "cigar"]
    plain, flagged = (
        solve_wordle(lexicon=lexicon(words, tiers={"paris": "rare"}, offensive=o)) for o in ((), {"nasty"})
    )
    assert [candidate.word for candidate in plain.candidates] == ["nasty", "cigar", "paris"]
    assert (plain.guess, flagged.guess) == ("nasty", "cigar")
    assert [candidate[:2] for candidate in plain.candidates] == [candidate[:2] for candidate in flagged.candidates]
    assert sum(candidate.probability for candidate in plain.candidates) == pytest.approx(1)


def test_one_mistyped_tile_is_found():
    rng = random.Random(2)
    words = random_words(rng, "abcdefghijklmnop", 5, 300)
    source, found = lexicon(words), []
    for answer in words[:40]:
        clues = [(guess, feedback(guess, answer)) for guess in rng.sample(words[40:], 4)]
        turn, tile = rng.randrange(4), rng.randrange(5)
        guess, pattern = clues[turn]
        clues[turn] = guess, pattern[:tile] + rng.choice("GYB".replace(pattern[tile], "")) + pattern[tile + 1 :]
        result = solve_wordle(clues, lexicon=source)
        if not result.total:  # Now and then another word fits the clues as typed, or after another change.
            turn, tile, guess, pattern, word = result.mistake
            clues[turn - 1] = guess, pattern
            assert all(feedback(guess, word) == pattern for guess, pattern in clues)
            assert f"tile {tile} of {guess}" in result.reason
            found.append(word == answer)
    assert sum(found) > 30


def test_lists_take_the_place_of_the_lexicons_words():
    source = lexicon([*RILLS, "fudge"])
    with pytest.warns(InputWarning, match='skipped 1 word without 5 letters, such as "cat"'):
        result = solve_wordle(lexicon=source, answers=["trill", "drill", "cat", "grill", "frill"])
    assert (result.guess, {candidate.probability for candidate in result.candidates}) == ("fudge", {0.25})
    built = InMemory(build(inputs(word_table(RILLS), {"lengths": [5], "inflections": []})))
    assert fitting([], built, guesses=["krill", "drill", "brill"]) == ["drill", "krill"]
    assert fitting([], source, guesses=["brill"]) == [*RILLS, "fudge"]  # A list of the user's own is taken whole.
    beyond = solve_wordle([("drill", "BGGGG")], lexicon=None, answers=["drill"], guesses=["brill"])
    assert (beyond.guess, beyond.widened) == ("brill", "the guess list")
    assert solve_wordle([("BLÅST", "GGGGG")], lexicon=source, answers=["blåst"]).guess == "blåst"


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("length", [4, 7, 12])
def test_play_gives_the_assistants_own_guesses(hard, length):
    words = random_words(random.Random(length), "abcdefgh", length, 200)
    source = lexicon(words)
    result = play_wordle([*words[:30], words[0], "z" * length], lexicon=source, hard=hard)
    assert (result.games, result.failed) == (32, 1)
    assert result.mean == sum(len(guesses) for _, guesses in result.results[:31]) / 31
    for answer, guesses in result.results[:31]:
        clues = [(guess, feedback(guess, answer)) for guess in guesses]
        assert [solve_wordle(clues[:turn], lexicon=source, hard=hard).guess for turn in range(len(clues))] == list(
            guesses
        )


def test_review_tells_skill_from_luck():
    source = lexicon([*RILLS, "fudge"])
    wasted, lucky = review_wordle(["zzzzz", "krill"], lexicon=source, answers=RILLS)
    assert wasted == ("zzzzz", "BBBBB", 5, "fudge", 0, 50)
    assert lucky == (
        "krill",
        "GGGGG",
        1,
        "fudge",
        60,
        90,
    )  # It expects 2.6 guesses and not 2.2, and wins one time in five.
    assert [turn.skill for turn in review_wordle("fudge,drill,drill", lexicon=source, answers=RILLS)] == [100, 100]
    assert [turn.guess for turn in review_wordle([*RILLS, "fudge", "brill"], lexicon=source)] == [*RILLS, "fudge"]
    with pytest.raises(InputError, match="other guesses follow"):
        review_wordle(["drill", "frill", "drill"], lexicon=source)


def test_plain_inflections_are_unlikely():
    words = ["cat", "cats", "bra", "bras", "brass", "hop", "hopped", "cry", "cried", "creed", "cree", "cigar"]
    inflections = [{"weight": 0.1, "endings": {"s": [""], "ed": ["", "e"], "ied": ["y"]}}]
    table = word_table(words, tiers={"cree": "rare"})
    built = build(inputs(table, {"lengths": [4, 5, 6], "inflections": inflections})).tables["wordle/words.parquet"]
    assert {word for word, weight in built.select("word", "weight").rows() if weight > 0.5} == {
        "brass",
        "creed",
        "cigar",
    }


def test_the_dictionary_follows_frequency_alone(tmp_path):
    table = word_table(["rugby", "books", "cold", "roman"], tiers={"rugby": "rare"})
    artifacts = build(inputs(table, {"lengths": [5], "inflections": []}))
    assert export_wordle(tmp_path / "new/d.pickle", lexicon=InMemory(artifacts)) == 3
    for data in ((tmp_path / "new/d.pickle").read_bytes(), artifacts.exports["wordle/dictionary.pickle"]):
        assert pickle.loads(data) == {
            "rugby": {"r": {0}, "u": {1}, "g": {2}, "b": {3}, "y": {4}, "prev": "", "next": "books"},
            "books": {"b": {0}, "o": {1, 2}, "k": {3}, "s": {4}, "prev": "rugby", "next": "roman"},
            "roman": {"r": {0}, "o": {1}, "m": {2}, "a": {3}, "n": {4}, "prev": "books", "next": ""},
            "FIRST_WORD": "rugby",
        }
    links = artifacts.tables["wordle/words.parquet"].select("prev", "word", "next").rows()
    assert links == [(None, "rugby", "books"), ("rugby", "books", "roman"), ("books", "roman", None)]
    letters = artifacts.tables["wordle/letters.parquet"].filter(word="books", letter="o")
    assert letters["position"].to_list() == [1, 2]
