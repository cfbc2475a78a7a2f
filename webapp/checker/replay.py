"""Making the moves that were written, up to the first that the rules forbid."""

from collections.abc import Iterable
from functools import cache
from itertools import accumulate, chain
from operator import lt, xor
from typing import NamedTuple

from webapp.checker.reading import WrittenMove
from webapp.i18n import _
from webapp.puzzle.path import distance_of
from webapp.puzzle.rules import MAX_RINGS, PAIR, Direction, Move, Puzzle, all_on, is_free, is_on

# Ring 1 must be on while ring 2 moves.
_HALVES = {"on": ((1,), (2,)), "off": ((2,), (1,))}


class Replay(NamedTuple):
    puzzle: Puzzle
    # The legal moves as they were written, and the start followed by where each leads.
    made: list[WrittenMove]
    positions: list[int]
    illegal: WrittenMove | None
    reason: str

    @property
    def solved(self) -> bool:
        return not self.illegal and self.positions[-1] == self.puzzle.goal

    def counted(self, lines: Iterable[int]) -> tuple[list[Move], list[int]]:
        """The moves and their lines in the puzzle's counting, where a pair may be two moves."""

        @cache
        def parts(rings: tuple[int, ...], is_on: bool) -> list[Move]:
            direction: Direction = "on" if is_on else "off"
            is_split = rings == PAIR and self.puzzle.counting == "single"
            return [Move(each, direction) for each in (_HALVES[direction] if is_split else [rings])]

        rises = map(lt, self.positions, self.positions[1:])
        moves = [*map(parts, [move.rings for move in self.made], rises)]
        theirs = [line for line, each in zip(lines, moves, strict=False) for _part in each]
        return [*chain.from_iterable(moves)], theirs


def replay(moves: Iterable[WrittenMove], puzzle: Puzzle, *, pairs: bool = False) -> Replay:
    @cache
    def meaning(move: WrittenMove) -> tuple[WrittenMove, int, int, set[int]]:
        move = on_toy(move, puzzle.rings, pairs=pairs)
        change = change_of(move.rings)
        return move, change, (1 << change.bit_length()) - 1, set()

    position, positions, made = puzzle.start, [puzzle.start], list[WrittenMove]()
    for move, change, front, allowed in map(meaning, moves):
        # The rings behind a move do not matter to it, so the same few cases come up again.
        if position & front not in allowed:
            if reason := _why_illegal(move.rings, move.direction, position, puzzle.rings):
                return Replay(puzzle, made, positions, move, reason)
            allowed.add(position & front)
        position ^= change
        made.append(move)
        positions.append(position)
    return Replay(puzzle, made, positions, None, "")


def on_toy(move: WrittenMove, rings: int, *, pairs: bool = False) -> WrittenMove:
    """12 means rings 1 and 2 on a toy with no ring 12 or, with `pairs`, on any toy."""
    is_pair = move.may_be_pair and (pairs or move.rings[0] > rings)
    return WrittenMove(PAIR, move.direction, may_be_pair=True) if is_pair else move


def change_of(rings: tuple[int, ...]) -> int:
    return sum(2 ** (ring - 1) for ring in rings if 1 <= ring <= MAX_RINGS)


def _why_illegal(
    moved: tuple[int, ...], direction: Direction | None, position: int, rings: int
) -> str | None:
    if not moved:
        return _("This position is the same as the one before it.")
    ring, is_pair = moved[-1], moved == PAIR
    if len(moved) > 1 and not is_pair:
        return _("This position, with ring 1 rightmost, is not one move from the last.")
    if not 1 <= ring <= rings:
        message = _("There is no ring %(ring)s: the last one is ring %(rings)s.")
        return message % {"ring": ring, "rings": rings}
    if is_pair and is_on(position, 1) != is_on(position, 2):
        return _("Rings 1 and 2 move together only when both are on or both are off.")
    if direction == "on" and is_on(position, ring):
        return _("Ring %(ring)s is already on.", ring=moved[0])
    if direction == "off" and not is_on(position, ring):
        return _("Ring %(ring)s is already off.", ring=moved[0])
    if is_pair or is_free(position, ring):
        return None
    if not is_on(position, ring - 1):
        message = _("Ring %(ring)s cannot move while its neighbour, ring %(other)s, is off.")
        return message % {"ring": ring, "other": ring - 1}
    message = _("Ring %(ring)s cannot move while ring %(other)s is on and in the way.")
    return message % {"ring": ring, "other": (position & all_on(ring - 2)).bit_length()}


def landmarks(moves: list[Move], puzzle: Puzzle) -> tuple[int | None, int | None]:
    """The numbers of the first move that ends no nearer to the goal, and the first to reach it."""
    # The running xor is linear, so a move flips the same bits of the distance wherever it is made.
    flips = map(cache(lambda move: distance_of(change_of(move.rings))), moves)
    goal, start = distance_of(puzzle.goal), distance_of(puzzle.start)
    left = [abs(distance - goal) for distance in accumulate(flips, xor, initial=start)]
    away = next((at for at in range(1, len(left)) if left[at] >= left[at - 1]), None)
    return away, left.index(0, 1) if 0 in left[1:] else None
