"""A lexicon of config.yaml: its sources read, filtered, merged, ranked, tiered and flagged."""

from collections.abc import Mapping

import polars as pl

from puzzlemill.errors import InputError
from puzzlemill.lexicon import frequency
from puzzlemill.lexicon.affixes import Affixes
from puzzlemill.lexicon.definitions import DEFINITION, defined
from puzzlemill.lexicon.facts import cell, read_facts
from puzzlemill.lexicon.familiarity import with_obscurity
from puzzlemill.lexicon.filters import Filter, first_reason, spell, spelling_filters, without_spaces, word_filters
from puzzlemill.lexicon.flags import flag_columns, plain_words
from puzzlemill.lexicon.hunspell import expand
from puzzlemill.lexicon.recipe import Rules, Sources, WordSource
from puzzlemill.lexicon.reserve import reserve_words
from puzzlemill.lexicon.spellings import variants
from puzzlemill.lexicon.table import NO_RESERVE, TIER, Words, require_words, words_and_rejects
from puzzlemill.text.entries import ENTRIES, read_entries
from puzzlemill.text.letters import Letters

_COLUMNS = pl.Schema({**ENTRIES, "stem": pl.String()})


def configured_words(rules: Rules, sources: Sources) -> Words:
    """The lexicon that `rules` make of `sources`."""
    letters = rules.letters()
    entries = _judged_entries(rules, sources, letters)
    accepted = entries.filter(pl.col("reason").is_null())
    if accepted.is_empty():
        raise InputError.about(sources.remove[0].name, "removes every word of the lexicon")

    # A word stands where it first appears, with the commonest tier that any source gives it, and that source.
    words = accepted.select("word", "tier", "source", "level", "named", spelling="entry", first=pl.int_range(pl.len()))
    words = words.with_columns(pl.min("first", "level", "named").over("word"))
    words = words.sort("first", pl.col("tier").cast(TIER), nulls_last=True, maintain_order=True)
    words = words.filter(pl.col("first").is_first_distinct())
    frequencies, corpus = _frequencies(words["word"], accepted, rules, sources)
    words = frequency.ranked(words, frequencies.sort("word"))
    stems = _stems(accepted, sources, letters)
    words = with_obscurity(words.join(stems, on="word", how="left", maintain_order="left"), rules, sources)
    words = words.with_columns(tier=_final_tier(words, rules, sources))
    reserve = reserve_words(rules, entries, corpus, plain_words(sources.remove, letters))
    forms = pl.concat([accepted.select("word", "stem"), reserve.select("word")], how="diagonal")
    flags, screen = flag_columns(forms, sources, letters)
    reserve = reserve.with_columns(flags).select(NO_RESERVE.columns)
    definitions = defined(words, accepted, read_facts(sources.definitions, letters, **DEFINITION), rules.dialect)
    tables = words_and_rejects(words.with_columns(flags), entries)
    return tables._replace(reserve=reserve, definitions=definitions, screen=screen)


def _final_tier(words: pl.DataFrame, rules: Rules, sources: Sources) -> pl.Expr:
    """The tier of each of `words`, which have their obscurity, and any tier that a source has `named`."""
    tier = pl.col("tier").cast(TIER)
    if "obscurity" in words.columns:
        tier = pl.min_horizontal("named", _tier(pl.col("obscurity"), rules.levels).cast(TIER))
    # Where no source gives a word's tier, frequency decides. Without any frequencies, no word is rarer than another.
    by_rank = _tier(pl.when(pl.col("frequency").is_not_null()).then("rank"), rules.ranks).fill_null("rare")
    tier = tier.fill_null((by_rank if words["frequency"].is_not_null().any() else pl.lit("common")).cast(TIER))
    at_best = {word: variant.tier for word, variant in variants(rules.dialect).items()}
    tier = pl.max_horizontal(tier, pl.col("word").replace_strict(at_best, default=None, return_dtype=TIER))
    is_added = pl.col("word").is_in(plain_words(sources.add, rules.letters()))
    return pl.min_horizontal(tier, pl.when(is_added).then(pl.lit("standard", TIER))).cast(pl.String)


def _frequencies(
    words: pl.Series, accepted: pl.DataFrame, rules: Rules, sources: Sources
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The frequencies by which to rank `words`, and the ranked corpus in which to look for words that they lack."""
    letters, files = rules.letters(), sources.frequency
    if not rules.wordfreq:
        counts = frequency.file_frequencies(files, letters) if files else frequency.total_counts(accepted)
        return counts, frequency.with_corpus_rank(counts)
    corpus = frequency.wordfreq_frequencies(rules.wordfreq, letters)
    matches = frequency.wordfreq_matches(words, corpus, rules.wordfreq, letters)
    respelled = matches.filter(pl.col("key") != pl.col("word")).select(word="key")  # The sources do not lack strasse.
    return matches.select("word", "frequency"), frequency.with_corpus_rank(corpus).join(
        respelled, on="word", how="anti"
    )


def _stems(accepted: pl.DataFrame, sources: Sources, letters: Letters) -> pl.DataFrame:
    """Each word's first stem in the tables of stems, else that of a word which the sources have only as a form."""
    forms = accepted.select("word", spell(accepted["stem"], letters))
    own_entries = forms.filter(pl.col("stem").fill_null(pl.col("word")) == pl.col("word"))
    listed = read_facts(sources.stems, letters, stem=cell("stem"))
    listed = listed.with_columns(spell(listed["stem"], letters))
    stems = pl.concat([listed, forms.join(own_entries, on="word", how="anti", maintain_order="left")])
    return stems.unique("word", keep="first", maintain_order=True).filter(pl.col("stem") != pl.col("word"))


def _judged_entries(rules: Rules, sources: Sources, letters: Letters) -> pl.DataFrame:
    """The entries of every source and of add.txt, in that order, each with its word and any reason to reject it."""
    spelling = spelling_filters(rules.alphabet)
    filters = spelling + word_filters(rules, plain_words(sources.keep, letters))
    parts = []
    for source in sources.words:
        read = expand(source.file, Affixes(source.affixes)) if source.affixes else read_entries(source.file)
        parts.append(_judged(read, source, filters, rules, letters))
        require_words(source.file.name, parts[-1])
    for file in sources.add:
        parts.append(_judged(read_entries(file, bare_header=False), WordSource(file), spelling, rules, letters))
    removed = pl.col("word").is_in(plain_words(sources.remove, letters))
    return pl.concat(parts).with_columns(reason=first_reason([("listed in remove.txt", removed)]))


def _judged(
    read: pl.DataFrame, source: WordSource, filters: list[Filter], rules: Rules, letters: Letters
) -> pl.DataFrame:
    entries = pl.concat([pl.DataFrame(schema=_COLUMNS), read], how="diagonal")
    entries = entries.with_columns(word=spell(entries["entry"], letters))
    if rules.phrases == "join":
        entries = entries.with_columns(without_spaces(pl.col("word")))
    named = pl.coalesce(pl.lit(source.tier, pl.String), "tier")
    return entries.with_columns(
        named=named.cast(TIER),
        source=pl.lit(source.file.name),
        reason=first_reason(filters),
        tier=pl.coalesce(named, _tier(pl.col("level"), rules.levels)),
    )


def _tier(measure: pl.Expr, bounds: Mapping[str, float]) -> pl.Expr:
    """The tier of a level or rank; null for a null."""
    common = pl.when(measure <= bounds["common"]).then(pl.lit("common"))
    standard = common.when(measure <= bounds["standard"]).then(pl.lit("standard"))
    return standard.when(measure.is_not_null()).then(pl.lit("rare"))
