import json
import random
import re
from xml.etree import ElementTree

import pytest
from hive_twin import SLOTS, pairs, ring, rings, solutions
from support import CHECKOUT, reference

from puzzlemill import api
from puzzlemill.api import InputError, draw_hive, hint_hive, solve_hive
from puzzlemill.puzzles.hive.geometry import shape_of
from puzzlemill.puzzles.hive.puzzle import parse_puzzle

EXAMPLE = (CHECKOUT / "examples/hive.txt").read_text("utf-8")


def random_hive(rng):
    """Random letters in a small hive, so few that words repeat and read alike in several ways."""
    rows = rng.choice([[1], [2, 1], [1, 2, 1], [2, 3, 2], [3, 2]])
    shape, alphabet = shape_of(rows), rng.choice(["abå", "abcdå", "abcdefgh"])
    letters = rng.choices(alphabet[:2] if sum(rows) < 4 else alphabet + "xy", k=len(shape.points))
    lines, bank, givens = [f"rows: {' '.join(map(str, rows))}"], [], {}
    for number, cells in enumerate(shape.cells, 1):
        slot, direction, own = rng.choice(SLOTS), rng.choice(["cw", "ccw"]), "".join(letters[cell] for cell in cells)
        word = next(word for word in sorted(rings(own)) if ring(word, slot, direction) == own)
        if rng.random() < 0.3:
            is_turned = rng.random() < 0.6
            givens[number] = word, {own} if is_turned else rings(word)
            lines.append(f"given: {number} {word}" + f" {slot} {direction}" * is_turned)
        else:
            bank.append(word)
    repeated = [word for word, _ in givens.values()] if rng.random() < 0.5 else []
    return "\n".join([*lines, *bank, *repeated]), solutions(rows, bank, givens)


def test_the_search_agrees_with_a_plain_one():
    for seed in range(200):
        text, expected = random_hive(random.Random(seed))
        result = solve_hive(text, limit=None)
        assert (result.total, set(map(pairs, result.solutions))) == (len(expected), expected), seed
        assert all(ring(hex.word, hex.slot, hex.direction) == hex.ring for hex in result.solutions[0])
        if hex := hint_hive(text).hex:
            assert {solution[hex.number - 1] for solution in expected} == {(hex.word, hex.ring)}


def test_the_published_hives():
    for name, expected in json.loads(reference("hive/solutions.json").read_text("utf-8")).items():
        result = solve_hive(api.read_hive(reference(f"hive/{name}.txt")))
        assert sorted([list(pair) for pair in pairs(solution)] for solution in result.solutions) == sorted(expected)


def test_the_fewest_placed_words_are_called_misplaced():
    for seed in range(200):
        rng = random.Random(seed)
        text, expected = random_hive(rng)
        shape, givens, bank = parse_puzzle(text)
        free = sorted(set(range(1, len(shape.cells) + 1)) - {given.hex + 1 for given in givens})
        solution, placed, texts = rng.choice(sorted(expected)), {}, []
        for number in rng.sample(free, rng.randint(0, len(free))):
            word = solution[number - 1][0] if rng.random() < 0.8 else rng.choice(bank)
            lie = [rng.choice(SLOTS), rng.choice(["cw", "ccw"])] if rng.random() < 0.4 else []
            placed[number] = {(word, each) for each in ([ring(word, *lie)] if lie else rings(word))}
            texts.append(":".join([str(number), word, *lie]))
        wrong = [{number for number in placed if each[number - 1] not in placed[number]} for each in expected]
        result, hint = solve_hive(text, placed=texts), hint_hive(text, placed=texts)
        assert (set(result.misplaced) in wrong, result.total) == (True, wrong.count(set())), seed
        assert (len(result.misplaced), hint.misplaced) == (min(map(len, wrong)), result.misplaced), seed


def test_a_right_word_is_not_blamed_among_countless_solutions():
    placed = ["1:aaaaab:top:cw", "9:aaaaab:top:cw", "24:aaaaaa", "25:aaaaaa"]
    assert solve_hive("rows: 4 3 4 3 4 3 4\n" + "aaaaab " * 24 + "aaaaaa", placed=placed).misplaced in {(24,), (25,)}


