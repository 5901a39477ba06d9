"""How often a mistyped word of a hive is the `suspect`, with the built lexicons and with none.

usage: hive_typos.py [HIVE_FILE ...]

Half of the typos change one letter of a bank word to any other of the alphabet, and half swap two neighbouring letters.
Those that leave a solution are not counted. The hives are those of the files, and new ones in English and Swedish.
"""

import sys
from collections import Counter
from collections.abc import Sequence
from random import Random

from measure import CHECKOUT

from puzzlemill import api
from puzzlemill.puzzles.hive.puzzle import parse_puzzle

TYPOS, NEW_HIVES = 400, 40  # For each set of hives.


def mistyped(word: str, kind: str, alphabet: str, rng: Random) -> str:
    if kind == "swapped":
        at = rng.randrange(5)
        return word[:at] + word[at + 1] + word[at] + word[at + 2 :]
    at = rng.randrange(6)
    return word[:at] + rng.choice(alphabet) + word[at + 1 :]


def measure(title: str, texts: Sequence[str], alphabet: str, lexicons: Sequence[api.Lexicon]) -> None:
    rng, puzzles = Random(1), list(map(parse_puzzle, texts))
    named = {"built lexicons": Counter[str](), "no lexicon": Counter[str]()}
    for kind in ("changed", "swapped"):
        tried = 0
        while tried < TYPOS // 2:
            puzzle = rng.choice(puzzles)
            word, *others = rng.sample(puzzle.bank, len(puzzle.bank))
            typo = mistyped(word, kind, alphabet, rng)
            text = puzzle._replace(bank=tuple(sorted([typo, *others]))).text()
            if not (result := api.solve_hive(text, lexicon=lexicons)).total:
                tried += 1
                named["built lexicons"][kind] += result.suspect == typo
                named["no lexicon"][kind] += api.solve_hive(text, lexicon=()).suspect == typo
    for name, counts in named.items():
        kinds = ", ".join(f"{kind} {2 * count / TYPOS:.1%}" for kind, count in counts.items())
        print(f"{title:14}{name:16}{counts.total() / TYPOS:7.1%} of {TYPOS} ({kinds})")


def main(paths: list[str]) -> None:
    english, swedish = lexicons = [api.open_lexicon(name, workspace=CHECKOUT) for name in ("en", "sv")]
    if paths:
        measure("the files", list(map(api.read_hive, paths)), swedish.letters.alphabet, lexicons)
    for lexicon in (english, swedish):
        texts = [hive.puzzle for hive in api.new_hives(count=NEW_HIVES, seed=1, lexicon=lexicon)]
        measure(f"new, {lexicon.name}", texts, lexicon.letters.alphabet, lexicons)


if __name__ == "__main__":
    main(sys.argv[1:])
