"""Twenty clients for thirty seconds across a rebuild, beside the same load with none. No request may fail."""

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
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

from measure import CHECKOUT, ENVIRONMENT, describe_machine, run

from puzzlemill import api

PUZZLEMILL = [sys.executable, "-m", "puzzlemill"]
CLIENTS, SECONDS = 20, 30
# Each question, and a key that must have the same value in every answer.
QUESTIONS = {
    "/api/ladder": ({"start": "cold", "end": "warm"}, "steps"),
    "/api/wordle": ({"clues": [{"guess": "crate", "pattern": "BYBBY"}]}, "guess"),
    "/api/grid": ({"board": "hone/gtcy/imod/lber"}, "score"),
    "/api/chain": ({"start": "snow", "end": "service", "length": 5, "hints": ["b", "r", "c"]}, "chains"),
    "/api/hive": ({"puzzle": (CHECKOUT / "examples/hive.txt").read_text("utf-8")}, "solutions"),
    "/api/lexicons": (None, "build"),
}


Result = tuple[str, float, str | None]  # A request's path, time and value; None for a failure.


def client(address: str, first: int, done: threading.Event) -> list[Result]:
    connection, results = http.client.HTTPConnection(urlsplit(address).netloc, timeout=30), []
    for path, (question, key) in itertools.islice(itertools.cycle(QUESTIONS.items()), first, None):
        began = time.perf_counter()
        try:
            body = question and json.dumps(question).encode()
            connection.request("POST" if body else "GET", path, body, {"Content-Type": "application/json"})
            response = connection.getresponse()
            text = response.read()
            value = str(json.loads(text)[key]) if response.status == 200 else None
        except (OSError, http.client.HTTPException):
            connection.close()
            value = None
        results.append((path, time.perf_counter() - began, value))
        if done.is_set():
            break
    return results


def load(address: str, meanwhile: Callable[[], object]) -> list[Result]:
    done = threading.Event()
    with ThreadPoolExecutor(CLIENTS) as pool:
        clients = [pool.submit(client, address, first, done) for first in range(CLIENTS)]
        try:
            meanwhile()
        finally:
            done.set()
    return [result for each in clients for result in each.result()]


def rebuild(workspace: Path) -> None:
    """Changes and republishes all of English, and lasts long enough for the new build to be asked too."""
    began = time.monotonic()
    api.add_words(["puzzlemill"], workspace=workspace)
    run([*PUZZLEMILL, "build", "--workspace", "."], workspace)
    published = time.monotonic() - began
    time.sleep(max(SECONDS - published, 5))
    print(f"{CLIENTS} clients for {time.monotonic() - began:.0f} s; English was republished at {published:.0f} s")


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
                address = server.stdout.readline().split()[2]
                runs = load(address, lambda: time.sleep(SECONDS)), load(address, lambda: rebuild(workspace))
            finally:
                server.send_signal(signal.SIGINT)
    failed = sum(value is None for results in runs for _, _, value in results)
    print(f"{len(runs[0]):,} requests with no rebuild, {len(runs[1]):,} across it; {failed} failed")
    for path in QUESTIONS:
        calm, busy = ([taken * 1000 for asked, taken, _ in results if asked == path] for results in runs)
        before, during = statistics.median(calm), statistics.median(busy)
        print(
            f"{path:15}{before:5.0f} ms, across it{during:5.0f} ms{during / before:5.1f} x, slowest{max(busy):5.0f} ms"
        )
        values = {value for results in runs for asked, _, value in results if asked == path}
        failed += len(values) != (2 if path == "/api/lexicons" else 1)
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
