"""The pair database: every source's pairs, each with a strength."""

import polars as pl

from puzzlemill.lexicon.table import Inputs, word_list
from puzzlemill.puzzles.chain.basis import BASIS_INDEX, basis_index, unchanged
from puzzlemill.puzzles.chain.country import borrowed, localised
from puzzlemill.puzzles.chain.evidence import Evidence, gather
from puzzlemill.puzzles.chain.index import ACCEPTED, INDEX, OWN_STRENGTH, STRONG_INDEX, TABLE, WEAK, check_size
from puzzlemill.puzzles.chain.kernel import STRENGTHS
from puzzlemill.puzzles.chain.pair_rows import parse_pairs
from puzzlemill.puzzles.chain.pool import flagged, is_plain_phrase, is_refused, is_well_known, spells_any
from puzzlemill.puzzles.chain.sources import PAIR
from puzzlemill.puzzles.chain.strength import WEIGHTS, kept_pairs
from puzzlemill.store.folder import Folder, Index
from puzzlemill.store.write import Artifacts, packed, row_offsets

_STRENGTH = pl.col("strength")


def build(inputs: Inputs) -> Artifacts:
    """The pairs of a lexicon and its sources. The user's own pairs join the table, but never the index."""
    if kept := unchanged(inputs):
        return kept
    joints = inputs.settings.get("joints", [])
    weighed, fitted = (borrowed(inputs), _fitted(inputs.borrowed)) if inputs.borrowed else _weighed(gather(inputs))
    evidence = localised(weighed, inputs.dialect, inputs.letters)
    offensive, sensitive = flagged(inputs, "offensive"), flagged(inputs, "sensitive")
    is_offensive = spells_any(evidence, offensive, joints)
    is_common = pl.all_horizontal(evidence.of(end, pl.col("tier") == "common") for end in PAIR)
    is_strong = pl.col("strong") & is_common & ~is_refused(evidence, inputs) & ~is_offensive
    built = evidence.pairs.with_columns(
        strength=pl.when(is_offensive).then(0).when(is_strong).then(_STRENGTH.clip(WEAK)).otherwise(_STRENGTH),
        strong=is_strong,
        sensitive=spells_any(evidence, sensitive, joints),
        awkward=pl.any_horizontal(evidence.of(end, "awkward") for end in PAIR),
    )
    own = _own_pairs(inputs, sensitive)
    table = _table(evidence, built, own)
    index, rows = chain_index(evidence, built)
    size = len(index["marks"])
    strong = {
        "pool": _rows(rows.filter("strong", ~pl.col("awkward")), size),
        "accepted": _rows(rows.filter(_STRENGTH >= ACCEPTED), size),
        "joints": list(joints),
    }
    counts = {"pairs": table.height, "own": own.height}
    basis = {} if evidence.sought is None else {BASIS_INDEX: basis_index(inputs, evidence.sought)}
    return Artifacts({TABLE: table}, {INDEX: index | fitted, STRONG_INDEX: strong, **basis}, counts)


def _weighed(evidence: Evidence) -> tuple[Evidence, Index]:
    """`evidence` with each pair's `strength` and whether it is `strong`, and the weights of the slots' percentages."""
    pairs = kept_pairs(evidence, WEIGHTS["networks"]).select(
        *PAIR,
        r"^from \d+$",
        # A listed phrase of plain words is never weak, whatever the fit makes of it.
        strength=pl.when(is_plain_phrase(evidence)).then(_STRENGTH.clip(WEAK)).otherwise(_STRENGTH),
        strong=is_well_known(evidence),
    )
    fitted = {"trust": WEIGHTS["trust"].get(evidence.kind, []), "power": WEIGHTS["power"].get(evidence.kind, 1)}
    return evidence._replace(pairs=pairs), fitted


def _fitted(folder: str) -> Index:
    """The same weights, of the step in `folder`."""
    return Folder(folder).load(INDEX, lambda index: {name: index[name] for name in ("trust", "power")})


def chain_index(evidence: Evidence, pairs: pl.DataFrame) -> tuple[Index, pl.DataFrame]:
    """The index of `pairs`, which numbers only the words that some pair has, and `pairs` with those numbers."""
    is_used = pl.col("id").is_in(pl.concat([pairs["parent"].unique(), pairs["child"].unique()]).implode())
    used = evidence.words.filter(is_used)
    check_size(used.height)
    rows = pairs.with_columns(evidence.of(end, is_used.cum_sum().clip(1) - 1).alias(end) for end in PAIR)
    return {**word_list(used), "rows": _rows(rows, used.height)}, rows


def _rows(links: pl.DataFrame, size: int) -> list[bytes]:
    """The arguments of a `kernel.Graph`."""
    return [row_offsets(links["parent"], size), packed(links["child"].cast(int) * STRENGTHS + links["strength"])]


def _own_pairs(inputs: Inputs, sensitive: pl.Series) -> pl.DataFrame:
    letters = inputs.letters
    rows = [
        (letters.fold(parent), letters.fold(child), [file.name])
        for file in inputs.files.get("pairs", ())
        for parent, child in parse_pairs(file, letters=letters)
    ]
    own = pl.DataFrame(rows, {"parent": pl.String, "child": pl.String, "sources": pl.List(pl.String)}, orient="row")
    spellings = pl.col("parent"), pl.col("child"), pl.col("parent") + pl.col("child")
    is_sensitive = pl.any_horizontal(spelling.is_in(sensitive.implode()) for spelling in spellings)
    return own.with_columns(strength=pl.lit(OWN_STRENGTH, pl.UInt16), strong=True, sensitive=is_sensitive)


def _table(evidence: Evidence, built: pl.DataFrame, own: pl.DataFrame) -> pl.DataFrame:
    """The published table, in alphabetical order."""
    built = built.sort(evidence.of(end, pl.col("word").rank("ordinal")) for end in PAIR)
    table = evidence.spelled(built).with_columns(evidence.sources_of(built))
    table = table.select(*PAIR, pl.col("strength").cast(pl.UInt16), "sources", "strong", "sensitive")
    if own.height:
        both = pl.concat([table.join(own, on=PAIR, how="semi"), own.select(table.columns)]).explode("sources")
        both = both.group_by(PAIR).agg(pl.exclude("sources").max(), pl.col("sources").unique().sort())
        table = pl.concat([table.join(own, on=PAIR, how="anti"), both.select(table.columns)]).sort(PAIR)
    return table.with_columns(pl.col("strength") / 100)
