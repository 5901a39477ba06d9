"""Changing some values of config.yaml, while its comments and layout stay."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from typing import Any

import yaml

from puzzlemill.pipeline.config import Loader

Keys = Sequence[str]  # Those that lead to a value from the top.


def with_values(text: str, values: Mapping[tuple[str, ...], Any]) -> str:
    """The YAML `text` with other `values`. Only if anchors rule that out is it written anew, without its comments."""
    wanted, edited = yaml.load(text, Loader), text
    for keys, value in values.items():
        wanted = _replaced(wanted, keys, value)
    with suppress(KeyError, yaml.YAMLError):
        for keys, value in values.items():
            edited = _spliced(edited, keys, value)
        if yaml.load(edited, Loader) == wanted:
            return edited
    return yaml.safe_dump(wanted, sort_keys=False, allow_unicode=True)


def _replaced(tree: Any, keys: Keys, value: Any) -> Any:
    return {**tree, keys[0]: _replaced(tree[keys[0]], keys[1:], value)} if keys else deepcopy(value)


def _spliced(text: str, keys: Keys, value: Any) -> str:
    """`text` with `value` on the line of its key, and above that line any comments that stood within the old value."""
    node: Any = yaml.compose(text, Loader)
    for name in keys:
        key, node = {key.value: (key, inner) for key, inner in node.value}[name]
    if node.start_mark.index < key.end_mark.index:  # An alias, which follows its anchor.
        return text
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = node.value[-1] if isinstance(node, yaml.SequenceNode) else node.value[-1][1]
    start, end = key.end_mark.index, node.end_mark.index
    line = text.rfind("\n", 0, start) + 1
    indent = text[line:start].removesuffix(text[line:start].lstrip())
    comments = "".join(f"{indent}{comment}\n" for comment in re.findall(r"(?<=\s)#.*", text[start:end]))
    anchor = "".join(re.findall(r"\A:\s*(&\S+)", text[start:end]))
    flow = yaml.safe_dump(value, default_flow_style=True, sort_keys=False, allow_unicode=True, width=2**30).strip()
    return f"{text[:line]}{comments}{text[line:start]}: {anchor}{' ' * bool(anchor)}{flow}{text[end:]}"
