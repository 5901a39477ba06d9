"""Results as JSON objects, which the command line and the server share."""

from typing import Any

Json = dict[str, object]


def present(**values: object) -> Json:
    """Those of `values` that say something: the optional keys of an object."""
    return {key: value for key, value in values.items() if value}


def plain(value: Any) -> Any:
    """`value` with an object in place of every named tuple in it."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value
