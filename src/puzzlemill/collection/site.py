"""A collection as static files to play, from any host or straight from the disk.

A page on the disk may neither fetch a file nor import a module by its path. So index.html carries the page's modules in
an import map, as data: addresses, and the puzzles and word lists are scripts, which a page may always load. Those are
deflated, which keeps a year small and today's answers from a casual look.
"""

import json
import zlib
from base64 import b64encode
from collections.abc import Iterable
from html import escape
from pathlib import Path
from string import Template

from puzzlemill.collection.line import Line, Slot
from puzzlemill.collection.site_folder import DATA_START, PAGE, STYLE, keyed, mark, signed
from puzzlemill.kinds.printing import paper_json
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.pages.brand import Brand, logo_style
from puzzlemill.pages.card import Entry
from puzzlemill.pages.texts import STATIC, Texts
from puzzlemill.puzzles import OWNERS, static_folder
from puzzlemill.text.objects import Json, present

_OWN = Path(__file__).with_name("static")


class Site:
    """The puzzles of a collection, which are added in order of date."""

    def __init__(self, title: str, texts: Texts, lexicon: Lexicon, brand: Brand | None = None) -> None:
        self._title, self._texts, self._lexicon, self._brand = title, texts, lexicon, brand or Brand()
        self._games: list[tuple[Slot, str, Json]] = []
        self._lists: dict[str, bytes] = {}  # The script of each list of words, by its name.

    def add(self, line: Line, progress_mark: str, entry: Entry) -> None:
        """Adds a puzzle, with the mark of readers' progress in it, and its card."""
        data, words = line.kind.game(line.puzzle, lambda: self._lexicon)
        if words and words.name not in self._lists:
            self._lists[words.name] = _script(words.make())
        game = {"kind": line.slot.kind, "difficulty": line.puzzle.difficulty, **data, **paper_json(entry)}
        self._games.append((line.slot, progress_mark, game | present(list=words and words.name)))

    def files(self, until: str | None) -> dict[str, bytes]:
        """Each file by its path. None holds any day after `until`; without that, it is the editor's preview."""
        games = [each for each in self._games if until is None or each[0].date <= until]
        days: dict[str, dict[str, str]] = {}
        months: dict[str, Json] = {}
        for (day, kind), progress_mark, _ in games:
            days.setdefault(day, {})[kind] = progress_mark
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
            "files": {name: f"data/{name}.js?{mark(script)}" for name, script in scripts.items()},
        }
        looks, links = self._looks(puzzles.values())
        page = Template((_OWN / "site.html").read_text("utf-8")).substitute(
            links,
            title=escape(self._title),
            language=escape(self._texts.language),
            site=json.dumps(site, separators=(",", ":")).replace("<", r"\u003c"),
            texts=self._texts.script(),
            imports=json.dumps({"imports": _modules(puzzles.values())}),
        )
        return {**{f"data/{name}.js": script for name, script in scripts.items()}, **looks, PAGE: page.encode()}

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
