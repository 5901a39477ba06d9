"""What a puzzle's routes are made of: the types of their questions and replies.

A question only bounds the work that a request may ask for. The solvers make all other checks, as for any caller.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, create_model

from puzzlemill.deadline import Deadline
from puzzlemill.front.arguments import Function, defaults_of, options_of
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.text.objects import Json
from puzzlemill.text.wording import sentence

SECONDS = 5.0  # For a search, which then answers with what it has; and for a request's body to arrive.

Shelf = Callable[[str], Lexicon]  # Gives the built lexicon of a name, as it is published now.

Text = Annotated[str, Field(max_length=200)]
Texts = Annotated[list[Text], Field(max_length=3000)]
Number = Annotated[int, Field(ge=-1000, le=1000)]
Limit = Annotated[int, Field(ge=0, le=5000, description="How many results to list. Totals never depend on it.")]

_BOUNDED: dict[Any, Any] = {  # An option's type in a request, by its type in Python.
    bool: bool,
    int: Number,
    int | None: Number | None,
    str: Text,
    str | None: Text | None,
    Iterable[str]: Texts,
    Sequence[int]: Annotated[list[Number], Field(max_length=100)],
}
_SHARED: dict[str, Any] = {  # The keywords that mean the same everywhere.
    "lexicon": Text,
    "tier": Annotated[Text, Field(description="The rarest words to use: common, standard or rare.")],
    "limit": Limit,
    "timeout": Annotated[float, Field(gt=0, le=SECONDS, description="After this, the answer is the best so far.")],
    "seed": Annotated[int | None, Field(description="The same seed and build give the same puzzle.")],
}


class Question(BaseModel):
    """The body of a request. Its keys are the keywords of a public function, and an unknown key is a mistake."""

    model_config = ConfigDict(extra="forbid")

    def keywords(self, shelf: Shelf) -> dict[str, Any]:
        """The keywords for that function, with the lexicon opened."""
        return {name: shelf(value) if name == "lexicon" else value for name, value in self}


class Reply(BaseModel):
    """The body of an answer, for the OpenAPI description. A key with a default is left out where it says nothing."""

    model_config = ConfigDict(extra="allow")  # A key that the command line gains is passed on, even if not described.


class Answer(Reply):
    """The reply to a search, which may run out of time or find nothing."""

    complete: bool = True
    reason: str | None = None


class Likely(Reply):
    word: str
    probability: float
    offensive: bool = False


AnyQuestion = TypeVar("AnyQuestion", bound=Question)


def with_options_of(function: Function, **example: Any) -> Callable[[type[AnyQuestion]], type[AnyQuestion]]:
    """Gives a question a key for each option of `function` that it does not declare itself, and an `example`."""
    kinds = {
        name: Annotated[_BOUNDED[kind], Field(description=sentence(option.help))]
        for name, kind, option in options_of(function)
        if option.served
    } | _SHARED
    defaults = {
        name: list(value) if isinstance(value, tuple) else value for name, value in defaults_of(function).items()
    }
    defaults |= {name: value for name, value in (("lexicon", "en"), ("timeout", SECONDS)) if name in defaults}

    def extended(question: type[AnyQuestion]) -> type[AnyQuestion]:
        names = [name for name in defaults if name in kinds and name not in question.model_fields]
        keys: dict[str, Any] = {name: (kinds[name], defaults[name]) for name in names}
        config = {"json_schema_extra": {"examples": [example]}}
        return create_model(
            question.__name__, __base__=question, __doc__=question.__doc__, __cls_kwargs__=config, **keys
        )

    return extended


def first_made(generator: Function, as_json: Callable[[Any], Json], keywords: dict[str, Any]) -> Json:
    """The reply of a `new` route: one puzzle, or the reason that there is none."""
    deadline = Deadline(keywords["timeout"])
    for puzzle in generator(**keywords):
        return as_json(puzzle)
    if deadline.has_passed():
        return {"complete": False, "reason": "time ran out with no puzzle made"}
    return {"complete": True, "reason": f"no such puzzle could be made from the {keywords['lexicon'].name} lexicon"}
