"""Chains as text."""

from puzzlemill.chain.solve import Chain, ChainResult
from puzzlemill.text.wording import counted, sentence


def chain_line(chain: Chain) -> str:
    """One chain."""
    return " -> ".join(chain.words)


def summary(result: ChainResult, limit: int | None) -> str:
    """Why there is no chain, or how many there are."""
    if result.reason:
        return sentence(result.reason)
    found = len(result.chains) if result.total is None else result.total
    if not result.complete and result.total is None:
        return f"The best {counted(found, 'chain')} found before time ran out (--timeout gives more)."
    if not result.complete:
        return f"At least {counted(found, 'chain')}; time ran out."
    if result.total is None and found == limit:
        return f"The best {counted(found, 'chain')} (--all lists every one, --count counts them)."
    return f"{counted(found, 'chain')}."
