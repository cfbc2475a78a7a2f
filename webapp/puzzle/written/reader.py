"""From a text to the moves written in it. Nothing here knows which moves are legal."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from webapp.puzzle.rules import PAIR, Direction
from webapp.puzzle.written import columns, numbering, prose, spelling
from webapp.puzzle.written.numbering import Row
from webapp.puzzle.written.phrases import BOTH, Phrase, Phrases
from webapp.puzzle.written.problems import UnreadableError

Form = Literal["directed", "integers", "bare", "digits", "chain"]

_PAIR_AS_A_NUMBER = ("12", "21")
_LONGEST_RING = 4
_DIRECTIONS: dict[str, Direction] = {"on": "on", "off": "off"}
_JSON_RINGS = re.compile(
    r'"rings": ?\[[\s"]*+([0-9]++)(?:\.0)?(?:"?,[\s"]*+([0-9]++)(?:\.0)?)?[\s"]*+\]'
)
_SPACES = re.compile("  +")


class WrittenMove(NamedTuple):
    line: int
    rings: tuple[int, ...]
    # None where only the ring is written.
    direction: Direction | None
    # Ring 12 or 21 as written might also mean the pair.
    may_be_pair: bool = False


class WrittenPosition(NamedTuple):
    line: int
    position: int


@dataclass(frozen=True)
class Reading:
    form: Form
    entries: list[WrittenMove] | list[WrittenPosition]
    # Each line that is neither blank nor read, by its number from 1.
    passed_over: list[tuple[int, str]]
    left_out_steps: bool
    left_out_positions: bool
    left_out_columns: bool


def read(text: str, rings: int) -> Reading:
    """Raises UnreadableError rather than guess."""
    written = spelling.lines_of(text)
    lines, is_table = columns.narrowed(spelling.plain("\n".join(written)).split("\n"))
    tidy = _JSON_RINGS.sub(_on_one_line, _SPACES.sub(" ", "\n".join(lines)))
    tidy = prose.without_comments(numbering.without_named_steps(tidy))
    phrases = Phrases(tidy, rings)
    rows = numbering.rows_of([line.strip() for line in tidy.split("\n")], phrases)
    rows = _without_tally(prose.moves_only(rows, phrases), rings)
    form = _form(rows, rings)
    has_positions = any("b" in row.phrase.shape or row.phrase.has_checkpoint for row in rows)

    entries: list[WrittenMove] | list[WrittenPosition]
    if form == "chain":
        entries = list(_positions(rows, rings))
    else:
        rows = [row for row in rows if row.phrase.shape.strip("b")]
        entries = [
            _move(row, ring, direction, rings, is_table)
            for row, ring, direction in _MOVE_FORMS[form](rows)
        ]
    if not entries:
        raise UnreadableError("no_moves", 1)
    used = {row.line for row in rows}
    passed_over = [
        (number, line.strip())
        for number, line in enumerate(written, 1)
        if number not in used and line.strip(" \t\ufeff\u3000\xa0")
    ]
    has_steps = any(row.numbered for row in rows)
    return Reading(
        form, entries, passed_over, has_steps, has_positions and form != "chain", is_table
    )


def _on_one_line(rings: re.Match[str]) -> str:
    """An indenting program spreads [1, 2] over four lines. The lines stay, to keep their count."""
    return f'"rings": [{"&".join(filter(None, rings.groups()))}]' + "\n" * rings[0].count("\n")


def _without_tally(rows: list[Row], rings: int) -> list[Row]:
    """Programs print the number of moves, or of rings, alone above or below the list."""
    if len(rows) > 1 and _is_tally(rows[0], rows[1:], rings, also=str(rings)):
        rows = rows[1:]
    if len(rows) > 1 and _is_tally(rows[-1], rows[:-1], rings):
        rows = rows[:-1]
    return rows


def _is_tally(row: Row, others: list[Row], rings: int, also: str = "") -> bool:
    if row.phrase.shape != "r" or row.numbered:
        return False
    (number,) = row.phrase.values
    tally = sum(other.phrase.shape.count("r") for other in others)
    phrases = {other.phrase for other in others}
    if all(each.is_paired for each in phrases) and not all(
        each.may_be_integers for each in phrases
    ):
        return number in (str(tally), also)
    # Among other bare numbers it must be too high for a ring, and not in use for the pair.
    is_in_use = any(number in phrase.values for phrase in phrases)
    return number == str(tally) and tally > rings and not is_in_use


def _form(rows: list[Row], rings: int) -> Form:
    phrases = {row.phrase for row in rows}
    shapes = {phrase.shape for phrase in phrases}
    if any("d" in shape for shape in shapes):
        has_unsigned = any("r" in shape.replace("dr", "") for shape in shapes)
        is_integers = has_unsigned and all(phrase.may_be_integers for phrase in phrases)
        return "integers" if is_integers else "directed"
    values = {value for phrase in phrases for value in phrase.values}
    if any("b" in shape for shape in shapes):
        # Numbers are rings only where each has its position beside it, and else slips in a chain.
        is_beside = all(shape.count("r") == shape.count("b") for shape in shapes - {"b"})
        has_rings = rings > 1 and shapes != {"b"} and not any(map(_has_slip, phrases))
        return "bare" if is_beside and has_rings else "chain"
    if not "".join(values).strip("01") and not values <= {"1", "10", "11"}:
        return "chain"
    if rings <= 9 and rows and _is_run_of_digits(rows):
        return "digits"
    return "bare"


def _has_slip(phrase: Phrase) -> bool:
    """Whether a number is too long for a ring, and so is a mistyped position."""
    items = zip(phrase.shape, phrase.values, strict=True)
    return any(letter == "r" and len(value) > 2 and value != BOTH for letter, value in items)


def _is_run_of_digits(rows: list[Row]) -> bool:
    first, *others = rows[0].phrase.values
    if first in (BOTH, *_PAIR_AS_A_NUMBER):
        return False
    return len(first) > 2 or (len(first) == 2 and not others and len(rows) == 1)


def _positions(rows: list[Row], rings: int) -> Iterator[WrittenPosition]:
    previous = None
    for row in rows:
        values = row.phrase.values
        if sum(map(len, values)) == rings:
            values = ("".join(values),)
        elif len(values) > 1 and values[0] == previous:
            # "a -> b" on one line and "b -> c" on the next.
            values = values[1:]
        for previous in values:
            if len(previous) != rings or previous.strip("01"):
                raise UnreadableError("not_a_position", row.line, previous)
            yield WrittenPosition(row.line, int(previous, 2))


_Found = Iterator[tuple[Row, str, Direction | None]]


def _directed(rows: list[Row]) -> _Found:
    """Rings and directions two by two, in either order, even across the end of a line."""
    held = ""
    held_row = unfinished = None
    for row in rows:
        # A row that is one whole move does not finish a move begun above it.
        if unfinished and (row.numbered or row.phrase.shape in ("dr", "rd")):
            break
        for letter, value in zip(row.phrase.shape, row.phrase.values, strict=True):
            if letter == "b":
                continue
            if held_row is None:
                held, held_row = value, row
            elif (held in _DIRECTIONS) == (letter == "d"):
                raise _half_a_move(unfinished or (row, held))
            else:
                ring, direction = (held, value) if letter == "d" else (value, held)
                yield held_row, ring, _DIRECTIONS[direction]
                held_row = None
        # The blame goes to the row where the halves first fell out of step.
        unfinished = (unfinished or (row, held)) if held_row else None
    if unfinished:
        raise _half_a_move(unfinished)


def _half_a_move(half: tuple[Row, str]) -> UnreadableError:
    row, value = half
    if value in _DIRECTIONS:
        return UnreadableError("no_ring", row.line)
    return UnreadableError("no_direction", row.line, value)


def _integers(rows: list[Row]) -> _Found:
    for row in rows:
        shape, values = row.phrase.shape, row.phrase.values
        for index, letter in enumerate(shape):
            if letter == "r":
                yield row, values[index], "off" if shape[index - 1 : index] == "d" else "on"


def _bare(rows: list[Row]) -> _Found:
    for row in rows:
        for letter, value in zip(row.phrase.shape, row.phrase.values, strict=True):
            if letter == "r":
                yield row, value, None


def _digits(rows: list[Row]) -> _Found:
    for row, run, _direction in _bare(rows):
        for ring in [run] if run == BOTH else run:
            yield row, ring, None


_MOVE_FORMS = {"directed": _directed, "integers": _integers, "bare": _bare, "digits": _digits}


def _move(
    row: Row, ring: str, direction: Direction | None, rings: int, is_table: bool
) -> WrittenMove:
    if ring == BOTH:
        return WrittenMove(row.line, PAIR, direction)
    if len(ring) > _LONGEST_RING or (direction is None and len(ring) > 2 and int(ring) > rings):
        raise UnreadableError("run_together", row.line, ring)
    if ring not in _PAIR_AS_A_NUMBER:
        return WrittenMove(row.line, (int(ring),), direction)
    if int(ring) > rings and not row.phrase.spells_twelve:
        return WrittenMove(row.line, PAIR, direction)
    is_signed = direction is not None and not row.phrase.has_words
    is_ring = is_table or is_signed or row.phrase.names_rings or row.phrase.spells_twelve
    return WrittenMove(row.line, (int(ring),), direction, may_be_pair=not is_ring)
