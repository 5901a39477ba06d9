"""Wordle's rules and its best strategy, written as plainly as can be, for the fast code to be compared with."""

import itertools
import math
from collections import defaultdict
from functools import cache

from support import InMemory, inputs, word_table

from puzzlemill.puzzles.wordle.build import build


def lexicon(words, **options):
    return InMemory(build(inputs(table := word_table(words, **options))), table)


def random_words(rng, letters, length, count):
    words = dict.fromkeys("".join(rng.choices(letters, k=length)) for _ in range(4 * count))
    return list(words)[:count]


def every_pattern(length):
    return map("".join, itertools.product("GYB", repeat=length))


@cache
def feedback(guess, answer):
    colours = ["G" if ours == theirs else "B" for ours, theirs in zip(guess, answer, strict=True)]
    spare = [letter for letter, colour in zip(answer, colours, strict=True) if colour == "B"]
    for at, letter in enumerate(guess):
        if colours[at] == "B" and letter in spare:
            spare.remove(letter)
            colours[at] = "Y"
    return "".join(colours)


def is_legal(word, guess, pattern):
    shown = [letter for letter, colour in zip(guess, pattern, strict=True) if colour != "B"]
    greens = all(ours == theirs for ours, theirs, colour in zip(word, guess, pattern, strict=True) if colour == "G")
    return greens and all(word.count(letter) >= shown.count(letter) for letter in shown)


def groups(guess, answers):
    parts = defaultdict(list)
    for answer in answers:
        parts[feedback(guess, answer)].append(answer)
    return parts


@cache
def best(answers, guesses, hard, turns=6, first=None):
    """The least (total, depth) by trying everything; None if no tree fits the turns."""
    if not turns:
        return None
    if len(answers) == 1 and not first:
        return 1, 1
    trees = []
    for guess in [first] if first else guesses:
        parts = groups(guess, answers)
        if len(parts) == 1 and not first:
            continue
        below = [
            best(tuple(part), tuple(g for g in guesses if not hard or is_legal(g, guess, pattern)), hard, turns - 1)
            for pattern, part in parts.items()
            if part != [guess]
        ]
        if None not in below:
            trees.append((len(answers) + sum(total for total, _ in below), 1 + max((d for _, d in below), default=0)))
    return min(trees, default=None)


@cache
def fewest_for_boards(boards, guesses, first=None):
    """The fewest guesses expected to win all `boards`, each of equally likely words, by trying everything."""
    if not boards:
        return 0
    costs = []
    for guess in [first] if first else guesses:
        cost, parts = 1, [groups(guess, words).values() for words in boards]
        for outcome in itertools.product(*parts):
            rest = tuple(tuple(part) for part in outcome if part != [guess])
            chance = math.prod(len(part) / len(words) for part, words in zip(outcome, boards, strict=True))
            cost += math.inf if rest == boards and not first else chance * fewest_for_boards(rest, guesses)
        costs.append(cost)
    return min(costs)
