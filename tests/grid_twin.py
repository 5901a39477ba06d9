"""A board's words, found as plainly as can be, for the kernels to be compared with."""

import itertools

from support import InMemory, inputs, word_table

from puzzlemill.puzzles.grid.build import build

DIRECTIONS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]


def lexicon(words, **options):
    return InMemory(build(inputs(table := word_table(words, **options))), table)


def paths_of(word, rows, straight):
    """Every path that spells `word`. `rows` are lists of tiles."""
    tiles = {(row, column): tile for row, line in enumerate(rows) for column, tile in enumerate(line)}

    def extend(path, rest, steps):
        tile = tiles.get(path[-1], ".")
        if path[-1] in path[:-1] or not (tile == "_" or rest.startswith(tile)):
            return
        if len(tile) == len(rest):
            yield path
            return
        for down, across in steps:
            onward = [(down, across)] if straight else steps
            yield from extend((*path, (path[-1][0] + down, path[-1][1] + across)), rest[len(tile) :], onward)

    return [path for cell in tiles for path in extend((cell,), word, DIRECTIONS)]


def places_of(word, rows):
    """The straight places of `word`. Two paths are one place if they put the same letters in the same cells."""
    places = {}
    for path in paths_of(word, rows, straight=True):
        ends = list(itertools.accumulate((len(rows[row][column]) for row, column in path), initial=0))
        places[frozenset(zip(path, (word[start:end] for start, end in itertools.pairwise(ends)), strict=True))] = path
    return list(places.values())


def points(word):
    return {3: 1, 4: 1, 5: 2, 6: 3, 7: 5}.get(len(word), 11) if len(word) > 2 else 0
