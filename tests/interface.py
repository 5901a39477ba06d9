"""What programs can depend on, as a set of facts: one line each, so that a loss shows as a missing line.

To pin a release, run this in its built checkout: python tests/interface.py > tests/released/COMMIT/interface.txt
"""

import argparse
import asyncio
import contextlib
import inspect
import io
import json
import re
import tempfile
from pathlib import Path
from unittest import mock

import httpx

from puzzlemill import api, web
from puzzlemill.cli.main import main

CHECKOUT = Path(__file__).resolve().parents[1]
PAGES = ["", "wordle", "ladder", "grid", "chain", "hive", "docs"]
COMMANDS = [
    *["ladder", "wordle", "grid", "chain", "pairs", "hive", "words", "serve", "init", "build", "status", "watch"],
    *["schedule", "rollback", "new ladder", "new chain", "new hive", "new grid", "new search"],
]
# Between them, these print every key that the commands have. {tmp} is a scratch folder.
QUESTIONS = [
    "ladder cold warm",
    "ladder xold warm --avoid cord",
    "ladder winter summer",
    "ladder opal iris",
    "ladder --check cold bold balm",
    "ladder --batch examples/ladders.txt",
    "wordle crate=BYBBY",
    "wordle crate=GGGGY",
    "wordle leans=GGGGB leany=GGGGB",
    "wordle review crate loser",
    "wordle play examples/words.txt --length 4",
    "wordle optimize --words examples/words.txt --length 4 --tree {tmp}/tree.txt",
    "wordle verify {tmp}/tree.txt --words examples/words.txt",
    "wordle export --output {tmp}/dictionary.pickle",
    "grid cat/ore/dgs",
    "grid cat/ore/dgs --show zebra",
    "grid cat/ore/dgs --hint",
    "grid cone --find examples/find.txt",
    "grid --batch {tmp}/boards.txt",
    "chain mountain cheese 3 --count",
    "chain snow service 2 --pairs examples/pairs.csv",
    "pairs add cold front --pairs {tmp}/pairs.csv",
    "pairs dedupe --pairs {tmp}/pairs.csv",
    "pairs remove cold front --pairs {tmp}/pairs.csv",
    "hive examples/hive.txt --steps",
    "hive examples/hive.txt --hint",
    "hive {tmp}/mistyped.txt",
    "words show cold",
    "words show csc",
    "words match zzzzzzz",
    "words match col_",
    "new ladder --seed 1",
    "new ladder --steps 999",
    "new chain --seed 1",
    "new hive --seed 1",
    "new grid --seed 1",
    "new grid --seed 1 --best --size 2x2",
    "new search --seed 1 --find examples/find.txt",
    "status",
]


def python_facts():
    for module in (api, web):
        for name in module.__all__:
            value, where = getattr(module, name), f"python {module.__name__}.{name}"
            yield where
            if not inspect.isclass(value):
                yield from parameters(where, value)
            elif issubclass(value, BaseException):
                yield from (
                    f"{where} is a {base.__name__}" for base in value.__mro__[1:] if hasattr(api, base.__name__)
                )
                yield from (
                    f"{where} is a {base.__name__}" for base in (ValueError, UserWarning) if issubclass(value, base)
                )
            elif issubclass(value, tuple):  # A result is read by name. Only a puzzle, with its parts, is put together.
                is_made = name.endswith("Puzzle") or name in ("Hex", "GridWord")
                yield from parameters(where, value) if is_made else (f"{where} takes {each}" for each in value._fields)
            elif value is not api.Lexicon:  # Its methods are not public.
                yield from parameters(where, value)
                for method in (each for each in vars(value) if not each.startswith("_")):
                    yield from parameters(f"{where}.{method}", getattr(value, method))


def parameters(where, function):
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        yield f"{where} takes {parameter.name}"
        if parameter.kind != parameter.KEYWORD_ONLY:
            yield f"{where} takes {parameter.name} in place {place}"
        if parameter.default is not parameter.empty:
            default = "a function" if callable(parameter.default) else repr(parameter.default)
            yield f"{where} defaults {parameter.name} to {default}"


