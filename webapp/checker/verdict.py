"""Checking a solution, whether it is a text or a list of moves."""

import operator
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple, SupportsIndex

from webapp.checker import doubts, second_look
from webapp.checker.claims import check_claims
from webapp.checker.columns import explain_columns
from webapp.checker.header import apply_headers, apply_ruler
from webapp.checker.listing import find_list
from webapp.checker.notation import read_moves
from webapp.checker.reading import LONGEST_QUOTE, Reading, WrittenMove
from webapp.checker.replay import Replay, landmarks
from webapp.checker.tokens import tokenised
from webapp.i18n import _, figure
from webapp.puzzle.rules import Move, Puzzle, is_on
from webapp.puzzle.solver import Solution
from webapp.user_text import shortened

MAX_TEXT_BYTES = 2 * 1024 * 1024
MAX_MOVES = 2**20
_MOST_PASSED_OVER = 200


class Place(NamedTuple):
    """A move's number and its line, both from 1."""

    number: int
    line: int


class Illegal(NamedTuple):
    number: int
    line: int
    # None for a position that is not one move from the last.
    move: str | None
    reason: str


class Omission(NamedTuple):
    line: int
    text: str
    sentence: str


class PassedOver(NamedTuple):
    line: int
    text: str


@dataclass(frozen=True)
class OtherReading:
    """How the list does solve a puzzle, and its moves as read that way."""

    sentence: str
    puzzle: Puzzle
    moves: list[Move] = field(repr=False)
    lines: list[int] = field(repr=False)


@dataclass(frozen=True, repr=False)
class Verdict:
    """The fields are those of POST /api/check, in docs/written-solutions.md."""

    puzzle: Puzzle
    moves: list[Move]
    lines: list[int]
    position: int
    legal: bool
    solved: bool
    shortest: int
    first_illegal: Illegal | None
    first_away: Place | None
    reached_goal: Place | None
    other_reading: OtherReading | None
    left_out: list[Omission]
    passed_over: list[PassedOver]
    passed_over_count: int
    read_as: str
    counted_as: str | None
    # Moves that were not given as text count as a line each, which is not worth saying.
    has_lines: bool

    def __str__(self) -> str:
        """The verdict, the count against the shortest, and the first fault, on one line."""
        counts = {"count": figure(len(self.moves)), "shortest": figure(self.shortest)}
        if self.solved:
            said = [_("Solved. Moves: %(count)s; shortest: %(shortest)s.") % counts]
        else:
            said = [_("Not solved. Legal moves: %(count)s; shortest: %(shortest)s.") % counts]
        if reached := self.reached_goal:
            message = _("Move %(number)s reaches the goal, but the list goes on.")
            said.append(message % reached._asdict())
        if illegal := self.first_illegal:
            long = _("Move %(number)s, on line %(line)s, is illegal. %(reason)s")
            short = _("Move %(number)s is illegal. %(reason)s")
            said.append((long if self.has_lines else short) % illegal._asdict())
        elif (away := self.first_away) and not (reached and away > reached):
            long = _("Move %(number)s, on line %(line)s, is the first to turn away from the goal.")
            short = _("Move %(number)s is the first to turn away from the goal.")
            said.append((long if self.has_lines else short) % away._asdict())
        elif not (self.moves or self.has_lines or self.solved):
            said.append(_("No moves were given. A generator gives them only once: make a new one."))
        if self.counted_as and (self.first_illegal or self.first_away):
            said.append(self.counted_as)
        if self.other_reading:
            said.append(self.other_reading.sentence)
        said += [omission.sentence for omission in self.left_out]
        if self.passed_over_count:
            said.append(_("Lines passed over: %(count)s.", count=figure(self.passed_over_count)))
        return " ".join(said)

    def __repr__(self) -> str:
        return f"<{self}>"


def check(text_or_moves: str | Iterable[int | Move], puzzle: Puzzle) -> Verdict:
    """Replay a written solution, or signed ring numbers or Moves, up to the first illegal move.

    Raises ValueError for what cannot be read, and past MAX_TEXT_BYTES or MAX_MOVES.
    """
    require_puzzle(puzzle)
    if text_or_moves is None:
        raise TypeError(_("There are no moves. Does the function print them, and not yield them?"))
    if not isinstance(text_or_moves, str):
        moves = list(_listed(text_or_moves))
        numbers, places = range(1, len(moves) + 1), list(range(len(moves)))
        return _verdict(Reading(puzzle, numbers, form="integers", moves=moves, places=places))
    if len(text_or_moves[: MAX_TEXT_BYTES + 1].encode(errors="replace")) > MAX_TEXT_BYTES:
        raise ValueError(_("The text is over the limit of 2 MB."))
    reading = tokenised(text_or_moves, puzzle)
    apply_headers(reading)
    apply_ruler(reading)
    find_list(reading)
    explain_columns(reading)
    read_moves(reading)
    return _verdict(reading)


def require_puzzle(puzzle: object) -> None:
    if not isinstance(puzzle, Puzzle):
        raise TypeError(_("The order is check(moves, puzzle), and show(puzzle, moves)."))


