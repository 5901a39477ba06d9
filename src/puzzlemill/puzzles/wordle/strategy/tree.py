"""Strategy trees, and growing them from a search that has already found their totals."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from puzzlemill.puzzles.wordle.kernel import Table
from puzzlemill.puzzles.wordle.strategy.kernel import IMPOSSIBLE, TreeSearch

Played = tuple[int, ...]  # The guesses that led to a node.


class Stopped(Exception):
    """The search was ended from outside."""


class Node(NamedTuple):
    """A guess for a set of answers, with a child for each pattern but the winning one."""

    guess: int
    words: Sequence[int]
    children: Sequence["Node"]
    total: int  # Guesses for all the words, this one included.
    depth: int

    @staticmethod
    def of(guess: int, words: Sequence[int], children: Sequence["Node"]) -> "Node":
        """The node with these children."""
        total = len(words) + sum(child.total for child in children)
        return Node(guess, words, children, total, 1 + max((child.depth for child in children), default=0))

    def games(self, played: Played = ()) -> Iterator[tuple[int, Played]]:
        """Each answer with its guesses."""
        played = (*played, self.guess)
        if self.guess in self.words:
            yield self.guess, played
        for child in self.children:
            yield from child.games(played)


class Grower:
    """One thread's search, as trees. Once it is stopped, its methods raise `Stopped`."""

    def __init__(self, table: Table, search: TreeSearch, shunned: Collection[int]) -> None:
        self.search, self._table, self._is_stopped = search, table, False
        self.is_shunned = shunned.__contains__

    def stop(self) -> None:
        """Ends the search, from any thread."""
        self._is_stopped = True
        self.search.stop()

    def total(self, words: Sequence[int], played: Played, turns: int, guess: int, limit: int) -> int:
        """The least total with `guess` first, if that is below `limit`."""
        total = self.search.total(words, played, turns, guess, limit)
        self._check()
        return total

    def winner(
        self, words: Sequence[int], played: Played, turns: int, guesses: Sequence[int], limit: int
    ) -> tuple[int, int]:
        """The least total with one of `guesses` first, if that is below `limit`, and the first place that has it."""
        total, place = self.search.winner(words, played, turns, guesses, limit)
        self._check()
        return total, place

    def best(self, words: Sequence[int], played: Played, turns: int, limit: int = IMPOSSIBLE) -> Node | None:
        """The best tree, if its total is below `limit`."""
        if turns < min(len(words), 2):
            return None
        if len(words) == 1:
            return Node(words[0], words, (), 1, 1)
        if len(words) == 2 and limit > 3:
            return Node(words[0], words, [Node(words[1], words[1:], (), 1, 1)], 3, 2)
        total, guess = self.search.best(words, played, turns, limit)
        self._check()
        return self.grown(words, played, turns, guess) if total < limit else None

    def grown(self, words: Sequence[int], played: Played, turns: int, guess: int) -> Node:
        """The best tree with `guess` first, which must be known to fit the turns."""
        children = []
        for group in self._table.groups(words, guess):
            if len(group) > 1 or group[0] != guess:
                child = self.best(group, (*played, guess), turns - 1)
                assert child
                children.append(child)
        return Node.of(guess, words, children)

    def flattened(self, tree: Node, played: Played) -> Node:
        """The shallowest tree with the same first guess and total."""
        while tree.depth > 2:
            children = []
            for child in sorted(tree.children, key=lambda child: len(child.words)):
                if child.depth < tree.depth - 1:
                    children.append(child)
                elif flatter := self.best(child.words, (*played, tree.guess), tree.depth - 2, child.total + 1):
                    children.append(flatter)
                else:
                    return tree
            tree = Node.of(tree.guess, tree.words, children)
        return tree

    def polite(self, tree: Node, played: Played, turns: int) -> Node:
        """`tree` with every shunned guess after its first replaced, where another does as well within `turns`."""
        played, children = (*played, tree.guess), []
        for child in tree.children:
            if self.is_shunned(child.guess) and child.children:
                for guess in self.search.options(child.words, played, turns - 1, child.total + 1)[0]:
                    if (
                        not self.is_shunned(guess)
                        and self.total(child.words, played, turns - 1, guess, child.total + 1) <= child.total
                    ):
                        child = self.grown(child.words, played, turns - 1, guess)
                        break
            children.append(self.polite(child, played, turns - 1))
        return Node.of(tree.guess, tree.words, children)

    def _check(self) -> None:
        self.search.check_memory()
        if self._is_stopped:
            raise Stopped
