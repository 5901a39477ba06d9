"""Status, change reports, the guard against shrinking, pruning and rollback."""

import copy
import gc
import json
import os
import shutil

import polars as pl
import pytest
from support import build_in_process

from puzzlemill import api


@pytest.fixture
def build(workspace):
    return lambda **overrides: build_in_process(workspace, overrides)


def swedish(workspace, *words):
    (workspace / "data/raw/sv/add.txt").write_text("\n".join(words))


def has(word):
    return api.match_words(word, lexicon="sv").total == 1


def causes():
    return {stale.cause: list(stale.steps) for stale in api.workspace_status().stale}


def folders(workspace, pattern):
    return list((workspace / "data/processed").glob(pattern))


def test_status_names_each_cause_and_its_steps(workspace, cli):
    (workspace / "data/raw/en/levels.tsv").touch()
    assert (outcome := cli("status")).status == 0
    assert "sv: 7 words; ladder" in outcome.out
    assert outcome.out.endswith("Up to date.\n")
    swedish(workspace, "hel")
    (phrases := workspace / "data/raw/en/phrases.txt").write_text("ice cream\n")
    os.utime(phrases, (1, 1))
    (workspace / "data/raw/en/pairs.csv").unlink()
    (config := workspace / "config.yaml").write_text(
        config.read_text().replace("[4, 5]", "[5]").replace("grid", "hive")
    )
    assert causes() == {
        "data/raw/sv/add.txt is new": ["sv lexicon", "sv ladder"],
        "data/raw/en/phrases.txt has changed": ["en chain"],
        "data/raw/en/pairs.csv is no longer a source": ["en chain"],
        "settings in config.yaml have changed": ["en wordle"],
        "config.yaml asks for more": ["en hive"],
        "config.yaml no longer asks for all that is built": ["en grid"],
    }
    assert "  data/raw/sv/add.txt is new (sv: lexicon, ladder)\n" in cli("status").out
    assert ((outcome := cli("status --json")).status, outcome.json["rebuild"]) == (1, True)


