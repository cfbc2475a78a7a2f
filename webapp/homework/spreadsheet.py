"""A class's marks as CSV."""

import csv
import io
import re
from collections.abc import Iterable

from webapp.homework.marking import Mark
from webapp.puzzle.rules import all_on, bits

_HEADER = "file,name,rings,start,goal,counting,solved,moves,shortest,helped,reply,remarks"
# What a spreadsheet would run as a formula, or turn into a date or another number.
_NOT_KEPT = re.compile(
    r"\s*([=+@＝＋＠－-]|(?a:0\d+|\d{12,}|\d+e\d+|\d+([-/:]\d+){1,2})\s*$)", re.IGNORECASE
)


def spreadsheet_of(marks: Iterable[Mark]) -> bytes:
    table = io.StringIO()
    csv.writer(table).writerows([_HEADER.split(","), *map(_row, marks)])
    text = table.getvalue()
    # Without a byte order mark, Excel reads anything but ASCII wrongly.
    return text.encode("ascii" if text.isascii() else "utf-8-sig", "replace")


def _row(mark: Mark) -> list[object]:
    puzzle: list[object] = [None] * 4
    if mark.puzzle:
        rings = mark.puzzle.rings
        ends = (_position(end, rings) for end in (mark.puzzle.start, mark.puzzle.goal))
        puzzle = [rings, *ends, mark.puzzle.counting]
    return [
        *(_text(mark.file), _text(mark.name), *puzzle),
        *("yes" if mark.solved else "no", mark.moves, _count(mark.shortest)),
        *("yes" if mark.helped else None, _text(mark.reply), _text(" ".join(mark.remarks))),
    ]


def _text(text: str) -> str:
    return f"'{text}" if _NOT_KEPT.match(text) else text


def _position(position: int, rings: int) -> str:
    return {0: "off", all_on(rings): "on"}.get(position, f"0b{bits(position, rings)}")


def _count(count: int | None) -> int | str | None:
    """A spreadsheet keeps 15 digits of a number."""
    return f"{count:_}" if count and count >= 10**15 else count
