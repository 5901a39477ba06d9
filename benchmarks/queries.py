"""Whole query processes on the default build, beside an interpreter that does nothing."""

import argparse
import sys
from functools import partial

from measure import describe_machine, median_seconds, peak_megabytes, run

QUERIES = [
    "ladder cold warm",
    "ladder winter summer",
    "ladder katt hund --lexicon sv",
    "ladder cold warmer --moves change,add",
    "ladder katt hundar --moves change,add --lexicon sv",
    "ladder xatt hundar --moves change,add --lexicon sv",
    "wordle",
    "wordle crate=BYBBY opsin=YBGBB",
    # The slowest kinds: an opener that the book lacks, which leaves many words or most; and widening.
    "wordle adieu=BBYBB",
    "wordle crane=BBBBB",
    "wordle qajaq=BBBBB --hard",
    "wordle leans=GGGGB leany=GGGGB",
    "grid pers/latg/sine/ters",
    "grid pers/latg/sine/ters --json",
    "grid sker/tanl/reis/åtgd --lexicon sv",
    "hive examples/hive.txt",
    "bee tachkem",
    "bee nteriaosl --once",
    "boxed rme/wcl/tgk/api",
    "boxed ace/lst/vnf/igo",  # Common letters, which make 3,000 words.
    "chain tipping house 7",
    "chain snow service 7 --hints b,r,k,l,j",
]
BARE = "python -c pass"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("queries", nargs="*", default=QUERIES)
    parser.add_argument("--before", metavar="CHECKOUT", help="another version, built by `make`, to time in turn")
    options = parser.parse_args()
    describe_machine()
    commands = {BARE: [sys.executable, "-c", "pass"]}
    commands |= {query: [sys.executable, "scripts/solve.py", *query.split()] for query in options.queries}
    jobs = {name: partial(run, command) for name, command in commands.items()}
    for name, command in commands.items() if options.before else ():
        jobs[f"{name}, before"] = partial(run, [f"{options.before}/.venv/bin/python", *command[1:]], options.before)
    seconds = median_seconds(dict(sorted(jobs.items())), rounds=40)
    for name, command in commands.items():
        ratio = seconds[name] / seconds[BARE]
        change = f"{seconds[name] / seconds[f'{name}, before']:7.2f} x before" if options.before else ""
        print(f"{name:52}{seconds[name] * 1000:7.1f} ms{ratio:7.2f} x{peak_megabytes(command):7.1f} MB{change}")


if __name__ == "__main__":
    main()