def test_status_of_what_is_broken(workspace, cli, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("puzzlemill.pipeline.plan.code_digest", lambda *_: "newer")
        assert list(causes()) == ["puzzlemill's code has changed"]
    (workspace / "data/processed/current/sv/words.parquet").write_bytes(b"")
    assert list(causes()) == ["data/processed/current/sv/words.parquet is damaged or not from this build"]
    shutil.rmtree(workspace / "data/processed")
    assert list(causes()) == ["nothing is built"]
    (workspace / "data/raw/sv/sv.aff").unlink()
    assert list(causes()) == ["data/raw/sv/sv.aff: no such file"]
    (workspace / "config.yaml").write_text("lexicon: {}")
    assert 'unknown key "lexicon"' in cli("status").refusal()
    assert not (workspace / "data/processed").exists()


def test_a_build_reports_what_it_changes(workspace, build):
    swedish(workspace, "hel", "kul")
    (workspace / "data/raw/sv/remove.txt").write_text("hal")
    assert build().splitlines()[1:] == [
        "en: 42 words, unchanged",
        "sv: 7 -> 8 words; 2 added (hel, kul), 1 removed (hal)",
    ]
    newest = api.workspace_status().builds[0]
    assert newest.changes[1][:5] == ("sv", 7, 8, 2, 1)
    assert pl.read_parquet(workspace / f"data/processed/changes/{newest.name}.parquet").rows() == [
        ("sv", "hel", "added"),
        ("sv", "kul", "added"),
        ("sv", "hal", "removed"),
    ]


def test_a_source_that_shrinks_needs_the_flag(workspace, cli):
    (source := workspace / "data/raw/en/levels.tsv").write_text("".join(source.read_text().splitlines(True)[:20]))
    assert (outcome := cli("build --brief")).status == 2
    assert outcome.err.splitlines()[-1].startswith(
        "puzzlemill: the build failed: data/raw/en/levels.tsv has shrunk from 46"
    )
    status = api.workspace_status()
    assert (len(status.builds), status.lexicons["en"].words) == (1, 42)
    assert "--allow-shrink" in status.notes[0]
    assert cli("build --brief --allow-shrink --config keep_builds=2").err.startswith("published en, sv")
    assert api.workspace_status().lexicons["en"].words < 21


def test_other_words_in_place_of_the_old_need_it_too(workspace, build):
    (workspace / "data/raw/en/levels.tsv").write_text("".join(f"za{a}{b}\n" for a in "bcdfg" for b in "aeioulmnpr"))
    with pytest.raises(api.InputError, match=r"en would lose \d+ of its 42 words, .* data/raw/en/levels\.tsv"):
        build()
    assert "published" in build(allow_shrink=True)


def test_a_loss_that_the_user_asks_for_needs_no_flag(workspace, build):
    words = pl.read_parquet(workspace / "data/processed/current/en/words.parquet")["word"]
    (remove := workspace / "data/raw/en/remove.txt").write_text("\n".join(words[5:]))
    assert "en: 42 -> 6 words" in build()
    remove.write_text("tram")
    build()
    assert "en: 42 -> 2 words" in build(lexicons={"en": {"words": "data/raw/en/extra.txt"}})


def test_the_last_few_builds_are_kept_and_any_that_is_open(workspace, build):
    held = copy.deepcopy(api.open_lexicon("sv"))
    for word in ("ett", "två", "tre", "fyra"):
        swedish(workspace, word)
        build(keep_builds=2)
    assert [len(folders(workspace, pattern)) for pattern in ("builds/*", "steps/sv/*", "steps/en/*")] == [3, 4, 5]
    assert api.solve_ladder("hal", "häl", lexicon=held).steps == 1
    del held
    swedish(workspace, "fem")
    build(keep_builds=2)
    assert [len(folders(workspace, pattern)) for pattern in ("builds/*", "changes/*.json")] == [2, 2]


def test_a_lexicon_lets_go_of_its_build_at_once(workspace):
    api.solve_chain("mountain", "cheese", 3)
    gc.collect()
    gc.disable()
    try:
        before = len(os.listdir("/dev/fd"))
        api.solve_ladder("cold", "warm"), api.solve_wordle(), api.solve_grid("co/dl"), api.lookup_word("cold")
        api.solve_chain("mountain", "cheese", 3), list(api.score_grids(["co/dl"])), api.play_wordle(["which"])
        assert len(os.listdir("/dev/fd")) == before
    finally:
        gc.enable()


def test_a_rollback_holds_until_a_source_changes(workspace, build, cli, monkeypatch):
    assert "nothing to roll back to" in cli("rollback").refusal()
    swedish(workspace, "fel")
    build()
    assert (cli("rollback").status, has("fel")) == (0, False)
    with monkeypatch.context() as patch:
        patch.setattr("puzzlemill.pipeline.plan.code_digest", lambda *_: "newer")
        assert (api.workspace_status().rolled_back, causes()) == (True, {})
    assert (cli("build --brief"), has("fel")) == ((0, "", ""), False)
    swedish(workspace, "rätt")
    build()
    assert has("rätt")
    api.roll_back()  # To the first build, not to the one that was turned down.
    assert (has("rätt"), has("fel")) == (False, False)
    api.roll_back(api.workspace_status().builds[0].name[:6])
    assert (has("rätt"), api.workspace_status().rolled_back) == (True, False)
    assert "does not name one build" in cli("rollback zz").refusal()


def test_a_copy_that_followed_links_rolls_back_to_the_build_before(workspace, build, tmp_path):
    first = api.workspace_status().current
    swedish(workspace, "fel")
    build()
    copy = shutil.copytree(workspace, tmp_path / "copy", symlinks=False)
    assert api.workspace_status(copy).current == api.workspace_status().current
    assert api.roll_back(workspace=copy).name == first
    assert api.workspace_status(copy).rolled_back


def test_undoing_the_edit_ends_a_rollback(workspace, build):
    swedish(workspace, "fel")
    build()
    api.roll_back()
    (workspace / "data/raw/sv/add.txt").unlink()
    assert causes() == {}
    build()
    swedish(workspace, "fel")
    build()
    assert has("fel")


def test_a_build_from_before_the_reports_is_compared_with_and_kept(workspace, build):
    shutil.rmtree(workspace / "data/processed/changes")
    path = workspace / "data/processed/current/manifest.json"
    manifest = json.loads(path.read_text())
    for part in (manifest, *manifest["lexicons"].values(), *manifest["sources"].values()):
        for key in {"inputs", "steps", "entries"} & set(part):
            del part[key]
    path.write_text(json.dumps(manifest))
    swedish(workspace, "hel")
    assert list(causes()) == ["the build is from an earlier version of puzzlemill"]
    assert "sv: 7 -> 8 words" in build()
    api.roll_back()
    assert not has("hel")


def test_a_build_that_has_lost_its_manifest_is_still_replaced(workspace, build):
    (workspace / "data/processed/current/manifest.json").unlink()
    (workspace / "data/raw/en/add.txt").write_text("zebra")
    assert "en: 42 -> 43 words; 1 added (zebra), 0 removed" in build()
