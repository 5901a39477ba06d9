"""The JSON API, on a real server."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from support import CHECKOUT, build_in_process, served

from puzzlemill.web import app, create_app, guard

HIVE = (CHECKOUT / "examples/hive.txt").read_text("utf-8")
FIND = (CHECKOUT / "examples/find.txt").read_text("utf-8").splitlines()
ROUTES = {route.path: route for route in app.ROUTES}
SLOW_HIVE = "\n".join(f"a{a}{b}aaa" for a in "abcde" for b in "abcde")


def connect(address):
    return httpx.Client(base_url=address, trust_env=False, timeout=30)


@pytest.fixture(scope="module")
def client(default):
    with served(default) as address, connect(address) as client:
        yield client


@pytest.fixture
def command(cli, default, monkeypatch):
    monkeypatch.chdir(CHECKOUT)
    return lambda line: cli(line, "--json", "--workspace", default)


@pytest.mark.parametrize(
    ("line", "route", "question"),
    [
        ("ladder cold warm --limit 3", "ladder", {"start": "cold", "end": "warm", "limit": 3}),
        ("ladder katt hund --lexicon sv", "ladder", {"start": "katt", "end": "hund", "lexicon": "sv"}),
        ("ladder cold ugly --avoid agly", "ladder", {"start": "cold", "end": "ugly", "avoid": ["agly"]}),
        ("wordle crate=BYBBY --hard", "wordle", {"clues": [{"guess": "crate", "pattern": "⬛🟨⬛⬛🟨"}], "hard": True}),
        ("wordle crate=GGGGY", "wordle", {"clues": [{"guess": "crate", "pattern": "GGGGY"}]}),
        ("grid qi/te", "grid", {"board": "qi\nte"}),
        ("grid cone --find examples/find.txt", "grid", {"board": "cone", "find": FIND}),
        ("chain snow ball 3 --hints b", "chain", {"start": "snow", "end": "ball", "length": 3, "hints": ["b"]}),
        ("hive examples/hive.txt --steps", "hive", {"puzzle": HIVE, "steps": True}),
        ("hive examples/hive.txt --hint", "hive/hint", {"puzzle": HIVE}),
        *((f"new {kind} --seed 4", f"new/{kind}", {"seed": 4}) for kind in ("ladder", "chain", "hive", "grid")),
        ("new search --find examples/find.txt --seed 4", "new/search", {"seed": 4, "find": FIND}),
    ],
)
def test_an_answer_is_the_command_lines(client, command, line, route, question):
    response = client.post(f"/api/{route}", json=question)
    answer = response.json()
    assert set(answer) <= set(ROUTES[route].reply.model_fields)
    if route == "grid":
        del answer["tiles"]
    assert (response.status_code, answer) == (200, command(line).json)


@pytest.mark.parametrize(
    ("line", "route", "question"),
    [
        ("ladder cold wram", "ladder", {"start": "cold", "end": "wram"}),
        ("ladder cold warm --lexicon ../en", "ladder", {"start": "cold", "end": "warm", "lexicon": "../en"}),
        ("wordle crate=BYB", "wordle", {"clues": [{"guess": "crate", "pattern": "BYB"}]}),
        ("grid abc/de", "grid", {"board": "abc/de"}),
        ("chain snow service 99", "chain", {"start": "snow", "end": "service", "length": 99}),
        ("hive examples/hive.txt --given 99:garden", "hive", {"puzzle": HIVE, "given": ["99:garden"]}),
        ("new hive --rows 4,4", "new/hive", {"rows": [4, 4]}),
    ],
)
def test_bad_input_gets_the_command_lines_message(client, command, line, route, question):
    response = client.post(f"/api/{route}", json=question)
    assert (response.status_code, f"puzzlemill: {response.json()['error']}\n") == (400, command(line).refusal())


@pytest.mark.parametrize(
    ("route", "options", "status", "message"),
    [
        ("ladder", {"json": {"start": "cold"}}, 422, "end: Field required"),
        ("ladder", {"json": {"start": "a", "end": "b", "words": "examples/words.txt"}}, 422, "words: Extra inputs"),
        ("ladder", {"content": b"{", "headers": {"Content-Type": "application/json"}}, 422, "must be a JSON object"),
        ("ladder", {"json": {"start": "a" * 70_000}}, 413, "larger than 64 KiB"),
        ("ladder", {"content": iter([b" " * 40_000] * 2)}, 413, "larger than 64 KiB"),
        ("ladder", {"json": {}, "headers": {"Host": "example.org"}}, 400, "only as 127.0.0.1"),
        ("ladder", {"json": {}, "headers": {"Host": "localhost.example.org"}}, 400, "only as 127.0.0.1"),
        ("ladder", {"json": {}, "headers": {"Origin": "http://example.org"}}, 403, "only its own page"),
        ("chain/pairs", {"json": {"parent": "a", "child": "b"}, "headers": {"Origin": "null"}}, 403, "its own page"),
        ("grid", {"json": {"board": "examples/words.txt"}}, 400, "row 2 of the board"),
        ("grid", {"json": {"board": "/".join(["a" * 60] * 60)}}, 400, "3,600 cells, and the limit here is 2,500"),
        ("grid", {"json": {"board": "_" * 6}}, 400, "6 blanks"),
        ("grid", {"content": rb'{"board": "\ud800"}', "headers": {"Content-Type": "application/json"}}, 400, "ud800"),
        ("new/search", {"json": {"find": ["cat"], "size": "1000"}}, 400, "1,000,000 cells"),
        ("hive", {"json": {"puzzle": HIVE, "timeout": 600}}, 422, "timeout: Input should be less than or equal to 5"),
        ("nothing", {"json": {}}, 404, "Not Found"),
    ],
)
def test_a_request_out_of_bounds(client, route, options, status, message):
    response = client.post(f"/api/{route}", **options)
    assert response.status_code == status
    assert message in response.json()["error"]


def test_every_example_in_the_description_is_answered(client):
    description = client.get("/openapi.json").json()
    assert set(description["paths"]) == {f"/api/{path}" for path in ("lexicons", *ROUTES)}
    for path in ROUTES:
        body = description["paths"][f"/api/{path}"]["post"]["requestBody"]["content"]["application/json"]
        schema = description["components"]["schemas"][body["schema"]["$ref"].rpartition("/")[2]]
        response = client.post(f"/api/{path}", json=schema.get("examples", [{}])[0])
        assert (response.status_code, response.json().get("reason")) == (200, None), path


def test_a_slow_search_holds_up_nobody_and_ends_by_itself(client):
    with ThreadPoolExecutor(1) as pool:
        slow = pool.submit(client.post, "/api/hive", json={"puzzle": SLOW_HIVE, "timeout": 2})
        answered = 0
        while not slow.done():
            answered += client.post("/api/ladder", json={"start": "cold", "end": "warm"}).json()["steps"] == 4
    assert answered > 5
    assert slow.result().json()["complete"] is False


def test_a_new_build_is_picked_up(workspace):
    question = {"start": "hal", "end": "hel", "lexicon": "sv"}
    with served(workspace) as address, connect(address) as client:
        before = client.get("/api/lexicons").json()
        assert before["lexicons"][1] == {"name": "sv", "words": 7, "puzzles": ["ladder"]}
        assert client.post("/api/ladder", json=question).status_code == 400
        (workspace / "data/raw/sv/add.txt").write_text("hel")
        build_in_process(workspace, {})
        assert client.post("/api/ladder", json=question).json()["steps"] == 1
        assert client.get("/api/lexicons").json()["build"] != before["build"]


def test_a_port_in_use_is_named(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "choose another with --port" in cli("serve --port", taken.getsockname()[1]).refusal()


@pytest.fixture
def in_process(tmp_path):
    """Posts to an application of its own, with nothing built."""
    import asyncio

    async def post(route, **options):
        transport = httpx.ASGITransport(create_app(tmp_path))
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            return await client.post(f"/api/{route}", **options)

    return lambda route, **options: asyncio.run(post(route, **options))


def test_with_nothing_built_a_hive_is_still_solved(in_process):
    response = in_process("wordle", json={})
    assert (response.status_code, "nothing is built" in response.text) == (503, True)
    assert in_process("hive", json={"puzzle": HIVE}).json()["count"] == 1


def test_neither_a_slow_body_nor_a_stuck_search_is_waited_for(in_process, monkeypatch):
    import asyncio

    async def trickle():
        yield b"{"
        await asyncio.sleep(10)

    monkeypatch.setattr(guard, "SECONDS", 0.05)
    assert in_process("hive", content=trickle()).status_code == 408
    monkeypatch.setattr(app, "_PATIENCE", 0.05)
    monkeypatch.setattr("puzzlemill.puzzles.hive.routes.solve_hive", lambda **_: threading.Event().wait(0.5))
    assert in_process("hive", json={"puzzle": HIVE}).status_code == 503


def test_an_error_comes_with_its_fields(client):
    body = client.post("/api/ladder", json={"start": "cold", "end": "warmer"}).json()
    assert (body["option"], body["error"]) == ("moves", f"{body['cause']}: {body['remedy']}")
    assert "--moves" in body["remedy"] and "--" not in body["cause"]
    body = client.post("/api/hive", json={"puzzle": "garden\nrows: 4 4"}).json()
    assert (body["line"], body["option"]) == (2, "puzzle")


@pytest.mark.parametrize(
    ("puzzle", "link", "message"),
    [
        ("wordle", {}, "not a word"),
        ("ladder", {"start": "cold", "end": "ugly", "tier": "common"}, "no ladder from cold to ugly"),
        ("ladder", {"start": "cold", "end": "warm", "min_length": "x"}, "not a whole number"),
        ("chain", {"start": "snow", "end": "ball", "length": "2"}, "at least three words"),
        ("grid", {"board": "xx/xx"}, "no word to find"),
        ("grid", {"board": "___"}, "at most 2,500 cells and 2 blanks"),
        ("hive", {"puzzle": "garden"}, "the bank has 1 word"),
    ],
)
def test_a_link_that_cannot_be_played_gets_one_line(client, puzzle, link, message):
    response = client.post(f"/play/{puzzle}", json=link)
    assert (response.status_code, message in response.json()["error"]) == (400, True)
