"""What a site gives away, and what a run may replace in a collection's folder."""

import json
import shutil
import zlib
from datetime import date, timedelta

import pytest
from support import CHECKOUT, delivered, site_of

from puzzlemill import code_digest
from puzzlemill.api import InputError, open_lexicon
from puzzlemill.collection.line import Line, progress_mark
from puzzlemill.collection.recipe import is_up_to_date
from puzzlemill.collection.site import Site
from puzzlemill.kinds.printing import entry_of
from puzzlemill.pages.texts import Texts

WORDLE = {"wordle": None}
DAYS = [str(date.today() + timedelta(number)) for number in range(-1, 69)]


def days_in(folder):
    """The days in the page, which must be those in the data."""
    games = [name[:10] for script in folder.glob("data/2???-*.js") for name in delivered(script)]
    assert sorted(games) == list(site_of(folder)["days"])
    return sorted(games)


def test_a_site_holds_no_day_after_tomorrow_unless_it_is_asked_to(make, tmp_path):
    make(start=DAYS[0], days=70, puzzles=WORDLE, site_ahead=60)
    assert (days_in(tmp_path / "site"), make.said[-1].split(";")[0]) == (DAYS[:62], f"./site reaches {DAYS[61]}")
    (tmp_path / "site/data/mine.js").write_text("theirs")
    make(start=DAYS[0], days=70, puzzles=WORDLE)
    assert (days_in(tmp_path / "site"), days_in(tmp_path / "preview")) == (DAYS[:3], DAYS)
    assert (tmp_path / "site/data/mine.js").exists()


def test_a_run_is_due_when_the_site_has_a_day_to_gain_or_the_drawing_has_changed(make, tmp_path, monkeypatch):
    make(start=DAYS[0], days=4, puzzles=WORDLE)
    assert is_up_to_date(recipe := make.recipe)
    assert not is_up_to_date(type(recipe)(**vars(recipe) | {"site_until": DAYS[3]}))
    package = shutil.copytree(CHECKOUT / "src/puzzlemill", tmp_path / "package", ignore=shutil.ignore_patterns("*.so"))
    monkeypatch.setattr(code_digest, "__file__", str(package / "code_digest.py"))
    for name in ("puzzles/wordle/kind.py", "puzzles/wordle/static/play.js", "pages/sheet.css", "pages/texts.yaml"):
        assert is_up_to_date(recipe)
        (package / name).write_bytes((old := (package / name).read_bytes()) + b"\n")
        assert not is_up_to_date(recipe)
        (package / name).write_bytes(old)


def test_what_a_killed_run_left_is_cleared(make, tmp_path):
    make(days=1, puzzles=WORDLE)
    left = [tmp_path / name for name in (".print.html.0123456789ab.tmp", "preview/data/.2027-01.js.0123456789ab.tmp")]
    for path in (*left, tmp_path / ".mine.tmp"):
        path.touch()
    assert not is_up_to_date(make.recipe)
    make(days=1, puzzles=WORDLE)
    assert list(tmp_path.glob("**/.*.tmp")) == [tmp_path / ".mine.tmp"]


@pytest.mark.parametrize("name", ["print.html", "site/index.html", "preview/style.css"])
def test_somebody_elses_file_is_not_written_over(make, tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("theirs")
    with pytest.raises(InputError, match=f"{name} is in the way"):
        make(days=1, puzzles=WORDLE)
    assert (tmp_path / name).read_text() == "theirs"


def test_a_schedule_that_would_let_a_site_run_out_names_site_ahead(workspace, cli):
    assert cli("schedule --every week").err == ""
    config = (workspace / "config.yaml").read_text() + "collections: {news: {ahead: 3, %s puzzles: {wordle: }}}\n"
    (workspace / "config.yaml").write_text(config.replace("%s", ""))
    assert (
        cli("schedule").err == "" and "site_ahead: 7 in config.yaml, and ahead: 7" in cli("schedule --every week").err
    )
    (workspace / "config.yaml").write_text(config.replace("%s", "site_ahead: 7,"))
    assert cli("schedule --every week").err == "" and "site_ahead" not in cli("init --upgrade", workspace).out


def test_the_first_screen_of_ten_years_is_small(make, tmp_path):
    """It needs the page, its style, and the marks of one year. The months, which it does not need, are left empty."""
    lines, lexicon = [json.loads(line) for line in make(days=1)], open_lexicon(workspace=tmp_path)
    site = Site("Daily", texts := Texts("en", ""), lexicon)
    site._month = lambda month, _: {month: month.encode()}
    entries = [entry_of(line.kind, line.puzzle, texts) for line in (Line(json.dumps(each), b"") for each in lines)]
    for number in range(3660):
        for record, entry in zip(lines, entries, strict=True):
            day = {"date": str(date(2020, 1, 1) + timedelta(number)), "kind": record["kind"]}
            site.add(Line(json.dumps(day), b""), progress_mark(day), entry)
    files = site.files(until="2030-12-31")
    assert sum(len(zlib.compress(files[name])) for name in ("index.html", "style.css", "data/2028.js")) < 200_000
