"""Checking a written solution over HTTP, as described in docs/written-solutions.md."""

import json
from functools import cache
from typing import Any, assert_never

from flask import Blueprint, Response, request
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge, UnprocessableEntity

from webapp import slots
from webapp.i18n import _
from webapp.parameters import Parameters
from webapp.puzzle import Solution
from webapp.puzzle.rules import bits
from webapp.puzzle.written.checker import Illegal, Replay, check
from webapp.puzzle.written.problems import UnreadableError
from webapp.puzzle.written.reader import Reading, read
from webapp.puzzle.written.spelling import lines_of
from webapp.routes.api import json_response
from webapp.typed import shortened

MAX_TEXT_BYTES = 2 * 1024 * 1024
# JSON may spend six bytes on one, as in \u0009, and the puzzle needs a little room too.
MAX_BODY_BYTES = 6 * MAX_TEXT_BYTES + 65_536
_LONG_TEXT = 50_000
_MOST_FIELDS = 50
_MOST_PASSED_OVER = 200
_LONGEST_QUOTE = 80
_PUZZLE_FIELDS = ("rings", "start", "goal", "counting")

blueprint = Blueprint("check", __name__, url_prefix="/api")


class _Fields(list[tuple[str, object]]):
    """A JSON object as its pairs, so that a name given twice is not lost."""


class _Number(str):
    """A JSON number as written, since converting a very long one is slow or fails."""


@blueprint.post("/check")
def check_solution() -> Response:
    fields = _fields()
    text = _text(fields)
    puzzle = _parameters(fields).puzzle()
    release = slots.take("check") if len(text) > _LONG_TEXT else None
    try:
        reading = read(text, puzzle.rings)
        replay = check(reading, puzzle)
    except UnreadableError as error:
        raise UnprocessableEntity(_why_unreadable(error, text, puzzle.rings)) from error
    finally:
        if release:
            release()
    return json_response(_answer(reading, replay))


def _fields() -> _Fields:
    request.max_content_length = MAX_BODY_BYTES
    try:
        body = json.loads(
            request.get_data(), object_pairs_hook=_Fields, parse_int=_Number, parse_float=_Number
        )
    except RequestEntityTooLarge as error:
        raise _too_long() from error
    except (ValueError, RecursionError) as error:
        raise BadRequest(_("The body cannot be read as JSON in UTF-8.")) from error
    if not isinstance(body, _Fields) or len(body) > _MOST_FIELDS:
        raise BadRequest(_("The body takes a JSON object of the puzzle’s parameters and text."))
    return body


def _text(fields: _Fields) -> str:
    given = [value for name, value in fields if name == "text"]
    if len(given) != 1 or type(given[0]) is not str:
        raise BadRequest(_("text takes the written solution, as one string."))
    text = given[0]
    try:
        size = len(text.encode())
    except UnicodeEncodeError as error:
        raise BadRequest(_("text holds half of a character (a lone surrogate).")) from error
    if size > MAX_TEXT_BYTES:
        raise _too_long()
    return text


def _too_long() -> RequestEntityTooLarge:
    return RequestEntityTooLarge(
        _("text takes at most 2 MB (%(most)s bytes).", most=MAX_TEXT_BYTES)
    )


def _parameters(fields: _Fields) -> Parameters:
    for name, value in fields:
        if name.strip().lower() in _PUZZLE_FIELDS and not isinstance(value, str):
            raise BadRequest(_("%(name)s takes a string or a whole number.", name=name.strip()))
    # Other names go through too, so that a misspelt one is noticed.
    return Parameters(
        (name, str(value)) if isinstance(value, str) else (name, "")
        for name, value in fields
        if name != "text"
    )


def _answer(reading: Reading, replay: Replay) -> dict[str, Any]:
    puzzle, illegal, away = replay.puzzle, replay.illegal, replay.first_away
    return {
        "moves": list(map(cache(str), replay.moves)),
        "lines": replay.lines,
        "legal": illegal is None,
        "first_illegal": illegal
        and {
            "number": len(replay.moves) + 1,
            "line": illegal.line,
            "move": illegal.move,
            "reason": _why_illegal(illegal, puzzle.rings),
        },
        "first_away": away and {"number": away, "line": replay.lines[away - 1]},
        "position": bits(replay.position, puzzle.rings),
        "solved": replay.solved,
        "shortest": str(Solution(puzzle).total),
        "passed_over": [
            {"line": line, "text": text[:_LONGEST_QUOTE]}
            for line, text in reading.passed_over[:_MOST_PASSED_OVER]
        ],
        "passed_over_count": len(reading.passed_over),
        "read_as": _how_read(reading),
    }


