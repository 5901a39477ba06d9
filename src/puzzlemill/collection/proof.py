"""proof.html, the editor's read-through: each day's solutions, what deserves a second look, and the definitions."""

from collections.abc import Iterator, Sequence
from datetime import date
from html import escape
from itertools import groupby
from pathlib import Path

from puzzlemill.collection.line import Line
from puzzlemill.lexicon.barred import screen_of
from puzzlemill.lexicon.meanings import Glossary
from puzzlemill.lexicon.opening import Lexicon
from puzzlemill.pages.card import Entry
from puzzlemill.pages.sheet import Html, document
from puzzlemill.pages.texts import Texts

OPENING = '<h1 id="puzzlemill-proof">'  # By this, a proof is known for ours.

_RECENT = 14  # Days within which a repeat may be noticed.
_FAMILIAR = 0.85  # The share of the common words, from the most frequent, that need no second look.


class Proof:
    """Takes the puzzles in order of date."""

    def __init__(self, texts: Texts, lexicon: Lexicon, glossary: Glossary) -> None:
        self._texts, self._lexicon, self._glossary = texts, lexicon, glossary
        self._last_seen: dict[tuple[str, str], date] = {}  # By kind, and by a word or theme.
        self._places: dict[str, int] = {}

    def page(self, title: str, puzzles: Sequence[tuple[Line, Entry]]) -> Html:
        """The whole file."""
        title, months = f"{title} · {self._texts.say('proof')}", []
        for month, own in groupby(puzzles, lambda each: each[1].date[:7]):
            days = (
                self._day(date.fromisoformat(day), list(each)) for day, each in groupby(own, lambda each: each[1].date)
            )
            name = escape(self._texts.month(date.fromisoformat(f"{month}-01")))
            months.append((f'<a href="#{month}">{name}</a>', f'<h2 id="{month}">{name}</h2>\n{"".join(days)}'))
        links, parts = zip(*months, strict=True)
        head = f"{OPENING}{escape(title)}</h1><p>{escape(self._texts.say('proof_key'))}</p><nav>{' '.join(links)}</nav>"
        credits = f"<footer>{escape(' '.join(self._glossary.credits))}</footer>"
        style = Path(__file__).with_name("proof.css").read_text("utf-8")
        return document(title, self._texts.language, head, *parts, credits, styles=[style])

    def _day(self, day: date, puzzles: Sequence[tuple[Line, Entry]]) -> Html:
        solutions, doubts, defined = [], [], dict[str, str]()
        for line, entry in puzzles:
            words = line.kind.words(line.puzzle)
            rarest = max(words, key=self._place, default="")
            notes = list(self._doubts(day, line, entry, rarest))
            shown = (f"<u>{escape(word)}</u>" if word == rarest else escape(word) for word in words)
            name = f'<a href="preview/index.html#{day}/{entry.kind}">{escape(entry.caption())}</a>'
            solutions.append(f"<p>{name} <small>{escape(entry.difficulty)}</small> {', '.join(shown)}</p>")
            doubts += [f"<li><mark>{escape(entry.title)}</mark> {escape(note)}" for note in notes]
            defined |= {word: meaning for word in words if (meaning := self._glossary.definitions.get(word))}
        terms = "".join(f"<dt>{escape(word)}<dd>{escape(meaning)}" for word, meaning in defined.items())
        glossary = (
            terms and f"<details><summary>{escape(self._texts.say('definitions'))}</summary><dl>{terms}</dl></details>"
        )
        heading = f"<h3>{escape(self._texts.day(day))}</h3>"
        return f"<section><div>{heading}{''.join(solutions)}</div><ul>{''.join(doubts)}</ul>{glossary}</section>\n"

    def _doubts(self, day: date, line: Line, entry: Entry, rarest: str) -> Iterator[str]:
        say, kind, words = self._texts.say, line.kind, line.kind.words(line.puzzle)
        if self._place(rarest) >= _FAMILIAR * self._lexicon.words().tier_ends["common"]:
            meaning = self._glossary.definitions.get(rarest)
            yield say("proof_rare", word=rarest) + f": {meaning}" * bool(meaning)
        screened = screen_of(self._lexicon, False).words
        yield from (say("proof_screened", word=word) for word in words if self._lexicon.spell(word) in screened)
        yield from kind.doubts(line.puzzle, self._lexicon, self._texts)
        # In a long list, only what the puzzle is made of would be noticed.
        items, repeats = [*(words if len(words) < 10 else kind.uses(line.puzzle)), entry.card.subject], []
        for item in filter(None, dict.fromkeys(items)):
            if (kind.name, item) in self._last_seen and (day - self._last_seen[kind.name, item]).days <= _RECENT:
                repeats.append(f"{item} ({self._last_seen[kind.name, item]})")
            self._last_seen[kind.name, item] = day
        yield from [say("proof_repeat", words=", ".join(repeats))] if repeats else []

    def _place(self, word: str) -> int:
        """A word's place in the order of familiarity. A name or phrase that the lexicon lacks has none."""
        if word not in self._places:
            known, spelled = self._lexicon.words(), self._lexicon.spell(word)
            self._places[word] = known.find(spelled)
        return self._places[word]
