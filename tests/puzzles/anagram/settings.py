"""What the anagram's step takes from config.yaml."""

from puzzlemill.lexicon.declaration import Declaration, Source

DECLARATION = Declaration(
    settings={"shortest": {"type": "integer", "default": 2}},
    sources={"banned": Source("puzzles.anagram.banned")},
)
