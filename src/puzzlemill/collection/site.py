"""A collection as static files to play, from any host or straight from the disk.

A page on the disk may neither fetch a file nor import a module by its path. So index.html carries the page's modules in
an import map, as data: addresses, and the puzzles and word lists are scripts, which a page may always load. Those are
deflated, which keeps a year small and its answers from a casual look.
"""

import json
import posixpath
import re
import shutil
import zlib
from base64 import b64encode
from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from puzzlemill.front.play import STATIC, WordsNeeded
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.puzzles import OWNERS, module_of
from puzzlemill.text.objects import Json

_OWN = Path(__file__).with_name("static")
_IMPORT = re.compile(r'(?m)(?<= from ")\.[^"]+(?=";$)')


def write_site(folder: str, title: str, records: Sequence[Mapping[str, Any]], lexicon: Lexicon) -> None:
    """Writes the site for `records`, the lines of a collection in order of date, into the empty `folder`."""
    root = Path(folder)
    (root / "data").mkdir()
    puzzles = {record["kind"]: OWNERS[f"new {record['kind']}"] for record in records}
    days: dict[str, dict[str, str]] = {}
    months: dict[str, Json] = {}
    lists: dict[str, WordsNeeded] = {}
    for record in records:
        date, kind = record["date"], record["kind"]
        data, words = module_of(puzzles[kind], "play").game_of(record, lambda: lexicon)
        game = {"kind": kind, "difficulty": record.get("difficulty"), **data}
        if words:
            game["list"] = words.name
            lists.setdefault(words.name, words)
        months.setdefault(date[:7], {})[f"{date}/{kind}"] = game
        # Progress is kept under this mark, so a puzzle that is made again starts afresh.
        days.setdefault(date, {})[kind] = f"{zlib.crc32(json.dumps(record, sort_keys=True).encode()):08x}"
    files = months | {name: words.make() for name, words in lists.items()}
    language = lexicon.letters.language or "en"
    site = {
        "title": title,
        "language": language,
        "puzzles": puzzles,
        "days": days,
        "files": {name: _write_data(root, name, content) for name, content in files.items()},
    }
    folders = {puzzle: Path(str(module_of(puzzle, "play").__file__)).with_name("static") for puzzle in puzzles.values()}
    page = Template((_OWN / "site.html").read_text("utf-8")).substitute(
        title=escape(title),
        language=escape(language),
        site=json.dumps(site, separators=(",", ":")).replace("<", r"\u003c"),
        imports=json.dumps({"imports": _modules(folders)}),
    )
    (root / "index.html").write_text(page, "utf-8")
    styles = [STATIC / "page.css", STATIC / "play.css", _OWN / "site.css"]
    styles += [each / "style.css" for each in folders.values()]
    (root / "style.css").write_bytes(b"\n".join(style.read_bytes() for style in styles))
    shutil.copyfile(STATIC / "icon.svg", root / "icon.svg")


def _write_data(root: Path, name: str, content: Json) -> str:
    """Writes the script that delivers `content`, and returns an address that changes with the content."""
    packed = b64encode(zlib.compress(json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode(), 9))
    path = f"data/{name}.js"
    (root / path).write_bytes(b'document.currentScript.packed = "%s";\n' % packed)
    return f"{path}?{zlib.crc32(packed):08x}"


def _modules(folders: Mapping[str, Path]) -> dict[str, str]:
    """The data: address of every module that the site imports, by the name that it has under the server's /static/."""
    addresses: dict[str, str] = {}
    wanted = ["site.js", *(f"{puzzle}/play.js" for puzzle in folders)]
    for name in wanted:  # It grows as imports are met.
        if name in addresses:
            continue
        puzzle, file = posixpath.split(name)
        folder = folders[puzzle] if puzzle else _OWN if (_OWN / file).exists() else STATIC

        def by_name(path: re.Match[str], puzzle: str = puzzle) -> str:
            wanted.append(posixpath.normpath(posixpath.join(puzzle, path[0])))
            return wanted[-1]

        source = _IMPORT.sub(by_name, (folder / file).read_text("utf-8"))
        addresses[name] = f"data:text/javascript;base64,{b64encode(source.encode()).decode()}"
    return addresses
