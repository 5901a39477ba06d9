"""A hive's solutions, found as plainly as can be and from the published rules alone."""

# A neighbour's place, as rows down and half-hexes across, and the slots that are shared with it: mine and theirs.
SHARED = {(0, 2): [(1, 5), (2, 4)], (1, 1): [(2, 0), (3, 5)], (1, -1): [(4, 0), (3, 1)]}
SHARED |= {(-down, -across): [pair[::-1] for pair in pairs] for (down, across), pairs in SHARED.items()}
SLOTS = ["top", "top-right", "bottom-right", "bottom", "bottom-left", "top-left"]


def ring(word, slot, direction):
    letters = {
        (SLOTS.index(slot) + at * (1 if direction == "cw" else -1)) % 6: letter for at, letter in enumerate(word)
    }
    return "".join(letters[at] for at in range(6))


def rings(word):
    return {ring(word, slot, direction) for slot in SLOTS for direction in ("cw", "ccw")}


def solutions(rows, bank, givens):
    """Each as a (word, ring) for every hex. `givens` has a word and its possible rings, by hex number."""
    places = [(row, 2 * at - count) for row, count in enumerate(rows) for at in range(count)]
    fixed = {places[number - 1]: given for number, given in givens.items()}
    order, ways = list(fixed) or places[:1], {word: rings(word) for word in bank}
    while len(order) < len(places):
        rest = (place for place in places if place not in order)
        order.append(
            max(rest, key=lambda place: sum((place[0] + down, place[1] + across) in order for down, across in SHARED))
        )

    def fill(placed, left):
        if len(placed) == len(places):
            yield tuple(placed[place] for place in places)
            return
        row, column = place = order[len(placed)]
        near = ((placed.get((row + down, column + across)), pairs) for (down, across), pairs in SHARED.items())
        needed = {(mine, other[1][theirs]) for other, pairs in near if other for mine, theirs in pairs}
        for word, choices in [fixed[place]] if place in fixed else [(word, ways[word]) for word in set(left)]:
            if all(letter in word for _, letter in needed):
                rest = left if place in fixed else left[: left.index(word)] + left[left.index(word) + 1 :]
                for choice in choices:
                    if all(choice[slot] == letter for slot, letter in needed):
                        yield from fill({**placed, place: (word, choice)}, rest)

    return set(fill({}, list(bank)))


def pairs(solution):
    return tuple((hex.word, hex.ring) for hex in solution)
