"""`puzzlemill schedule`."""

import warnings

from puzzlemill.errors import InputWarning
from puzzlemill.front.parser import PlainParser
from puzzlemill.workspace.schedule import PERIODS, cron_line, site_warnings, systemd_units


def run(arguments: list[str], checkout: str | None) -> int:
    """Prints a cron line, or systemd's units."""
    about = "Prints what cron or systemd needs to rebuild unattended. It installs nothing."
    parser = PlainParser("schedule", [""], about)
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--cron", action="store_true", help="a line for `crontab -e` (the default)")
    kind.add_argument("--systemd", action="store_true", help="a service and a timer")
    parser.add_argument("--every", choices=PERIODS, default="day", help="how often (default: day)")
    parser.add_argument("--at", default="03:17", metavar="HH:MM", help="the time of day (default: 03:17)")
    options = parser.parse(arguments, checkout)
    for line in site_warnings(options.workspace, options.every):
        warnings.warn(InputWarning(line), stacklevel=1)
    if not options.systemd:
        print(cron_line(options.workspace, every=options.every, at=options.at))
        return 0
    for name, text in systemd_units(options.workspace, every=options.every, at=options.at).items():
        print(f"# ~/.config/systemd/user/{name}\n{text}")
    print("# Then: systemctl --user enable --now puzzlemill.timer")
    print("# And so that it runs while you are logged out, turn on lingering: loginctl enable-linger")
    return 0
