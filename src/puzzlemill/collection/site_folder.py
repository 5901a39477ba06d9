"""The folder of a site: which of its files are ours to replace, and how an edit of one is kept."""

import re
import warnings
import zlib
from collections.abc import Mapping
from itertools import count
from pathlib import Path

from puzzlemill.errors import InputWarning
from puzzlemill.store.atomic import in_the_way, write_file
from puzzlemill.store.workspace import CONFIG

PAGE, STYLE, WORKER = "index.html", "style.css", "offline.js"
# By these, a page and a script of data are known for ours.
PAGE_MARK, DATA_START = b'<script type="application/json" id="site">', b"document.currentScript.packed = "

_WORKER_START = b"// A site's service worker."
_KEYED = re.compile(r"(?:logo|style|icon|app)-([0-9a-f]{8})\.[a-z]+")
# The first release of sites signed nothing. Its icon, and the parts that it joined into a style.css, by size and CRC.
_FIRST_ICON = 213, 0x206DEB2F
_FIRST_STYLES = (
    *((7775, 0x8A1DA4DE), (4870, 0xE030B80F), (3318, 0x463C19F9), (1680, 0x4245B8D0)),
    *((4581, 0x3859B297), (2285, 0xB7B85227), (1723, 0xA7009442), (2750, 0x84612109)),
)


def mark(data: bytes) -> str:
    """A short name for a file's content."""
    return f"{zlib.crc32(data):08x}"


def keyed(name: str, data: bytes) -> str:
    """The name in a site of a file such as the publisher's logo.svg or style.css. It changes with the content."""
    return name.replace(".", f"-{mark(data)}.")


def signed(style: bytes) -> bytes:
    """A style sheet under a first line by which an edit shows."""
    advice = f"Each build replaces this file. Put your own rules in another, and name it as `style` in {CONFIG}."
    return f"/* {advice} {mark(style)} */\n".encode() + style


def check_site_folder(folder: Path) -> None:
    """Refuses a folder that has somebody else's page."""
    page = folder / PAGE
    if page.exists() and PAGE_MARK not in page.read_bytes():
        raise in_the_way(str(page))


def replace_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """Gives `folder` these `files`, and takes away those of ours that its page no longer needs.

    The page comes after all that it loads, so that a host serves a whole site throughout.
    """
    ours = {path for path in (*folder.glob("data/*.js"), *folder.glob("*.*")) if _is_as_written(path)}
    changed = [name for name in files if not (folder / name).is_file() or (folder / name).read_bytes() != files[name]]
    was_ours = bool(ours) or (folder / PAGE).exists()
    theirs = [path for path in map(folder.joinpath, changed) if path.exists() and path not in ours]
    for path in theirs:
        if path.suffix == ".js" or not was_ours:
            raise in_the_way(str(path))
    for path in theirs:
        if path.suffix == ".css":
            _keep_edit(path)
    for name in sorted(changed, key=PAGE.__eq__):
        write_file(str(folder / name), files[name])
    for path in ours.difference(map(folder.joinpath, files)):
        path.unlink()


def _is_as_written(path: Path) -> bool:
    """Whether a file other than the page is one that we wrote, and has not been edited."""
    if not path.is_file():
        return False
    if path.parent.name == "data" and path.suffix == ".js":
        return path.read_bytes().startswith(DATA_START)
    if path.name == WORKER:
        return path.read_bytes().startswith(_WORKER_START)
    if path.name == "icon.svg":
        return _opens_with(data := path.read_bytes(), *_FIRST_ICON) and len(data) == _FIRST_ICON[0]
    if path.name == STYLE:
        data = path.read_bytes().replace(b"\r\n", b"\n")  # As git may check it out.
        return data == signed(data.partition(b"\n")[2]) or _is_first_style(data)
    name = _KEYED.fullmatch(path.name)
    return name is not None and name[1] == mark(path.read_bytes())


def _opens_with(data: bytes, size: int, crc: int) -> bool:
    return zlib.crc32(data[:size]) == crc


def _is_first_style(data: bytes) -> bool:
    size = next((size for size, crc in _FIRST_STYLES if _opens_with(data, size, crc)), None)
    return size is not None and (size == len(data) or _is_first_style(data[size + 1 :]))


def _keep_edit(path: Path) -> None:
    """Copies an edited style sheet to beside its site, under a name that holds nothing else."""
    data, site = path.read_bytes(), path.parent
    names = (site.parent / f"edited-{site.name}{f'-{number}' * (number > 1)}.css" for number in count(1))
    copy = next(name for name in names if not name.exists() or name.read_bytes() == data)
    write_file(str(copy), data)
    remedy = f"To use your rules, put them in a file of their own, and name it as the collection's `style` in {CONFIG}"
    warnings.warn(InputWarning.about(str(path), f"had been edited, and is kept as {copy}", remedy=remedy), stacklevel=1)
