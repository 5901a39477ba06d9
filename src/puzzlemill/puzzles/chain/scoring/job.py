"""The job that scores a lexicon's pairs with a language model, and writes the table that the chain's step reads."""

import io
import os
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from puzzlemill.errors import InputError
from puzzlemill.store.atomic import write_file
from puzzlemill.store.keys import key
from puzzlemill.store.workspace import PROCESSED, own_file
from puzzlemill.text.wording import counted

if TYPE_CHECKING:
    import polars as pl

JOURNALS = f"{PROCESSED}/scoring"


@dataclass(frozen=True, kw_only=True)
class ScoringRecipe:
    """What the job is told: the settings under `scoring`, and where to read and write."""

    job: ClassVar[str] = f"{__name__}:run"
    lexicon: str
    model: str
    prompt: str
    frequency: float
    continuations: int
    pairs: int
    lexicon_folder: str | None  # The folder of the lexicon's own step, if there is such a lexicon.
    output: str


def plan_scoring(settings: Mapping[str, Any], folders: Mapping[str, Mapping[str, str]]) -> tuple[str, ScoringRecipe]:
    """The key and the recipe of the scoring. `folders` has the folder of each planned step, by lexicon and step."""
    name = settings.get("lexicon") or next(iter(folders))
    fields = {**settings, "lexicon": name, "lexicon_folder": folders.get(name, {}).get("lexicon")}
    return key(fields), ScoringRecipe(**fields, output=own_file(name, "model_pairs.parquet"))


def run(recipe: ScoringRecipe, threads: int = 1) -> str:
    """Runs the model wherever its journal has no answer yet, and writes the table."""
    parents, children = _words(recipe)
    try:
        from transformers import AutoTokenizer

        from puzzlemill.puzzles.chain.scoring.journal import Journal
        from puzzlemill.puzzles.chain.scoring.table import pair_table
    except ModuleNotFoundError as error:
        raise InputError(
            f"scoring needs {error.name}", remedy="run pip install '.[scoring]' in puzzlemill's clone"
        ) from None
    try:
        tokenizer = AutoTokenizer.from_pretrained(recipe.model)
    except (OSError, ValueError) as error:
        cause = f"scoring: the model {recipe.model} cannot be opened: {str(error).splitlines()[0]}"
        raise InputError(cause, option="scoring.model") from None

    def encode(texts: list[str]) -> list[list[int]]:
        return list(tokenizer(texts, add_special_tokens=False)["input_ids"])

    journal = Journal(JOURNALS, recipe.model, tokenizer.encode(recipe.prompt), threads)
    table = pair_table(journal, encode, parents, children, recipe.continuations, recipe.pairs)
    data = io.BytesIO()
    table.write_parquet(data, compression_level=19, row_group_size=max(table.height, 1), use_pyarrow=True)
    os.makedirs(os.path.dirname(recipe.output), exist_ok=True)
    write_file(recipe.output, data.getvalue())
    return f"scored {counted(table.height, 'pair')} of {counted(len(parents), 'parent')} in {recipe.output}"


def _words(recipe: ScoringRecipe) -> "tuple[list[str], pl.DataFrame]":
    """The parents, the commonest first, and the table of the children."""
    import polars as pl

    if recipe.lexicon_folder is None:
        raise InputError(f'scoring: config.yaml has no lexicon "{recipe.lexicon}"', option="scoring.lexicon")
    words = pl.read_parquet(f"{recipe.lexicon_folder}/words.parquet").filter(pl.col("tier") != "rare")
    reserve = pl.read_parquet(f"{recipe.lexicon_folder}/reserve.parquet")
    frequency = pl.col("frequency")

    def at_least(least: float) -> "pl.DataFrame":
        # The reserve has the names, but also typos, so it is held to a higher bar.
        tables = words.filter(frequency >= least), reserve.filter(frequency >= 2 * least)
        chosen = pl.concat(table.select("word", "frequency") for table in tables)
        return chosen.sort("frequency", "word", descending=[True, False])

    parents = at_least(recipe.frequency)["word"].to_list()
    if not parents:
        cause = f"scoring: no word of {recipe.lexicon} has a frequency of {recipe.frequency:g} or more"
        raise InputError(cause, option="scoring.frequency")
    return parents, at_least(recipe.frequency / 2)  # A child costs the model nothing.
