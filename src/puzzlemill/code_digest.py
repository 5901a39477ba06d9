"""The digest of some modules and of all the code of ours that they import. It goes into the key of what they build.

Imports are found in the source text, without running it: a query on a cached word list needs the digest too, and cannot
afford to import a builder or to parse one. A test holds that all our imports are written in the form that is sought.
"""

import hashlib
import os
import re

_SOURCE = os.path.dirname(os.path.dirname(__file__))
_IMPORT = re.compile(rb"from (?:cython\.cimports\.)?(puzzlemill[\w.]*) c?import (\([^)]*|.*)")
_DATA = re.compile(rb'with_name\("(\w+\.json)"\)')  # A file of data that a module reads from beside it.


def code_digest(*modules: str) -> str:
    """The SHA-256 of the files of `modules`, and of every file that those import, directly or not."""
    return hashlib.sha256(b"".join(text for _, text in sorted(imported_files(*modules).items()))).hexdigest()


def package_digest() -> str:
    """The SHA-256 of all our code, scripts, styles and texts, for what is drawn by way of names and not of imports."""
    total = hashlib.sha256()
    for folder, inner, names in os.walk(os.path.dirname(__file__)):
        inner[:] = sorted(set(inner) - {"__pycache__", "default"})
        for name in sorted(name for name in names if name.endswith((".py", ".js", ".css", ".html", ".svg", ".yaml"))):
            total.update(_read(os.path.join(folder, name)))
    return total.hexdigest()


def imported_files(*modules: str) -> dict[str, bytes]:
    """The text of each of those files, by its path. An import inside a function counts too."""
    files, waiting, seen = {}, set(modules), set()
    while waiting:
        seen.add(module := waiting.pop())
        for path in _files_of(module):
            files[path] = _read(path)
            for name in _DATA.findall(files[path]):
                data = os.path.join(os.path.dirname(path), name.decode())
                files[data] = _read(data)
            for home, names in _IMPORT.findall(files[path]):
                waiting |= _modules_named(home.decode(), names.decode()) - seen
    return files


def _read(path: str) -> bytes:
    with open(path, "rb", buffering=0) as stream:
        return stream.read()


def _files_of(module: str) -> list[str]:
    stem = f"{_SOURCE}/{module.replace('.', '/')}"
    return [stem + ending for ending in (".py", ".pxd", ".h", "/__init__.py") if os.access(stem + ending, os.F_OK)]


def _modules_named(home: str, names: str) -> set[str]:
    """The modules that `from home import names` reads. From a package, each name may be a module of its own."""
    if not os.path.isdir(f"{_SOURCE}/{home.replace('.', '/')}"):
        return {home}
    inner = (f"{home}.{words[0]}" for name in names.strip("(").split(",") if (words := name.split()))
    return {module if _files_of(module) else home for module in inner}
