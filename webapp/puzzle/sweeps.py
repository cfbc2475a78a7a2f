"""A window of a solution as slices of two repeating runs, so that streams need little work.

Between two moves of higher rings, the low rings *sweep* the whole of their own path: outward
from all off to the dead end, or back. Encoders prepare each sweep once and send slices of it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from webapp.puzzle.path import distance_of, moves_between
from webapp.puzzle.rules import Puzzle, all_on, only
from webapp.puzzle.solver import Solution

LOW_RINGS = 14


class Slice(NamedTuple):
    """Moves `begin` up to `end` (from 0) of a sweep, which follow `step` of the solution."""

    step: int
    sweep: Puzzle
    begin: int
    end: int


def window(solution: Solution, offset: int, count: int) -> Iterator[int | Slice]:
    """Cover `count` moves after `offset`. An int stands for the one move arriving at that step."""
    puzzle = solution.puzzle
    low = min(puzzle.rings, LOW_RINGS)
    outward = distance_of(puzzle.start) < distance_of(puzzle.goal)
    out = Puzzle(low, 0, only(low), puzzle.counting)
    back = Puzzle(low, only(low), 0, puzzle.counting)
    length = Solution(out).total
    step, last = offset, offset + count
    while step < last:
        # Lone moves are the high rings', and the first and last, which may be half a pair.
        step += 1
        yield step
        position = solution.position_at(step)
        reflected = (position >> low).bit_count() % 2 == 1
        sweep = back if outward == reflected else out
        begin = moves_between(sweep.start, position & all_on(low), puzzle.counting)
        size = min(length - begin, last - step - 1)
        if size > 0:
            yield Slice(step, sweep, begin, begin + size)
            step += size
