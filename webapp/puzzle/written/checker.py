"""Replaying what was written, up to the first move that the rules forbid."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from webapp.puzzle.path import distance_of
from webapp.puzzle.rules import PAIR, Direction, Move, Puzzle, all_on, is_free, is_on, only
from webapp.puzzle.written.problems import UnreadableError
from webapp.puzzle.written.reader import Reading, WrittenMove

Fault = Literal[
    "no_such_ring",
    "already_on",
    "already_off",
    "pair_apart",
    "neighbour_off",
    "in_the_way",
    "same_position",
    "not_one_move",
]

_PAIR_BITS = 0b11
# Each half of a pair needs ring 1 on while ring 2 moves.
_HALVES = {
    "on": (Move((1,), "on"), Move((2,), "on")),
    "off": (Move((2,), "off"), Move((1,), "off")),
}


class Obstacle(NamedTuple):
    fault: Fault
    # The ring that was to move, and the one that stops it.
    ring: int = 0
    other: int = 0


class Illegal(NamedTuple):
    line: int
    # None for a position that is not one move from the last.
    move: str | None
    obstacle: Obstacle


@dataclass(frozen=True)
class Replay:
    puzzle: Puzzle
    # The legal moves, the line of each, and where they lead.
    moves: list[Move]
    lines: list[int]
    position: int
    illegal: Illegal | None
    # The number, from 1, of the first move that led away from the goal.
    first_away: int | None

    @property
    def solved(self) -> bool:
        return self.illegal is None and self.position == self.puzzle.goal


def check(reading: Reading, puzzle: Puzzle) -> Replay:
    """Raises UnreadableError where 12 could legally be either a ring or the pair."""
    position, illegal = puzzle.start, None
    moves: list[Move] = []
    lines: list[int] = []
    entries = zip(reading.lines, reading.entries, strict=True)
    if reading.entries[0] == position:
        next(entries)
    for line, entry in entries:
        if isinstance(entry, int):
            move = _move_to(line, entry, position, puzzle.rings)
        else:
            move = _move_as_written(line, entry, position, puzzle.rings)
        if isinstance(move, Illegal):
            illegal = move
            break
        position ^= _mask(move.rings)
        is_split = move.rings == PAIR and puzzle.counting == "single"
        for part in _HALVES[move.direction] if is_split else (move,):
            moves.append(part)
            lines.append(line)
    return Replay(puzzle, moves, lines, position, illegal, _first_away(moves, puzzle))


def _first_away(moves: list[Move], puzzle: Puzzle) -> int | None:
    goal, distance = distance_of(puzzle.goal), distance_of(puzzle.start)
    # The running xor is linear, so a move flips the same bits of the distance wherever it is made.
    flips = {move: distance_of(_mask(move.rings)) for move in set(moves)}
    for number, move in enumerate(moves, 1):
        before, distance = distance, distance ^ flips[move]
        if abs(distance - goal) >= abs(before - goal):
            return number
    return None


@cache
def _mask(rings: tuple[int, ...]) -> int:
    return sum(map(only, rings))


def _move_to(line: int, target: int, position: int, rings: int) -> Move | Illegal:
    changed = position ^ target
    if changed == 0:
        return Illegal(line, None, Obstacle("same_position"))
    moved = PAIR if changed == _PAIR_BITS else (changed.bit_length(),)
    move, obstacle = _attempt(moved, None, position & all_on(moved[-1]), rings)
    if changed != _mask(moved) or (obstacle and moved == PAIR):
        return Illegal(line, None, Obstacle("not_one_move"))
    return Illegal(line, None, obstacle) if obstacle else move


def _move_as_written(line: int, written: WrittenMove, position: int, rings: int) -> Move | Illegal:
    moved, direction, may_be_pair = written
    move, obstacle = _attempt(moved, direction, position & all_on(moved[-1]), rings)
    if may_be_pair:
        pair, pair_obstacle = _attempt(PAIR, direction, position & _PAIR_BITS, rings)
        if not pair_obstacle and not obstacle:
            raise UnreadableError("ring_or_pair", line, str(moved[0]))
        if not pair_obstacle:
            return pair
    if not obstacle:
        return move
    has_no_direction = direction is None and obstacle.fault in ("no_such_ring", "pair_apart")
    return Illegal(line, str(move)[1:] if has_no_direction else str(move), obstacle)


@lru_cache(maxsize=1024)
def _attempt(
    moved: tuple[int, ...], direction: Direction | None, position: int, rings: int
) -> tuple[Move, Obstacle | None]:
    """Higher rings do not matter, so callers leave them out and nearly always hit the cache."""
    move = Move(moved, direction or ("off" if is_on(position, moved[0]) else "on"))
    return move, _obstacle(move, position, rings)


def _obstacle(move: Move, position: int, rings: int) -> Obstacle | None:
    ring = move.rings[-1]
    if not 1 <= ring <= rings:
        return Obstacle("no_such_ring", ring)
    if move.rings == PAIR and is_on(position, 1) != is_on(position, 2):
        return Obstacle("pair_apart")
    if is_on(position, ring) == (move.direction == "on"):
        return Obstacle("already_on" if move.direction == "on" else "already_off", move.rings[0])
    if move.rings == PAIR or is_free(position, ring):
        return None
    if not is_on(position, ring - 1):
        return Obstacle("neighbour_off", ring, ring - 1)
    return Obstacle("in_the_way", ring, (position & all_on(ring - 2)).bit_length())
