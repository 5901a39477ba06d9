import os
import shlex
import shutil
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parents[1]


def pytest_sessionstart():
    """A compiled kernel wins over its source, so a stale one would have the tests pass on old code."""
    shared = [*CHECKOUT.glob("src/**/*.pxd"), *CHECKOUT.glob("src/**/*.h")]
    for kernel in CHECKOUT.glob("src/**/kernel.py"):
        compiled = kernel.with_suffix(EXTENSION_SUFFIXES[0])
        newest = max(source.stat().st_mtime for source in [kernel, *shared])
        if not compiled.exists() or compiled.stat().st_mtime < newest:
            pytest.exit(f"{compiled} is missing or older than its source: run `make test`", 1)


def pytest_collection_modifyitems(items):
    """The longest test goes first, so that the others run beside it."""
    items.sort(key=lambda item: item.path.name != "test_install.py")


@pytest.fixture(autouse=True, scope="session")
def _own_folders(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        patch.delenv("PUZZLEMILL_WORKSPACE", raising=False)
        yield


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    """The tiny workspace, built. Tests must not change it."""
    from support import new_workspace, snakemake

    snakemake(path := new_workspace(tmp_path_factory.mktemp("tiny") / "a workspace (å)", CHECKOUT / "tests/tiny"))
    return path


@pytest.fixture(scope="session")
def default(tmp_path_factory):
    """The default workspace, built. Tests must not change it."""
    from support import new_workspace, snakemake

    from puzzlemill.store.atomic import lock_folder

    base = tmp_path_factory.getbasetemp()
    path = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "default"  # One for all workers.
    lock = lock_folder(str(path))
    try:
        if not (path / "Snakefile").exists():
            new_workspace(path, CHECKOUT)
            # A step's name holds the digest of its sources and code, so those that `make` built are the same or unused.
            if (CHECKOUT / "data/processed/steps").exists():
                shutil.copytree(CHECKOUT / "data/processed/steps", path / "data/processed/steps")
            snakemake(path)
    finally:
        os.close(lock)
    return path


@pytest.fixture
def workspace(tiny, tmp_path, monkeypatch):
    """A copy of the built tiny workspace, which commands use unless they name another."""
    copy = shutil.copytree(tiny, tmp_path / "workspace", symlinks=True)
    monkeypatch.setenv("PUZZLEMILL_WORKSPACE", str(copy))
    return copy


@pytest.fixture
def cli(capsys):
    """Runs a command line in this process. Further arguments, such as paths, are added as they are."""
    from support import Outcome

    from puzzlemill.cli.main import main

    def run(line, *more):
        status = main([*shlex.split(line), *map(str, more)])
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture
def written(tmp_path):
    """Writes a file and returns its path."""

    def write(text, name="list.txt"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture(scope="module")
def browser():
    """Chromium, which can reach no host but 127.0.0.1."""
    program = os.environ.get("PUZZLEMILL_BROWSER") or shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("needs a browser: chromium on PATH, or named by PUZZLEMILL_BROWSER")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        rules = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        with playwright.chromium.launch(executable_path=program, args=[rules, "--disable-quic"]) as browser:
            yield browser
