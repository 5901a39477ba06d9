"""The text by which cron or systemd rebuilds a workspace. Nothing is installed."""

import os
import re
import shlex
import sys

from puzzlemill.collection.recipe import SITE_AHEAD
from puzzlemill.errors import InputError
from puzzlemill.pipeline.config import load_config
from puzzlemill.store.workspace import CONFIG, require_workspace
from puzzlemill.text.files import FilePath
from puzzlemill.text.wording import listed

# When, as cron and as systemd write it.
PERIODS = {
    "hour": ("{minute} * * * *", "*-*-* *:{minute:02}:00"),
    "day": ("{minute} {hour} * * *", "*-*-* {hour:02}:{minute:02}:00"),
    "week": ("{minute} {hour} * * 1", "Mon *-*-* {hour:02}:{minute:02}:00"),
}
_DAYS = {"hour": 0, "day": 1, "week": 7}  # How far a site must reach past a run, to last until the next.

_SERVICE = """[Unit]
Description=Rebuild puzzlemill's word lists

[Service]
Type=oneshot
Nice=10
ExecStart={command}
"""
_TIMER = """[Unit]
Description=Rebuild puzzlemill's word lists every {every}

[Timer]
OnCalendar={calendar}
Persistent=true

[Install]
WantedBy=timers.target
"""


def cron_line(workspace: FilePath | None = None, *, every: str = "day", at: str = "03:17") -> str:
    """A line for `crontab -e`. A run with nothing to do prints nothing, so cron mails only changes and failures."""
    command = shlex.join(_command(workspace)).replace("%", "\\%")  # To cron, a bare % is a line break.
    return f"{_times(every, at)[0]} {command}"


def systemd_units(workspace: FilePath | None = None, *, every: str = "day", at: str = "03:17") -> dict[str, str]:
    """A service and its timer, by file name."""
    program, *arguments = _command(workspace)
    # systemd expands $ in arguments only, and refuses a program whose path has a quote or a backslash.
    words = ["/usr/bin/env", program.replace("$", "$$")] if re.search(r"""["'\\]""", program) else [program]
    words += [argument.replace("$", "$$") for argument in arguments]
    return {
        "puzzlemill.service": _SERVICE.format(command=" ".join(map(_unit_word, words))),
        "puzzlemill.timer": _TIMER.format(every=every, calendar=_times(every, at)[1]),
    }


def site_warnings(workspace: FilePath | None, every: str) -> list[str]:
    """A line for each collection whose site would run out of days between two runs."""
    root, needed = require_workspace(workspace), _DAYS[every]
    collections = load_config(os.path.join(root, CONFIG)).get("collections", {})
    return [
        f"between runs, the site of {name} would run out of days: give it site_ahead: {needed} in {CONFIG}"
        + f", and ahead: {needed}" * (settings.get("ahead", needed) < needed)
        for name, settings in collections.items()
        if settings.get("site_ahead", SITE_AHEAD) < needed
    ]


def _command(workspace: FilePath | None) -> list[str]:
    # -P keeps the folder that the job starts in off the import path.
    words = [sys.executable, "-P", "-m", "puzzlemill", "build", "--workspace", require_workspace(workspace), "--brief"]
    for word in words:
        if "\n" in word or "\\%" in word:
            raise InputError(f"{word} cannot be scheduled: its name holds a line break or \\%")
    return words


def _unit_word(word: str) -> str:
    escaped = word.replace("\\", "\\\\").replace('"', '\\"').replace("%", "%%")
    return escaped if re.fullmatch(r"[\w./-]+", word) else f'"{escaped}"'


def _times(every: str, at: str) -> list[str]:
    if every not in PERIODS:
        raise InputError(f'a rebuild can be scheduled every {listed(list(PERIODS), "or")}, not "{every}"')
    if not (time := re.fullmatch(r"([01]?[0-9]|2[0-3])[:.]([0-5][0-9])", at)):
        raise InputError(f'"{at}" is not a time of day, such as 03:17')
    return [form.format(hour=int(time[1]), minute=int(time[2])) for form in PERIODS[every]]
