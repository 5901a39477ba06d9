"""Which built pairs new puzzles are made of: the strong ones, less those that are unfit to print."""

import polars as pl

from puzzlemill.lexicon.filters import spell
from puzzlemill.lexicon.screening import shipped_entries
from puzzlemill.lexicon.table import Inputs
from puzzlemill.puzzles.chain.evidence import KEY, Evidence, numbered
from puzzlemill.puzzles.chain.index import WEAK
from puzzlemill.puzzles.chain.sources import PAIR, WHOLE, listed_pairs
from puzzlemill.text.entries import read_phrases

_KNOWN_ENTRY, _KNOWN = 350, 390  # The least strength of a strong pair that a dictionary has, and of one that none has.
_OFFERED, _EXPECTED = WHOLE // 300, WHOLE // 30  # Chances from the model: one counts, the other is as good as an entry.
_IS_PLAIN = (pl.col("tier") == "common") & ~pl.col("is_grammar")
_KNOWN_COMPOUND = 2.5e-7  # The least frequency of a strong compound.


def flagged(inputs: Inputs, flag: str) -> pl.Series:
    """The words that have `flag`, and the phrases of the lists that give it, without their spaces."""
    listed = [spell(read_phrases(file)["entry"], inputs.letters) for file in inputs.files.get(flag, ())]
    listed.append(pl.Series(shipped_entries(flag, inputs.letters), dtype=pl.String))
    joined = [entries.filter(entries.str.contains("[ -]")).str.replace_all("[ -]", "") for entries in listed]
    words = [table.filter(flag)["word"] for table in (inputs.words.table, inputs.words.reserve)]
    return pl.concat([*words, *joined]).unique().sort()


def spells_any(evidence: Evidence, spellings: pl.Series, joints: list[str]) -> pl.Expr:
    """Whether a pair has one of `spellings` as a word, or is one when it is joined."""
    cuts = spellings.to_frame("word").with_columns(cut=pl.int_ranges(1, pl.col("word").str.len_chars())).explode("cut")
    cuts = cuts.select(parent=pl.col("word").str.head("cut"), child=pl.col("word").str.slice("cut"))
    splits = pl.concat(cuts.with_columns(pl.col("parent").str.strip_suffix(joint)) for joint in ["", *joints])
    has_word = [evidence.of(end, pl.col("word").is_in(spellings.implode())) for end in PAIR]
    return pl.any_horizontal(*has_word, is_among(evidence, splits))


def is_among(evidence: Evidence, pairs: pl.DataFrame) -> pl.Expr:
    """Whether a pair is one of `pairs`, which are spelled."""
    return KEY.is_in(numbered(pairs, evidence.words).select(KEY).to_series().implode())


def is_refused(evidence: Evidence, inputs: Inputs) -> pl.Expr:
    """Whether the lists of non-phrases have a pair, or one of its words on a line of its own."""
    files = inputs.files.get("not_phrases", ())
    words = [word for file in files for word in spell(read_phrases(file)["entry"], inputs.letters)]
    has_word = [evidence.of(end, pl.col("word").is_in(words)) for end in PAIR]
    return pl.any_horizontal(*has_word, is_among(evidence, listed_pairs(files, inputs.letters)))


def is_plain_phrase(evidence: Evidence) -> pl.Expr:
    """Whether a pair is a listed phrase of two common words."""
    return pl.all_horizontal("is_phrase", *(evidence.of(end, _IS_PLAIN) for end in PAIR))


def is_well_known(evidence: Evidence) -> pl.Expr:
    """Whether nearly any player knows a pair, by the evidence and its `strength`."""
    # Many a word only happens to begin or end in a particle: up+on, bar+on.
    is_long = {end: evidence.of(end, pl.col("word").str.len_chars() > 2) for end in PAIR}
    is_compound = pl.col("is_vouched") & is_long["child"] & ~evidence.of("child", "is_plural")
    if evidence.pairs["whole_frequency"].is_not_null().any():
        is_compound &= pl.col("whole_frequency").fill_null(0) >= _KNOWN_COMPOUND
    is_entry = pl.col("is_phrase") | is_compound
    is_known = is_entry if evidence.kind == "lists" else is_entry & (pl.col("strength") >= _KNOWN_ENTRY)
    if evidence.kind == "model":
        strength, chance = pl.col("strength"), pl.col("chance")
        is_offered = (chance >= _OFFERED) & (strength >= _KNOWN) | (chance >= _EXPECTED) & (strength >= _KNOWN_ENTRY)
        is_known |= is_offered & ~pl.col("is_compound") & ~evidence.of("child", "is_plural")
        is_known |= pl.col("is_phrase") & (chance >= _OFFERED) & (strength >= WEAK)
    return pl.all_horizontal(is_known, is_long["parent"], *(evidence.of(end, _IS_PLAIN) for end in PAIR))
