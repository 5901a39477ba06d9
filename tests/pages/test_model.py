"""The page's model of state and history, whose tests are JavaScript."""

import shutil
import subprocess
from pathlib import Path

import pytest


@pytest.mark.skipif(not shutil.which("node"), reason="needs node")
def test_the_script():
    script = Path(__file__).with_name("model.test.js")
    done = subprocess.run(["node", "--test", "--test-reporter=tap", script], capture_output=True, text=True)
    assert done.returncode == 0 and "# pass 0" not in done.stdout, done.stdout + done.stderr