def _listed(moves: Iterable[int | Move]) -> Iterator[WrittenMove]:
    """Each move counts as a line."""
    if isinstance(moves, bytes | bytearray):
        raise ValueError(_("The text is in bytes. Decode it first."))
    for number, move in enumerate(moves, 1):
        if number > MAX_MOVES:
            message = _("There are more than %(most)s moves, which is the limit. Do they ever end?")
            raise ValueError(message % {"most": figure(MAX_MOVES)})
        match move:
            case Move((int(),) | (1, 2) | (2, 1), "on" | "off"):
                yield WrittenMove(tuple(sorted(move.rings)), move.direction)
            case SupportsIndex() if not isinstance(move, bool):
                ring = operator.index(move)
                yield WrittenMove((abs(ring),), "off" if ring < 0 else "on")
            case _:
                message = _("Item %(number)s is %(item)s, and not a signed ring number or a Move.")
                raise ValueError(message % {"number": number, "item": shortened(repr(move), 60)})


def _verdict(reading: Reading) -> Verdict:
    result = doubts.replay_with_one_meaning(reading)
    check_claims(reading, result)
    doubts.refuse_hidden_directions(reading, result)
    other = None if result.solved else second_look.other_reading(reading)
    if reading.lines and reading.moves and not (result.solved or other):
        doubts.refuse_misreading(reading, result)
    doubts.point_out_remarks(reading, result)
    line_of = reading.line_numbers.__getitem__
    moves, lines = result.counted(map(line_of, reading.places))
    away, reached = landmarks(moves, reading.puzzle)
    goes_on = result.illegal or reached != len(moves)
    unread = {*map(line_of, reading.passed_over)}.difference(map(line_of, reading.lines))
    halves = _("Rings 1 and 2 written together count as two moves, since each ring counts as one.")
    shown = {n: reading.written[n - 1].strip() for n in sorted(unread)[:_MOST_PASSED_OVER]}
    return Verdict(
        puzzle=reading.puzzle,
        moves=moves,
        lines=lines,
        position=result.positions[-1],
        legal=not result.illegal,
        solved=result.solved,
        shortest=Solution(reading.puzzle).total,
        first_illegal=_illegal(reading, result, len(moves) + 1),
        first_away=Place(away, lines[away - 1]) if away else None,
        reached_goal=Place(reached, lines[reached - 1]) if reached and goes_on else None,
        other_reading=other and _other_reading(reading, *other),
        left_out=sorted(_omissions(reading)),
        passed_over=[PassedOver(line, text[:LONGEST_QUOTE]) for line, text in shown.items()],
        passed_over_count=len(unread),
        read_as=_how_read(reading),
        counted_as=halves if len(moves) > len(result.made) else None,
        has_lines=bool(reading.lines),
    )


def _other_reading(reading: Reading, sentence: str, result: Replay) -> OtherReading:
    # The first position of a chain may be no move as it was read, and yet be one this way.
    places = [*islice(reading.lines.having("p"), 1), *reading.places][-len(result.made) :]
    lines = [reading.line_numbers[at] for at in places]
    return OtherReading(sentence, result.puzzle, *result.counted(lines))


def _illegal(reading: Reading, result: Replay, number: int) -> Illegal | None:
    if not (move := result.illegal):
        return None
    written, direction = "&".join(map(str, move.rings)), move.direction
    if not direction and move.rings and 1 <= move.rings[0] <= move.rings[-1] <= result.puzzle.rings:
        # A bare ring goes whichever way it can, but the two rings of a pair may disagree.
        states = {is_on(result.positions[-1], ring) for ring in move.rings}
        direction = None if len(states) > 1 else "off" if True in states else "on"
    tried = str(Move(move.rings, direction)) if direction else written
    line = reading.line_numbers[reading.places[len(result.made)]]
    return Illegal(number, line, None if reading.form == "chain" else tried, result.reason)


def _omissions(reading: Reading) -> Iterator[Omission]:
    messages = {
        "remark": _("On line %(line)s, “%(text)s” was taken for a remark, and not checked."),
        "column": _("On line %(line)s, “%(text)s” is in a column that was not checked."),
        "step": _("On line %(line)s, the step number “%(text)s” does not count up."),
        "position": _("On line %(line)s, “%(text)s” is not the position that the moves lead to."),
    }
    for kind, places in reading.left_out.items():
        at, what = min(places, key=lambda place: place[0])
        line, text = reading.line_numbers[at], reading.quote(at, what)
        sentence = messages[kind] % {"line": line, "text": text}
        if len(places) > 1:
            message = _("%(first)s There are %(count)s like it in all.")
            sentence = message % {"first": sentence, "count": figure(len(places))}
        yield Omission(line, text, sentence)


def _how_read(reading: Reading) -> str:
    form = {
        "directed": _("moves with directions"),
        "integers": _("signed numbers, where no sign means on"),
        "states": _("rings, each with 1 for on or 0 for off"),
        "bare": _("bare ring numbers"),
        "digits": _("bare ring numbers, one digit each"),
        "chain": _("a chain of positions with ring 1 rightmost"),
    }[reading.form]
    if reading.is_table:
        return _("Read as %(form)s, leaving out the table’s other columns.", form=form)
    if reading.lines.count("s"):
        return _("Read as %(form)s, leaving out step numbers.", form=form)
    return _("Read as %(form)s.", form=form)
