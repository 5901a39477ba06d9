"""What the chain's step, and the scoring of its pairs, take from config.yaml and data/raw/."""

from puzzlemill.lexicon.declaration import LENDER, Declaration, Source, defined
from puzzlemill.puzzles.chain.pair_rows import BANNED, PAIRS

_PROMPT = (
    "Common two-word phrases, expressions and compound nouns that everyone knows, in random order:\n"
    "peanut butter, jet lag, santa claus, wedding ring, hang out, polar bear, social media, cough syrup, lucky charm, "
    "grand canyon, speed limit, sleeping bag, give up, french toast, laundry basket, crash course, tennis racket, "
    "fairy tale, cold feet, pencil sharpener, tax refund,"
)

DECLARATION = Declaration(
    settings={
        "plurals": defined("endings", default={}),
        "plural_ending": {"type": "string", "minLength": 1, "default": None},
        LENDER: {"type": "string", "default": None},
        "closed": {"type": "boolean", "default": None},
        "joints": {"type": "array", "items": {"type": "string", "minLength": 1}, "default": ["s"]},
    },
    sources={
        "phrases": Source("puzzles.chain.phrases", is_guarded=True),
        "bigrams": Source("puzzles.chain.bigrams", is_guarded=True),
        "model_pairs": Source("puzzles.chain.model_pairs"),
        "function_words": Source("puzzles.chain.function_words"),
        "not_phrases": Source("puzzles.chain.not_phrases"),
        "offensive": Source("offensive.lists", is_guarded=True),
        "sensitive": Source("sensitive.lists", is_guarded=True),
        "pairs": Source(own_file=PAIRS),
    },
    unordered=["joints"],
    query_files=[BANNED],
    sections={
        "scoring": {
            "lexicon": {"type": "string"},
            "model": {"type": "string", "minLength": 1, "default": "HuggingFaceTB/SmolLM2-1.7B"},
            "prompt": {"type": "string", "minLength": 1, "default": _PROMPT},
            "frequency": {"type": "number", "minimum": 0, "maximum": 1, "default": 5e-7},
            "continuations": {"type": "integer", "minimum": 0, "default": 10_000},
            "pairs": {"type": "integer", "minimum": 1, "default": 4_000_000},
        }
    },
)
