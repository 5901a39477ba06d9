"""Running the application, on loopback alone."""

import socket
import sys
from collections.abc import Callable

import uvicorn

from puzzlemill.errors import InputError
from puzzlemill.front.routes import SECONDS
from puzzlemill.text.files import FilePath
from puzzlemill.web.app import create_app


def serve(
    port: int = 8000, *, workspace: FilePath | None = None, on_ready: Callable[[str], object] = lambda _: None
) -> None:
    """Serves until it is interrupted. `on_ready` is given the address; port 0 takes any that is free."""
    if not 0 <= port <= 65_535:
        raise InputError(f"a port is from 0 to 65535, not {port}")
    app = create_app(workspace)
    # With the protocol named, asyncio turns off Nagle's algorithm, which would hold each answer back for 40 ms.
    with socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP) as listener:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            listener.bind(("127.0.0.1", port))
            listener.listen()
        except OSError as error:
            remedy = "choose another with --port"
            raise InputError(f"port {port} cannot be used ({error.strerror})", remedy=remedy) from None
        # A quick request takes the GIL some dozens of times, and each time waits this long for a search in Python.
        sys.setswitchinterval(0.0005)
        config = uvicorn.Config(
            app,
            log_level="warning",
            ws="none",
            proxy_headers=False,
            timeout_keep_alive=60,
            timeout_graceful_shutdown=int(SECONDS),
        )
        on_ready(f"http://127.0.0.1:{listener.getsockname()[1]}/")
        uvicorn.Server(config).run([listener])
