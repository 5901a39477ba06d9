"""Twenty clients on loopback for thirty seconds, across a rebuild. No request may fail."""

import http.client
import itertools
import json
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

from measure import CHECKOUT, ENVIRONMENT, describe_machine, run

from puzzlemill import api

PUZZLEMILL = [sys.executable, "-m", "puzzlemill"]
CLIENTS, SECONDS = 20, 30
PEER = "/static/icon.svg"  # The least that this server can be asked to do.
# Each question, and a key that must have the same value in every answer.
QUESTIONS = {
    "/api/ladder": ({"start": "cold", "end": "warm"}, "steps"),
    "/api/wordle": ({"clues": [{"guess": "crate", "pattern": "BYBBY"}]}, "guess"),
    "/api/grid": ({"board": "hone/gtcy/imod/lber"}, "score"),
    "/api/chain": ({"start": "snow", "end": "service", "length": 5, "hints": ["b", "r", "c"]}, "chains"),
    "/api/hive": ({"puzzle": (CHECKOUT / "examples/hive.txt").read_text("utf-8")}, "solutions"),
    "/api/lexicons": (None, "build"),
    PEER: (None, None),
}


def client(address: str, first: int, done: threading.Event) -> list[tuple[str, float, str | None]]:
    """Each request's path, time and value; None for a failure."""
    connection, results = http.client.HTTPConnection(urlsplit(address).netloc, timeout=30), []
    for path, (question, key) in itertools.islice(itertools.cycle(QUESTIONS.items()), first, None):
        began = time.perf_counter()
        try:
            body = question and json.dumps(question).encode()
            connection.request("POST" if body else "GET", path, body, {"Content-Type": "application/json"})
            response = connection.getresponse()
            text = response.read()
            value = str(key and json.loads(text)[key]) if response.status == 200 else None
        except (OSError, http.client.HTTPException):
            connection.close()
            value = None
        results.append((path, time.perf_counter() - began, value))
        if done.is_set():
            break
    return results


def load(address: str, workspace: Path) -> list[tuple[str, float, str | None]]:
    done = threading.Event()
    with ThreadPoolExecutor(CLIENTS) as pool:
        clients = [pool.submit(client, address, first, done) for first in range(CLIENTS)]
        began = time.monotonic()
        try:
            time.sleep(2)
            api.add_words(["puzzlemill"], workspace=workspace)
            run([*PUZZLEMILL, "build", "--workspace", "."], workspace)
            published = time.monotonic() - began
            time.sleep(max(SECONDS - published, 5))
        finally:
            done.set()
        print(f"{CLIENTS} clients for {time.monotonic() - began:.0f} s; English was republished at {published:.0f} s")
    return [result for each in clients for result in each.result()]


def main() -> None:
    describe_machine()
    with tempfile.TemporaryDirectory() as scratch:
        api.init_workspace(workspace := Path(scratch))
        shutil.copytree(CHECKOUT / "data/processed/steps", workspace / "data/processed/steps")
        run([*PUZZLEMILL, "build", "--workspace", "."], workspace)
        command = [*PUZZLEMILL, "serve", "--port", "0", "--workspace", scratch]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=ENVIRONMENT) as server:
            try:
                assert server.stdout
                results = load(server.stdout.readline().split()[2], workspace)
            finally:
                server.send_signal(signal.SIGINT)
    failed = sum(value is None for _, _, value in results)
    print(f"{len(results):,} requests, {failed} failed")
    times = {path: [taken for asked, taken, _ in results if asked == path] for path in QUESTIONS}
    for path, taken in times.items():
        median, values = statistics.median(taken), {value for asked, _, value in results if asked == path}
        ratio = median / statistics.median(times[PEER])
        print(f"{path:18}median{median * 1000:5.0f} ms{ratio:5.1f} x   slowest{max(taken) * 1000:5.0f} ms")
        failed += len(values) != (2 if path == "/api/lexicons" else 1)
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
