import io
import signal
import subprocess
import sys

import pytest

from puzzlemill.api import PairEditor, read_pairs

pytestmark = pytest.mark.usefixtures("workspace")

EDITOR = [sys.executable, "-m", "puzzlemill", "pairs"]


@pytest.fixture
def typed(cli, monkeypatch):
    def run(text, *arguments):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        return cli("pairs", *arguments)

    return run


def test_a_session_at_the_prompt(typed, cli, workspace):
    outcome = typed(
        "Cold,Word\r\ncold,word\nwarm word\nmountain?\nsuggest\nsuggest\ncold,wrod\n=cmd,x\nend\nlate,pair\n"
    )
    assert outcome.status == 0
    assert outcome.out.splitlines()[:6] == [
        "Added cold,word.",
        "Added warm,word.",
        "Yours: dew",
        "Others: goat",
        "word: 2 pairs lead to it, and it has no children yet.",
        "dew: 1 pair leads to it, and it has no children yet.",
    ]
    duplicate, typo, formula = outcome.err.splitlines()
    assert ("already" in duplicate, "Did you mean word" in typo, "formula" in formula) == (True, True, True)
    assert read_pairs(workspace / "data/raw/en/pairs.csv")[1:] == [("cold", "word"), ("warm", "word"), ("cold", "wrod")]
    assert cli("chain cold wrod 2").status == 0


def test_removing_a_built_pair_bans_it_until_it_is_added(cli):
    assert cli("pairs remove mountain goat --json").json["banned"]
    assert cli("chain mountain cheese 3").status == 1
    assert "banned already" in cli("pairs remove mountain goat").refusal()
    assert cli("pairs add mountain,goat").status == cli("chain mountain cheese 3").status == 0
    assert "already" in cli("pairs add Mountain goat").refusal()
    assert not cli("pairs remove mountain dew --json").json["banned"]
    assert "not among" in cli("pairs remove mountain dew").refusal()


def test_a_file_is_created_without_a_build(typed, tmp_path):
    typed("water,cooler,fall\nwater,coolr", "--pairs", tmp_path / "new/p.csv", "--workspace", tmp_path)
    assert (tmp_path / "new/p.csv").read_text() == "parent,child\nwater,cooler\nwater,fall\nwater,coolr\n"


def test_edits_keep_a_files_dialect_and_remarks(cli, tmp_path):
    path = tmp_path / "p.csv"
    path.write_bytes(
        "# mine\r\nparent;child\r\nIce; Cream;cap # cold\r\nice;cream\r\nodd 4\r\nice;cap;åge".encode("utf-16")
    )
    assert cli("pairs add ice rink --pairs", path).status == 0
    assert cli("pairs dedupe --json --pairs", path).json == {"dropped": 2}
    cli("pairs remove ice cap --pairs", path)
    assert path.read_text("utf-8") == "# mine\nparent;child\nice;cream # cold\nodd 4\nice;åge\nice;rink\n"


def test_a_file_that_a_row_would_spoil_is_left_alone(cli, written):
    path = written('[["ice", "cream"]]')
    assert "edit it by hand" in cli("pairs add ice cap --pairs", path).refusal()
    assert path.read_text() == '[["ice", "cream"]]'


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_nothing_typed_is_lost(tmp_path, ending):
    with subprocess.Popen(
        [*EDITOR, "--pairs", tmp_path / "p.csv"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    ) as editor:
        editor.stdin.write(b"cold,word\n")
        assert editor.stdout.readline() == b"Added cold,word.\n"
        editor.send_signal(ending)
    assert read_pairs(tmp_path / "p.csv") == [("cold", "word")]


def test_two_editors_at_once_lose_nothing(tmp_path):
    words = [first + second for first in "abcdef" for second in "abcdefghijklmnopqrstuvwxyz"]
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "text": True}
    editors = {name: subprocess.Popen([*EDITOR, "--pairs", tmp_path / "p.csv"], **options) for name in ("cold", "warm")}
    for name, editor in editors.items():
        editor.stdin.write("".join(f"{name},{word}\n{name},x\nremove {name},x\n" for word in words))
        editor.stdin.close()
    assert [editor.wait() for editor in editors.values()] == [0, 0]
    assert sorted(read_pairs(tmp_path / "p.csv")) == [(name, word) for name in editors for word in words]


def test_suggest_in_a_fresh_workspace_offers_the_dead_ends_of_the_built_pairs(workspace):
    (workspace / "data/raw/en/pairs.csv").write_text("parent,child\n")
    editor = PairEditor()
    assert (editor.dead_ends(), editor.dead_ends(built=True)[0]) == ([], ("cake", 2))
    editor.add("cake", "mountain")
    assert "cake" not in dict(editor.dead_ends(built=True))


def test_the_route_adds_a_pair_and_takes_it_back(workspace):
    from fastapi.testclient import TestClient

    from puzzlemill.web import create_app

    client = TestClient(create_app(workspace), base_url="http://127.0.0.1")
    path, pair = workspace / "data/raw/en/pairs.csv", {"parent": "Cold", "child": "cake"}
    before = path.read_text()

    def post(route="chain/pairs", headers=None, **body):
        return client.post(f"/api/{route}", json=body, headers=headers)

    assert post(headers={"Origin": "http://other.example"}, **pair).status_code == 403
    assert post(parent="=cmd", child="cake").is_client_error
    assert post(parent="goat", child="cheese", remove=True).json()["changed"] is False
    assert path.read_text() == before
    assert post(**pair).json() == {"pair": ["cold", "cake"], "changed": True, "warnings": []}
    assert post(**pair).json()["changed"] is False
    assert post("chain", start="cold", end="cake", length=2).json()["chains"]
    assert post(**pair, remove=True).json()["changed"] is True
    assert not post("chain", start="cold", end="cake", length=2).json()["chains"]
    assert "Did you mean cake" in post(parent="cold", child="caek").json()["warnings"][0]
