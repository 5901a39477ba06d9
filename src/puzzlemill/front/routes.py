"""What a puzzle's routes are made of. A request's keys come from a public function, and a reply's from its result.

The types of a request only bound the work that it may ask for. The solvers make all other checks, as for any caller.
"""

import inspect
from collections.abc import Callable, Iterable, Sequence
from types import UnionType
from typing import Annotated, Any, NamedTuple, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field, create_model

from puzzlemill.front.arguments import Function, options_of
from puzzlemill.lexicon.opening import BuiltLexicon
from puzzlemill.text.objects import Json, LongJson
from puzzlemill.text.wording import sentence

SECONDS = 5.0  # For a search, which then answers with what it has; and for a request's body to arrive.

# Gives the built lexicon of a name, as it is published now. Its `workspace` is the one that is being served.
Shelf = Callable[[str], BuiltLexicon]
Key = tuple[Any, Any]  # The type of a key, and its default, which is `...` if the key must be there.

Text = Annotated[str, Field(max_length=200)]
Words = Annotated[list[Text], Field(max_length=3000)]
Listed = Words | Annotated[str, Field(max_length=60_000)]  # Entries, or a list as it was pasted.
Number = Annotated[int, Field(ge=-1000, le=1000)]
Limit = Annotated[int, Field(ge=0, le=5000, description="How many results to list. Totals never depend on it.")]

_BOUNDED: dict[Any, Any] = {  # An argument's type in a request, by its type in Python.
    bool: bool,
    int: Number,
    int | None: Number | None,
    str: Text,
    str | None: Text | None,
    Iterable[str]: Words,
    Iterable[str] | None: Words | None,
    Sequence[str]: Words,
    str | Iterable[str] | None: Listed | None,
    Sequence[int]: Annotated[list[Number], Field(max_length=100)],
}
_SHARED: dict[str, Any] = {  # The keywords that mean the same everywhere.
    "lexicon": Text,
    "tier": Annotated[Text, Field(description="The rarest words to use: common, standard or rare.")],
    "language": Annotated[Text | None, Field(description="Whose rules of case apply, as in tr.")],
    "limit": Limit,
    "timeout": Annotated[float, Field(gt=0, le=SECONDS, description="After this, the answer is the best so far.")],
    "seed": Annotated[int | None, Field(description="The same seed and build give the same puzzle.")],
}


class Question(BaseModel):
    """The body of a request. An unknown key is a mistake."""

    model_config = ConfigDict(extra="forbid")

    def arguments(self, shelf: Shelf) -> dict[str, Any]:
        """The arguments for the route's function, with the lexicon opened."""
        return {name: shelf(value) if name == "lexicon" else value for name, value in self}


class Reply(BaseModel):
    """The body of an answer, for the OpenAPI description. A key with a default is left out where it says nothing."""

    model_config = ConfigDict(extra="allow")  # A key that the command line gains is passed on, even if not described.


Handler = Callable[[Question, Shelf], Json | LongJson]


class Route(NamedTuple):
    """`POST /api/<path>`. The server takes every one that a puzzle's `routes` module holds."""

    path: str
    question: type[Question]
    reply: type[Reply]
    answer: Handler  # Its name and docstring go into the OpenAPI description.


def route(path: str, function: Function, reply: Any, example: Json, **keys: Key) -> Callable[[Handler], Route]:
    """Makes a route whose request has the arguments of `function`. `keys` replace any that differ in a request."""
    parameters = inspect.signature(function).parameters
    kinds = {name: _BOUNDED.get(each.annotation) for name, each in parameters.items() if each.kind != each.KEYWORD_ONLY}
    for name, kind, option in options_of(function):
        bounded = Annotated[kind, Field(ge=0, le=option.most)] if option.most else _BOUNDED.get(kind)
        kinds[name] = Annotated[bounded, Field(description=sentence(option.help))] if option.served else None
    fields: dict[str, Any] = {}
    for name, parameter in parameters.items():
        default = {"lexicon": "en", "timeout": SECONDS}.get(name, parameter.default)
        if kind := _SHARED.get(name) or kinds.get(name):
            fields[name] = kind, ... if default is parameter.empty else default
    fields |= keys
    title, config = path.title().replace("/", ""), {"json_schema_extra": {"examples": [example]}}
    question = create_model(title, __base__=Question, __cls_kwargs__=config, **fields)
    return lambda answer: Route(path, question, reply, answer)


def reply_like(result: Any, **keys: Key) -> Any:
    """The reply that has a key for each field of the named tuple `result`. `keys` add to those, or replace them."""
    fields: dict[str, Any] = {
        "count" if name == "total" else name: (as_json(kind), result._field_defaults.get(name, ...))
        for name, kind in result.__annotations__.items()
    }
    fields |= keys
    return create_model(f"{result.__name__}Reply", __base__=Reply, **fields)


def as_json(kind: Any) -> Any:
    """A type with a reply in place of each named tuple in it."""
    if get_origin(kind) is UnionType:
        return as_json(get_args(kind)[0]) | None
    if get_origin(kind) is tuple:
        return get_origin(kind)[tuple(map(as_json, get_args(kind)))]
    return reply_like(kind) if hasattr(kind, "_fields") else kind
