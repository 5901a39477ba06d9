"""config.yaml, read and checked."""

import json
import os
import re
from collections.abc import Mapping
from datetime import date
from difflib import get_close_matches
from functools import cache
from itertools import accumulate
from typing import Any

import jsonschema
import yaml

from puzzlemill.errors import InputError
from puzzlemill.lexicon.declaration import Declaration, defined
from puzzlemill.lexicon.recipe import Rules
from puzzlemill.limits import MAX_ALPHABET, MAX_NESTING
from puzzlemill.pipeline.ownership import claim
from puzzlemill.puzzles import KINDS, PUZZLES, module_of
from puzzlemill.store.atomic import write_file
from puzzlemill.store.folder import read_record
from puzzlemill.store.workspace import PROCESSED
from puzzlemill.text.decode import decode
from puzzlemill.text.files import read_own_file
from puzzlemill.text.letters import Letters
from puzzlemill.text.script import too_deep
from puzzlemill.text.spelling import is_word
from puzzlemill.text.wording import TRUTHS, did_you_mean, listed

Settings = dict[str, Any]

DECLARATIONS: dict[str, Declaration] = {puzzle: module_of(puzzle, "settings").DECLARATION for puzzle in PUZZLES}

_SHARING = f"{PROCESSED}/sharing.json"
_SECTIONS = {name: keys for declaration in DECLARATIONS.values() for name, keys in declaration.sections.items()}
_DEFAULTS: Settings = {
    "keep_builds": 3,
    "allow_shrink": False,
    "downloads": {"timeout": 30, "retries": 2},
    **{
        section: {key: schema["default"] for key, schema in keys.items() if "default" in schema}
        for section, keys in _SECTIONS.items()
    },
}
_TYPES = {
    "object": "a set of keys",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "boolean": "true or false",
    "null": "empty",
}


class Loader(yaml.SafeLoader):
    """YAML in which keys are text and never repeat, and `no` is Norwegian rather than false."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, value in node.value:
            if isinstance(key, yaml.ScalarNode) and key.value != "<<":
                if key.value in seen:
                    problem = f'the key "{key.value}" is there twice'
                    raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
                seen.add(key.value)
                key.tag = "tag:yaml.org,2002:str"
                if key.value == "sha256" and isinstance(value, yaml.ScalarNode):  # One may happen to be all digits.
                    value.tag = key.tag
        return super().construct_mapping(node, deep)


for _tag in ("bool", "timestamp"):
    Loader.add_constructor(f"tag:yaml.org,2002:{_tag}", lambda _, node: node.value)


def load_config(path: str, overrides: Mapping[str, Any] | None = None, *, is_shared: bool | None = None) -> Settings:
    """The settings in the file `path`, once Snakemake's --config and --configfile are laid over it.

    If the file `is_shared` with other rules, their keys are passed over. By default it is as the last run found it.
    """
    if is_shared is None:
        is_shared = is_config_shared(os.path.dirname(path))
    config = {} if is_shared and not os.path.exists(path) else _parse(path)
    if is_shared and isinstance(config, dict):
        config = own_settings(config)
    if overrides:
        config = _merged(config, overrides)
    if isinstance(config, dict):
        typed = {key: _typed(value) if key in (*_DEFAULTS, "collections") else value for key, value in config.items()}
        config = _merged(_DEFAULTS, typed)
    try:
        _check(config)
    except InputError as error:
        raise error.replace(file=path) from None
    for settings in config.get("collections", {}).values():
        settings.setdefault("lexicon", next(iter(config["lexicons"])))
    return dict(config)


def own_settings(settings: Mapping[str, Any], *, with_typos: bool = False) -> Settings:
    """Those of `settings` that are ours and not another rule's. `with_typos`, so are those that look like ours."""
    ours = list(_schema()["properties"])
    cutoff = 0.85 if with_typos else 1
    return {key: value for key, value in settings.items() if get_close_matches(str(key), ours, 1, cutoff)}


def _check(config: Any) -> None:
    errors = jsonschema.Draft202012Validator(_schema()).iter_errors(config)
    # A mistyped key also shows as a missing one, and the mistyping is the better thing to report.
    for error in sorted(errors, key=lambda error: error.validator != "additionalProperties"):
        raise _explain(error)
    for name, settings in config["lexicons"].items():
        _check_lexicon(settings, f"lexicons.{name}")
    collections = {f"collections.{name}": settings for name, settings in config.get("collections", {}).items()}
    for section, settings in ({section: config[section] for section in _SECTIONS} | collections).items():
        if (name := settings.get("lexicon")) and name not in config["lexicons"]:
            raise InputError(f'{section}.lexicon must be {listed(list(config["lexicons"]), "or")}, not "{name}"')


@cache
def _schema() -> Settings:
    """The schema in config.schema.yaml, with the keys that the puzzles declare."""
    with open(os.path.join(os.path.dirname(__file__), "config.schema.yaml"), encoding="utf-8") as stream:
        schema: Settings = yaml.safe_load(stream)
    closed = {"type": "object", "additionalProperties": False}
    schema["properties"] |= {section: {**closed, "properties": keys} for section, keys in _SECTIONS.items()}
    puzzles = schema["$defs"]["lexicon"]["properties"]["puzzles"]["properties"]
    for puzzle, declaration in DECLARATIONS.items():
        keys = (source.key.rpartition(".") for source in declaration.sources.values())
        files = {key: defined("paths") for above, _, key in keys if above == f"puzzles.{puzzle}"}
        puzzles[puzzle] = {**closed, "type": ["object", "null"], "properties": {**declaration.settings, **files}}
    collection = schema["$defs"]["collection"]["properties"]
    collection["puzzles"]["properties"] = {kind: {"type": ["object", "null"]} for kind in KINDS}  # `new` checks these.
    name = {"type": "string", "pattern": r"\S", "description": "a name"}
    collection["names"]["properties"] = dict.fromkeys(KINDS, name)
    return schema


