"""Words as text."""

from collections.abc import Iterator

from puzzlemill.lexicon.solve import WordInfo, WordMatches


def info_lines(info: WordInfo) -> Iterator[str]:
    """A word's facts, or each entry of it that was rejected."""
    if info.rank is not None:
        flag = "; flagged as offensive" if info.offensive else "; flagged as sensitive" * info.sensitive
        yield f"{info.word}: {info.tier}, rank {info.rank:,}, from {info.source}{flag}"
    for entry, source, line, reason in info.rejections:
        yield f'{info.word}: rejected ({reason}): "{entry}" in {source}, line {line}'


def match_lines(found: WordMatches) -> Iterator[str]:
    """A word a line, marked unless it is common and inoffensive."""
    for info in found.words:
        marks = [mark for mark in (info.tier, "offensive" * info.offensive) if mark and mark != "common"]
        yield f"{info.word}  ({', '.join(marks)})" if marks else info.word
    if unlisted := found.total - len(found.words):
        yield f"and {unlisted:,} more"
