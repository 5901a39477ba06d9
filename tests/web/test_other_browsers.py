"""Every kind, played to its end on a hosted site in Firefox and in WebKit. `make test-browsers` runs this."""

import functools
import http.server
import os
import shutil
import threading
from pathlib import Path

import pytest
from sites import SMALL, TODAY

ENTER = "\ue007"  # As WebDriver names the key.

pytestmark = pytest.mark.skipif(not os.environ.get("PUZZLEMILL_TEST_BROWSERS"), reason="run `make test-browsers`")


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def driver(request):
    from selenium import webdriver

    if request.param == "firefox":
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
        driver = webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))
    else:
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        driver = webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))
    with driver:
        driver.implicitly_wait(10)
        driver.set_window_size(1200, 1000)
        yield driver


@pytest.fixture(scope="module")
def home(site):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=site / "preview")
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/index.html?today={TODAY}"
        server.shutdown()


@pytest.mark.parametrize("kind", SMALL)
def test_it_is_solved_and_its_card_says_so(driver, home, records, kind):
    record, find = records[kind], functools.partial(driver.find_element, "css selector")
    driver.get(f"{home}#{TODAY}/{kind}")
    find(f".{kind}-game")
    if kind == "search":
        for row, column in (word["paths"][0][end] for word in record["solution"] for end in (0, -1)):
            find(f"#cell-{row + 1}-{column + 1}").click()
    elif kind == "hive":
        while "Solved" not in find("#verdict").text:
            find(".bar .primary").send_keys(" ")
    elif kind == "chain":
        for number, word in enumerate(record["solution"][1:-1], 2):
            find(f"#word-{number}").send_keys(f"{word}{ENTER}")
    else:
        words = record.get("common") or record.get("words") or record.get("solution") or [record["answer"]]
        for word in words[1:-1] if kind == "ladder" else words:
            find("#move").send_keys(f"{word}{ENTER}")
    assert "Solved" in find("#verdict").text and find(".glossary dd").text
    find("header nav a").click()
    assert "Solved" in find(f".card[href$='/{kind}']").text
