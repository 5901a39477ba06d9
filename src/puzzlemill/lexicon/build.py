"""A lexicon's own artifacts: its tables, and the indexes behind the `words` commands."""

import polars as pl

from puzzlemill.lexicon.index import MEANINGS_INDEX, REJECTED_INDEX, SCREEN_INDEX, SHOWN_INDEX, WORDS_INDEX
from puzzlemill.lexicon.reserve import gaps
from puzzlemill.lexicon.table import Inputs, by_familiarity, word_list
from puzzlemill.store.write import Artifacts, packed
from puzzlemill.text.letters import FINAL_FORMS, JOINERS, Letters, with_final_form
from puzzlemill.text.tiers import TIERS

TABLES = ("words.parquet", "rejected.parquet", "reserve.parquet", "extras.parquet")  # In the order of `Words`.


def build(inputs: Inputs) -> Artifacts:
    """The tables of a lexicon, and its indexes."""
    table, rejected, reserve, extras, definitions, screen = inputs.words
    familiar = by_familiarity(table)
    sources = familiar["source"].unique().sort().to_list()
    index = {
        **word_list(familiar),
        "ranks": packed(familiar["rank"]),
        "sensitive": packed(familiar["sensitive"].cast(pl.UInt8), "B"),
        "sources": sources,
        "source_ids": packed(familiar["source"].cast(pl.Enum(sources)).to_physical()),
    }
    meanings = familiar.select("word", "stem").join(definitions, on="word", how="left", maintain_order="left")
    fields = pl.col("word", "entry", "source", "line", "reason").cast(pl.String).str.replace_all(r"[\t\n]", " ")
    lines = rejected.select(pl.concat_str(fields, separator="\t").str.join("\n")).item()
    return Artifacts(
        tables={
            **dict(zip(TABLES, (table, rejected, reserve, extras), strict=True)),
            "definitions.parquet": definitions.select("word", "definition"),
        },
        indexes={
            WORDS_INDEX: index,
            REJECTED_INDEX: {"text": f"\n{lines}\n".encode()},
            SHOWN_INDEX: {"words": _shown(table)},
            MEANINGS_INDEX: {name: _texts(meanings[name]) for name in ("stem", *definitions.columns[1:])},
            SCREEN_INDEX: dict(screen),
        },
        counts={
            "words": table.height,
            **{tier: int((table["tier"] == tier).sum()) for tier in TIERS},
            "offensive": int(table["offensive"].sum()),
            "rejected": rejected.height,
        },
        note=gaps(table["word"], reserve),
    )


def _texts(column: pl.Series) -> dict[str, bytes]:
    """A field of the index of meanings. The texts are numbered from 1, and a field that no word has takes no room."""
    texts = pl.concat([pl.Series([""]), column.drop_nulls().unique().sort()])
    ids = column.rank("dense").fill_null(0) if len(texts) > 1 else pl.Series([])
    return {
        "text": texts.str.join("").item().encode(),
        "ends": packed(texts.str.len_bytes().cum_sum()),
        "ids": packed(ids),
    }


def _shown(table: pl.DataFrame) -> dict[str, str]:
    """The words whose right form no rule gives: those with joiners, and Hebrew loans that end in no final form."""
    hebrew = "".join(letter for letter in FINAL_FORMS if letter != "σ")
    odd = table.filter(pl.col("spelling").str.contains(f"[{JOINERS}]|[{hebrew}]$")).select("word", "spelling")
    return {
        word: shown for word, shown in odd.rows() if Letters().fold(shown) == word and shown != with_final_form(word)
    }