def test_hints_lead_to_the_solution_and_steps_follow_it():
    result, given = solve_hive(EXAMPLE, steps=True), []
    assert (result.total, sorted(hex for hex, _ in result.steps)) == (1, list(result.solutions[0]))
    assert result.steps[0].choices == 1
    while hex := (hint := hint_hive(EXAMPLE, given=given)).hex:
        assert hex in result.solutions[0]
        given.append(f"{hex.number}:{hex.word}:{hex.slot}:{hex.direction}")
    assert (len(given), hint.why) == (24, "every hex is given")


def test_any_one_mistyped_word_is_named():
    (solution,) = solve_hive(EXAMPLE).solutions
    shape = shape_of((4, 3, 4, 3, 4, 3, 4))
    for hex in solution:
        slot = next(slot for slot, cell in enumerate(shape.cells[hex.number - 1]) if len(shape.sharers[cell]) > 1)
        place = int(ring("012345", hex.slot, hex.direction)[slot])
        typo = hex.word[:place] + "q" + hex.word[place + 1 :]
        result = solve_hive(EXAMPLE.lower().replace(hex.word, typo), lexicon=())
        assert (result.total, len(result.left_over), len(result.partial)) == (0, 1, 24)
        assert (result.left_over, result.suspect) == ((typo,), typo)
        assert re.fullmatch(
            re.search(rf'"{typo}" is left over, and hex {hex.number} needs (\w+)', result.reason)[1].replace("_", "."),
            hex.ring,
        )


@pytest.mark.parametrize("is_built", [False, True])
def test_the_suspect_is_nearly_always_the_mistyped_word(default, is_built):
    lexicons = [api.open_lexicon(name, workspace=default) for name in ("en", "sv")] if is_built else ()
    rng, named = random.Random(1), []
    for word in parse_puzzle(EXAMPLE).bank:
        at = rng.randrange(5)
        for middle in (word[at + 1] + word[at], word[at] + rng.choice("abcdefghijklmnoprstuvyåäö")):
            typo = word[:at] + middle + word[at + 2 :]
            if not (result := solve_hive(EXAMPLE.lower().replace(word, typo), lexicon=lexicons)).total:
                named.append(result.suspect == typo)
    assert sum(named) >= (1 if is_built else 0.85) * len(named) > 30


def test_a_given_word_in_the_wrong_place_is_named_and_no_word_suspected():
    result = solve_hive(EXAMPLE.replace("bottom-right ccw", "top cw"), lexicon=())
    assert (result.suspect, '"ruttna" does not lie in hex 17' in result.reason) == (None, True)


def test_a_hopeless_bank_still_gets_an_answer():
    result = solve_hive(" ".join(letter * 6 for letter in "abcdefghijklmnopqrstuvwxy"), timeout=1)
    assert result.total == 0
    assert len(result.partial) + len(result.left_over) == 25


@pytest.mark.parametrize(
    ("text", "given", "cause"),
    [
        ("rows: 2\nabcdef\nabcde", [], 'line 3: "abcde" has 5 letters, but a hex takes 6'),
        ("rows: 2\nabcdef abc4ef", [], '"abc4ef" is not a word'),
        ("abcdef " * 23, ["1:ghijkl"], "the bank has 23 words, but this hive needs 24 besides the given word"),
        ("rows: 2\nabcdef", ["3:ghijkl"], "there is no hex 3, for this hive has 1 to 2"),
        ("rows: 2\ngiven: 1 abcdef left", [], '"left" is not a slot'),
        ("rows: 2\ngiven: 1 abcdef\nghijkl", ["1:ghijkl"], 'hex 1 is given both "ghijkl" and "abcdef"'),
        ("rows: 2\ngiven: 1 abcdef top cw", ["2:ghijkl"], '"abcdef" in hex 1 and "ghijkl" in hex 2 disagree'),
        ("rows: 4 4", [], "is no shape"),
        ("rows: 2000 2001", [], "the limit is 2,000"),
    ],
)
def test_bad_input(text, given, cause):
    with pytest.raises(InputError, match=cause):
        solve_hive(text, given=given)


def test_the_picture_has_every_hexagon_and_letter():
    picture = ElementTree.fromstring(draw_hive(solve_hive(EXAMPLE).solutions[0]))
    texts = [element.text for element in picture.findall(".//{*}text")]
    assert (len(picture.findall(".//{*}polygon")), sum(map(str.isalpha, texts)), texts[24]) == (
        25 + 25,
        72,
        "25",
    )  # With darts.


def test_a_given_word_keeps_its_six_letters_in_a_hive_file():
    text = "rows: 2\ngiven: 1 straße top cw\nGARDEN\n"
    assert parse_puzzle(text).text() == text
