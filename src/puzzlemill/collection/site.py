"""A collection as static files to play, from any host or straight from the disk.

A page on the disk may neither fetch a file nor import a module by its path. So index.html carries the page's modules in
an import map, as data: addresses, and the puzzles and word lists are scripts, which a page may always load. Those are
deflated, which keeps a year small and today's answers from a casual look.
"""

import json
import zlib
from base64 import b64encode
from collections.abc import Iterable, Mapping
from html import escape
from pathlib import Path
from string import Template

from puzzlemill.collection.line import Line, Slot
from puzzlemill.kinds.printing import paper_json
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.pages.sheet import Entry
from puzzlemill.pages.texts import STATIC, Texts
from puzzlemill.puzzles import OWNERS, static_folder
from puzzlemill.store.atomic import in_the_way, write_file
from puzzlemill.text.objects import Json, present

PAGE = "index.html"
# By these, a page and a script of data are known for ours.
PAGE_MARK, DATA_START = b'<script type="application/json" id="site">', b"document.currentScript.packed = "

_OWN = Path(__file__).with_name("static")


class Site:
    """The puzzles of a collection, which are added in order of date."""

    def __init__(self, title: str, texts: Texts, lexicon: Lexicon) -> None:
        self._title, self._texts, self._lexicon = title, texts, lexicon
        self._games: list[tuple[Slot, str, Json]] = []
        self._lists: dict[str, bytes] = {}  # The script of each list of words, by its name.

    def add(self, line: Line, mark: str, entry: Entry) -> None:
        """Adds a puzzle, with the mark of readers' progress in it, and its card."""
        data, words = line.kind.game(line.puzzle, lambda: self._lexicon)
        if words and words.name not in self._lists:
            self._lists[words.name] = _script(words.make())
        game = {"kind": line.slot.kind, "difficulty": line.puzzle.difficulty, **data, **paper_json(entry)}
        self._games.append((line.slot, mark, game | present(list=words and words.name)))

    def files(self, until: str | None) -> dict[str, bytes]:
        """Each file by its path. None holds any day after `until`; without that, it is the editor's preview."""
        games = [each for each in self._games if until is None or each[0].date <= until]
        days: dict[str, dict[str, str]] = {}
        months: dict[str, Json] = {}
        for (day, kind), mark, _ in games:
            days.setdefault(day, {})[kind] = mark
        for (day, kind), _, game in sorted(
            games, key=lambda each: each[0].kind
        ):  # Like pictures deflate best together.
            months.setdefault(day[:7], {})[f"{day}/{kind}"] = game
        scripts = {month: _script(months[month]) for month in sorted(months)}
        scripts |= {name: self._lists[name] for name in (str(game["list"]) for *_, game in games if "list" in game)}
        puzzles = {slot.kind: OWNERS[f"new {slot.kind}"] for slot, *_ in games}
        site = {
            "title": self._title,
            "isPreview": until is None,
            "first": self._games[0][0].date,
            "puzzles": puzzles,
            "days": days,
            # An address changes with the content.
            "files": {name: f"data/{name}.js?{zlib.crc32(script):08x}" for name, script in scripts.items()},
        }
        page = Template((_OWN / "site.html").read_text("utf-8")).substitute(
            title=escape(self._title),
            site=json.dumps(site, separators=(",", ":")).replace("<", r"\u003c"),
            texts=self._texts.script(),
            imports=json.dumps({"imports": _modules(puzzles.values())}),
        )
        styles = [STATIC / "page.css", STATIC / "play.css", _OWN / "site.css"]
        styles += [Path(static_folder(puzzle), "style.css") for puzzle in dict.fromkeys(puzzles.values())]
        return {
            **{f"data/{name}.js": script for name, script in scripts.items()},
            "style.css": b"\n".join(style.read_bytes() for style in styles),
            "icon.svg": (STATIC / "icon.svg").read_bytes(),
            PAGE: page.encode(),
        }


def _script(content: Json) -> bytes:
    """The script that delivers `content`."""
    packed = b64encode(zlib.compress(json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode(), 9))
    return DATA_START + b'"%s";\n' % packed


def _modules(puzzles: Iterable[str]) -> dict[str, str]:
    """The data: address of each module, by the name that others import it by. A puzzle's NAME.js is for Solve alone."""
    paths = {f"static/{path.name}": path for folder in (STATIC, _OWN) for path in sorted(folder.glob("*.js"))}
    for puzzle in puzzles:
        scripts = sorted(Path(static_folder(puzzle)).glob("*.js"))
        paths |= {f"static/{puzzle}/{path.name}": path for path in scripts if path.stem != puzzle}
    return {
        name: f"data:text/javascript;base64,{b64encode(path.read_bytes()).decode()}" for name, path in paths.items()
    }


def check_site_folder(folder: Path) -> None:
    """Refuses a folder that has somebody else's page."""
    page = folder / PAGE
    if page.exists() and PAGE_MARK not in page.read_bytes():
        raise in_the_way(str(page))


def replace_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """Gives `folder` these `files`, and takes away the data that its page no longer needs.

    The page comes after all that it loads, so that a host serves a whole site throughout.
    """
    ours = {path for path in folder.glob("data/*.js") if path.read_bytes().startswith(DATA_START)}
    changed = [name for name in files if not (folder / name).is_file() or (folder / name).read_bytes() != files[name]]
    was_ours = bool(ours) or (folder / PAGE).exists()
    for path in filter(Path.exists, map(folder.joinpath, changed)):
        if path not in ours and (path.suffix == ".js" or not was_ours):
            raise in_the_way(str(path))
    for name in sorted(changed, key=PAGE.__eq__):
        write_file(str(folder / name), files[name])
    for path in ours.difference(map(folder.joinpath, files)):
        path.unlink()
