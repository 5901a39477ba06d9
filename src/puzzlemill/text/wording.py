"""The few bits of English grammar that messages and settings need."""

from collections.abc import Sequence

TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


def counted(number: int, noun: str) -> str:
    """As in "1 step" and "1,024 steps"."""
    return f"{number:,} {noun}{'' if number == 1 else 'es' if noun.endswith(('ch', 'x')) else 's'}"


def listed(items: Sequence[str], last_word: str = "and") -> str:
    """As in "warm, wrap and tram"."""
    return f"{', '.join(items[:-1])} {last_word} {items[-1]}" if len(items) > 1 else "".join(items)


def did_you_mean(spellings: Sequence[str]) -> str:
    """The remedy that offers `spellings`. It is empty if there are none."""
    return f"Did you mean {listed(spellings, 'or')}?" if spellings else ""


def sentence(clause: str) -> str:
    """`clause` with a capital and a full stop. It must not begin with one of the player's words."""
    return clause[:1].upper() + clause[1:] + ("" if clause.endswith((".", "?")) else ".")
