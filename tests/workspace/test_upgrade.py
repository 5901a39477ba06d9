"""`init --upgrade`."""

import shutil

import yaml
from support import CHECKOUT, snakemake

RELEASE = CHECKOUT / "tests/released/df7982f"
OWN_RULE = 'rule mine:\n    output: "mine.txt"\n    shell: "echo made > {output}"\n'


def released(workspace, snakefile=str, settings=""):
    shutil.copytree(RELEASE / "profiles", workspace / "profiles", dirs_exist_ok=True)
    with open(workspace / "profiles/default/config.yaml", "a") as profile:
        profile.write(settings)
    (workspace / "Snakefile").write_text(text := snakefile((RELEASE / "Snakefile").read_text()))
    return text


def test_added_rules_and_settings_survive(workspace, cli):
    old = released(workspace, lambda text: f"{text}\n\n{OWN_RULE}", "keep-going: true\n")
    assert "another Snakefile and profiles/default/config.yaml" in cli("init", workspace).out
    assert (workspace / "Snakefile").read_text() == old
    said = cli("init --upgrade", workspace).out
    assert "now in rules/own.smk" in said and "Your keep-going is kept" in said
    assert (workspace / "Snakefile").read_bytes() == (CHECKOUT / "Snakefile").read_bytes()
    assert (workspace / "Snakefile.old").read_text() == old
    settings = yaml.safe_load((workspace / "profiles/default/config.yaml").read_text())
    assert settings["keep-going"] and "drop-metadata" not in settings
    snakemake(workspace, "mine")
    assert (workspace / "mine.txt").read_text() == "made\n"
    assert "another" not in cli("init", workspace).out and "Replaced" not in cli("init --upgrade", workspace).out


def test_other_edits_stay_in_a_copy_that_is_never_overwritten(workspace, cli):
    (workspace / "Snakefile.old").write_text("older")
    old = released(workspace, lambda text: text.replace("4000", "8000"))
    assert "the old one is Snakefile.old-2. If you had edited it" in cli("init --upgrade", workspace).out
    assert [(workspace / name).read_text() for name in ("Snakefile.old", "Snakefile.old-2")] == ["older", old]
    profile = "profiles/default/config.yaml"
    assert (workspace / profile).read_bytes() == (CHECKOUT / profile).read_bytes()
