"""A year of every kind of puzzle, and of each kind alone, beside the full default build in the same workspace."""

import json
import sys
import tempfile
from datetime import date
from pathlib import Path
from time import perf_counter

import yaml
from measure import CHECKOUT, describe_machine, peak_megabytes
from pipeline import SNAKEMAKE, copy_workspace


def main() -> None:
    describe_machine()
    example = yaml.safe_load((CHECKOUT / "config.yaml").read_text("utf-8"))["collections"]["daily"]
    with tempfile.TemporaryDirectory() as scratch:
        workspace = copy_workspace(Path(scratch))
        year = [*SNAKEMAKE, "collections", "--config", "collections={daily: {days: 365}}"]
        seconds, jobs = {}, {"full build": SNAKEMAKE, "a year": year}
        jobs["a swap"] = [sys.executable, "-m", "puzzlemill", "swap", "daily", str(date.today()), "ladder"]
        for kind in example["puzzles"]:
            jobs[f"new {kind}"] = [sys.executable, "-m", "puzzlemill", "new", kind, "--count", "365", "--seed", "1"]
        for name, command in jobs.items():
            began = perf_counter()
            megabytes = peak_megabytes(command, workspace)
            seconds[name] = perf_counter() - began
            print(f"{name:12}{seconds[name]:7.1f} s{seconds[name] / seconds['full build']:6.2f} x{megabytes:7,.0f} MB")
        lines = (workspace / "data/collections/daily/puzzles.jsonl").read_text("utf-8").splitlines()
        assert [json.loads(line)["kind"] for line in lines] == [*example["puzzles"]] * 365


if __name__ == "__main__":
    main()
