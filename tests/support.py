"""What several test modules share."""

import base64
import contextlib
import json
import re
import shutil
import signal
import subprocess
import sys
import time
import zlib
from pathlib import Path
from typing import NamedTuple

import pytest

from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.text.files import File
from puzzlemill.text.letters import Letters

CHECKOUT = Path(__file__).resolve().parents[1]
REFERENCE = CHECKOUT.parent / "shared" / "reference"


def reference(name):
    """A file of other people's that is not ours to commit. The test is skipped where it is absent."""
    if not (REFERENCE / name).exists():
        pytest.skip(f"needs the reference file {name}")
    return REFERENCE / name


def file(content, name="list.txt"):
    return File(name, content.encode() if isinstance(content, str) else content)


def new_workspace(path, template):
    """The Snakefile and profile of `init`, around the config.yaml and data/raw of `template`."""
    shutil.copytree(template / "data/raw", path / "data/raw")
    shutil.copy(template / "config.yaml", path)
    shutil.copy(CHECKOUT / "src/puzzlemill/workspace/short.smk", path / "Snakefile")
    for folder in ("profiles", "rules"):
        shutil.copytree(CHECKOUT / folder, path / folder)
    return path


def snakemake(workspace, *arguments, succeeds=True):
    """Runs the pipeline, and returns all that it printed."""
    command = [sys.executable, "-m", "snakemake", *(arguments or ["--cores", "4"])]
    done = subprocess.run(command, cwd=workspace, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    assert (done.returncode == 0) == succeeds, done.stdout
    return done.stdout


def build_in_process(workspace, overrides):
    """The Snakefile's work without Snakemake's start-up. Returns what publishing said."""
    from puzzlemill.pipeline.__main__ import run_job
    from puzzlemill.pipeline.paths import RECIPES
    from puzzlemill.pipeline.plan import Plan

    with contextlib.chdir(workspace):
        plan = Plan(overrides)
        plan.write_recipes()
        for folder in plan.steps:
            if not Path(folder).exists():
                run_job(f"{RECIPES}/{folder.rpartition('-')[2]}.json")
        return "" if plan.is_published() else run_job(f"{RECIPES}/publish.json")


def site_of(folder):
    """What a site's page knows of its days."""
    site = json.loads(re.search('id="site">(.*)</script>', (folder / "index.html").read_text("utf-8"))[1])
    years = (delivered(folder / f"data/{name}.js") for name in site["files"] if name.isdecimal())
    return site | {"days": site["days"] | {day: marks for year in years for day, marks in year.items()}}


def delivered(script):
    """What one of a site's scripts of data holds."""
    return json.loads(zlib.decompress(base64.b64decode(script.read_text().split('"')[1])))


def wait_for(condition, seconds=60):
    """The first true value of `condition`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return value


@contextlib.contextmanager
def served(workspace):
    """The address of `puzzlemill serve`, which must end on Ctrl-C having complained of nothing."""
    command = [sys.executable, "-m", "puzzlemill", "serve", "--port", "0", "--workspace", workspace]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().split()[2]
        finally:
            server.send_signal(signal.SIGINT)
        assert server.communicate(timeout=30) == ("", "")


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def json_lines(self):
        return [json.loads(line) for line in self.out.splitlines()]

    def refusal(self):
        """The message of a run that was refused as the interface promises: status 2, one line, no answer."""
        assert (self.status, self.out, self.err.count("\n")) == (2, "", 1), self
        return self.err


class InMemory(Lexicon):
    """A lexicon straight from a builder's artifacts, for tests that need many."""

    def __init__(self, artifacts, table=None):
        super().__init__("test", "the test list", Letters())
        rows = [] if table is None else table.iter_rows(named=True)
        flagged = [row["word"] for row in rows if row["offensive"] or row["sensitive"]]
        screen = {"language": "", "allowed": [], "own": [["\n".join(flagged), "", ""]], "shipped": [["-", "", ""]]}
        self.files = {"screen.pickle": screen, **artifacts.indexes}

    def locate(self, builder):
        return self, ""

    def load(self, name, view):
        return view(self.files[name])


def inputs(table, settings=None, files=None):
    """What a builder is given for a lexicon of the words in `table`."""
    import polars as pl

    from puzzlemill.lexicon.table import Inputs, Words

    rejected = pl.DataFrame(schema={"word": pl.String, "reason": pl.String})
    return Inputs(Words(table, rejected), settings or {}, files or {})


def word_table(words, tiers=None, offensive=(), stems=None, **flagged):
    """A word table in which `words` are ranked as given. Each of `flagged`, such as `dull`, lists some words."""
    import polars as pl

    rows = [
        (word, len(word), (tiers or {}).get(word, "common"), rank, 1 / rank, word in offensive, "test")
        for rank, word in enumerate(words, 1)
    ]
    table = pl.DataFrame(rows, ["word", "length", "tier", "rank", "frequency", "offensive", "source"], orient="row")
    flags = {flag: pl.col("word").is_in(list(flagged.get(flag, ()))) for flag in ("sensitive", "awkward", "dull")}
    stem = pl.Series([(stems or {}).get(word) for word in words], dtype=pl.String)
    return table.with_columns(level=pl.lit(None, pl.Float64), **flags, stem=stem)
