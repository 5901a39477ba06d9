"""The served page, on a phone, and a site on a desk. One tab serves all of a module's tests."""

import json
import subprocess
import sys

import pytest
from browsing import DESK, PHONE, forget, watched
from sites import MAKE, SMALL, TODAY, site_with
from support import CHECKOUT, served

from puzzlemill.collection.site_folder import replace_site
from puzzlemill.lexicon.opening import open_lexicon


@pytest.fixture(scope="module")
def address(browser, default):
    with served(default) as address:
        yield address


@pytest.fixture(scope="module")
def phone(browser, address):
    with watched(browser, address, base_url=address, **PHONE) as page:
        yield page


@pytest.fixture
def page(phone):
    return forget(phone)


@pytest.fixture(scope="session")
def records(default):
    """A small new puzzle of each kind."""
    lines = [f"new {kind} {options} --json --seed 1 --workspace {default}" for kind, options in SMALL.items()]
    made = subprocess.run([sys.executable, "-c", MAKE, *lines], cwd=CHECKOUT, capture_output=True, check=True).stdout
    return {kind: json.loads(line) for kind, line in zip(SMALL, made.splitlines(), strict=True)}


@pytest.fixture(scope="session")
def site(default, records, tmp_path_factory):
    folder = tmp_path_factory.mktemp("a site (å)")
    days = ("2026-12-31", TODAY, "2027-01-03", "2027-02-01")
    lines = [{"date": date, **record} for date in days for record in records.values()]
    site = site_with("<b>Daily</b></script>", lines, open_lexicon(workspace=default))
    replace_site(folder, site.files(until="2027-01-03"))
    replace_site(folder / "preview", site.files(until=None))
    return folder


@pytest.fixture(scope="module")
def desk(browser, site):
    """A browser with no network, for which it is the second of the site's four days."""
    with watched(browser, site.as_uri(), offline=True, timezone_id="Pacific/Auckland", **DESK) as page:
        page.clock.set_fixed_time("2027-01-01T12:00:00Z")
        yield page


@pytest.fixture
def reader(desk, site):
    """The site's first view."""
    desk.goto(f"{site.as_uri()}/index.html#")
    desk.evaluate("sessionStorage.clear(), localStorage.clear()")
    desk.reload()
    return desk
