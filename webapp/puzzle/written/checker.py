"""Replaying what was written, up to the first move that the rules forbid."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from webapp.puzzle.path import distance_of
from webapp.puzzle.rules import (
    PAIR,
    Direction,
    Move,
    Puzzle,
    all_on,
    is_free,
    is_on,
    move_between,
    only,
)
from webapp.puzzle.written.problems import UnreadableError
from webapp.puzzle.written.reader import Reading, WrittenMove, WrittenPosition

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

_BOTH_BITS = 0b11
_move = lru_cache(maxsize=1024)(Move)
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
    position, entries = puzzle.start, reading.entries
    if entries[0] == WrittenPosition(entries[0].line, position):
        entries = entries[1:]
    moves, lines, illegal = [], [], None
    for entry in entries:
        move = _legal_move(entry, position, puzzle.rings)
        if isinstance(move, Illegal):
            illegal = move
            break
        position ^= _mask(move.rings)
        is_split = move.rings == PAIR and puzzle.counting == "single"
        for part in _HALVES[move.direction] if is_split else (move,):
            moves.append(part)
            lines.append(entry.line)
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


def _legal_move(entry: WrittenMove | WrittenPosition, position: int, rings: int) -> Move | Illegal:
    if isinstance(entry, WrittenPosition):
        changed = position ^ entry.position
        if changed == 0:
            return Illegal(entry.line, None, Obstacle("same_position"))
        is_pair = changed == _BOTH_BITS and position & _BOTH_BITS in (0, _BOTH_BITS)
        if changed.bit_count() > 1 and not is_pair:
            return Illegal(entry.line, None, Obstacle("not_one_move"))
        move = move_between(position, entry.position)
        obstacle = _obstacle(move, position, rings)
        return Illegal(entry.line, None, obstacle) if obstacle else move

    move = _directed(entry.rings, entry.direction, position)
    obstacle = _obstacle(move, position, rings)
    if entry.may_be_pair:
        pair = _directed(PAIR, entry.direction, position)
        if _obstacle(pair, position, rings) is None:
            if obstacle is None:
                raise UnreadableError("ring_or_pair", entry.line, str(entry.rings[0]))
            return pair
    if obstacle is None:
        return move
    has_no_direction = entry.direction is None and obstacle.fault in ("no_such_ring", "pair_apart")
    return Illegal(entry.line, str(move)[1:] if has_no_direction else str(move), obstacle)


def _directed(rings: tuple[int, ...], direction: Direction | None, position: int) -> Move:
    """A ring written without a direction goes the only way it can."""
    return _move(rings, direction or ("off" if is_on(position, rings[0]) else "on"))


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
