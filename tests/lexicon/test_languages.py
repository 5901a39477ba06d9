"""The manual's recipes, built from Debian's dictionaries. It takes many minutes, so it runs only when asked for."""

import os
import re

import pytest
import yaml
from support import CHECKOUT, build_in_process

from puzzlemill import api
from puzzlemill.pipeline.config import load_config

ROOT = os.environ.get("PUZZLEMILL_DICTIONARIES")
RECIPES = re.search(r"(?s)```yaml\n(.*?)```", (CHECKOUT / "docs/languages.md").read_text("utf-8"))[1]
# Two words a step apart, as typed and then as shown; and more that the lexicon must have.
WORDS = {
    "de": ("HAUS MAUS", "haus maus", "Bahnhof Geburtstag Wochenende Straße"),
    "fr": ("MÈRE PÈRE", "mere pere", "été cœur mangeaient"),
    "es": ("NIÑO NIÑA", "niño niña", "canción comieron"),
    "it": ("CASA COSA", "casa cosa", "città mangiavano"),
    "pt": ("GATO RATO", "gato rato", "coração falávamos"),
    "ru": ("РУКА МУКА", "рука мука", "ёлка книгами"),
    "tr": ("KADIN KALIN", "kadın kalın", "KİTAP IŞIK"),
    "el": ("ΛΟΓΟΣ ΛΟΦΟΣ", "λογος λοφος", "θάλασσα ΑΝΘΡΩΠΟΣ"),
}


def test_the_recipes_are_valid(written):
    assert list(load_config(str(written(RECIPES)))["lexicons"]) == list(WORDS)


@pytest.mark.skipif(not ROOT, reason="set PUZZLEMILL_DICTIONARIES to the folder that has Debian's usr/share/hunspell")
@pytest.mark.parametrize("name", WORDS)
def test_a_recipe_builds_and_every_puzzle_works(name, tmp_path, cli, written, monkeypatch):
    settings = yaml.safe_load(RECIPES)["lexicons"][name]
    written(yaml.safe_dump({"lexicons": {name: settings | {"words": ROOT + settings["words"]}}}), "config.yaml")
    build_in_process(tmp_path, {})
    monkeypatch.setenv("PUZZLEMILL_WORKSPACE", str(tmp_path))
    lexicon = api.open_lexicon(name)
    typed, (first, second), others = WORDS[name][0], WORDS[name][1].split(), WORDS[name][2].split()

    def answer(line, *more):
        outcome = cli(line, *more, "--json", "--lexicon", name)
        assert outcome.status == 0, outcome
        return outcome.json

    assert all(api.lookup_word(word, lexicon=lexicon).rank for word in others)
    assert answer(f"ladder {typed}")["ladders"][0]["words"] == [first, second]
    pattern = "".join("G" if a == b else "B" for a, b in zip(first, second, strict=True))
    assert second in [each["word"] for each in answer(f"wordle {typed.split()[0]}={pattern} --all")["candidates"]]
    assert {first, second} <= {each["word"] for each in answer(f"grid {typed.replace(' ', '/')} --all")["words"]}
    search = answer("new search --seed 1 --find", words := written("\n".join(others)))
    assert answer("grid --straight --find", words, search["board"])["count"] == len(others)
    assert "offensive" in cli(f"new hive --seed 1 --lexicon {name}").err
    assert answer("hive", written(answer("new hive --seed 1")["puzzle"], "hive.txt"))["count"] == 1