def demands():
    """What a caller must give. A program written for a release gives no more than that release asked for."""
    for module in (api, web):
        for name in module.__all__:
            value = getattr(module, name)
            if inspect.isfunction(value) or value is api.PairEditor:
                for each in inspect.signature(value).parameters.values():
                    if each.default is each.empty and each.kind not in (each.VAR_KEYWORD, each.VAR_POSITIONAL):
                        yield f"demands: {name} needs {each.name}"
    for command in COMMANDS:
        for action in parser_of(command)._actions:
            if action.required and action.option_strings:
                yield f"demands: {command} needs {action.option_strings[0]}"
    for path, operation, schemas in operations():
        if "requestBody" in operation:
            body = resolved(operation["requestBody"]["content"]["application/json"]["schema"], schemas)
            yield from (f"demands: {path} needs {key}" for key in body.get("required", ()))


def parser_of(command):
    """The parser of a command, caught as it is about to print its help."""
    with mock.patch.object(argparse.ArgumentParser, "print_help", autospec=True) as print_help:
        with contextlib.suppress(SystemExit):
            main([*command.split(), "--help"])
        return print_help.call_args.args[0]


def flag_facts():
    for command in COMMANDS:
        for action in parser_of(command)._actions:
            for flag in action.option_strings:
                yield f"flag {command} {flag} {'stands alone' if action.nargs == 0 else 'takes a value'}"
                yield from (f"flag {command} {flag} may be {choice}" for choice in action.choices or ())


def operations():
    description = web.create_app().openapi()
    for path, methods in description["paths"].items():
        for method, operation in methods.items():
            yield f"{method.upper()} {path}", operation, description["components"]["schemas"]


def resolved(schema, schemas):
    return schemas[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema


def schema_facts(where, schema, schemas):
    schema = resolved(schema, schemas)
    if "type" in schema:
        yield f"{where} may be {schema['type']}"
    if "default" in schema and " question" in where:  # An answer leaves such a key out instead.
        yield f"{where} defaults to {json.dumps(schema['default'])}"
    for other in schema.get("anyOf", ()):
        yield from schema_facts(where, other, schemas)
    if "items" in schema:
        yield from schema_facts(f"{where}[]", schema["items"], schemas)
    for key, value in schema.get("properties", {}).items():
        yield from schema_facts(f"{where}.{key}", value, schemas)


def route_facts():
    for path, operation, schemas in operations():
        yield f"route {path} is {operation['operationId']}"
        for part, body in (("question", operation.get("requestBody")), ("answer", operation["responses"]["200"])):
            if body:
                yield from schema_facts(f"route {path} {part}", body["content"]["application/json"]["schema"], schemas)


def page_facts():
    """A page's link holds the values of its form, by name."""

    async def pages():
        transport = httpx.ASGITransport(web.create_app())
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            return {name: (await client.get(f"/{name}")).raise_for_status().text for name in PAGES}

    for name, html in asyncio.run(pages()).items():
        yield f"page /{name}"
        for form in re.findall(rf'(?s)<template id="{name or "wordle"}-form".*?</template>', html):
            yield from (f"page /{name} has the field {field}" for field in re.findall(r' name="(\w+)"', form))


def keys(where, value):
    if isinstance(value, list):
        for item in value:
            yield from keys(f"{where}[]", item)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield f"{where}.{key}"
            if key not in ("sources", "hint") or "word" in item:  # Those of other keys are data: paths and letters.
                yield from keys(f"{where}.{key}", item)


def json_facts(workspace):
    with tempfile.TemporaryDirectory() as tmp, contextlib.chdir(CHECKOUT):
        Path(tmp, "boards.txt").write_text("cat/dog\nca/t\n")
        mistyped = Path("examples/hive.txt").read_text("utf-8").replace("AKUTEN", "AKUTEX")
        Path(tmp, "mistyped.txt").write_text(mistyped, "utf-8")
        for question in QUESTIONS:
            with contextlib.redirect_stdout(io.StringIO()) as out, contextlib.redirect_stderr(io.StringIO()):
                words = [word.format(tmp=tmp) for word in question.split()]
                status = main([*words, "--json", "--workspace", str(workspace)])
            yield f"json {question}: status {status}"
            for line in out.getvalue().splitlines():
                yield from keys(f"json {question}: ", json.loads(line))


if __name__ == "__main__":
    facts = [*python_facts(), *flag_facts(), *route_facts(), *page_facts(), *json_facts(CHECKOUT), *demands()]
    print(*dict.fromkeys(facts), sep="\n")
