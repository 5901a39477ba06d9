import random
from collections import Counter

import pytest

from puzzlemill.errors import InputError, InputWarning
from puzzlemill.front.new import earlier_puzzles
from puzzlemill.front.variety import Limit, Run, Variety

VARIETY = Variety("toy", lambda record: record["words"], [Limit(1, 3), Limit(2, 8)])


def test_a_word_is_worn_exactly_when_using_it_would_break_a_limit():
    rng, run, made = random.Random(1), Run(VARIETY), []
    for _ in range(200):
        recent = {limit: Counter(made[-(limit.within - 1) :]) for limit in VARIETY.limits}
        worn = {word for word in "abcdef" if any(recent[limit][word] >= limit.times for limit in recent)}
        assert run.worn() == worn == set(filter(run.is_worn, "abcdef"))
        made.append(rng.choice(sorted(set("abcdef") - worn)))
        run.add({"words": made[-1:]})


def test_earlier_puzzles_of_other_kinds_do_not_count(written):
    lines = '{"words": ["a"]}\r\n\n{"kind": "other", "words": ["b"]}\n{"complete": true}\n{"words": [1]}\n'
    assert Run(VARIETY, earlier_puzzles(written(lines), VARIETY)).worn() == {"a"}
    with pytest.warns(InputWarning, match="holds no toy puzzle"):
        earlier_puzzles(written('{"start": "cold"}'), VARIETY)
    with pytest.raises(InputError, match="line 2: this is not JSON"):
        earlier_puzzles(written('{"words": []}\ncold warm'), VARIETY)
