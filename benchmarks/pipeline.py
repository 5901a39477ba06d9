"""The full default build in a new workspace, beside one without en-gb and a run that has nothing to do."""

import shutil
import sys
import tempfile
from pathlib import Path

import yaml
from measure import CHECKOUT, describe_machine, median_seconds, peak_megabytes, run

SNAKEMAKE = [sys.executable, "-m", "snakemake", "--cores", "2"]


def copy_workspace(folder: Path) -> Path:
    """Makes `folder` the default workspace, with nothing built."""
    for name in ("data/raw", "profiles", "rules"):
        shutil.copytree(CHECKOUT / name, folder / name)
    for name in ("Snakefile", "config.yaml"):
        shutil.copy(CHECKOUT / name, folder)
    return folder


def main() -> None:
    describe_machine()
    with tempfile.TemporaryDirectory() as scratch:
        workspace = copy_workspace(Path(scratch))

        def full_build(*without: str) -> None:
            config = yaml.safe_load((CHECKOUT / "config.yaml").read_bytes())
            config["lexicons"] = {name: each for name, each in config["lexicons"].items() if name not in without}
            (workspace / "config.yaml").write_text(yaml.safe_dump(config, sort_keys=False))
            shutil.rmtree(workspace / "data/processed", ignore_errors=True)
            run(SNAKEMAKE, workspace)

        jobs = {"no en-gb": lambda: full_build("en-gb"), "full build": full_build}
        seconds = median_seconds(jobs | {"no-op run": lambda: run(SNAKEMAKE, workspace)}, rounds=3)
        for name, taken in seconds.items():
            print(f"{name:12}{taken:7.2f} s{taken / seconds['no-op run']:7.1f} x")
        shutil.rmtree(workspace / "data/processed")
        print(f"largest job: {peak_megabytes(SNAKEMAKE, workspace):,.0f} MB")


if __name__ == "__main__":
    main()
