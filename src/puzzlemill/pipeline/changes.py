"""What a new build changes, and whether that looks like an accident."""

import os
from typing import NamedTuple

import polars as pl

from puzzlemill.errors import InputError
from puzzlemill.pipeline.history import Change, Manifest
from puzzlemill.store.workspace import ADD, own_file

_COLUMNS = pl.Schema({"word": pl.String, "offensive": pl.Boolean, "source": pl.String})
_ALLOW = "If that is meant, publish it with `puzzlemill build --allow-shrink`"
_EXAMPLES = 5
_FEW = 10  # A list this short may lose most of its words to one honest edit.


class Version(NamedTuple):
    """A build: its folder and its manifest."""

    path: str
    manifest: Manifest

    def source(self, path: str) -> Manifest:
        """What the manifest says of a source. Nothing, if the build lacks it or the manifest is damaged."""
        source: Manifest = self.manifest.get("sources", {}).get(path, {})
        return source

    def words(self, lexicon: str) -> pl.DataFrame:
        """A lexicon's words by rank; none if they are not there to be read."""
        try:
            with open(os.path.join(self.path, lexicon, "words.parquet"), "rb") as stream:
                return pl.read_parquet(stream, columns=_COLUMNS.names())
        except (OSError, pl.exceptions.PolarsError):
            return pl.DataFrame(schema=_COLUMNS)

    def fingerprint(self, lexicon: str) -> object:
        """What the manifest records of a lexicon's table of words, if anything."""
        return self.manifest.get("files", {}).get(f"{lexicon}/words.parquet")

    def settings(self, lexicon: str) -> str | None:
        """The digest of a lexicon's own settings, if the manifest is new enough to have it."""
        steps = self.manifest.get("lexicons", {}).get(lexicon, {}).get("steps", {})
        digest: str | None = steps.get("lexicon", {}).get("settings")
        return digest


def compare(old: Version, new: Version, allow_shrink: bool) -> tuple[list[Change], pl.DataFrame]:
    """A summary for each lexicon, and a table of every word that came or went. It refuses a sudden loss."""
    if not allow_shrink:
        _check_sources(old, new)
    changes, tables = [], [pl.DataFrame(schema=dict.fromkeys(("lexicon", "word", "change"), pl.String))]
    for name in {**new.manifest["lexicons"], **old.manifest.get("lexicons", {})}:
        if name in new.manifest["lexicons"] and old.fingerprint(name) == new.fingerprint(name):
            size = new.manifest["lexicons"][name]["counts"]["lexicon"]["words"]
            changes.append(Change(name, size, size, 0, 0, [], []))
            continue
        before, after = old.words(name), new.words(name)
        added = after.join(before, on="word", how="anti", maintain_order="left")
        removed = before.join(after, on="word", how="anti", maintain_order="left")
        if not allow_shrink and name in new.manifest["lexicons"]:
            _check_lexicon(name, before, removed, old, new)
        examples = (table.filter(~pl.col("offensive"))["word"][:_EXAMPLES].to_list() for table in (added, removed))
        changes.append(Change(name, before.height, after.height, added.height, removed.height, *examples))
        for change, table in (("added", added), ("removed", removed)):
            tables.append(table.select(lexicon=pl.lit(name), word="word", change=pl.lit(change)))
    return changes, pl.concat(tables)


def _check_sources(old: Version, new: Version) -> None:
    for path, source in new.manifest["sources"].items():
        before, after = old.source(path).get("entries", 0), source.get("entries")
        if after is not None and before >= _FEW and 2 * after < before:
            cause = f"has shrunk from {before:,} entries to {after:,}"
            raise InputError.about(source.get("url", path), cause, remedy=_ALLOW)


def _check_lexicon(name: str, before: pl.DataFrame, removed: pl.DataFrame, old: Version, new: Version) -> None:
    """Catches what counting each file cannot: other words in place of the old, or a glob's files gone.

    A loss that comes of new settings, or of the user's own add.txt or remove.txt, is meant.
    """
    if before.height < _FEW or old.settings(name) not in (None, new.settings(name)):
        return
    sources = (path for path in removed["source"].unique(maintain_order=True) if path != own_file(name, ADD))
    changed = [path for path in sources if old.source(path).get("sha256") != new.source(path).get("sha256")]
    lost = removed.filter(pl.col("source").is_in(changed)).height
    if 2 * lost > before.height:
        source = old.source(changed[0]).get("url", changed[0])
        cause = f"{name} would lose {lost:,} of its {before.height:,} words, beginning with those of {source}"
        raise InputError(cause, file=source, remedy=_ALLOW, form="{cause}")
