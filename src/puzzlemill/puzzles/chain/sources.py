"""The pairs that phrase lists, counts of word pairs and the lexicon's own compounds give."""

from collections.abc import Sequence

import polars as pl

from puzzlemill.errors import InputError
from puzzlemill.lexicon.filters import is_name, spell
from puzzlemill.text.entries import read_bigrams, read_phrases
from puzzlemill.text.files import File

PAIR = ["parent", "child"]
COMPOUNDS = "compounds"  # As a pair's source.

_PRODUCTIVE = 2  # Compounds that must vouch for a part of one that nothing vouches for as a whole.


def phrase_pairs(files: Sequence[File], alphabet: str) -> pl.DataFrame:
    """The phrases of two words, parted by a space, hyphen or underscore. A capital makes one `is_name`."""
    found = [pl.DataFrame(schema={"parent": pl.String, "child": pl.String, "is_name": pl.Boolean, "source": pl.String})]
    for file in files:
        entries = read_phrases(file)
        if entries.is_empty():
            raise InputError.about(file.name, "is empty: it holds no phrases")
        two_words = r"^(?<parent>\pL+)[ _-](?<child>\pL+)$"
        parts = spell(entries["entry"], alphabet).str.extract_groups(two_words).struct.unnest()
        names = entries.select(is_name=is_name(pl.col("entry")))
        pairs = parts.with_columns(names, source=pl.lit(file.name)).drop_nulls()
        if pairs.is_empty():
            raise InputError.about(file.name, 'holds no phrase of two words, such as "mountain goat"')
        found.append(pairs.group_by(*PAIR, "source").agg(pl.col("is_name").all()).select(found[0].columns))
    return pl.concat(found)


def bigram_shares(files: Sequence[File], alphabet: str) -> pl.DataFrame:
    """Each counted pair with its share of its file, in parts per 10 ** 12: whole numbers add up alike in any order."""
    found = [pl.DataFrame(schema={"parent": pl.String, "child": pl.String, "share": pl.Int64, "source": pl.String})]
    for file in files:
        rows = read_bigrams(file)
        share = (pl.col("count") / pl.col("count").cum_sum().last() * 1e12 / len(files)).ceil().cast(pl.Int64)
        words = {end: spell(rows[column], alphabet) for end, column in zip(PAIR, ("first", "second"), strict=True)}
        found.append(rows.select(**words, share=share, source=pl.lit(file.name)))
    return pl.concat(found)


def compound_pairs(words: pl.DataFrame, vouched: pl.DataFrame) -> pl.DataFrame:
    """The one best split of each of `words` that has a believable one, with the whole as `word`.

    Most splits are chance: car+pet, quiz+zed. One counts if it is among the `vouched` pairs, which are also written
    apart, and then it `is_vouched`; or if its parts stand on those sides in other compounds that are.
    """
    word = pl.col("word")
    parts = words.filter(pl.col("tier") != "rare", word.str.len_chars() > 1).select("word", "rank")
    places = pl.int_ranges(2, word.str.len_chars().cast(pl.Int64) - 1)
    cuts = words.select("word", cut=places).explode("cut").drop_nulls()
    splits = cuts.select("word", parent=word.str.head("cut"), child=word.str.slice("cut"))
    for end in PAIR:
        splits = splits.join(parts.rename({"word": end, "rank": f"{end}_rank"}), on=end)
    splits = splits.join(vouched.select(*PAIR, is_vouched=True).unique(), on=PAIR, how="left").fill_null(False)
    support = [pl.col("is_vouched").sum().over(end) >= _PRODUCTIVE for end in PAIR]
    # The shorter a part, the more easily it turns up by chance. One of two letters is nearly always an affix.
    shortest = pl.min_horizontal(pl.col(PAIR).str.len_chars())
    is_likely = (shortest > 2) & pl.all_horizontal(support) | (shortest > 3) & pl.any_horizontal(support)
    believable = splits.filter(pl.col("is_vouched") | is_likely)
    rarer_part = pl.max_horizontal("parent_rank", "child_rank")
    best_first = believable.sort("word", ~pl.col("is_vouched"), rarer_part, "parent")
    return best_first.unique("word", keep="first").select("word", *PAIR, "is_vouched", source=pl.lit(COMPOUNDS))
