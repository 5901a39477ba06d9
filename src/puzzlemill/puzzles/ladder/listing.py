"""Every ladder of a set of routes, one at a time and in flat memory, in order of their worst words."""

from collections.abc import Iterator

Following = dict[int, list[int]]  # For each word on a shortest ladder, those that may come next. The end is first.
Costs = dict[int, int]


def every_ladder(routes: Following, costs: Costs) -> Iterator[list[int]]:
    """Every ladder once, in order of the cost of its costliest word between the ends."""
    end, *between, start = routes
    if not between:
        yield [start, end]
        return
    backward: Following = {word: [] for word in reversed(routes)}
    for word, onward in routes.items():
        for following in onward:
            backward[following].append(word)
    worst_ahead, worst_behind = _least_worst(routes, costs), _least_worst(backward, costs)
    for pivot in sorted(between, key=costs.__getitem__):
        bound = costs[pivot]
        if any(worst_ahead[word] < bound for word in routes[pivot]):
            for head in _paths(backward, pivot, worst_behind, bound):
                lead = head[:0:-1]
                for tail in _paths(routes, pivot, worst_ahead, bound):
                    yield lead + tail


def _least_worst(routes: Following, costs: Costs) -> Costs:
    """For each word, the least that the costliest word can cost on a path from it, the path's last word aside."""
    worst: Costs = {}
    for word, onward in routes.items():
        worst[word] = max(costs[word], min(worst[following] for following in onward)) if onward else -1
    return worst


def _paths(routes: Following, origin: int, worst: Costs, bound: int) -> Iterator[list[int]]:
    """The paths from `origin` whose other words cost less than `bound`. `worst` rules out every dead end."""
    path = [origin]
    choices = [iter(routes[origin])]  # A stack, since a ladder can be longer than Python lets calls nest.
    while choices:
        for word in choices[-1]:
            if worst[word] >= bound:
                continue
            if onward := routes[word]:
                path.append(word)
                choices.append(iter(onward))
                break
            yield [*path, word]
        else:
            choices.pop()
            path.pop()
