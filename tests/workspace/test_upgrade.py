"""`init --upgrade`."""

import shutil

import pytest
import yaml
from support import CHECKOUT, snakemake

RELEASES = [CHECKOUT / "tests/released" / name for name in ("df7982f", "e2c02e5")]
SHORT = (CHECKOUT / "src/puzzlemill/workspace/short.smk").read_bytes()
OWN_RULE = 'rule mine:\n    output: "mine.txt"\n    shell: "echo made > {output}"\n'


def released(workspace, snakefile=str, settings="", release=RELEASES[0]):
    shutil.copytree(release / "profiles", workspace / "profiles", dirs_exist_ok=True)
    with open(workspace / "profiles/default/config.yaml", "a") as profile:
        profile.write(settings)
    (workspace / "Snakefile").write_text(text := snakefile((release / "Snakefile").read_text()))
    return text


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_added_rules_and_settings_survive(workspace, cli, release):
    old = released(workspace, lambda text: f"{text}\n\n{OWN_RULE}", "keep-going: true\n", release)
    assert "another Snakefile" in cli("init", workspace).out
    assert (workspace / "Snakefile").read_text() == old
    assert "now in rules/own.smk" in cli("init --upgrade", workspace).out
    assert (workspace / "Snakefile").read_bytes() == SHORT
    assert (workspace / "Snakefile.old").read_text() == old
    settings = yaml.safe_load((workspace / "profiles/default/config.yaml").read_text())
    assert settings["keep-going"] and "drop-metadata" not in settings
    snakemake(workspace, "mine")
    assert (workspace / "mine.txt").read_text() == "made\n"
    assert "another" not in cli("init", workspace).out and "Replaced" not in cli("init --upgrade", workspace).out


def test_other_edits_stay_in_a_copy_that_is_never_overwritten(workspace, cli):
    (workspace / "Snakefile.old").write_text("older")
    old = released(workspace, lambda text: text.replace("4000", "8000"))
    assert "the old one is Snakefile.old-2. You had edited it" in cli("init --upgrade", workspace).out
    assert [(workspace / name).read_text() for name in ("Snakefile.old", "Snakefile.old-2")] == ["older", old]
    profile = "profiles/default/config.yaml"
    assert (workspace / profile).read_bytes() == (CHECKOUT / profile).read_bytes()


@pytest.mark.parametrize("text", [OWN_RULE, (CHECKOUT / "Snakefile").read_text()], ids=["a host's", "a checkout's"])
def test_a_snakefile_that_is_no_old_copy_stays(workspace, cli, text):
    (workspace / "Snakefile").write_text(text)
    assert "Snakefile" not in cli("init --upgrade", workspace).out
    assert (workspace / "Snakefile").read_text() == text


def test_build_and_status_name_the_upgrade_to_a_workspace_that_needs_it(workspace, cli):
    assert "--upgrade" not in cli("status").out
    released(workspace)
    assert "--upgrade" in cli("build").refusal() and "--upgrade" in cli("status").out
    released(workspace, release=RELEASES[1])
    built = cli("build --brief")
    assert built.status == 0 and "--upgrade" in built.err and "--upgrade" in cli("status").out


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_a_config_that_was_never_edited_is_replaced(tmp_path, cli, release):
    shutil.copy(release / "config.yaml", tmp_path)
    assert "Replaced config.yaml; the old one is config.yaml.old." in cli("init --upgrade", tmp_path).out
    assert (tmp_path / "config.yaml").read_bytes() == (CHECKOUT / "config.yaml").read_bytes()


@pytest.mark.parametrize("edited", ["config.yaml", "data/raw/en/offensive_extra.txt"])
def test_an_edited_config_or_one_that_names_an_edited_list_stays_and_is_told_what_is_new(tmp_path, cli, edited):
    shutil.copy(RELEASES[0] / "config.yaml", tmp_path)
    (tmp_path / edited).parent.mkdir(parents=True, exist_ok=True)
    with open(tmp_path / edited, "a") as file:
        file.write("# Mine.\n")
    old = (tmp_path / "config.yaml").read_bytes()
    lines = cli("init --upgrade", tmp_path).out.partition("under the same keys:\n")[2].splitlines()[:-1]
    new = yaml.safe_load("\n".join(lines))["lexicons"]
    assert (tmp_path / "config.yaml").read_bytes() == old
    assert new["en"]["new_puzzles"]["dull"] == "data/raw/en/dull.txt" and new["en"]["dialect"] == "us"
    assert set(new["en"]) == {"dialect", "stems", "definitions", "evidence", "new_puzzles", "puzzles"}
    assert set(new["sv"]["puzzles"]["chain"]) == {"function_words", "not_phrases"}
