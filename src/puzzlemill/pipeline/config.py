"""config.yaml, read and checked."""

import os
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

import jsonschema
import yaml

from puzzlemill.errors import InputError
from puzzlemill.lexicon.recipe import Rules
from puzzlemill.limits import MAX_ALPHABET
from puzzlemill.text.decode import decode
from puzzlemill.text.files import read_file
from puzzlemill.text.spelling import is_word, normalise
from puzzlemill.text.wording import did_you_mean, listed

Settings = dict[str, Any]

_TYPES = {"object": "a set of keys", "array": "a list", "string": "text", "integer": "a whole number", "null": "empty"}


class _Loader(yaml.SafeLoader):
    """YAML in which keys are text and never repeat, and `no` is Norwegian rather than false."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.value != "<<":
                if key.value in seen:
                    raise yaml.MarkedYAMLError(
                        problem=f'the key "{key.value}" is there twice', problem_mark=key.start_mark
                    )
                seen.add(key.value)
                key.tag = "tag:yaml.org,2002:str"
        return super().construct_mapping(node, deep)


_Loader.add_constructor("tag:yaml.org,2002:bool", lambda _, node: node.value)


def load_lexicons(path: str, overrides: Mapping[str, Any] | None = None) -> dict[str, Settings]:
    """The settings of each lexicon in the file `path`, once Snakemake's --config and --configfile are laid over it."""
    config = _parse(path)
    if overrides:
        config = _merged(config, overrides)
    with open(os.path.join(os.path.dirname(__file__), "config.schema.yaml"), encoding="utf-8") as stream:
        validator = jsonschema.Draft202012Validator(yaml.safe_load(stream))
    # A mistyped key also shows as a missing one, and the mistyping is the better thing to report.
    for error in sorted(validator.iter_errors(config), key=lambda error: error.validator != "additionalProperties"):
        raise InputError(f"{path}: {_explain(error)}")
    lexicons: dict[str, Settings] = config["lexicons"]
    for name, settings in lexicons.items():
        _check_lexicon(settings, f"{path}: lexicons.{name}")
    return lexicons


def accents(settings: Settings) -> str:
    """A lexicon's `accents` setting."""
    return str(settings.get("accents", Rules._field_defaults["accents"]))


def _parse(path: str) -> Any:
    text = decode(read_file(path)).replace("\u00a0", " ")
    try:
        config = yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        tabbed = "\t" in text.split("\n")[line - 1]
        raise InputError(
            f"{path}, line {line}: {'indent with spaces, not tabs' if tabbed else error.problem}"
        ) from None
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{path} is not valid YAML: {str(error).splitlines()[0]}") from None
    if config is None:
        raise InputError(f'{path} is empty: it needs the key "lexicons"')
    return config


def _merged(base: Any, overrides: Any) -> Any:
    if isinstance(base, Mapping) and isinstance(overrides, Mapping):
        return {**base, **{key: _merged(base.get(key), value) for key, value in overrides.items()}}
    return overrides


def _explain(error: jsonschema.ValidationError) -> str:
    where = ".".join(map(str, error.absolute_path)) or "the top level"
    schema: Any = error.schema
    value: Any = error.instance
    match error.validator:
        case "additionalProperties":
            known = list(schema.get("properties", {}))
            key = next(key for key in value if key not in known)
            advice = did_you_mean(get_close_matches(str(key), known, 1)) or f" It takes {listed(known) or 'none'}."
            return f'unknown key "{key}" in {where}.{advice}'
        case "required":
            return f'{where} needs the key "{next(key for key in schema["required"] if key not in value)}"'
        case "type":
            kinds = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
            wanted = listed([_TYPES.get(kind, f"a {kind}") for kind in kinds], "or")
            return f"{where} must be {wanted}, not {'empty' if value is None else repr(value)[:60]}"
        case "enum":
            return f'{where} must be {listed(schema["enum"], "or")}, not "{value}"'
        case "maxProperties":
            return f"{where} takes only one of {listed(list(value))}"
        case "pattern":
            return f'{where}: "{value}" is not {schema["description"]}'
    return f"{where}: {error.message}"


def _check_lexicon(settings: Settings, where: str) -> None:
    """What the schema cannot say. Letters are normalised in place."""
    settings["alphabet"] = _letters(settings["alphabet"], f"{where}.alphabet")
    if not 0 < len(settings["alphabet"]) <= MAX_ALPHABET:
        raise InputError(f"{where}.alphabet has {len(settings['alphabet'])} letters, but must have 1 to {MAX_ALPHABET}")
    filters = settings.get("filters", {})
    for key in {"vowels", "one_letter_words"} & set(filters):
        filters[key] = _letters(filters[key], f"{where}.filters.{key}")
    for measure, bounds in settings.get("tiers", {}).items():
        if bounds["common"] > bounds["standard"]:
            raise InputError(f"{where}.tiers.{measure}: common must not be greater than standard")


def _letters(text: str, where: str) -> str:
    letters = "".join(dict.fromkeys(normalise(text).replace(" ", "")))
    for letter in letters:
        if not is_word(letter):
            raise InputError(f'{where}: "{letter}" is not a letter. Write every letter out, as in abcde')
    return letters