def accents(settings: Settings) -> str:
    """A lexicon's `accents` setting."""
    return str(settings.get("accents", Rules._field_defaults["accents"]))


def letters_in(settings: Settings) -> Letters:
    """The letters of a lexicon with these settings."""
    wordfreq = settings.get("frequency", {}).get("wordfreq")
    return Rules(settings["alphabet"], accents(settings), wordfreq, language=settings.get("language")).letters()


def _parse(path: str) -> Any:
    text = decode(read_own_file(path)).replace("\u00a0", " ")
    try:
        steps = (
            isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            for event in yaml.parse(text)
        )
        is_deep = any(depth > MAX_NESTING for depth in accumulate(steps))
        config = None if is_deep else yaml.load(text, Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cause = "indent with spaces, not tabs" if "\t" in text.split("\n")[line - 1] else error.problem
        raise InputError(cause, file=path, line=line) from None
    except (yaml.YAMLError, ValueError) as error:
        raise InputError.about(path, f"is not valid YAML: {getattr(error, 'reason', error)}") from None
    if is_deep:
        raise too_deep(path)
    if config is None:
        raise InputError.about(path, 'is empty: it needs the key "lexicons"')
    return config


def _merged(base: Any, overrides: Any) -> Any:
    if isinstance(overrides, Mapping):
        base = base if isinstance(base, Mapping) else {}
        return {**base, **{key: _merged(base.get(key), value) for key, value in overrides.items()}}
    return overrides.isoformat() if isinstance(overrides, date) else overrides


def _typed(value: Any) -> Any:
    """Numbers and truths in place of their text, which is how they come from inside a --config value."""
    if isinstance(value, Mapping):
        texts = ("lexicon", "title", "puzzles", "names", "colour")
        return {key: item if key in texts else _typed(item) for key, item in value.items()}
    if isinstance(value, str) and re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", value):
        return float(value) if "." in value else int(value)
    return TRUTHS.get(value.lower(), value) if isinstance(value, str) else value


def _explain(error: jsonschema.ValidationError) -> InputError:
    where = ".".join(map(str, error.absolute_path)) or "the top level"
    schema: Any = error.schema
    value: Any = error.instance
    match error.validator:
        case "additionalProperties":
            known = list(schema.get("properties", {}))
            key = next(key for key in value if key not in known)
            advice = did_you_mean(get_close_matches(str(key), known, 1)) or f"It takes {listed(known) or 'none'}."
            return InputError(f'unknown key "{key}" in {where}', remedy=advice)
        case "required":
            return InputError(f'{where} needs the key "{next(key for key in schema["required"] if key not in value)}"')
        case "type":
            kinds = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
            wanted = listed([_TYPES.get(kind, f"a {kind}") for kind in kinds], "or")
            wanted = schema["description"] if where.endswith(".colour") else wanted
            return InputError(f"{where} must be {wanted}, not {'empty' if value is None else repr(value)[:60]}")
        case "enum":
            return InputError(f'{where} must be {listed(schema["enum"], "or")}, not "{value}"')
        case "oneOf":
            return InputError(f'{where} needs either the key "path" or the key "url"')
        case "dependentRequired":
            return InputError(f'{where}: "sha256" goes with the key "url"')
        case "maxProperties":
            return InputError(f"{where} takes only one of {listed(list(value))}")
        case "pattern":
            return InputError(f'{where}: "{value}" is not {schema["description"]}')
    return InputError(f"{where}: {error.message}")


def _check_lexicon(settings: Settings, where: str) -> None:
    """What the schema cannot say. Letters are normalised in place."""
    fold = Letters(letters_in(settings).language).fold
    settings["alphabet"] = _letters(fold(settings["alphabet"]), f"{where}.alphabet")
    if not 0 < len(settings["alphabet"]) <= MAX_ALPHABET:
        raise InputError(f"{where}.alphabet has {len(settings['alphabet'])} letters, but must have 1 to {MAX_ALPHABET}")
    filters = settings.get("filters", {})
    for key in {"vowels", "one_letter_words"} & set(filters):
        filters[key] = _letters(fold(filters[key]), f"{where}.filters.{key}")
    for measure, bounds in settings.get("tiers", {}).items():
        if bounds["common"] > bounds["standard"]:
            raise InputError(f"{where}.tiers.{measure}: common must not be greater than standard")


def _letters(text: str, where: str) -> str:
    letters = "".join(dict.fromkeys(text.replace(" ", "")))
    for letter in letters:
        if not is_word(letter):
            raise InputError(f'{where}: "{letter}" is not a letter', remedy="Write every letter out, as in abcde")
    return letters


def note_sharing(is_shared: bool) -> None:
    """Records whether other rules read config.yaml too, for the commands that read it without Snakemake."""
    if is_shared != is_config_shared(""):
        claim(_SHARING)
        write_file(_SHARING, json.dumps({"is_shared": is_shared}).encode())


def is_config_shared(root: str) -> bool:
    """Whether the last run in `root` showed that config.yaml may have keys which are not ours."""
    return bool(read_record(os.path.join(root, _SHARING)).get("is_shared"))
