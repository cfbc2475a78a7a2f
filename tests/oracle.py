"""The rules written again from their statement, sharing no code with the product."""

from collections import deque


def legal_moves(position, rings, counting="single"):
    """Each legal move as text, with the position it leads to."""
    on = [None, *(position >> index & 1 for index in range(rings))]
    moves = {}
    for ring in range(1, rings + 1):
        if ring == 1 or (on[ring - 1] and not any(on[1 : ring - 1])):
            moves[f"{'-' if on[ring] else '+'}{ring}"] = position ^ 1 << ring - 1
    if counting == "pair" and rings > 1 and on[1] == on[2]:
        moves["-1&2" if on[1] else "+1&2"] = position ^ 0b11
    return moves


def search(start, rings, counting):
    """Breadth-first search: the shortest list of moves to every position."""
    routes, queue = {start: []}, deque([start])
    while queue:
        position = queue.popleft()
        for move, after in legal_moves(position, rings, counting).items():
            if after not in routes:
                routes[after] = [*routes[position], move]
                queue.append(after)
    return routes
