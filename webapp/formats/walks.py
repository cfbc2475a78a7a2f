"""A player's own moves, as the `moves` parameter of a link holds them.

In `1_85_d3u1`, 1 is the version, 85 is how many moves of the solution were made first, and the
rest are *runs*: three moves down the path toward all off, then one back up. See docs/api.md.
The page reads the same form in static/js/model/runs.js.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import NamedTuple

from webapp.puzzle import Move, Puzzle
from webapp.puzzle.path import distance_after, distance_of, moves_between, position_at
from webapp.puzzle.rules import PAIR, all_on, only

MOST_MOVES = 100_000
# For each letter, its direction on the path and whether rings 1 and 2 move together if they can.
_RUNS = {"d": (-1, False), "u": (1, False), "p": (-1, True), "q": (1, True)}


class Walk(NamedTuple):
    """How many moves someone made, and the position that they came to."""

    length: int
    end: int


def start_of_runs(puzzle: Puzzle, text: str) -> int:
    """The position at which the player took over from the solution."""
    taken_over, distance = int(text.split("_")[1]), distance_of(puzzle.start)
    way = 1 if distance < distance_of(puzzle.goal) else -1
    return position_at(distance + way * taken_over)


def read_runs(puzzle: Puzzle, text: str) -> Walk | None:
    """Follow a well-formed text, a run at a time. None if it is too long or breaks the rule."""
    _version, taken_over, *runs = text.split("_")
    if int(taken_over) > moves_between(puzzle.start, puzzle.goal, "single"):
        return None
    distance, length = distance_of(start_of_runs(puzzle, text)), 0
    for letter, moves in re.findall(r"(\D)(\d+)", "".join(runs)):
        heading, paired = _RUNS[letter]
        if paired and puzzle.counting != "pair":
            return None
        distance = distance_after(distance, heading * int(moves), "pair" if paired else "single")
        length += int(moves)
        if length > MOST_MOVES or not 0 <= distance <= all_on(puzzle.rings):
            return None
    return Walk(length, position_at(distance))


def write_runs(puzzle: Puzzle, moves: Iterable[Move]) -> str:
    """Write legal moves, made from the puzzle's start. Any after MOST_MOVES are left out."""
    letters = _letters(puzzle, islice(moves, MOST_MOVES))
    runs = "".join(f"{letter}{len(list(run))}" for letter, run in groupby(letters))
    return f"1_0_{runs}" if runs else "1_0"


def _letters(puzzle: Puzzle, moves: Iterable[Move]) -> Iterator[str]:
    """A letter for each move. Where two would fit, the one that continues the run is taken."""
    letter_of = {kind: letter for letter, kind in _RUNS.items()}
    position, paired = puzzle.start, False
    for move in moves:
        before, position = position, position ^ sum(map(only, move.rings))
        paired = move.rings == PAIR or (paired and position & 0b11 != 0b01)
        yield letter_of[1 if distance_of(position) > distance_of(before) else -1, paired]