def _how_read(reading: Reading) -> str:
    form = {
        "directed": _("moves with directions"),
        "integers": _("signed numbers, where no sign means on"),
        "bare": _("bare ring numbers"),
        "digits": _("bare ring numbers, one digit each"),
        "chain": _("a chain of positions with ring 1 rightmost"),
    }[reading.form]
    if reading.left_out_columns:
        return _("Read as %(form)s, leaving out the table’s other columns.", form=form)
    if reading.left_out_steps and reading.left_out_positions:
        return _("Read as %(form)s, leaving out step numbers and positions.", form=form)
    if reading.left_out_steps:
        return _("Read as %(form)s, leaving out step numbers.", form=form)
    if reading.left_out_positions:
        return _("Read as %(form)s, leaving out the positions beside them.", form=form)
    return _("Read as %(form)s.", form=form)


def _why_illegal(illegal: Illegal, rings: int) -> str:
    fault, ring, other = illegal.obstacle
    match fault:
        case "no_such_ring":
            message = _("There is no ring %(ring)s: the last one is ring %(rings)s.")
        case "already_on":
            message = _("Ring %(ring)s is already on.")
        case "already_off":
            message = _("Ring %(ring)s is already off.")
        case "pair_apart":
            message = _("Rings 1 and 2 move together only when both are on or both are off.")
        case "neighbour_off":
            message = _("Ring %(ring)s cannot move while its neighbour, ring %(other)s, is off.")
        case "in_the_way":
            message = _("Ring %(ring)s cannot move while ring %(other)s is on and in the way.")
        case "same_position":
            message = _("This position is the same as the one before it.")
        case "not_one_move":
            message = _("This position, with ring 1 rightmost, is not one move from the last.")
        case _:
            assert_never(fault)
    return message % {"ring": ring, "other": other, "rings": rings}


def _why_unreadable(error: UnreadableError, text: str, rings: int) -> str:
    match error.cause:
        case "no_moves":
            return _("The text holds no moves. Write them like -1 -3 +1, or off 1, off 3, on 1.")
        case "unknown_words":
            why = _(
                "This looks like a move but cannot be read. Write it like “off 3” or “-3”, "
                "or begin the line with “# ” if it is a remark."
            )
        case "no_direction":
            why = _(
                "The number %(fragment)s has no direction. Give each ring its own, as in "
                "“off 3”, and write a step number as “1.” at the start of its line."
            )
        case "no_ring":
            why = _("A direction has no ring. Give each its own, as in “off 3”.")
        case "not_a_position":
            why = _(
                "%(fragment)s is not a position of this puzzle. Write a 0 or a 1 for each ring, "
                "%(rings)s in all, with ring 1 rightmost."
            )
        case "run_together":
            why = _("These digits cannot be told apart. Put a space between ring numbers.")
        case "steps_or_rings":
            why = _(
                "Some numbers could be steps or rings. Write each step number as “1.” at the "
                "start of a line, or write only the rings, all on one line."
            )
        case "loose_numbers":
            why = _(
                "Some of these numbers may not be rings. Use commas or tabs under a header such "
                "as “step,ring,note”, or write only the rings, all on one line."
            )
        case "repeated_column":
            why = _("Tables side by side have no sure order. Put one below the other.")
        case "ring_or_pair":
            why = _(
                "%(fragment)s could be one ring or rings 1 and 2, and both are legal here. "
                "Write “ring %(fragment)s” or “1&2”."
            )
        case _:
            assert_never(error.cause)
    why %= {"fragment": shortened(error.fragment, _LONGEST_QUOTE), "rings": rings}
    quote = shortened(lines_of(text)[error.line - 1].strip(), _LONGEST_QUOTE)
    return _(
        "In the text, line %(line)s, “%(quote)s”: %(why)s", line=error.line, quote=quote, why=why
    )
