"""The jobs that rank Wordle's openers: shards that each prove some openers' totals, and one that gathers them.

A shard appends each result to a journal at once, so an interruption loses only the opener in hand. Journals are filed
under the game itself, and so are still of use after a change in the number of shards, or in words of other lengths.
"""

import glob
import json
import os
import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from puzzlemill.code_digest import code_digest
from puzzlemill.deadline import Deadline
from puzzlemill.errors import InputError
from puzzlemill.puzzles.wordle.index import Game, index_name
from puzzlemill.puzzles.wordle.strategy.search import Optimiser, likely_answers, named_openers
from puzzlemill.store.atomic import write_file
from puzzlemill.store.folder import Folder
from puzzlemill.store.keys import key
from puzzlemill.text.letters import with_final_form
from puzzlemill.text.wording import counted

Result = tuple[int | None, int | None]  # An opener's least total and that tree's depth; None if no tree fits.


@dataclass(frozen=True, kw_only=True)
class RankingRecipe:
    """What the shards and the gathering job are told: the settings under `ranking`, and where to read and write."""

    job: ClassVar[str] = f"{__name__}:run"
    lexicon: str
    length: int
    hard: bool
    openers: int | str | list[str]
    shards: int
    threads: int
    wordle: str | None  # The folder of the lexicon's Wordle step, if it has one.
    folder: str  # Where the shards write.
    output: str


def plan_ranking(
    settings: Mapping[str, Any], folders: Mapping[str, Mapping[str, str]], home: str
) -> tuple[str, RankingRecipe]:
    """The key and the recipe of the ranking, whose files lie in `home`. `folders` are the steps', by lexicon."""
    name = settings.get("lexicon") or min(folders, key=lambda name: "wordle" not in folders[name])
    openers, wordle = settings["openers"], folders[name].get("wordle")
    most = len(openers) if isinstance(openers, list) else openers if isinstance(openers, int) else sys.maxsize
    fields = {**settings, "lexicon": name, "wordle": wordle, "shards": min(settings["shards"], most) if wordle else 0}
    ranking_key = key(fields | {"threads": None})  # The threads change no result.
    output = f"{home}/{name}-{settings['length']}{'-hard' * settings['hard']}.parquet"
    return ranking_key, RankingRecipe(**fields, folder=f"{home}/shards/{ranking_key}", output=output)


def run(recipe: RankingRecipe, *numbers: int) -> str:
    """Runs the shard whose number and threads are given, or else gathers the shards."""
    return run_shard(recipe, *numbers) if numbers else gather_shards(recipe)


def run_shard(recipe: RankingRecipe, shard: int, threads: int) -> str:
    """Proves the totals of one shard's openers, and writes them as its output."""
    game = _game(recipe)
    answers = likely_answers(game)
    optimiser = Optimiser(game, answers, recipe.hard, threads, Deadline(None), lambda _: None)
    openers = _by_letters(game, _openers(game, optimiser, recipe.openers))
    openers = openers[shard * len(openers) // recipe.shards : (shard + 1) * len(openers) // recipe.shards]
    name = key(list(map(game.word, game.guesses)), answers, recipe.hard, code_digest(__name__))
    known = _journalled(folder := f"{os.path.dirname(recipe.output)}/journals/{name}")
    remaining = [opener for opener in openers if game.word(opener) not in known]
    os.makedirs(folder, exist_ok=True)
    journal = f"{folder}/{os.urandom(6).hex()}.jsonl"  # Appends from two machines to one file can interleave.
    for opener, result in zip(remaining, optimiser.figures(remaining), strict=True):
        known[game.word(opener)] = result
        with open(journal, "a") as stream:
            stream.write(json.dumps([game.word(opener), *result]) + "\n")
    rows = [[with_final_form(word), *known[word]] for word in map(game.word, openers)]
    write_file(f"{recipe.folder}/{shard}.json", json.dumps({"answers": answers, "rows": rows}).encode())
    return f"ranked {counted(len(rows), 'opener')} in shard {shard}, of which {len(rows) - len(remaining)} were known"


def gather_shards(recipe: RankingRecipe) -> str:
    """Writes the table of every shard's openers, the best first."""
    import polars as pl

    from puzzlemill.store.write import parquet_bytes

    _game(recipe)
    shards = []
    for shard in range(recipe.shards):
        with open(f"{recipe.folder}/{shard}.json", "rb") as stream:
            shards.append(json.load(stream))
    columns = pl.Schema({"opener": pl.String, "total": pl.UInt32, "worst": pl.UInt8})
    table = pl.DataFrame([row for shard in shards for row in shard["rows"]], columns, orient="row")
    rank, mean = pl.col("total").rank("min").alias("rank"), (pl.col("total") / shards[0]["answers"]).alias("mean")
    table = table.sort("total", "worst", "opener", nulls_last=True).select(rank, "opener", "total", mean, "worst")
    write_file(recipe.output, parquet_bytes(table))
    best = "".join(f"; the best is {row[1]}, with {row[2]:,}" for row in table.drop_nulls().head(1).rows())
    return f"ranked {counted(table.height, 'opener')} in {recipe.output}{best}"


def _game(recipe: RankingRecipe) -> Game:
    name = index_name(recipe.length)
    if not recipe.wordle or name not in (folder := Folder(recipe.wordle)).files:
        raise InputError(f"ranking: {recipe.lexicon} has no Wordle of {recipe.length} letters")
    return folder.load(name, Game)


def _openers(game: Game, optimiser: Optimiser, setting: int | str | list[str]) -> Sequence[int]:
    if isinstance(setting, list):
        return named_openers(game, setting, "ranking.openers")
    return optimiser.promising()[: setting if isinstance(setting, int) else None]


def _by_letters(game: Game, openers: Sequence[int]) -> list[int]:
    """`openers`, with those that share their commonest letters side by side. They leave many of the same groups."""
    counts = Counter(letter for answer in game.answers for letter in game.word(answer))

    def letters(opener: int) -> list[tuple[int, str]]:
        return sorted({(-counts[letter], letter) for letter in game.word(opener)})

    return sorted(openers, key=letters)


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
