"""JSON, and the arrays of a JavaScript or TypeScript file, as rows of cells."""

import re
from collections.abc import Collection
from typing import Any

from puzzlemill.errors import InputError
from puzzlemill.limits import MAX_NESTING
from puzzlemill.text.decode import tidy
from puzzlemill.text.script import script_lists, too_deep
from puzzlemill.text.spelling import is_word

# The start of a line that gives an array or object a name, as in `export const WORDS: string[] = new Set([`.
_DECLARATION = r"(?m)^[ \t]*(?:export default|(?:\w+ ){0,3}[\w.$]+(?: ?:[^=\n]{1,80})? ?=)\s*(?:[\w. ]{1,20}\()?[\[{]"


def nested_rows(
    name: str, text: str, *, keys: bool = True, under: Collection[str] = ()
) -> list[tuple[int, list[str]]] | None:
    """The items of JSON or of a script as rows, numbered as if each were a line. None if `text` is neither.

    With `keys`, each key of an object begins a row. Without, the keys that only label lists of text are left out.
    Of an object that has one of the keys `under`, only that key's value is read.
    """
    value = _parsed(name, text)
    if value is None:
        return None
    _check_depth(name, value)
    if isinstance(value, dict) and (wanted := [item for key, item in value.items() if key.lower() in under]):
        value = wanted[0] if isinstance(wanted[0], list | dict) else wanted[:1]
    if isinstance(value, dict) and not keys and (lists := _lists(value)):
        value = [item for _, items in lists for item in items]
    elif isinstance(value, dict) and len(value) == 1 and isinstance(inner := next(iter(value.values())), list):
        value = inner  # {"pairs": [...]}
    elif isinstance(value, dict) and all(isinstance(item, dict) for item in value.values()):
        value = [{"word": key, **item} for key, item in value.items()]
    items: list[Any] = [[key, item] for key, item in value.items()] if isinstance(value, dict) else value
    rows = []
    if items and all(isinstance(item, dict) for item in items):
        names = list(dict.fromkeys(key for item in items[:2000] for key in item))
        rows = [(0, _cells(names))]
        items = [[_joined(item.get(key)) if key != names[-1] else item.get(key) for key in names] for item in items]
    rows += [(number, _cells(item)) for number, item in enumerate(items, 1)]
    return [(number, cells) for number, cells in rows if any(cells)]


def named_lists(name: str, text: str) -> dict[str, list[str]]:
    """The lists in an object that has several, by their keys, if all of those are words."""
    value = _parsed(name, text) if text.lstrip().startswith("{") else None
    lists = _lists(value) if isinstance(value, dict) else []
    is_named = len(lists) > 1 and all(is_word(key) for key, _ in lists)
    return {key: _cells(items) for key, items in lists} if is_named else {}


def _parsed(name: str, text: str) -> Any:
    opening = text[:65536].lstrip()
    if re.match(r"""[\[{]\s*["'\[\]{}]""", opening):
        import json

        try:
            return json.loads(text)
        except json.JSONDecodeError as error:  # It may be an array copied out of a script.
            refusal = InputError(f"not valid JSON ({error.msg.lower()})", file=name, line=error.lineno)
            text = f"list = {text.rstrip()}"
        except RecursionError:
            raise too_deep(name) from None
        except ValueError:
            raise InputError.about(name, "is JSON, but no list of words") from None
    elif ("=" in opening or "export default" in opening) and re.search(_DECLARATION, opening):
        refusal = None
    else:
        return None
    try:
        return script_lists(name, text)
    except InputError as error:
        raise (refusal if refusal and error.line else error) from None


def _check_depth(name: str, value: Any) -> None:
    level = [value]
    for _ in range(MAX_NESTING):
        inner = (item for each in level for item in (each.values() if isinstance(each, dict) else each))
        level = [item for item in inner if isinstance(item, list | dict)]
    if level:
        raise too_deep(name)


def _lists(value: dict[str, Any]) -> list[tuple[str, list[Any]]]:
    """The lists of text anywhere in an object, with their keys; unless they define the keys: "cat": ["a pet"]."""
    found = []
    for key, item in value.items():
        if isinstance(item, dict):
            found += _lists(item)
        elif isinstance(item, list) and any(isinstance(part, str | list | dict) for part in item):
            found.append((key, item))
    texts = [part for _, items in found for part in items[:100] if isinstance(part, str)]
    are_meanings = len(found) == len(value) > 2 and 2 * sum(" " in text for text in texts) > len(texts)
    return [] if are_meanings else found


def _joined(item: object) -> str:
    """One cell, so that a list in a column does not push the later columns along."""
    return ",".join(_cells(item))


def _cells(item: object) -> list[str]:
    if isinstance(item, list | dict):
        return [cell for part in (item.values() if isinstance(item, dict) else item) for cell in _cells(part)]
    # An unquoted null or true is JSON's own value, not the word. Escapes can hide accents and lone surrogates.
    return ["" if item is None or isinstance(item, bool) else tidy(str(item).encode(errors="replace").decode()).strip()]
