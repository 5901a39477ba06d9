"""An output never replaces an input, and its name never belies it."""

import os
import subprocess
import sys

import pytest
from support import CHECKOUT

from puzzlemill import api

WORDS = "cat\ndog\ncoat\ncrate\nslate\n"
COMMANDS = {
    "grid cat/ore/dgs --words {0} --output {1}": WORDS,
    "grid cat/ore/dgs --found {0} --output {1}": WORDS,
    "grid {0} --output {1}": "cat\nore\n",
    "hive {0} --svg {1}": (CHECKOUT / "examples/hive.txt").read_text("utf-8"),
    "new search --find {0} --html {1}": WORDS,
    "new wordle --avoid {0} --html {1}": WORDS,
    "wordle export --words {0} --output {1}": WORDS,
    "wordle optimize --answers {0} --guesses {0} --tree {1}": "crate\nslate\n",
}


@pytest.mark.parametrize("command", COMMANDS)
def test_an_input_is_not_written_over_by_any_name(cli, workspace, written, tmp_path, command):
    path = written(COMMANDS[command], "mine")
    (tmp_path / "soft").symlink_to(path)
    os.link(path, tmp_path / "hard")
    for name in ("mine", "workspace/../mine", "soft", "hard"):
        assert "is an input too" in cli(command.format(path, tmp_path / name)).refusal()
    assert path.read_text("utf-8") == COMMANDS[command]
    assert cli(command.format(path, tmp_path / "other")).status == 0
    assert "which .pdf belies" in cli(command.format(path, tmp_path / "x.PDF")).refusal()


def test_nor_is_one_that_came_by_standard_input_or_lies_in_the_output_folder(cli, written):
    path = written("cat\ncot\n", "result.txt")
    assert "is an input too" in cli(f"ladder cat cot --words {path} --output {path.parent}").refusal()
    command = [sys.executable, "-m", "puzzlemill", "grid", "cat/ore", "--words", "-", "--output", path]
    with path.open() as stream:
        assert subprocess.run(command, stdin=stream, capture_output=True).returncode == 2
    assert path.read_text() == "cat\ncot\n"


def test_a_program_cannot_export_over_its_list(written):
    path = written('["crate", "slate"]', "words.json")
    with pytest.raises(api.InputError, match="is an input too"):
        api.export_wordle(path, lexicon=api.open_word_list(path))
