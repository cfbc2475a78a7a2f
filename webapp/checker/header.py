"""The header of a table has the last word on what the cells under it mean."""

import csv
import re
from functools import lru_cache
from itertools import chain, repeat

from webapp.checker.lines import Line, Lines, Token
from webapp.checker.reading import Reading
from webapp.checker.tokens import tokens_of
from webapp.checker.vocabulary import COLUMNS, STATES

_NAME = re.compile("|".join(f"(?P<{role}>{names})" for role, names in COLUMNS.items()))
_STATES = {cell: Token("d", way, direction=way) for way in STATES for cell in STATES[way].split()}
# A header has no digits, except in a hint such as "State (1 = on)".
_NUMBERED = re.compile(r"\W*+\d|[^(\d]*+(?:\d|\(\d+\))")
_LONGEST_ROW = 2000


def apply_headers(reading: Reading) -> None:
    """Each row is left with only the tokens that its header gives a meaning to."""
    lines, rings = reading.lines, reading.puzzle.rings
    worded = (line for line in filter(_is_row, lines.distinct) if not _NUMBERED.match(line.plain))
    headers = {line: header for line in worded if (header := _header_in(line))}
    if not headers:
        return
    reading.is_table, reading.lines = True, Lines(lines)
    separator, roles, rows = "", list[str](), dict[Line, tuple[Line, list[str]]]()
    for at, line in lines.items():
        if line in headers:
            (separator, roles), rows = headers[line], {}
            reading.lines[at] = Line(line.plain)
            if roles.count("ring") > 1:
                raise reading.refusal("unclear columns", at)
        elif separator and separator in line.plain and _is_row(line) and line.shape[:1] != "#":
            if line not in rows:
                rows[line] = _under(line, separator, roles, rings)
            reading.lines[at], unchecked = rows[line]
            for cell in unchecked:
                reading.leave_out("column", at, cell)


def apply_ruler(reading: Reading) -> None:
    """Ring numbers above the positions, as in "Ring 1 … Ring 5", say which end is which."""
    lines, rings = reading.lines, [*range(1, reading.puzzle.rings + 1)]
    placed = lines.having("p")
    if not placed or placed[placed.first].shape.count("p") > 1:
        return
    for at, line in lines.nearest(placed.first, -1).items():
        numbers = [token.value for token in line.all("sn")]
        if numbers in (rings, rings[::-1]) and not line.is_directed:
            reading.lines = lines.updated({at: Line(line.plain)})
            reading.rewrite(placed if numbers == rings else Lines(), _mirrored)


def _mirrored(line: Line) -> list[Token]:
    return [t._replace(text=t.text[::-1]) if t.kind == "p" else t for t in line.tokens]


def _is_row(line: Line) -> bool:
    return len(line.plain) <= _LONGEST_ROW and "\n" not in line.plain


def _under(line: Line, separator: str, roles: list[str], rings: int) -> tuple[Line, list[str]]:
    """A row as its header explains it, and those of its cells that go unchecked."""
    tokens, unchecked = list[Token](), list[str]()
    for cell, role in zip(_cells(line, separator), chain(roles, repeat("other")), strict=False):
        if (meant := _meaning(cell, role, rings)) is None:
            unchecked.append(cell)
        else:
            tokens += meant
    return Line(line.plain, tokens), unchecked


def _cells(line: Line, separator: str) -> list[str]:
    if '"' not in line.plain:
        return line.plain.split(separator)
    return next(csv.reader([line.plain], delimiter=separator, skipinitialspace=True))


def _header_in(line: Line) -> tuple[str, list[str]] | None:
    """The separator and the role of each column. Of the "other" ones, nothing is a ring."""
    separator = max("\t|;,", key=line.plain.count)
    # A unit or a hint in brackets is no part of a name.
    cells = (cell.partition("(")[0] for cell in _cells(line, separator))
    names = [_NAME.fullmatch(" ".join(re.findall(r"[^\W_]+|#", cell))) for cell in cells]
    roles = [str(name.lastgroup) if name else "other" for name in names]
    if len(roles) < 2 or not ("ring" in roles or len({*roles} - {"other"}) > 1):
        return None
    if "on" in roles and "off" in roles:
        return separator, roles
    # "On" alone asks a question. With no column of rings, any of the others may hold the moves.
    instead = {"on": "state", "off": "move", "other": "other" if "ring" in roles else "move"}
    return separator, [instead.get(role, role) for role in roles]


@lru_cache(maxsize=256)
def _meaning(cell: str, role: str, rings: int) -> list[Token] | None:
    """The tokens of a cell, or None if it has a number or a direction that goes unchecked."""
    cell = cell.strip()
    if role == "step" and cell.replace("_", "").isdecimal():
        return [Token("s", cell, int(cell.replace("_", "")))]
    tokens = tokens_of(cell, rings)
    kinds = {token.kind for token in tokens}
    if role in ("on", "off"):
        # The cell holds the ring, or just a tick.
        way = _STATES["+" if role == "on" else "-"]
        return [way, *(token for token in tokens if token.kind == "n")] if cell.strip("-") else []
    if role == "state" and cell in _STATES:
        return [_STATES[cell]]
    if role == "ring" and re.fullmatch(r"1\W+2", cell):
        return tokens_of("1&2", rings)
    if role == "ring":
        return [token._replace(is_named=True) for token in tokens]
    if role != "other" or kinds <= {"d", "v", "p"}:
        return tokens
    return None if kinds & {"n", "d", "v"} else []
