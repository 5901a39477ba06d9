"""What every request passes before the application sees it: who may ask, and how much."""

import asyncio
import re
from base64 import b64encode
from hashlib import sha256

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from puzzlemill.front.routes import SECONDS

MAX_BODY = 64 * 1024
IMPORT_MAP = '{"imports": {"static/": "/static/"}}'  # The one inline script that a page may have.

# Another site can point its own name at 127.0.0.1, and its pages could then read the answers.
_OWN_HOST = r"(?i)(127\.0\.0\.1|localhost|\[::1\])(:[0-9]{1,5})?"
_SOURCES = f"default-src 'self'; script-src 'self' 'sha256-{b64encode(sha256(IMPORT_MAP.encode()).digest()).decode()}'"
_HEADERS = {
    "Content-Security-Policy": f"{_SOURCES}; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class RefusalError(Exception):
    """An HTTP status, the line that explains it, and any fields of the error behind it."""

    def __init__(self, status: int, message: str, **fields: object) -> None:
        super().__init__(message)
        self.response = JSONResponse(
            {key: _whole(value) for key, value in {"error": message, **fields}.items()}, status
        )


def _whole(value: object) -> object:
    """An error may quote half a character, which JSON lets a client send and UTF-8 cannot hold."""
    return value.encode(errors="backslashreplace").decode() if isinstance(value, str) else value


class Guard:
    """Middleware that refuses strangers and large or slow bodies, and keeps the page to its own server."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        try:
            _check_headers(Headers(scope=scope))
            unread = [{"type": "http.request", "body": await _body(receive)}]
        except RefusalError as refusal:
            return await refusal.response(scope, receive, send_guarded)

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, receive_again, send_guarded)


def _check_headers(headers: Headers) -> None:
    host = headers.get("host", "")
    if not re.fullmatch(_OWN_HOST, host):
        raise RefusalError(400, "this server answers only as 127.0.0.1 or localhost")
    if headers.get("origin", f"http://{host}").lower() != f"http://{host}".lower():
        raise RefusalError(403, "this server answers only its own page")


async def _body(receive: Receive) -> bytes:
    body, more = b"", True
    try:
        async with asyncio.timeout(SECONDS):
            while more and len(body) <= MAX_BODY:
                message = await receive()
                body, more = body + message.get("body", b""), message.get("more_body", False)
    except TimeoutError:
        raise RefusalError(408, f"the request took more than {SECONDS:g} seconds to arrive") from None
    if len(body) > MAX_BODY:
        raise RefusalError(413, f"the request is larger than {MAX_BODY >> 10} KiB, the limit here")
    return body
