"""What goes on the worksheet: a stretch of the solution, and questions about it."""

from typing import Any

from webapp.i18n import _, figure
from webapp.puzzle import Move, Puzzle, Solution
from webapp.puzzle.path import distance_of
from webapp.puzzle.rules import all_on, bits, is_free

_MOST_ROWS = 24
_MOST_RINGS_WITH_POSITIONS = 16
_LONGEST_MOVE_NUMBER = 99_999


def context(puzzle: Puzzle, step: int) -> dict[str, Any]:
    """A short solution is set whole; a long one from `step`, or earlier to fill the table."""
    solution = Solution(puzzle)
    # The drawing of a long chain takes the room of some rows.
    room = _MOST_ROWS if puzzle.rings <= 32 else _MOST_ROWS // 2
    first = max(0, min(step, solution.total - room))
    last = min(first + room, solution.total)
    moves = [solution.move_at(each + 1) for each in range(first, last)]
    rows = [
        {
            "number": each if last <= _LONGEST_MOVE_NUMBER else f"…{each % 1000:03}",
            "rings": "&".join(map(str, move.rings)),
            "on": move.direction == "on",
            "position": bits(solution.position_at(each), puzzle.rings),
            "example": each == first + 1 and len(moves) > 2,
        }
        for each, move in enumerate(moves, first + 1)
    ]

    return {
        "rings": puzzle.rings,
        "pairs": puzzle.counting == "pair",
        "position": bits(solution.position_at(first), puzzle.rings),
        "task": _task(solution, first, last),
        "rows": rows,
        "with_positions": puzzle.rings <= _MOST_RINGS_WITH_POSITIONS,
        "questions": _questions(puzzle, solution.position_at(first), moves),
    }


def _task(solution: Solution, first: int, last: int) -> str:
    rings, goal = solution.puzzle.rings, solution.puzzle.goal
    name = {0: _("all off"), all_on(rings): _("all on")}.get(goal, bits(goal, rings))
    if first == last:
        return _("The picture already shows the goal, so there are no moves to fill in.")
    if last - first == solution.total:
        return _("Fill in the shortest way from the picture to the goal: %(goal)s.", goal=name)
    return _(
        "The picture shows step %(step)s of the shortest way to the goal: %(goal)s. "
        "Fill in moves %(first)s to %(last)s of %(total)s.",
        step=figure(first),
        goal=name,
        first=figure(first + 1),
        last=figure(last),
        total=figure(solution.total),
    )


def _questions(puzzle: Puzzle, position: int, moves: list[Move]) -> list[tuple[str, str]]:
    free = [ring for ring in range(1, puzzle.rings + 1) if is_free(position, ring)]
    counts = [Solution(Puzzle.take_off(n, puzzle.counting)).total for n in range(1, 8)]
    distance = distance_of(position)
    ring_one_moves = sum(1 in move.rings for move in moves)
    about_table = _("In how many rows of the table does ring 1 move?"), str(ring_one_moves)
    return [
        (_("Which rings are free to move in the picture?"), ", ".join(map(str, free))),
        *([about_table] if moves else []),
        (
            _(
                "Taking off 1 to 5 rings takes %(counts)s moves. How many do 6 and 7 rings take?",
                counts=", ".join(map(str, counts[:5])),
            ),
            f"{counts[5]}, {counts[6]}; a(n) = a(n − 1) + 2 a(n − 2) + 1",
        ),
        (
            _(
                "Read the picture from the handle. Write 1 if you have met an odd number of rings "
                "on so far, else 0. Which binary number do you get? It counts the single moves "
                "to all off."
            ),
            f"{bits(distance, puzzle.rings)} = {figure(distance)}",
        ),
    ]
