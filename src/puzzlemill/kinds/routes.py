"""The route of a kind."""

from puzzlemill.front.routes import Question, Route, Shelf, as_json, reply_like, route
from puzzlemill.kinds.contract import Kind, P, S
from puzzlemill.kinds.making import make
from puzzlemill.text.objects import Json
from puzzlemill.text.wording import sentence


def new_route(kind: Kind[S, P], summary: str) -> Route:
    """`new/KIND`, which answers with one puzzle, or else with only `complete` and `reason`."""

    def new(question: Question, shelf: Shelf) -> Json:
        given = question.arguments(shelf)
        given.update(kind.for_request(given, "lexicon" in question.model_fields_set))
        batch = make(kind, kind.settings(**given))
        return kind.to_json(batch.puzzles[0]) if batch.puzzles else {"complete": batch.complete, "reason": batch.reason}

    new.__name__, new.__doc__ = f"new_{kind.name}", sentence(summary)
    types = {name: field.annotation for name, field in reply_like(kind.puzzle).model_fields.items()}
    keys = {name: (as_json(each), None) for name, each in {"kind": str, **types, **kind.json_types}.items()}
    reply = reply_like(kind.puzzle, **keys | {"complete": (bool, True), "reason": (str | None, None)})
    return route(f"new/{kind.name}", kind.settings.__init__, reply, dict(kind.example))(new)
