"""How a step declares its settings and its files. The pipeline plans from this, without importing any builder."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from puzzlemill.store.workspace import ADD, REMOVE

Schema = Mapping[str, Any]  # A JSON Schema, with a "default".
LENDER = "from"  # A step that declares this setting can start from the same step of the lexicon that it names.


def defined(name: str, **more: object) -> Schema:
    """One of the schemas under $defs in pipeline/config.schema.yaml."""
    return {"$ref": f"#/$defs/{name}", **more}


class Source(NamedTuple):
    """Files that a step reads: those that config.yaml names, or else one of the user's own."""

    key: str = ""  # The keys that lead to the files from a lexicon's settings, joined by dots.
    own_file: str = ""  # A name in data/raw/<lexicon>/. The file is read if it exists.
    is_guarded: bool = False  # Whether it is somebody else's list, whose sudden shrinking must be an accident.
    is_word_list: bool = False  # Whether a glob under `words` may take it for a source of words too.


class Declaration(NamedTuple):
    """What one step takes from config.yaml and data/raw/."""

    settings: Mapping[str, Schema] = {}  # Its keys under `puzzles.<name>`, other than those that name files.
    sources: Mapping[str, Source] = {}  # By the role in which the builder gets them.
    unordered: Collection[str] = ()  # The settings that are lists in which order and repeats mean nothing.
    query_files: Collection[str] = ()  # The user's own files that only queries read.
    sections: Mapping[str, Mapping[str, Schema]] = {}  # Any keys at the top of config.yaml, each with its own keys.


# The step that makes the lexicon itself. Its settings and word sources are in the pipeline's own schema.
LEXICON = Declaration(
    sources={
        "frequency": Source("frequency.file", is_guarded=True),
        "keep": Source("filters.keep"),
        "offensive": Source("offensive.lists", is_guarded=True),
        "allow": Source("offensive.allow"),
        "inflections": Source("offensive.inflections"),
        "sensitive": Source("sensitive.lists", is_guarded=True),
        "sensitive_allow": Source("sensitive.allow"),
        "awkward": Source("new_puzzles.awkward"),
        "dull": Source("new_puzzles.dull"),
        "stems": Source("stems", is_guarded=True, is_word_list=True),
        "definitions": Source("definitions", is_guarded=True, is_word_list=True),
        "dictionaries": Source("evidence.dictionaries", is_guarded=True),
        "judgements": Source("evidence.judgements"),
        "add": Source(own_file=ADD),
        "remove": Source(own_file=REMOVE),
    }
)
