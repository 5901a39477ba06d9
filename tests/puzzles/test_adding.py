"""The checklist in docs/architecture.md, followed on a copy of the package: a folder, and one line in the table."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from support import CHECKOUT, new_workspace

LINE = '"anagram": {"anagram": "unjumble", "new anagram": "a word to unjumble"},'
ASK_THE_ROUTES = """
from fastapi.testclient import TestClient
from puzzlemill.web import create_app
client = TestClient(create_app("."), base_url="http://127.0.0.1")
assert "Anagrams" in client.get("/anagram").text and "/anagram" in client.get("/").text
print(client.post("/api/anagram", json={"letters": "dloc", "first": "c"}).text)
print(client.post("/api/new/anagram", json={"length": 4, "avoid": ["cold"]}).text)
"""
WARM = {"kind": "anagram", "letters": "amrw", "answer": "warm"}


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Runs Python with the added puzzle, in a workspace that is built with it."""
    folder = tmp_path_factory.mktemp("added")
    package = shutil.copytree(CHECKOUT / "src/puzzlemill", folder / "src/puzzlemill")
    shutil.copy(CHECKOUT / "Snakefile", folder)
    shutil.copytree(CHECKOUT / "tests/puzzles/anagram", package / "puzzles/anagram")
    table = package / "puzzles/__init__.py"
    table.write_text(table.read_text().replace("PUZZLES = {", "PUZZLES = {" + LINE))
    workspace = new_workspace(folder / "workspace", CHECKOUT / "tests/tiny")
    (workspace / "data/raw/en/banned.txt").write_text("clod\n")
    (workspace / "data/raw/en/words.txt").write_text("cold\nclod\ncat\nact\nwarm\n")
    settings = {"words": ["data/raw/en/words.txt"], "alphabet": "abcdefghijklmnopqrstuvwxyz"}
    settings["puzzles"] = {"anagram": {"shortest": 4, "banned": "data/raw/en/banned.txt"}}
    daily = {"start": "2020-01-01", "days": 2, "puzzles": {"anagram": {"length": 4}}}
    (workspace / "config.yaml").write_text(json.dumps({"lexicons": {"en": settings}, "collections": {"daily": daily}}))

    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(package.parent)}
        done = subprocess.run([sys.executable, *arguments], cwd=workspace, env=environment, capture_output=True)
        assert done.returncode in (0, 1) and done.stdout, done.stderr
        return done.stdout.decode()

    python("-c", "from puzzlemill import api; print(api.build_workspace('.', ['collections']))")
    python.collection = workspace / "data/collections/daily"
    return python


def test_it_is_solved(python):
    assert python("-m", "puzzlemill", "anagram", "dloc") == "cold\n"
    assert json.loads(python("-m", "puzzlemill", "anagram", "tca", "--json")) == {"words": []}
    assert python("-m", "puzzlemill", "anagram", "tca", "--first", "a", "--words", "data/raw/en/words.txt") == "act\n"
    assert "anagram" in python("-m", "puzzlemill", "--help")


def test_it_is_set_served_and_printed(python):
    new = "-m", "puzzlemill", "new", "anagram", "--length", "4", "--avoid", "cold"
    assert json.loads(python(*new, "--json")) == WARM
    assert list(map(json.loads, python("-c", ASK_THE_ROUTES).splitlines())) == [{"words": ["cold"]}, WARM]
    for page in (python(*new, "--html", "-"), (python.collection / "print.html").read_text()):
        assert "<h2>Jumble</h2>" in page and "Make one word of all the letters." in page and ">W</text>" in page


def test_it_is_played_on_a_collections_site(python, browser):
    first, second = map(json.loads, (python.collection / "puzzles.jsonl").read_text().splitlines())
    assert {first["answer"], second["answer"]} == {"cold", "warm"}
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((python.collection / "site/index.html").as_uri())
        page.get_by_role("link", name="Jumble").click()
        page.get_by_label("Word", exact=True).fill(second["answer"])
        page.keyboard.press("Enter")
        assert page.locator("#verdict").inner_text() == "Unjumbled!"
