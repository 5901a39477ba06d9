"""What the chain's step takes from config.yaml and data/raw/."""

from puzzlemill.lexicon.declaration import Declaration, Source, defined
from puzzlemill.puzzles.chain.pair_rows import BANNED, PAIRS

DECLARATION = Declaration(
    settings={"plurals": defined("endings", default={})},
    sources={
        "phrases": Source("puzzles.chain.phrases", is_guarded=True),
        "bigrams": Source("puzzles.chain.bigrams", is_guarded=True),
        "function_words": Source("puzzles.chain.function_words"),
        "offensive": Source("offensive.lists", is_guarded=True),
        "pairs": Source(own_file=PAIRS),
    },
    query_files=[BANNED],
)
