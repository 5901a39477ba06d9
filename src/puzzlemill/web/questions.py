"""The bodies of requests. They bound the work that one may ask for, and leave all other checks to the solvers."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from puzzlemill.web.guard import SECONDS

Text = Annotated[str, Field(max_length=200)]
Texts = Annotated[list[Text], Field(max_length=3000)]
Number = Annotated[int, Field(ge=-1000, le=1000)]
Limit = Annotated[int, Field(ge=0, le=5000, description="How many results to list. Totals never depend on it.")]
Seconds = Annotated[float, Field(gt=0, le=SECONDS, description="After this, the answer is the best so far.")]
Seed = Annotated[int | None, Field(description="The same seed and build give the same puzzle.")]
Tier = Annotated[Text, Field(description="The rarest words to use: common, standard or rare.")]
Moves = Annotated[Texts, Field(description="Any of change, add, remove and anagram.")]
Size = Annotated[Text, Field(description="Rows and columns, as in 4x5.")]


def _example(**values: Any) -> ConfigDict:
    return ConfigDict(json_schema_extra={"examples": [values]})


class Question(BaseModel):
    """An unknown key is a mistake. No key names a file."""

    model_config = ConfigDict(extra="forbid")


class WithLexicon(Question):
    """A question about the words of a built lexicon."""

    lexicon: Text = "en"


class Ladder(WithLexicon):
    """Two ends."""

    model_config = _example(start="cold", end="warm")
    start: Text
    end: Text
    tier: Tier = "standard"
    moves: Moves = ["change"]
    avoid: Texts = []
    limit: Limit = 1


class Clue(Question):
    """A guess and its colours: G green, Y yellow, B grey."""

    guess: Text
    pattern: Text


class Wordle(WithLexicon):
    """The game so far."""

    model_config = _example(clues=[{"guess": "crate", "pattern": "BYBBY"}], limit=3)
    clues: Annotated[list[Clue], Field(max_length=20)] = []
    hard: bool = False
    length: Number | None = None
    exclude: Texts = []
    limit: Limit = 20


class Grid(WithLexicon):
    """A board."""

    model_config = _example(board="cat/ore/dgs", limit=3)
    board: Annotated[str, Field(description="Rows split by / or line ends. _ is a blank and . a hole.")]
    find: Annotated[Texts | None, Field(description="Look for these, and not the lexicon's words.")] = None
    straight: bool = False
    plain_q: bool = False
    squaredle: bool = False
    min_length: Number | None = None
    scoring: Annotated[Text, Field(description="classic, big or super.")] = "classic"
    tier: Tier = "standard"
    limit: Limit = 5000
    timeout: Seconds = SECONDS


class Chain(WithLexicon):
    """Two ends, and the length with both."""

    model_config = _example(start="snow", end="service", length=5, hints=["b", "r", "c"], limit=3)
    start: Text
    end: Text
    length: Number
    hints: Annotated[Texts, Field(description="One for each hidden word: sc, s__o__, can. or nothing.")] = []
    count: bool = False
    limit: Limit = 10
    timeout: Seconds = SECONDS


class HiveHint(Question):
    """A hive."""

    model_config = _example(
        puzzle="rows: 2 3 2\ngiven: 3 COLLIE bottom-left ccw\nCEASED FOOLED REFINE SALTER SELLER SILENT"
    )
    puzzle: Annotated[str, Field(description="The text of a hive file.")]
    given: Annotated[Texts, Field(description="More words in place, each like 14:genera:bottom-left:ccw.")] = []
    timeout: Seconds = SECONDS


class Hive(HiveHint):
    """A hive."""

    steps: bool = False
    limit: Annotated[Limit, Field(le=100)] = 10


class New(WithLexicon):
    """What every generator takes."""

    seed: Seed = None
    timeout: Seconds = SECONDS


class NewLadder(New):
    """The letters of a word, and the par."""

    length: Number = 4
    steps: Number = 5
    moves: Moves = ["change"]


class NewChain(New):
    """The words of the chain, both ends included."""

    length: Number = 7
    start: Text | None = None


class NewHive(New):
    """The hexes of each row."""

    rows: Annotated[list[Number], Field(max_length=100)] = [4, 3, 4, 3, 4, 3, 4]


class NewGrid(New):
    """A Boggle board to roll."""

    size: Size | None = None
    dice: Text | None = None
    min_words: Annotated[int, Field(ge=0, le=100_000)] = 0
    plain_q: bool = False


class NewSearch(New):
    """The words and phrases to hide."""

    model_config = _example(find=["ice cream", "waffle"], size="8x8")
    find: Texts
    size: Size = "15x15"
