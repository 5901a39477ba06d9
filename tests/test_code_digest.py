"""A step's key follows the code that its builder imports, and no other."""

import ast
import shutil

import pytest
from support import CHECKOUT

from puzzlemill import code_digest
from puzzlemill.pipeline.plan import Plan
from puzzlemill.puzzles import PUZZLES


@pytest.fixture
def rebuilt_after_editing(tiny, tmp_path, monkeypatch):
    """Edits a file in a copy of the source, and returns the steps whose keys change."""
    shutil.copytree(CHECKOUT / "src/puzzlemill", tmp_path / "puzzlemill", ignore=shutil.ignore_patterns("*.so", "*.c"))
    monkeypatch.setattr(code_digest, "_SOURCE", str(tmp_path))

    def steps():
        return set(
            Plan(
                {"lexicons": {"en": {"puzzles": {"hive": None, "bee": None, "boxed": None}}}},
                root=str(tiny),
                fetch=False,
            ).steps
        )

    def edit(name):
        before, path = steps(), tmp_path / "puzzlemill" / name
        path.write_bytes(path.read_bytes() + b"# An edit.\n")
        return {folder.rpartition("/")[2].partition("-")[0] for folder in steps() - before}

    return edit


@pytest.mark.parametrize(
    ("name", "steps"),
    [
        ("puzzles/hive/picture.py", set()),
        ("puzzles/hive/command.py", set()),
        ("puzzles/ladder/routes.py", set()),
        ("cli/main.py", set()),
        ("puzzles/hive/geometry.py", {"hive"}),
        ("puzzles/wordle/kernel.pxd", {"wordle"}),
        ("puzzles/chain/weights.json", {"chain"}),
        ("puzzles/grid/node.pxd", {"grid"}),
        ("lexicon/filters.py", {"lexicon", *PUZZLES}),
    ],
)
def test_an_edit_rebuilds_the_steps_that_import_the_file(rebuilt_after_editing, name, steps):
    assert rebuilt_after_editing(name) == steps


def test_every_import_of_ours_is_in_the_form_that_is_sought():
    for path in CHECKOUT.glob("src/puzzlemill/**/*.py"):
        nodes = list(ast.walk(ast.parse(path.read_bytes())))
        plain = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
        assert [name for name in plain if "puzzlemill" in name] == [], path
        ours = {node.module for node in nodes if isinstance(node, ast.ImportFrom) and "puzzlemill" in node.module}
        found = {home.decode() for home, _ in code_digest._IMPORT.findall(path.read_bytes())}
        assert {module.removeprefix("cython.cimports.") for module in ours} <= found, path
