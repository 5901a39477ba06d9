"""The application: the page's files, each puzzle's routes, and every failure as one line of JSON."""

import asyncio
import json
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path
from string import Template
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, HTMLResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from puzzlemill import __version__
from puzzlemill.errors import NotBuiltError, PuzzlemillError
from puzzlemill.front.arguments import Function
from puzzlemill.front.routes import SECONDS, Question, Reply, Route
from puzzlemill.kinds.printing import entry_of, glossary_json, paper_json
from puzzlemill.kinds.routes import new_route
from puzzlemill.pages.texts import Texts
from puzzlemill.puzzles import FRONT_PAGE, KINDS, PUZZLES, SUMMARIES, kind_named, module_of, static_folder
from puzzlemill.text.files import FilePath
from puzzlemill.text.objects import Json
from puzzlemill.web.guard import IMPORT_MAP, Guard, RefusalError
from puzzlemill.web.shelf import Shelf


class Error(Reply):
    """The one line that the command line would print. Its `cause`, `file`, `line`, `remedy` and `option` may follow."""

    error: str


class Lexicon(Reply):
    name: str
    words: int
    puzzles: list[str]


class Lexicons(Reply):
    build: str
    lexicons: list[Lexicon]


ROUTES = [each for puzzle in PUZZLES for each in vars(module_of(puzzle, "routes")).values() if isinstance(each, Route)]
ROUTES += [new_route(kind_named(name), SUMMARIES[f"new {name}"]) for name in KINDS]

_STATIC = Path(__file__).with_name("static")
_THREADS = 32  # Searches at once. More wait their turn.
_PATIENCE = 3 * SECONDS  # For that wait and the search together.
_ERRORS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Error, "description": "Bad input"},
    503: {"model": Error, "description": "Nothing is built, or the server is too busy"},
}
_ABOUT = "Each answer is the object that the command line prints with --json. A question with none has a reason."


def create_app(workspace: FilePath | None = None) -> FastAPI:
    """The ASGI application. It answers from whatever build is current in `workspace`."""
    # FastAPI's own pages of documentation load their scripts from other sites.
    app = FastAPI(title="puzzlemill", version=__version__, description=_ABOUT, docs_url=None, redoc_url=None)
    shelf, pool = Shelf(workspace), ThreadPoolExecutor(_THREADS, "search")
    app.add_middleware(Guard)
    for error in (RefusalError, PuzzlemillError, RequestValidationError, HTTPException):
        app.add_exception_handler(error, _refused)

    @app.get("/api/lexicons", response_model=Lexicons, responses=_ERRORS, operation_id="lexicons")
    def lexicons() -> Json:
        """The current build, and what it has for each lexicon."""
        return shelf.contents()

    for route in ROUTES:
        name = route.answer.__name__
        about: dict[str, Any] = {"name": name, "operation_id": name, "description": route.answer.__doc__}
        post = app.post(f"/api/{route.path}", response_model=route.reply, responses=_ERRORS, **about)
        post(_endpoint(route, shelf, pool))
    for puzzle in PUZZLES:
        app.mount(f"/static/{puzzle}", StaticFiles(directory=static_folder(puzzle)))
        for path in ("", puzzle) if puzzle == FRONT_PAGE else (puzzle,):
            app.get(f"/{path}", include_in_schema=False)(_page(puzzle, shelf))
    for name in KINDS:
        app.post(f"/play/{name}", include_in_schema=False)(_game_endpoint(name, shelf, pool))
    app.get("/docs", include_in_schema=False)(lambda: FileResponse(_STATIC / "docs.html"))
    app.mount("/static", StaticFiles(packages=[("puzzlemill.web", "static"), ("puzzlemill.pages", "static")]))
    return app


def _page(puzzle: str, shelf: Shelf) -> Callable[[], Response]:
    """The endpoint of a puzzle's page: the shell that all the pages share, around the puzzle's form."""
    links = (f'<a href="/{name}">{name.capitalize()}</a>' for name in dict.fromkeys([FRONT_PAGE, *PUZZLES]))
    shell, form = (
        path.read_text("utf-8") for path in (_STATIC / "index.html", Path(static_folder(puzzle), "form.html"))
    )
    parts = {"puzzle": puzzle, "links": "\n    ".join(links), "form": form, "imports": IMPORT_MAP}
    return lambda: HTMLResponse(Template(shell).substitute(parts, texts=Texts("en", shelf.workspace).script()))


def _endpoint(route: Route, shelf: Shelf, pool: ThreadPoolExecutor) -> Function:
    """The endpoint that works out a route's answer, and writes it out, on a thread of the pool."""

    def work(question: Question) -> str:
        answer = route.answer(question, shelf.lexicon)
        reply = route.reply.model_validate(answer if isinstance(answer, dict) else answer.whole())
        return reply.model_dump_json(exclude_unset=True)

    async def endpoint(question: Any) -> Response:
        return await _awaited(pool.submit(work, question))

    endpoint.__annotations__["question"] = route.question  # FastAPI reads the body by it.
    return endpoint


def _game_endpoint(name: str, shelf: Shelf, pool: ThreadPoolExecutor) -> Function:
    """The endpoint that gives the page all that it needs to play the puzzle in a link. It is no part of the API."""
    kind = kind_named(name)

    def work(link: dict[str, str]) -> str:
        lexicon = cache(lambda: shelf.lexicon(link.get("lexicon", "en")))
        puzzle, changes = kind.linked(link, lexicon)
        language, meanings = "en", {}
        with suppress(RefusalError, NotBuiltError):  # A hive needs no build.
            language, meanings = lexicon().letters.language, glossary_json(kind, puzzle, lexicon())
        texts, (data, words) = Texts(language, shelf.workspace), kind.game(puzzle, lexicon)
        game = {"kind": name, **data, **changes, **paper_json(entry_of(kind, puzzle, texts)), **meanings}
        return json.dumps(game | {"texts": texts.all(), "list": words and words.make()})

    async def endpoint(link: dict[str, str]) -> Response:
        return await _awaited(pool.submit(work, link))

    return endpoint


async def _awaited(text: Future[str]) -> Response:
    """The response with the JSON `text`, once a thread has made it."""
    try:
        return Response(await asyncio.wait_for(asyncio.wrap_future(text), _PATIENCE), media_type="application/json")
    except TimeoutError:
        raise RefusalError(503, f"no answer came in {_PATIENCE:g} seconds: the server is busy") from None


async def _refused(_: Request, error: Exception) -> Response:
    match error:
        case RefusalError():
            return error.response
        case HTTPException():
            response = RefusalError(error.status_code, error.detail).response
            response.headers.update(error.headers or {})
            return response
        case RequestValidationError():
            first = error.errors()[0]
            if first["type"] == "json_invalid" or len(first["loc"]) == 1:
                return RefusalError(422, "the body must be a JSON object, sent as application/json").response
            key, cause = ".".join(map(str, first["loc"][1:]))[:60], first["msg"]
            return RefusalError(422, f"{key}: {cause}", cause=cause, option=key.partition(".")[0]).response
    return RefusalError(400, str(error), **error.fields() if isinstance(error, PuzzlemillError) else {}).response
