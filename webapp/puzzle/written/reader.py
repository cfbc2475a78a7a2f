"""From a text to the moves written in it. Nothing here knows which moves are legal."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from webapp.puzzle.rules import PAIR, Direction
from webapp.puzzle.written import columns, numbering, prose, spelling
from webapp.puzzle.written.phrases import CHECKPOINT, Phrase, Phrases
from webapp.puzzle.written.problems import UnreadableError
from webapp.puzzle.written.tokens import BOTH

Form = Literal["directed", "integers", "bare", "digits", "chain"]
# Each ring as written, with its line and its direction.
_Found = Iterator[tuple[int, str, Direction | None]]

_PAIR_AS_A_NUMBER = ("12", "21")
_LONGEST_RING = 4
_DIRECTIONS: dict[str, Direction] = {"on": "on", "off": "off"}
_NAMED_AS_RING = re.compile(r'(?:ring ?|第 ?|rings?": ?\[?|[+-])(?:12|21)|0b')
_JSON_RINGS = re.compile(
    r'"rings": ?\[[\s"]*+([0-9]++)(?:\.0)?(?:"?,[\s"]*+([0-9]++)(?:\.0)?)?[\s"]*+\]'
)
_COMMENT = re.compile(r"//.*|#(?![0-9#]).*")
_SPACES = re.compile("  +")


class WrittenMove(NamedTuple):
    rings: tuple[int, ...]
    # None where only the ring is written.
    direction: Direction | None
    # Ring 12 or 21 as written might also mean the pair.
    may_be_pair: bool = False


@dataclass(frozen=True)
class Reading:
    form: Form
    # The moves, or the positions of a chain, and the line of each, from 1.
    entries: list[WrittenMove | int]
    lines: list[int]
    # Each line that is neither blank nor read.
    passed_over: list[tuple[int, str]]
    left_out_steps: bool
    left_out_positions: bool
    left_out_columns: bool


def read(text: str, rings: int) -> Reading:
    """Raises UnreadableError rather than guess."""
    written = spelling.lines_of(text)
    narrowed, is_table = columns.narrowed(spelling.plain("\n".join(written)).split("\n"))
    tidy = _JSON_RINGS.sub(_on_one_line, _SPACES.sub(" ", "\n".join(narrowed)))
    tidy = _COMMENT.sub("", numbering.without_named_steps(tidy))
    phrases = Phrases(tidy, rings)
    rows = numbering.phrases_by_line([line.strip() for line in tidy.split("\n")], phrases)
    rows = prose.moves_only(rows, phrases)
    distinct = list(dict.fromkeys(rows.values()))
    form = _form(distinct, rings)
    has_positions = form != "chain" and any(
        "b" in row.shape or CHECKPOINT.search(row.text) for row in distinct
    )
    if has_positions:
        rows = {line: row for line, row in rows.items() if row.shape.strip("b")}
    if form in ("bare", "integers"):
        columns.refuse_tallies(rows, rings)

    entries, lines = [], []
    found = _positions(rows, rings) if form == "chain" else _moves(rows, form, rings, is_table)
    for line, entry in found:
        lines.append(line)
        entries.append(entry)
    if not entries:
        raise UnreadableError("no_moves", 1)
    passed_over = [
        (line, text.strip())
        for line, text in enumerate(written, 1)
        if line not in rows and text.strip(" \t\ufeff\u3000\xa0")
    ]
    has_steps = any(row.is_numbered for row in distinct)
    return Reading(form, entries, lines, passed_over, has_steps, has_positions, is_table)


def _on_one_line(rings: re.Match[str]) -> str:
    """An indenting program spreads [1, 2] over four lines. The lines stay, to keep their count."""
    return f'"rings": [{"&".join(filter(None, rings.groups()))}]' + "\n" * rings[0].count("\n")


def _form(rows: list[Phrase], rings: int) -> Form:
    shapes = {row.shape for row in rows}
    if any("d" in shape for shape in shapes):
        has_unsigned = any("r" in shape.replace("dr", "") for shape in shapes)
        return "integers" if has_unsigned and all(row.is_numbers for row in rows) else "directed"
    numbers = [number for row in rows if row.shape != "b" for number in row.rings]
    if any("b" in shape for shape in shapes):
        # Numbers are rings only where each has its position beside it, and else slips in a chain.
        is_beside = all(shape.count("r") == shape.count("b") for shape in shapes - {"b"})
        are_short = all(len(number) <= 2 or number == BOTH for number in numbers)
        return "bare" if rings > 1 and numbers and is_beside and are_short else "chain"
    if not "".join(numbers).strip("01") and not set(numbers) <= {"1", "10", "11"}:
        return "chain"
    first = spelling.digits_of(numbers[0]) if numbers and numbers[0] != BOTH else ""
    is_run = len(first) > (2 if len(numbers) > 1 else 1) and first not in _PAIR_AS_A_NUMBER
    return "digits" if is_run and rings <= 9 else "bare"


def _positions(rows: dict[int, Phrase], rings: int) -> Iterator[tuple[int, int]]:
    previous = None
    for line, row in rows.items():
        values = row.values
        if len(values) > 1 and sum(map(len, values)) == rings:
            values = ("".join(values),)
        elif len(values) > 1 and values[0] == previous:
            # "a -> b" on one line and "b -> c" on the next.
            values = values[1:]
        for previous in values:
            if len(previous) != rings or previous.strip("01"):
                raise UnreadableError("not_a_position", line, previous)
            yield line, int(previous, 2)


def _moves(
    rows: dict[int, Phrase], form: Form, rings: int, is_table: bool
) -> Iterator[tuple[int, WrittenMove]]:
    # The rows in which 12 and 21 are called rings, and so are not the pair on a toy that has them.
    naming = {row for row in set(rows.values()) if rings >= 12 and _names_rings(row)}
    move_of = cache(_move)
    for line, ring, direction in _directed(rows) if form == "directed" else _numbers(rows, form):
        move = move_of(ring, direction, rings, is_table or rows[line] in naming)
        if move is None:
            raise UnreadableError("run_together", line, ring)
        yield line, move


def _names_rings(row: Phrase) -> bool:
    return ("d" in row.shape and not row.has_words) or bool(_NAMED_AS_RING.search(row.text))


def _directed(rows: dict[int, Phrase]) -> _Found:
    """Rings and directions two by two, in either order, even across the end of a line."""
    held, held_line = "", 0
    # The blame goes to the line where the halves first fell out of step.
    unfinished = None
    for line, row in rows.items():
        # A row that is one whole move does not finish a move begun above it.
        if unfinished and (row.is_numbered or row.shape in ("dr", "rd")):
            break
        for letter, value in zip(row.shape, row.values, strict=True):
            if letter == "b":
                continue
            if not held:
                held, held_line = value, line
            elif (held in _DIRECTIONS) == (letter == "d"):
                raise _half_a_move(*unfinished or (line, held))
            else:
                ring, direction = (held, value) if letter == "d" else (value, held)
                yield held_line, ring, _DIRECTIONS[direction]
                held = ""
        unfinished = (unfinished or (line, held)) if held else None
    if unfinished:
        raise _half_a_move(*unfinished)


def _half_a_move(line: int, half: str) -> UnreadableError:
    return UnreadableError("no_ring" if half in _DIRECTIONS else "no_direction", line, half)


def _numbers(rows: dict[int, Phrase], form: Form) -> _Found:
    unsigned: Direction | None = "on" if form == "integers" else None
    for line, row in rows.items():
        for index, value in enumerate(row.values):
            if row.shape[index] == "r":
                is_run = form == "digits" and value != BOTH
                for ring in spelling.digits_of(value) if is_run else (value,):
                    yield line, ring, "off" if row.shape[index - 1 : index] == "d" else unsigned


def _move(ring: str, direction: Direction | None, rings: int, is_named: bool) -> WrittenMove | None:
    """None for a number so long that it must be several rings run together."""
    if ring == BOTH or (ring in _PAIR_AS_A_NUMBER and int(ring) > rings):
        return WrittenMove(PAIR, direction)
    digits = spelling.digits_of(ring)
    if len(digits) > _LONGEST_RING or (not direction and len(digits) > 2 and int(digits) > rings):
        return None
    return WrittenMove((int(digits),), direction, ring in _PAIR_AS_A_NUMBER and not is_named)
