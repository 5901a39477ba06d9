"""Results as JSON objects, which the command line and the server share."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, get_args, get_origin

Json = dict[str, object]
Record = Mapping[str, Any]  # An object that has been read.


class LongJson:
    """An object with a list that may be too long to hold: `head`, then `items` under `key`, then the rest.

    `tail` gives the rest. It is called only once the items are out, so it can say how many there were.
    """

    def __init__(self, head: Json, key: str, items: Iterable[Json], tail: Callable[[], Json]) -> None:
        self.head, self.key, self.items, self.tail = head, key, items, tail

    def whole(self) -> Json:
        """The object, all in memory."""
        return {**self.head, self.key: list(self.items), **self.tail()}


def present(**values: object) -> Json:
    """The `values` that are not empty, zero or None: the optional keys of an object."""
    return {key: value for key, value in values.items() if value}


def plain(value: Any) -> Any:
    """`value` with an object in place of every named tuple in it."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


def typed(shape: Any, value: Any) -> Any:
    """The opposite of `plain`, for a `shape` of tuples. A field that is missing has its default, or else None."""
    if hasattr(shape, "_fields"):
        given = {name: typed(each, value[name]) for name, each in shape.__annotations__.items() if name in value}
        return shape(**dict.fromkeys(shape._fields) | shape._field_defaults | given)
    is_tuple = get_origin(shape) is tuple and isinstance(value, list)
    return tuple(typed(get_args(shape)[0], item) for item in value) if is_tuple else value
