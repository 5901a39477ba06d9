import pytest
from support import CHECKOUT

from puzzlemill.collection import job
from puzzlemill.collection.recipe import plan_collection
from puzzlemill.errors import InputError
from puzzlemill.pipeline.config import load_config
from puzzlemill.store.folder import read_record

EXAMPLE = load_config(str(CHECKOUT / "config.yaml"))["collections"]["daily"] | {"start": "2027-01-01"}


@pytest.fixture
def make(default, tmp_path, monkeypatch):
    """Runs the job for the example with some settings changed, and returns the record's lines."""
    (tmp_path / "data/processed").mkdir(parents=True)
    for name in ("data/raw", "data/processed/current"):
        (tmp_path / name).symlink_to(default / name)
    monkeypatch.chdir(tmp_path)

    def make(**settings):
        settings = {key: value for key, value in (EXAMPLE | settings).items() if value is not None}
        make.recipe = plan_collection("daily", settings, ".", "stamp")
        make.said = list(job.run(make.recipe))
        for fields in read_record("stamp")["failures"]:
            raise InputError(**fields)
        return (tmp_path / "puzzles.jsonl").read_text("utf-8-sig").splitlines()

    return make
