"""The jobs that rank Wordle's openers: shards that each prove some openers' totals, and one that gathers them.

A shard appends each result to a journal at once, so an interruption loses only the opener in hand. Journals are filed
under the game itself, and so are still of use after a change in the number of shards, or in words of other lengths.
"""

import glob
import json
import os
from collections.abc import Sequence

from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.pipeline import Recipe
from puzzlemill.store.atomic import write_file
from puzzlemill.store.folder import Folder
from puzzlemill.store.keys import code_digest, key
from puzzlemill.text.wording import counted
from puzzlemill.wordle.index import Game, index_name
from puzzlemill.wordle.strategy.search import Optimiser, likely_answers, named_openers

Result = tuple[int | None, int | None]  # An opener's least total and that tree's depth; None if no tree fits.


def run_shard(recipe: Recipe, shard: int, threads: int) -> str:
    """Proves the totals of one shard's openers, and writes them as its output."""
    game = _game(recipe)
    answers = likely_answers(game)
    optimiser = Optimiser(game, answers, recipe["hard"], threads, Deadline(None), lambda _: None)
    # Poor openers take longest. Dealt out in turn, they are spread evenly over the shards.
    openers = _openers(game, optimiser, recipe["openers"])[shard :: recipe["shards"]]
    name = key(list(map(game.word, game.guesses)), answers, recipe["hard"], code_digest("wordle"))
    known = _journalled(folder := f"{recipe['journals']}/{name}")
    remaining = [opener for opener in openers if game.word(opener) not in known]
    os.makedirs(folder, exist_ok=True)
    journal = f"{folder}/{os.urandom(6).hex()}.jsonl"  # Appends from two machines to one file can interleave.
    for opener in remaining:
        strategy = optimiser.best([opener])
        known[game.word(opener)] = strategy.total, strategy.worst
        with open(journal, "a") as stream:
            stream.write(json.dumps([game.word(opener), strategy.total, strategy.worst]) + "\n")
    rows = [[word, *known[word]] for word in map(game.word, openers)]
    write_file(f"{recipe['folder']}/{shard}.json", json.dumps({"answers": answers, "rows": rows}).encode())
    return f"ranked {counted(len(rows), 'opener')} in shard {shard}, of which {len(rows) - len(remaining)} were known"


def gather_shards(recipe: Recipe) -> str:
    """Writes the table of every shard's openers, the best first."""
    import polars as pl

    from puzzlemill.store.write import parquet_bytes

    _game(recipe)
    shards = []
    for shard in range(recipe["shards"]):
        with open(f"{recipe['folder']}/{shard}.json", "rb") as stream:
            shards.append(json.load(stream))
    columns = pl.Schema({"opener": pl.String, "total": pl.UInt32, "worst": pl.UInt8})
    table = pl.DataFrame([row for shard in shards for row in shard["rows"]], columns, orient="row")
    table = table.sort("total", "worst", "opener", nulls_last=True).select(
        pl.col("total").rank("min").alias("rank"),
        "opener",
        "total",
        (pl.col("total") / shards[0]["answers"]).alias("mean"),
        "worst",
    )
    write_file(recipe["output"], parquet_bytes(table))
    best = "".join(f"; the best is {row[1]}, with {row[2]:,}" for row in table.drop_nulls().head(1).rows())
    return f"ranked {counted(table.height, 'opener')} in {recipe['output']}{best}"


def _game(recipe: Recipe) -> Game:
    name = index_name(recipe["length"])
    if not recipe["wordle"] or name not in (folder := Folder(recipe["wordle"])).files:
        raise InputError(f"ranking: {recipe['lexicon']} has no Wordle of {recipe['length']} letters")
    return folder.load(name, Game)


def _openers(game: Game, optimiser: Optimiser, setting: int | str | list[str]) -> Sequence[int]:
    if isinstance(setting, list):
        return named_openers(game, setting, "ranking.openers")
    return optimiser.promising()[: setting if isinstance(setting, int) else None]


def _journalled(folder: str) -> dict[str, Result]:
    known = {}
    for path in glob.glob(f"{folder}/*.jsonl"):
        with open(path, errors="replace") as stream:
            for line in stream:
                try:
                    opener, total, worst = json.loads(line)
                except ValueError:  # The line that a kill cut short.
                    continue
                known[opener] = total, worst
    return known
