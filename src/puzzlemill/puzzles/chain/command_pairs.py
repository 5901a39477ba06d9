"""`puzzlemill pairs`."""

import re
import sys
import warnings
from collections.abc import Iterator

from puzzlemill.errors import InputError, InputWarning, NotBuiltError
from puzzlemill.front.output import print_answer, report, typed_lines
from puzzlemill.front.parser import Options, Parser, chosen_lexicon
from puzzlemill.puzzles.chain.editor import PairEditor
from puzzlemill.puzzles.chain.pair_rows import HEADER
from puzzlemill.text.decode import clean_text
from puzzlemill.text.files import COMMAND_ENCODING, File
from puzzlemill.text.letters import letters_of
from puzzlemill.text.wording import counted

_HELP = """\
  water,cooler          add a pair; or several: water,cooler,fall
  string?               list a word's children
  suggest               offer a word that has no children yet
  remove water,cooler   remove a pair, or ban a built one
  end                   leave; every change is saved as it is made"""


def run(arguments: list[str], checkout: str | None) -> int:
    """Edits the user's pairs."""
    about = "Edits your Chain Reaction pairs. With no action it asks for them at a prompt, or reads them from a pipe."
    parser = Parser("pairs", ["", "add|remove PARENT CHILD", "dedupe"], about, also=["lexicon", "workspace"])
    parser.add_argument("--pairs", metavar="FILE", help="edit this file, and not the lexicon's pairs.csv")
    options = parser.parse(arguments, checkout)
    match [*options.operands[:1], *(word for operand in options.operands[1:] for word in operand.split(","))]:
        case []:
            _converse(_editor(options))
        case ["add", parent, child]:
            pair = _editor(options).add(parent, child)
            print_answer(options.json, {"added": pair}, [f"Added {','.join(pair)}."])
        case ["remove", parent, child]:
            is_banned = _editor(options).remove(parent, child)
            json = {
                "removed": [letters_of(options.language).lower(word) for word in (parent, child)],
                "banned": is_banned,
            }
            print_answer(options.json, json, [_removed(parent, child, is_banned)])
        case ["dedupe"]:
            dropped = _editor(options).dedupe()
            print_answer(options.json, {"dropped": dropped}, [f"Dropped {counted(dropped, 'repeated pair')}."])
        case _:
            parser.error("write it as: pairs, pairs add PARENT CHILD, pairs remove PARENT CHILD or pairs dedupe")
    return 0


def _editor(options: Options) -> PairEditor:
    try:
        return PairEditor(options.pairs, lexicon=chosen_lexicon(options), language=options.language)
    except NotBuiltError:
        if options.pairs is None or options.lexicon:
            raise
        return PairEditor(options.pairs, lexicon=None, language=options.language)


def _removed(parent: str, child: str, is_banned: bool) -> str:
    pair = f"{parent},{child}"
    return f"Banned the built pair {pair}; adding it lifts the ban." if is_banned else f"Removed {pair}."


def _converse(editor: PairEditor) -> None:
    with warnings.catch_warnings():  # At a prompt they cannot wait for the end.
        warnings.simplefilter("always", InputWarning)
        warnings.showwarning = lambda message, *_, **__: report(f"warning: {message}")
        count = editor.create()
        if sys.stdin.isatty():
            print(f"{editor.path} has {counted(count, 'pair')}. Type one of these:\n{_HELP}")
        offered: set[str] = set()
        for line in typed_lines() if sys.stdin.isatty() else _piped_lines():
            if line.lower() in ("end", "quit", "exit"):
                break
            try:
                _obey(editor, line, offered)
            except InputError as error:
                report(str(error))
            sys.stdout.flush()


def _piped_lines() -> Iterator[str]:
    for data in sys.stdin.buffer:
        yield from map(str.strip, clean_text(File("standard input", data, COMMAND_ENCODING.get())).split("\n"))


def _obey(editor: PairEditor, line: str, offered: set[str]) -> None:
    cells = [cell.strip('"') for cell in re.findall(r"[^\s,;]+", line)]
    if not cells or line.startswith("#") or tuple(map(str.lower, cells)) == HEADER:
        return
    if line.lower() in ("help", "?"):
        print(_HELP)
    elif line.lower() == "suggest":
        _suggest(editor, offered)
    elif line.endswith("?"):
        own, others = editor.children(word := line.rstrip("? "))
        lines = [f"{title}: {', '.join(words)}" for title, words in (("Yours", own), ("Others", others)) if words]
        print("\n".join(lines) or f'No pair begins with "{word}".')
    elif len(cells) == 3 and re.match(r"(?i)remove\s+[^,;\s]", line):
        print(_removed(cells[1], cells[2], editor.remove(cells[1], cells[2])))
    elif len(cells) < 2 or (len(cells) > 2 and any(len(cell.split()) > 1 for cell in re.split("[,;\t]", line))):
        raise InputError(f'"{line[:60]}" is not a pair of words', remedy="Write water,cooler, or help")
    else:
        for child in cells[1:]:
            try:
                print(f"Added {','.join(editor.add(cells[0], child))}.")
            except InputError as error:
                report(str(error))


def _suggest(editor: PairEditor, offered: set[str]) -> None:
    """Offers the best word that it has not offered yet, the file's own first, and when all have been, begins again."""
    own = dict(editor.dead_ends())
    ends = [*own.items(), *(end for end in editor.dead_ends(built=True) if end[0] not in own)]
    if not ends:
        print("Every child has children of its own.")
        return
    if all(word in offered for word, _ in ends):
        offered.clear()
    word, count = next(end for end in ends if end[0] not in offered)
    offered.add(word)
    kind, lack = ("pair", "it has no children yet") if word in own else ("well-known pair", "none leads on")
    print(f"{word}: {counted(count, kind)} {'leads' if count == 1 else 'lead'} to it, and {lack}.")
