"""Before a list is said to fail: does it solve a puzzle if it was meant another way?"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import reduce
from operator import xor

from webapp.checker.notation import moves_between
from webapp.checker.reading import Reading, WrittenMove
from webapp.checker.replay import Replay, change_of, landmarks, on_toy, replay
from webapp.i18n import _
from webapp.puzzle.rules import MAX_RINGS, PAIR, Puzzle, all_on, bits, ends_in_bits

# A convention in words, with the moves that the list would then mean.
Convention = tuple[str, Iterable[WrittenMove]]
_WHOLE_CHAINS = Puzzle.take_off, Puzzle.put_on


def other_reading(reading: Reading) -> tuple[str, Replay] | None:
    """The nearest convention and puzzle under which the list is a solution, and a sentence."""
    given, times = reading.puzzle, Counter(reading.moves)
    for puzzle in _puzzles(reading, times):
        ways = _chains(reading, puzzle) if reading.positions else _lists(reading, puzzle, times)
        for how, moves in ways:
            result = replay(moves, puzzle)
            if result.solved and result.made and _is_convincing(result, given, how):
                return _sentence(how, puzzle, given), result
    return None


def _puzzles(reading: Reading, moves: Counter[WrittenMove]) -> Iterable[Puzzle]:
    """The puzzle and its reverse; then the whole chain of as many rings as the list moves."""
    given = reading.puzzle
    puzzles = [given, replace(given, start=given.goal, goal=given.start)]
    if reading.form != "chain" and reading.moves:
        highest = max(move.rings[-1] for move in moves)
        highest_sure = max(2 if move.may_be_pair else move.rings[-1] for move in moves)
        for rings in (highest_sure, highest, highest + 1):
            # A list with more moves than there are positions must have turned back.
            if 1 <= rings <= MAX_RINGS and len(reading.moves) < 2**rings:
                puzzles += [make(rings, given.counting) for make in _WHOLE_CHAINS]
    return dict.fromkeys(puzzles)


def _chains(reading: Reading, puzzle: Puzzle) -> Iterator[Convention]:
    rings = puzzle.rings
    conventions: dict[str, Callable[[int], int]] = {
        "": lambda position: position,
        _("the positions have ring 1 on the left"): lambda each: int(bits(each, rings)[::-1], 2),
        _("0 means on and 1 means off"): lambda position: position ^ all_on(rings),
    }
    for how, meant in conventions.items():
        if meant(reading.positions[-1]) == puzzle.goal:
            yield how, moves_between(map(meant, reading.positions), puzzle.start)


def _lists(reading: Reading, puzzle: Puzzle, times: Counter[WrittenMove]) -> Iterator[Convention]:
    rings = puzzle.rings

    def renumbered(move: WrittenMove, zero: int, way: int) -> WrittenMove:
        if move.rings == PAIR:
            return move
        # A program that prints -ring for off cannot put a sign on ring 0.
        is_unsigned = reading.form == "integers" and move.rings == (0,)
        return WrittenMove((zero + way * move.rings[0],), None if is_unsigned else move.direction)

    conventions: dict[str, Callable[[WrittenMove], WrittenMove]] = {
        "": lambda move: move,
        _("the rings are numbered from 0"): lambda move: renumbered(move, 1, 1),
        _("the rings are numbered from the handle"): lambda move: renumbered(move, rings + 1, -1),
        _("the rings are numbered from 0 at the handle"): lambda move: renumbered(move, rings, -1),
    }
    if reading.form == "states":
        conventions[_("0 means on and 1 means off")] = lambda move: move._replace(
            direction="on" if move.direction == "off" else "off"
        )
    for how, convention in conventions.items():
        meant = {move: convention(on_toy(move, rings)) for move in times}
        # A move that is made twice changes nothing, so the end is known without a replay.
        changes = (change_of(meant[move].rings) for move in times if times[move] % 2)
        if reduce(xor, changes, puzzle.start) == puzzle.goal:
            yield how, (meant[move] for move in reading.moves)


def _is_convincing(result: Replay, given: Puzzle, how: str) -> bool:
    """A very short or aimless list may solve a puzzle of another size by chance."""
    if (puzzle := result.puzzle).rings == given.rings:
        return puzzle != given or bool(how)
    fewest = 2 if not how and (puzzle.start == 0) == (given.start == 0) else 3
    return puzzle.rings >= fewest and not landmarks(result.counted([])[0], puzzle)[0]


def _sentence(how: str, other: Puzzle, given: Puzzle) -> str:
    if other == given:
        return _("It is a solution if %(how)s.", how=how)
    if (other.start, other.goal) == (all_on(other.rings), 0):
        puzzle = _("taking off %(rings)s rings", rings=other.rings)
    elif (other.start, other.goal) == (0, all_on(other.rings)):
        puzzle = _("putting on %(rings)s rings", rings=other.rings)
    else:
        puzzle = _("going from %(start)s to %(goal)s") % ends_in_bits(other)
    if how:
        return _("It solves another puzzle, %(puzzle)s, if %(how)s.", puzzle=puzzle, how=how)
    return _("It solves another puzzle: %(puzzle)s.", puzzle=puzzle)
