"""What a model expects after each continuation of the prompt. Each batch is saved, so a stopped run resumes."""

import glob
import os
from collections.abc import Sequence
from functools import cached_property

import polars as pl
from tqdm import tqdm

from puzzlemill.puzzles.chain.scoring.model import Model, Path
from puzzlemill.puzzles.chain.sources import PER_NAT
from puzzlemill.store.atomic import write_file
from puzzlemill.store.keys import key
from puzzlemill.store.write import parquet_bytes

_BATCH = 400  # Paths. Fewer waste the matrix products; more waste the attention, which is quadratic.
_KEPT = 1500  # Tokens after each path.


class Journal:
    """The answers of the model `name` after `prompt`, filed in a folder of their own under `root`."""

    def __init__(self, root: str, name: str, prompt: Sequence[int], threads: int) -> None:
        self._arguments = name, prompt, threads
        self._folder = f"{root}/{key(name, list(prompt), _KEPT, PER_NAT)}"
        os.makedirs(self._folder, exist_ok=True)

    @cached_property
    def _model(self) -> Model:
        return Model(*self._arguments)

    def ask(self, paths: Sequence[Path], title: str) -> None:
        """Runs the model on those of `paths` that have no answer yet, in order, and shows the progress."""
        known = {tuple(path) for file in self.files() for path in pl.read_parquet(file, columns=["path"])["path"]}
        wanted = list(dict.fromkeys(paths))
        remaining = [path for path in wanted if path not in known]
        with tqdm(
            desc=title, total=len(wanted), initial=len(wanted) - len(remaining), unit="", mininterval=5
        ) as progress:
            for first in range(0, len(remaining), _BATCH):
                batch = remaining[first : first + _BATCH]
                tokens, logarithms = self._model.likeliest(batch, _KEPT)
                answers = pl.DataFrame(
                    {
                        "path": pl.Series(list(map(list, batch)), dtype=pl.List(pl.UInt32)),
                        "token": tokens.int().numpy(),
                        "cost": (-PER_NAT * logarithms).round().clamp(max=255).byte().numpy(),
                    }
                )
                write_file(f"{self._folder}/{key(batch)}.parquet", parquet_bytes(answers))
                progress.update(len(batch))

    def files(self) -> list[str]:
        """The saved batches. A row has a `path`, and arrays of each likely next `token` and its `cost`."""
        return sorted(glob.glob(f"{glob.escape(self._folder)}/*.parquet"))
