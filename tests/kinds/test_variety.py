import random
from collections import Counter

from puzzlemill.kinds.variety import Limit, Run

LIMITS = [Limit(1, 3), Limit(2, 8)]


def test_a_word_is_worn_exactly_when_using_it_would_break_a_limit():
    rng, run, made = random.Random(1), Run(list, LIMITS, ()), []
    for _ in range(200):
        recent = {limit: Counter(made[-(limit.within - 1) :]) for limit in LIMITS}
        worn = {word for word in "abcdef" if any(recent[limit][word] >= limit.times for limit in recent)}
        assert run.worn() == worn == set(filter(run.is_worn, "abcdef"))
        made.append(rng.choice(sorted(set("abcdef") - worn)))
        run.add(made[-1])
