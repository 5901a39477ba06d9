"""A collection as static files to play, from any host or straight from the disk.

A page on the disk may neither fetch a file nor import a module by its path. So index.html carries the page's modules in
an import map, as data: addresses, and the puzzles and word lists are scripts, which a page may always load. Those are
deflated, which keeps a year small and today's answers from a casual look.
"""

import json
import zlib
from base64 import b64encode
from collections.abc import Iterable, Sequence
from html import escape
from itertools import groupby
from pathlib import Path
from string import Template
from typing import NamedTuple

from puzzlemill.collection.app_files import app_files
from puzzlemill.collection.line import Line
from puzzlemill.collection.site_folder import DATA_START, PAGE, STYLE, WORKER, keyed, mark, signed
from puzzlemill.kinds.printing import glossary_json, paper_json
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.pages.brand import Brand, logo_style
from puzzlemill.pages.card import Entry
from puzzlemill.pages.texts import STATIC, Texts
from puzzlemill.puzzles import OWNERS, static_folder
from puzzlemill.store.keys import key
from puzzlemill.text.objects import Json, present

_OWN = Path(__file__).with_name("static")


class _Game(NamedTuple):
    line: Line
    progress_mark: str
    entry: Entry


class Site:
    """The puzzles of a collection, which are added in order of date.

    A month's script ends with a digest of its puzzles and of the `basis`, which stands for all else that went into it.
    A script in the folder `earlier` that has the right digest is not made again.
    """

    def __init__(
        self,
        title: str,
        texts: Texts,
        lexicon: Lexicon,
        brand: Brand | None = None,
        earlier: Path | None = None,
        basis: str = "",
    ) -> None:
        self._title, self._texts, self._lexicon, self._brand = title, texts, lexicon, brand or Brand()
        self._earlier, self._basis = earlier, key(basis, texts.script())
        self._games: list[_Game] = []
        self._scripts: dict[tuple[str, str], bytes] = {}  # By name and digest.

    def add(self, line: Line, progress_mark: str, entry: Entry) -> None:
        """Adds a puzzle, with the mark of readers' progress in it, and its card."""
        self._games.append(_Game(line, progress_mark, entry))

    def _kept(self, name: str, digest: str) -> bytes:
        """The script of this name and digest, if it has been made."""
        path = self._earlier and self._earlier / f"data/{name}.js"
        if (name, digest) not in self._scripts and path and path.is_file():
            data = path.read_bytes()
            return data if data.endswith(f" {digest}\n".encode()) else b""
        return self._scripts.get((name, digest), b"")

    def _month(self, month: str, games: Sequence[_Game]) -> dict[str, bytes]:
        """The scripts of a month and of the lists of words that it needs, by name."""
        digest = key(self._basis, json.dumps([(line.slot, line.kind.to_json(line.puzzle)) for line, *_ in games]))
        if script := self._kept(month, digest):
            names = script.splitlines()[-1].decode().split()[1:-1]
            if all((lists := {name: self._kept(name, self._basis) for name in names}).values()):
                return {month: script, **lists}
        content, lists = dict[str, object](), {}
        for line, _, entry in sorted(games, key=lambda each: each.entry.kind):  # Like pictures deflate best together.
            data, words = line.kind.game(line.puzzle, lambda: self._lexicon)
            if words and words.name not in lists:
                lists[words.name] = self._kept(words.name, self._basis) or _script(words.make(), self._basis)
                self._scripts[words.name, self._basis] = lists[words.name]
            game = {"kind": entry.kind, "difficulty": line.puzzle.difficulty, **data, **paper_json(entry)}
            content["/".join(line.slot)] = (
                game | glossary_json(line.kind, line.puzzle, self._lexicon) | present(list=words and words.name)
            )
        self._scripts[month, digest] = _script(content, *lists, digest)
        return {month: self._scripts[month, digest], **lists}

    def files(self, until: str | None) -> dict[str, bytes]:
        """Each file by its path. None holds any day after `until`; without that, it is the editor's preview."""
        games = [game for game in self._games if until is None or game.line.slot.date <= until]
        days: dict[str, dict[str, str]] = {}
        for line, progress_mark, _ in games:
            days.setdefault(line.slot.date, {})[line.slot.kind] = progress_mark
        # The marks are most of what grows with the days, so the page has only each day's kinds.
        scripts = {year: _script({day: days[day] for day in own}) for year, own in groupby(days, lambda day: day[:4])}
        menus = list(dict.fromkeys(map(tuple, days.values())))
        for month, own in groupby(games, lambda game: game.line.slot.date[:7]):
            scripts |= self._month(month, list(own))
        puzzles = {game.entry.kind: OWNERS[f"new {game.entry.kind}"] for game in games}
        extras, app, icon = app_files(self._title, self._texts.language, self._brand)
        extras[WORKER] = (_OWN / WORKER).read_bytes()
        site = {
            "title": self._title,
            "isPreview": until is None,
            "first": self._games[0].line.slot.date,
            "puzzles": puzzles,
            "menus": menus,
            "days": {day: menus.index(tuple(kinds)) for day, kinds in days.items()},
            "app": app,
            # An address changes with the content.
            "files": {name: f"data/{name}.js?{mark(script)}" for name, script in scripts.items()},
        }
        looks, links = self._looks(puzzles.values())
        page = Template((_OWN / "site.html").read_text("utf-8")).substitute(
            links,
            touch=icon,
            title=escape(self._title),
            language=escape(self._texts.language),
            site=json.dumps(site, separators=(",", ":")).replace("<", r"\u003c"),
            texts=self._texts.script(),
            imports=json.dumps({"imports": _modules(puzzles.values())}),
        )
        return {
            **{f"data/{name}.js": script for name, script in scripts.items()},
            **looks,
            **extras,
            PAGE: page.encode(),
        }

    def _looks(self, puzzles: Iterable[str]) -> tuple[dict[str, bytes], dict[str, str]]:
        """The style sheets and any logo, by path; and the fields of the page that refer to them."""
        brand, files, links = self._brand, {}, {"icon": "data:,", "logo": ""}
        paths = [STATIC / "page.css", STATIC / "play.css", _OWN / "site.css"]
        paths += [Path(static_folder(puzzle), "style.css") for puzzle in dict.fromkeys(puzzles)]
        styles = [*(path.read_text("utf-8") for path in paths), brand.site_style()]
        if brand.logo:
            files[logo := keyed(f"logo.{brand.logo.format}", brand.logo.data)] = brand.logo.data
            links = {"icon": logo, "logo": f'<img src="{logo}" alt="">'}
            styles.append(logo_style("#paper h1", logo))
        files[STYLE] = signed("\n".join(styles).encode())
        sheets = [f"{STYLE}?{mark(files[STYLE])}"]
        if own := brand.style.encode():  # It is a file apart, since an @import counts only at the top of one.
            sheets.append(keyed(STYLE, own))
            files[sheets[-1]] = own
        return files, links | {"styles": "\n".join(f'<link rel="stylesheet" href="{sheet}">' for sheet in sheets)}


def _script(content: Json, *remarks: str) -> bytes:
    """The script that delivers `content`, and ends with a comment."""
    packed = b64encode(zlib.compress(json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode()))
    return DATA_START + b'"%s";\n// %s\n' % (packed, " ".join(remarks).encode())


def _modules(puzzles: Iterable[str]) -> dict[str, str]:
    """The data: address of each module, by the name that others import it by. A puzzle's NAME.js is for Solve alone."""
    paths = {f"static/{path.name}": path for folder in (STATIC, _OWN) for path in sorted(folder.glob("*.js"))}
    del paths[f"static/{WORKER}"]
    for puzzle in puzzles:
        scripts = sorted(Path(static_folder(puzzle)).glob("*.js"))
        paths |= {f"static/{puzzle}/{path.name}": path for path in scripts if path.stem != puzzle}
    return {
        name: f"data:text/javascript;base64,{b64encode(path.read_bytes()).decode()}" for name, path in paths.items()
    }
