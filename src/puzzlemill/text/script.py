"""The lists that a JavaScript or TypeScript file declares. The file is parsed, and never run."""

import warnings
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from puzzlemill.errors import InputError
from puzzlemill.limits import MAX_NESTING

if TYPE_CHECKING:
    from tree_sitter import Node

# What may stand between the top of a file and a list. Functions are not among them: their lists are not the file's.
_AROUND = {"program", "export_statement", "lexical_declaration", "variable_declaration", "expression_statement"}
_AROUND |= {"variable_declarator", "assignment_expression", "as_expression", "satisfies_expression"}
_AROUND |= {"parenthesized_expression", "new_expression", "call_expression", "arguments"}


def too_deep(name: str) -> InputError:
    """The error for a file that is past MAX_NESTING."""
    return InputError.about(name, f"nests more than {MAX_NESTING} lists or objects in one another, which is the limit")


def script_lists(name: str, text: str) -> Any:
    """The one array or object that the script declares, or else an object of them all by their names."""
    import tree_sitter
    import tree_sitter_typescript

    parser = tree_sitter.Parser(tree_sitter.Language(tree_sitter_typescript.language_tsx()))
    found: dict[str, Any] = {}
    waiting = [(parser.parse(text.encode(errors="replace")).root_node, "default")]
    while waiting:
        node, label = waiting.pop()
        if node.is_error or (node.type in ("array", "object") and node.has_error):
            raise InputError("not valid JavaScript or TypeScript", file=name, line=node.start_point[0] + 1)
        if node.type in ("array", "object") and (value := _value(name, node, 1)):
            found[f"{label} {len(found)}" if label in found else label] = value
        elif node.type in _AROUND:
            named = node.child_by_field_name("name") or node.child_by_field_name("left")
            waiting += [(child, _text(named) if named else label) for child in reversed(node.named_children)]
    return next(iter(found.values())) if len(found) == 1 else found


def _value(name: str, node: "Node", depth: int) -> Any:
    """What a literal stands for. None for anything that would have to be run, such as a name or `...others`."""
    if depth > 2 * MAX_NESTING:  # The caller holds the exact limit. This keeps the recursion short.
        raise too_deep(name)
    match node.type:
        case "array":
            items = (_value(name, child, depth + 1) for child in node.named_children)
            return [item for item in items if item is not None]
        case "object":
            pairs = (child.named_children for child in node.named_children if child.type == "pair")
            return {_text(pair[0]).strip("'\""): _value(name, pair[-1], depth + 1) for pair in pairs}
        case "string" | "template_string":
            return _unescaped(_text(node)[1:-1])
        case "number":
            with suppress(ValueError):
                return int(_text(node)) if _text(node).isdecimal() else float(_text(node))
        case "as_expression" | "satisfies_expression":
            return _value(name, node.named_children[0], depth + 1)
    return None


def _text(node: "Node") -> str:
    return (node.text or b"").decode(errors="replace")


def _unescaped(text: str) -> str:
    if "\\" in text:
        with suppress(UnicodeError), warnings.catch_warnings(action="ignore"):  # Python frowns on escapes such as \/.
            return text.encode("latin-1", "backslashreplace").decode("unicode_escape")
    return text
