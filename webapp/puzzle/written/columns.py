"""Finding the columns of a table that hold its moves."""

import csv
import re
from itertools import pairwise
from typing import NamedTuple

from webapp.puzzle.written.phrases import Phrase
from webapp.puzzle.written.problems import UnreadableError
from webapp.puzzle.written.vocabulary import COLUMNS, Column

_DELIMITERS = "\t|;,"
_LONGEST_ROW = 2000
_LONGEST_TALLY = 40
# In fewer rows, the rings of a shortest solution can look like a tally: 2, 3, 2.
_CONVINCING_ROWS = 4
_NOT_A_STEP = re.compile(r" *+(?:[^\W\d]|# |//)")
_DIGIT = re.compile("[0-9]")


class _Table(NamedTuple):
    delimiter: str
    columns: list[Column | None]
    kept: list[int]

    def narrow(self, line: str) -> str:
        delimiter, columns, kept = self
        cells = _cells(line, delimiter)
        # A title, a total or a row that has slipped is left whole, to be judged like any line.
        has_slipped = len(cells) == 1 or "".join(cells[len(columns) :]).strip()
        if has_slipped or (columns[0] == "step" and _NOT_A_STEP.match(cells[0])):
            return line
        if len(cells) <= kept[-1]:
            # In a row cut short, the step must not be taken for the ring.
            return "\t".join(cells[1:]) if columns[0] == "step" else line
        if "direction" not in columns:
            # Numbers under an unknown name, such as "remaining", are not the missing directions.
            kept = [index for index in kept if columns[index] or not cells[index].strip().isdigit()]
        # If nothing is left, the move may have been typed in the wrong column.
        return "\t".join([cells[index].strip() for index in kept]).strip() or "\t".join(cells[1:])


def narrowed(lines: list[str]) -> tuple[list[str], bool]:
    """The lines with headers emptied and other columns left out, and whether any were."""
    table, result = None, []
    for number, line in enumerate(lines, 1):
        header = None if _DIGIT.search(line) else _header(line, number)
        table = header or table
        result.append("" if header else table.narrow(line) if table and line else line)
    return result, table is not None


def refuse_tallies(rows: dict[int, Phrase], rings: int) -> None:
    """Without a header, a column of steps, moves left or rings on would be read as rings."""
    if len(rows) < _CONVINCING_ROWS or any(row.shape.count("r") < 2 for row in rows.values()):
        return
    for column in zip(*(row.rings for row in rows.values()), strict=False):
        are_numbers = all(cell.isdecimal() and len(cell) <= _LONGEST_TALLY for cell in column)
        if are_numbers and _is_tally([*map(int, column)], rings):
            raise UnreadableError("loose_numbers", min(rows))


def _is_tally(column: list[int], rings: int) -> bool:
    """It changes by one in each row or, like positions in decimal, is mostly too high for rings."""
    too_high = {number for number in column if number > rings}
    return 2 * len(too_high) > len(column) or all(abs(a - b) == 1 for a, b in pairwise(column))


def _cells(line: str, delimiter: str) -> list[str]:
    if '"' not in line or len(line) > _LONGEST_ROW:
        return line.split(delimiter)
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))


def _header(line: str, number: int) -> _Table | None:
    for delimiter in _DELIMITERS:
        if delimiter in line:
            names = [cell.strip(" \t*`'.:").replace("_", " ") for cell in _cells(line, delimiter)]
            columns = [COLUMNS.get(name) for name in names]
            if len(set(columns) - {None}) >= 2 and (kept := _kept(names, columns)):
                if columns.count("ring") > 1 or columns.count("step") > 1:
                    raise UnreadableError("repeated_column", number)
                return _Table(delimiter, columns, kept)
    return None


def _kept(names: list[str], columns: list[Column | None]) -> list[int]:
    present = set(columns)
    wanted: set[Column | None]
    if {"ring", "direction"} <= present:
        wanted = {"ring", "direction"}
    elif present & {"ring", "direction"} or {"step", "move"} <= present:
        # A column with an unknown name may hold the other half of the move.
        wanted = {"ring", "direction", "move", None}
    else:
        # "Move" may head the step numbers, which leaves only the positions to go by.
        wanted = {"move", "position", None}
    return [index for index, name in enumerate(names) if name and columns[index] in wanted]
