"""What the browser tests share: a watched page, and the axe-core scan."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect
from support import CHECKOUT

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
DESK = {"viewport": {"width": 1200, "height": 850}}
AXE = CHECKOUT / "node_modules/axe-core/axe.min.js"

expect.set_options(timeout=20_000)


@contextmanager
def watched(browser, home, **options):
    """A page. A script error, a blocked resource or a request for anything outside `home` fails the test."""
    faults = []
    with browser.new_context(reduced_motion="reduce", **options) as context:
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith((home, "data:")) or faults.append(request.url))
        yield page
    assert not faults


def forget(page):
    """Makes a page as good as new for the next test, which is far quicker than opening another."""
    page.context.set_offline(False)
    if page.url != "about:blank":
        page.evaluate("sessionStorage.clear(), localStorage.clear()")
    return page


def settled(page):
    """The text of the served page's answer, once it has come."""
    expect(page.locator("#answer")).to_have_attribute("aria-busy", "false")
    return page.locator("#answer").inner_text()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def serious_faults(page):
    """What axe-core finds serious on the page as it stands, and of contrast in the dark theme too."""
    if not AXE.exists():
        pytest.skip("needs axe-core: run `npm install`")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    faults = []
    for scheme, options in (("dark", {"runOnly": ["color-contrast"]}), ("light", {})):
        page.emulate_media(color_scheme=scheme)
        scan = "options => axe.run({...options, preload: false, resultTypes: ['violations']}).then(r => r.violations)"
        violations = (each for each in page.evaluate(scan, options) if each["impact"] in ("serious", "critical"))
        faults += [(scheme, each["id"], node["target"]) for each in violations for node in each["nodes"]]
    return faults
