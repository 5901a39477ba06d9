"""puzzlemill's public interface: exactly the names that `__init__.pyi` lists. docs/api.md describes them.

Type checkers read that list as it stands. Here each name is imported when it is first used, so that a program pays only
for the puzzles that it solves.
"""

from functools import cache
from importlib import import_module


@cache
def _homes() -> dict[str, str]:
    """The module that each public name comes from."""
    import ast

    with open(f"{__path__[0]}/__init__.pyi", "rb") as stub:
        imports = [line for line in ast.parse(stub.read()).body if isinstance(line, ast.ImportFrom)]
    return {alias.name: line.module for line in imports for alias in line.names}


def __getattr__(name: str) -> object:
    if name == "__all__":
        return sorted(_homes())
    if name not in _homes():
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(import_module(_homes()[name]), name)
    return globals()[name]
