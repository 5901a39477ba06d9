"""The web page and its JSON API. `create_app` and `serve` are public; docs/web.md describes them."""

from puzzlemill.web.app import create_app
from puzzlemill.web.server import serve

__all__ = ["create_app", "serve"]
