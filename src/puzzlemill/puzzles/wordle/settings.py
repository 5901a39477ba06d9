"""What Wordle's step, and the ranking of its openers, take from config.yaml."""

from puzzlemill.lexicon.declaration import Declaration, Source, defined

_WEIGHT = {"type": "number", "minimum": 0, "maximum": 1}
_INFLECTION = {
    "type": "object",
    "additionalProperties": False,
    "required": ["weight", "endings"],
    "properties": {"weight": _WEIGHT, "endings": defined("endings")},
}
_OPENERS = {
    "type": ["integer", "string", "array"],
    "description": "a number, all, or a list of words such as [salet]",
    "minimum": 1,
    "pattern": "^all$",
    "minItems": 1,
    "items": {"type": "string"},
}

DECLARATION = Declaration(
    settings={
        "lengths": {"type": "array", "minItems": 1, "items": defined("length"), "default": [4, 5, 6, 7, 8]},
        "inflections": {"type": "array", "items": _INFLECTION, "default": []},
        "forms": {"type": "object", "additionalProperties": _WEIGHT, "default": {}},
        "openers": {**_OPENERS, "default": 20},
        "timeout": {"type": "number", "minimum": 0, "default": None},
    },
    sources={
        "answers": Source("puzzles.wordle.answers", is_guarded=True, is_word_list=True),
        "guesses": Source("puzzles.wordle.guesses", is_guarded=True, is_word_list=True),
    },
    unordered=["lengths"],
    sections={
        "ranking": {
            "lexicon": {"type": "string"},
            "length": defined("length", default=5),
            "hard": {"type": "boolean", "default": False},
            "openers": {**_OPENERS, "default": "all"},
            "shards": {"type": "integer", "minimum": 1, "maximum": 10_000, "default": 100},
            "threads": {"type": "integer", "minimum": 1, "maximum": 256, "default": 1},
        }
    },
)
