"""The bodies of answers, for the OpenAPI description. A key with a default is left out where it has nothing to say."""

from pydantic import BaseModel, ConfigDict


class Reply(BaseModel):
    """A key that the command line gains is passed on, even before it is described here."""

    model_config = ConfigDict(extra="allow")


class Error(Reply):
    """The one line that the command line would print."""

    error: str


class Lexicon(Reply):
    name: str
    words: int
    puzzles: list[str]


class Lexicons(Reply):
    build: str
    lexicons: list[Lexicon]


class Answer(Reply):
    complete: bool = True
    reason: str | None = None


class OneLadder(Reply):
    words: list[str]
    steps: int | None = None


class Ladders(Answer):
    steps: int | None
    count: int
    ladders: list[OneLadder]
    uncommon: list[str] = []
    common_ladder: OneLadder | None = None
    rare_steps: int | None = None
    notes: list[str] = []


class Likely(Reply):
    word: str
    probability: float
    offensive: bool = False


class Suggestion(Reply):
    word: str
    probability: float
    expected: float
    worst: int
    risk: float


class Mistake(Reply):
    turn: int
    tile: int
    guess: str
    pattern: str
    word: str


class Advice(Reply):
    guess: str | None
    count: int
    candidates: list[Likely]
    suggestions: list[Suggestion] = []
    widened: str | None = None
    mistake: Mistake | None = None
    reason: str | None = None


class GridWord(Reply):
    word: str
    score: int
    paths: list[list[tuple[int, int]]]
    tier: str = "common"
    offensive: bool = False


class GridWords(Answer):
    score: int
    count: int
    words: list[GridWord]
    tiles: list[list[str]]
    missing: list[str] = []
    rarer: int = 0


class OneChain(Reply):
    words: list[str]
    score: float


class Chains(Answer):
    chains: list[OneChain]
    count: int | None = None
    slots: list[list[Likely]] = []
    lengths: list[int] = []


class Hex(Reply):
    number: int
    word: str
    ring: str
    slot: str
    direction: str
    choices: int | None = None
    why: str | None = None


class Hexes(Reply):
    hexes: list[Hex]


class Hives(Answer):
    count: int
    solutions: list[Hexes]
    steps: list[Hex] = []
    partial: Hexes | None = None
    left_over: list[str] = []


class HiveHint(Reply):
    hint: Hex | None
    reason: str | None = None


class NewLadder(Answer):
    start: str = ""
    end: str = ""
    steps: int = 0
    solution: list[str] = []


class NewChain(Answer):
    start: str = ""
    end: str = ""
    length: int = 0
    hints: list[str] = []
    solution: list[str] = []


class NewHive(Answer):
    puzzle: str = ""
    solution: Hexes | None = None
    difficulty: str = ""
    dead_ends: int = 0


class NewGrid(Answer):
    board: str = ""
    score: int = 0
    count: int = 0


class NewSearch(Answer):
    board: str = ""
    solution: list[GridWord] = []
