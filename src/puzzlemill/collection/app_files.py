"""The files by which a site can be added to a phone's home screen."""

import json
import struct
import zlib

from puzzlemill.collection.site_folder import keyed
from puzzlemill.pages.brand import Brand

_SIDE, _USUAL_COLOUR = 512, "#1f6b45"


def app_files(title: str, language: str, brand: Brand) -> tuple[dict[str, bytes], str, str]:
    """The files by name; and the names of the manifest and of the icon."""
    colour = brand.colour or _USUAL_COLOUR
    files = {(icon := keyed("icon.png", picture := _icon(colour))): picture}
    icons = [{"src": icon, "sizes": f"{_SIDE}x{_SIDE}", "type": "image/png"}]
    if brand.logo and brand.logo.format == "svg":
        icons.insert(0, {"src": keyed("logo.svg", brand.logo.data), "sizes": "any", "type": "image/svg+xml"})
    about = {"name": title, "lang": language, "start_url": "index.html", "display": "standalone", "icons": icons}
    manifest = json.dumps(about | {"theme_color": colour, "background_color": "#f7f6f2"}).encode()
    return files | {(name := keyed("app.json", manifest)): manifest}, name, icon


def _icon(colour: str) -> bytes:
    """A PNG of nine white tiles on `colour`. Phones take no SVG for a home screen, and it is not worth a library."""

    def chunk(name: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

    tiled = bytes(112 <= at < 400 and (at - 112) % 102 < 84 for at in range(_SIDE))
    rows = b"".join(b"\0" + (tiled if is_tile else bytes(_SIDE)) for is_tile in tiled)
    header = chunk(b"IHDR", struct.pack(">2I5B", _SIDE, _SIDE, 8, 3, 0, 0, 0))
    palette = chunk(b"PLTE", bytes.fromhex(f"{colour[1:]}ffffff"))
    return b"\x89PNG\r\n\x1a\n" + header + palette + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
