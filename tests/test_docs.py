"""The manual's examples, on the default build."""

import doctest
import inspect
import re

import pytest
from support import CHECKOUT

from puzzlemill import api
from puzzlemill.kinds.contract import Settings
from puzzlemill.pipeline.config import load_config
from puzzlemill.pipeline.sources import localised

PAGES = [CHECKOUT / "README.md", CHECKOUT / "CHANGELOG.md", *sorted(CHECKOUT.glob("docs/*.md"))]
EXAMPLES = [
    example
    for page in PAGES
    for example in re.findall(
        r"(?m)^\$ (?:puzzlemill|python scripts/solve\.py) (.*)\n((?:[^$`].*\n)*)", page.read_text("utf-8")
    )
]
API_PAGE = CHECKOUT / "docs/api.md"


@pytest.fixture
def in_checkout(default, monkeypatch):
    monkeypatch.chdir(CHECKOUT)
    monkeypatch.setenv("PUZZLEMILL_WORKSPACE", str(default))


@pytest.mark.parametrize(("line", "output"), EXAMPLES, ids=[line for line, _ in EXAMPLES])
def test_a_command_prints_what_the_manual_shows(in_checkout, cli, line, output):
    assert cli(line).out == output


def test_the_python_examples(in_checkout):
    failed, attempted = doctest.testfile(str(API_PAGE), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed


@pytest.mark.parametrize("name", api.__all__)
def test_every_public_name_is_documented_with_its_arguments(name):
    page, value = API_PAGE.read_text("utf-8"), getattr(api, name)
    assert f"`{name}" in page
    if inspect.isfunction(value) and (listed := re.search(rf"(?m)^\| `{name}\((.*?)\)`", page)):
        shared = inspect.get_annotations(Settings) if name.startswith("new_") else ()
        own = [each for each in inspect.signature(value).parameters if each not in shared]
        assert re.findall(r"(?:^|, )(\w+)", listed[1]) == own


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_example_configurations_are_valid(written):
    blocks = re.findall(r"(?s)```yaml\n(lexicons:.*?)```", (CHECKOUT / "docs/configuration.md").read_text("utf-8"))
    remotes = [localised(load_config(str(written(block)))["lexicons"])[1] for block in blocks]
    assert list(map(len, remotes)) == [1, 2]
