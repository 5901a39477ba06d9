"""`puzzlemill words`."""

from collections.abc import Iterator

from puzzlemill import api
from puzzlemill.api.words import lookup_word, match_words
from puzzlemill.front.output import print_answer, print_json, print_lines
from puzzlemill.front.parser import Options, Parser, chosen_lexicon, keywords
from puzzlemill.lexicon.solve import WordInfo, WordMatches
from puzzlemill.store.workspace import ADD, REMOVE, own_file
from puzzlemill.text.objects import Json, present
from puzzlemill.text.wording import listed, sentence


def run(arguments: list[str], checkout: str | None) -> int:
    """Shows, matches, adds or removes words."""
    forms = ["show WORD", "match PATTERN [--from LETTERS]", "add WORD ...", "remove WORD ..."]
    about = "Looks words up, and edits the lexicon. In a pattern, _ is a letter, * any run, [sz] a choice."
    parser = Parser("words", forms, about, match_words, also=["frequencies"])
    parser.add_argument("--from", dest="letters", metavar="LETTERS", help="fill the pattern from these, each once")
    options = parser.parse(arguments, checkout)
    match options.operands:
        case ["show", word]:
            info = lookup_word(word, lexicon=chosen_lexicon(options))
            print_answer(options.json, _json(info), info_lines(info))
            return 0
        case ["match", pattern]:
            return _match(pattern, options)
        case ["add" | "remove" as action, *words] if words:
            if options.words is not None:
                parser.error(f"words {action} edits a lexicon, not the file of --words")
            return _edit(action, words, options)
    return parser.error(f"write it as one of: {'; '.join(forms)}")


def _match(pattern: str, options: Options) -> int:
    found = match_words(pattern, **keywords(options, match_words))
    letters = f" from {options.letters}" if options.letters else ""
    reason = None if found.total else f"no word matches {pattern}{letters}"
    if options.json:
        words = [_json(info, "stem", "definition") for info in found.words]
        print_json({"count": found.total, "words": words, **present(reason=reason)})
    else:
        print_lines([sentence(reason)] if reason else match_lines(found))
    return 1 if reason else 0


def _edit(action: str, words: list[str], options: Options) -> int:
    lexicon = options.lexicon or "en"
    edit, name = (api.add_words, ADD) if action == "add" else (api.remove_words, REMOVE)
    changed = edit(words, lexicon=lexicon, workspace=options.workspace)
    path = own_file(lexicon, name)
    if options.json:
        print_json({"words": changed, "file": path, "rebuild": bool(changed)})
    elif changed:
        print(f"Listed {listed(changed)} in {path}. A rebuild is due: run `puzzlemill build` or `make`.")
    else:
        print(f"Already in {path}. If that has not taken effect, rebuild with `puzzlemill build` or `make`.")
    return 0


def _json(info: WordInfo, *unknown: str) -> Json:
    facts = {key: value for key, value in info._asdict().items() if key not in ("rejections", *unknown)}
    reason = listed(list(dict.fromkeys(rejection.reason for rejection in info.rejections)))
    return {**facts, **present(rejections=[rejection._asdict() for rejection in info.rejections], reason=reason)}


def info_lines(info: WordInfo) -> Iterator[str]:
    """A word's facts, or each entry of it that was rejected."""
    if info.rank is not None:
        flag = "; flagged as offensive" if info.offensive else "; flagged as sensitive" * info.sensitive
        yield f"{info.word}: {info.tier}, rank {info.rank:,}, from {info.source}{flag}"
    if info.stem:
        yield f"  Stem: {info.stem}"
    if info.definition:
        yield f"  Meaning: {info.definition}"
    for entry, source, line, reason in info.rejections:
        yield f'{info.word}: rejected ({reason}): "{entry}" in {source}, line {line}'


def match_lines(found: WordMatches) -> Iterator[str]:
    """A word a line, marked unless it is common and inoffensive."""
    for info in found.words:
        marks = [mark for mark in (info.tier, "offensive" * info.offensive) if mark and mark != "common"]
        yield f"{info.word}  ({', '.join(marks)})" if marks else info.word
    if unlisted := found.total - len(found.words):
        yield f"and {unlisted:,} more"
