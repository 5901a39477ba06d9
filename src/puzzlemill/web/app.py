"""The application: the page's files, a route for each of `answers`, and every failure as one line of JSON."""

import asyncio
import inspect
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from puzzlemill import __version__
from puzzlemill.errors import PuzzlemillError
from puzzlemill.text.files import FilePath
from puzzlemill.text.objects import Json
from puzzlemill.web import answers, replies
from puzzlemill.web.guard import SECONDS, Guard, RefusalError
from puzzlemill.web.shelf import Shelf

_STATIC = Path(__file__).with_name("static")
_PAGES = ("", "wordle", "ladder", "grid", "chain", "hive")
_THREADS = 32  # Searches at once. More wait their turn.
_PATIENCE = 3 * SECONDS  # For that wait and the search together.
_ERRORS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": replies.Error, "description": "Bad input"},
    503: {"model": replies.Error, "description": "Nothing is built, or the server is too busy"},
}
_ABOUT = "Each answer is the object that the command line prints with --json. A question with none has a reason."


def create_app(workspace: FilePath | None = None) -> FastAPI:
    """The ASGI application. It answers from whatever build is current in `workspace`."""
    # FastAPI's own pages of documentation load their scripts from other sites.
    app = FastAPI(title="puzzlemill", version=__version__, description=_ABOUT, docs_url=None, redoc_url=None)
    shelf, pool = Shelf(workspace), ThreadPoolExecutor(_THREADS, "search")
    app.add_middleware(Guard)
    for kind in (RefusalError, PuzzlemillError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refused)

    @app.get("/api/lexicons", response_model=replies.Lexicons, responses=_ERRORS, operation_id="lexicons")
    def lexicons() -> Json:
        """The current build, and what it has for each lexicon."""
        return shelf.contents()

    for path, (answer, reply) in answers.ROUTES.items():
        endpoint = _endpoint(answer, reply, shelf, pool)
        names: dict[str, Any] = {
            "name": answer.__name__,
            "operation_id": answer.__name__,
            "description": answer.__doc__,
        }
        app.post(f"/api/{path}", response_model=reply, responses=_ERRORS, **names)(endpoint)
    for path in _PAGES:
        app.get(f"/{path}", include_in_schema=False)(lambda: FileResponse(_STATIC / "index.html"))
    app.get("/docs", include_in_schema=False)(lambda: FileResponse(_STATIC / "docs.html"))
    app.mount("/static", StaticFiles(directory=_STATIC))
    return app


def _endpoint(
    answer: Callable[[Any, Shelf], Json], reply: type[BaseModel], shelf: Shelf, pool: ThreadPoolExecutor
) -> Callable[..., Any]:
    """Runs `answer`, and writes out what it returns, on a thread of the pool."""

    def work(question: BaseModel) -> str:
        return reply.model_validate(answer(question, shelf)).model_dump_json(exclude_unset=True)

    async def endpoint(question: Any) -> Response:
        try:
            text = await asyncio.wait_for(asyncio.wrap_future(pool.submit(work, question)), _PATIENCE)
        except TimeoutError:
            raise RefusalError(503, f"no answer came in {_PATIENCE:g} seconds: the server is busy") from None
        return Response(text, media_type="application/json")

    endpoint.__annotations__["question"] = inspect.get_annotations(answer)["question"]  # FastAPI reads the body by it.
    return endpoint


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
            return RefusalError(422, f"{'.'.join(map(str, first['loc'][1:]))[:60]}: {first['msg']}").response
    return RefusalError(400, str(error)).response
