"""`init --upgrade` on a workspace whose files were read by a guess."""

import polars as pl
import pytest
from support import CHECKOUT, build_in_process, file, new_workspace

from puzzlemill import api
from puzzlemill.workspace.config_text import with_values
from puzzlemill.workspace.guesses import guessed_columns

CONFIG = """# Mine.
lexicons:
  sv:
    alphabet: abcdefghijklmnopqrstuvwxyzåäö
    words: # Från två håll.
    - data/raw/sv/old.txt # From Windows.
    - {path: data/raw/sv/more/*, tier: rare}
    - data/raw/sv/old.dic
    frequency: {file: data/raw/sv/counts.csv}
    puzzles: {chain: }
"""
FILES = {
    "config.yaml": CONFIG.encode("cp1252"),
    "data/raw/sv/old.txt": "räka\nåtal\n".encode("cp1252"),
    "data/raw/sv/more/a.txt": "öga\n".encode(),
    "data/raw/sv/more/b.txt": "äng hage\nskog myr\n".encode("cp1252"),
    "data/raw/sv/more/c.txt": "kött\n".encode() + "bröd\n".encode("cp1252"),
    "data/raw/sv/old.dic": "1\nsjö/A\n".encode("latin-1"),
    "data/raw/sv/old.aff": b"SFX A Y 1\nSFX A 0 ar .\n",
    "data/raw/sv/counts.csv": "öga,5\nräka,70\nskog,900\n".encode(),
    "data/raw/sv/add.txt": "kämpe, ny\r\n".encode() + "lätt, gammal\r\n".encode("cp1252"),
    "data/raw/sv/remove.txt": "åtal\n".encode("cp1252"),
    "data/raw/sv/pairs.csv": "räka,öga\n".encode("cp1252"),
}


def test_a_workspace_that_relied_on_guesses_builds_again(tmp_path, cli):
    new_workspace(tmp_path, CHECKOUT / "tests/tiny")
    for name, data in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(data)
    with pytest.raises(api.InputError, match="not valid UTF-8"):
        build_in_process(tmp_path, {})
    said = cli("init --upgrade", tmp_path).out
    assert "Gave data/raw/sv/old.txt of sv encoding: cp1252" in said and "Saved data/raw/sv/add.txt as UTF-8" in said
    for name, data in FILES.items():
        assert data in [path.read_bytes() for path in tmp_path.glob(f"{name}*")], name
    assert all(line in (tmp_path / "config.yaml").read_text("utf-8") for line in ("# Mine.", "två håll", "# From Wi"))
    build_in_process(tmp_path, {})
    words = pl.read_parquet(tmp_path / "data/processed/current/sv/words.parquet")["word"].to_list()
    assert " ".join(words) == "skog räka öga äng hage myr kött bröd sjö sjöar kämpe ny lätt gammal"
    assert api.solve_chain("räka", "öga", 2, lexicon=api.open_lexicon("sv", workspace=tmp_path)).chains
    assert "old one" not in cli("init --upgrade", tmp_path).out


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("the,900\nof,5", ""),
        ("the,1\nand,2\ncat,4", "word,other"),
        ("ant,3\nbee,1\ncat,2", "word,count"),
        ("cold 4 120 7\nnull 4 340 9\nwarm 4 5 8", "word,other,count,other"),
        ("noun,cat,5\nnoun,run,9\nnoun,dog,7", "other,word,count"),
        ("AA rough lava\nAB a muscle", "word,clue"),
        ("word,hits\ncat,5\ndog,9", "word,count"),
        ("word,sense\nthe,\nof,\nbank,1\nmine,2", ""),
        ('{"easy": ["cat"], "hard": ["axolotl"]}', "word"),
    ],
)
def test_the_columns_that_were_guessed(text, columns):
    assert ",".join(guessed_columns(file(text))) == columns


def test_an_anchor_is_kept_and_its_alias_follows():
    text = "a: &list\n  url: x # Far away.\nb: *list\n"
    value = {"url": "x", "encoding": "cp1252"}
    assert (
        with_values(text, {("a",): value, ("b",): value})
        == "a: &list {url: x, encoding: cp1252} # Far away.\nb: *list\n"
    )
    assert with_values(text, {("b",): value}) == "a:\n  url: x\nb:\n  url: x\n  encoding: cp1252\n"
