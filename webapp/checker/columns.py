"""Setting aside the numbers that are not rings. The columns of a list explain themselves."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from webapp.checker.lines import BOTH, SAMPLE, Line, Lines, Token
from webapp.checker.reading import Reading, could_be_one_move
from webapp.checker.tokens import is_sign

Column = Sequence[Token]
Change = Callable[[Token], Token]
# One row cannot show whether the 1 of "1 2 off" or "1 -2" is a step.
_LONE_ROW = re.compile(",?n,?(n,?[dv]+|[dv]+n)[,p]*")
_ONE, _TWO = ("n", "1", 1), ("n", "2", 2)
_ASIDE = Token("t", "")
_FIRST, _EVERY_SECOND = slice(1), slice(1, None, 2)


def explain_columns(reading: Reading) -> None:
    _mark_steps_along(reading)
    has_unmarked_steps = _mark_steps_down(reading)
    _restore_leading_zeros(reading)
    if not (rows := reading.lines.having("n")):
        return
    top = rows[rows.first]
    if len(rows) > 1 and max(map(_most_moves, rows.shapes)) < 2 and _width(rows, "n"):
        _choose_rings(reading, rows)
    elif len(rows) == 1 and _LONE_ROW.fullmatch(top.shape) and top.all("n")[0].value == 1:
        raise reading.refusal("unclear columns", rows.first)
    elif reading.form == "directed":
        reading.rewrite(rows.where(lambda line: "nn" in line.shape.replace(",", "")), _with_pairs)
    # Several numbers to a line are rings and their states, or else one run of rings.
    rows = reading.lines.having("n")
    widths = {shape.count("n") for shape in rows.shapes}
    is_in_twos = reading.form == "bare" and all(width % 2 == 0 for width in widths)
    if is_in_twos and _are_states(_cells(rows, "n", _EVERY_SECOND), rows):
        reading.form = "states"
        _change(reading, rows, "n", _EVERY_SECOND, _as_state)
    elif has_unmarked_steps and reading.form != "directed" and max(widths, default=0) > 1:
        raise reading.refusal("unclear columns", rows.first)


def _width(rows: Lines, kinds: str) -> int:
    """How many columns there are. There are none unless every row has as many as the others."""
    widths = {sum(map(shape.count, kinds)) for shape in rows.shapes}
    return widths.pop() if len(widths) == 1 else 0


def _indexes(shape: str, kinds: str) -> list[int]:
    return [at for at, kind in enumerate(shape) if kind in kinds]


def _cells(rows: Lines, kinds: str, which: slice = slice(None)) -> list[Token]:
    """From each row in turn, a slice of its tokens of these kinds."""
    indexes = {shape: _indexes(shape, kinds)[which] for shape in rows.shapes}
    return [line.tokens[at] for line in rows.values() for at in indexes[line.shape]]


def _columns(rows: Lines, kinds: str) -> list[Column]:
    width = _width(rows, kinds)
    cells = _cells(rows, kinds) if width else []
    return [cells[at::width] for at in range(width)]


def _changed(line: Line, indexes: Iterable[int], change: Change) -> list[Token]:
    tokens = [*line.tokens]
    for at in indexes:
        tokens[at] = change(tokens[at])
    return tokens


def _change(reading: Reading, rows: Lines, kinds: str, which: slice, change: Change) -> None:
    """Change the tokens that `_cells` would give."""
    where = {shape: _indexes(shape, kinds)[which] for shape in rows.shapes}
    reading.rewrite(rows, lambda line: _changed(line, where[line.shape], change))


def _as_step(token: Token) -> Token:
    return Token("s", token.text, token.value)


def _as_state(token: Token) -> Token:
    return Token("d", token.text, direction="on" if token.value else "off")


def _rises(column: Column) -> list[int]:
    return [after.value - before.value for before, after in pairwise(column[:SAMPLE])]


def _counts(column: Column) -> bool:
    """People miscount now and then, while rings never rise by one for long."""
    rises = _rises(column)
    return 3 * rises.count(1) > 2 * len(rises) and not any(token.is_named for token in column)


def _mark_steps_along(reading: Reading) -> None:
    """In "1. off 2 2. off 1", every second number is a step. With positions, every third may be."""
    lines, top = reading.lines, reading.lines[reading.lines.first]
    ruler = top.all("sn") if len(lines) > 1 and not top.is_directed else []
    if len(ruler) > 3 and _counts(ruler):
        raise reading.refusal("laid across", lines.first)
    is_directed, is_marked = reading.form == "directed", top.shape.startswith("s")
    # Python's enumerate puts each step in brackets with its move.
    is_paired = re.match(r"\D*[(\[]\d+, ?[^,]+(,\D+)?[)\]], ?[(\[]", top.plain)
    has_a_spare = not is_directed or _has_a_number_to_spare(top.shape.replace("c", "n"))
    if len(top.all("snpc")) <= 3 or not has_a_spare:
        return
    numerals = _cells(lines, "snpc")
    for stride in (2, 3):
        steps = numerals[::stride]
        if len(steps) >= (2 if is_paired or (is_directed and is_marked) else 3) and _counts(steps):
            if not (is_directed or is_marked or is_paired or "p" in top.shape):
                raise reading.refusal("unclear columns", lines.first)
            reading.lines, seen = Lines(), 0
            for at, line in lines.items():
                indexes = _indexes(line.shape, "snpc")
                tokens = _changed(line, indexes[-seen % stride :: stride], _as_step)
                reading.lines[at], seen = Line(line.plain, tokens), seen + len(indexes)
            return


def _mark_steps_down(reading: Reading) -> bool:
    """Whether the first numbers of the lines are steps, although nothing marks them so."""
    lines, is_bare = reading.lines, reading.form == "bare"
    numbered = lines.having("n")
    if len(numbered) < 2 or any(shape.startswith("s") for shape in lines.shapes):
        return False
    # A step such as 100 may look like a position, and positions may stand on lines of their own.
    for rows in (lines, numbered):
        spare = sum(times for shape, times in rows.shapes.items() if _has_a_number_to_spare(shape))
        if 2 * spare <= len(rows) and not (is_bare and len(rows) < len(lines)):
            continue
        # Two lines of bare rings may begin with 1 and 2 by chance.
        top, is_brief = rows[rows.first].shape, is_bare and len(rows) == 2
        if _counts(_cells(rows, "np", _FIRST)) and not (is_brief and top.count("n") > 2):
            if is_brief and "p" not in top:
                raise reading.refusal("unclear columns", rows.first)
            _change(reading, rows, "np", _FIRST, _as_step)
            return True
    return False


def _most_moves(shape: str) -> int:
    """How many moves the directions of a line are enough for. "Take 3 off" has two, for one."""
    return max(len(re.findall(f"{kind}+", shape)) for kind in "dv")


def _has_a_number_to_spare(shape: str) -> bool:
    if moves := _most_moves(shape):
        return shape.count("n") + shape.startswith("p") > moves
    return shape.count("n") + shape.count("p") > 1


def _restore_leading_zeros(reading: Reading) -> None:
    """A spreadsheet takes a position for a number, and shows 0010 as 10."""
    if len(reading.lines.shapes) == 1 or not reading.lines.count("p"):
        return
    rows, rings = reading.lines, reading.puzzle.rings
    for at, column in enumerate(_columns(rows, "np")):
        if all(re.fullmatch("0|1[01]*", token.text) for token in column):
            changes = [int(a.text, 2) ^ int(b.text, 2) for a, b in pairwise(column)]
            if all(map(could_be_one_move, changes)) and max(len(t.text) for t in column) == rings:
                which, rows = slice(at, at + 1), reading.lines
                _change(reading, rows, "np", which, lambda t: Token("p", t.text.zfill(rings)))


def _with_pairs(line: Line) -> list[Token]:
    """With one direction between them, "1, 2" and "1 2" are the pair."""
    tokens: list[Token] = []
    for token in line.tokens:
        back = 2 if tokens and tokens[-1].kind == "," else 1
        if token[:3] != _TWO or len(tokens) < back or tokens[-back][:3] != _ONE:
            tokens.append(token)
        else:
            tokens[-back:] = [Token("n", "1&2", BOTH)]
    return tokens


def _choose_rings(reading: Reading, rows: Lines) -> None:
    """Leave one column of rings or, if the positions tell the whole story, none."""
    top, has_positions = rows[rows.first], all("p" in shape for shape in rows.shapes)
    may_be_chain = has_positions and reading.form == "bare"
    if top.shape.count("n") == 1 and not may_be_chain:
        return
    columns = dict(enumerate(_columns(rows, "n")))
    # A word says which column has the rings, or the positions do, or nothing else is left.
    rings = {at for at in columns if {t.is_named for t in columns[at] if t.value != BOTH} == {True}}
    if not rings and has_positions:
        changed = _rings_changed(_cells(rows, "p", slice(-1, None)))
        rings = {*[at for at in columns if [t.value for t in columns[at][1:]] in changed][:1]}
    states = {at for at in columns.keys() - rings if _are_states(columns[at], rows)}
    telling = {at for at in columns.keys() - states if not _is_idle(columns[at], top)}
    if not rings and (states or not may_be_chain):
        rings = telling or {*columns}
    if len(rings) > 1 or (len(states) > 1 and not top.is_directed):
        # Bare or signed numbers may be one run, which is wrapped at this width.
        if len(rings) == 1 or not all(map(is_sign, _cells(rows, "dv"))):
            raise reading.refusal("unclear columns", rows.first)
        return
    states = states if rings and not top.is_directed else set()
    for at in sorted(telling - rings):
        for place, token in zip(rows, columns[at], strict=True):
            reading.leave_out("column", place, token.text)

    # From the right, so that each column keeps its index until its turn.
    for at in sorted(columns.keys() - rings, reverse=True):
        change = _as_state if at in states else lambda _token: _ASIDE
        _change(reading, reading.lines.having("n"), "n", slice(at, at + 1), change)
    reading.form = "states" if states else reading.form


def _is_idle(column: Column, top: Line) -> bool:
    """It counts, or it never changes. But a column of a wrapped run may be all 1s or all 2s."""
    rises = set(_rises(column))
    is_constant = rises == {0} and column[0].value > 2 and top.shape.strip("n,") != ""
    return len(column) > 3 and (rises in ({1}, {-1}) or is_constant)


def _rings_changed(positions: Column) -> list[list[int]]:
    """The ring that each position changes, counted from one end and then from the other."""
    readings = ([int(token.text[::way], 2) for token in positions] for way in (1, -1))
    changes = ([before ^ after for before, after in pairwise(each)] for each in readings)
    return [[BOTH if bits == 0b11 else bits.bit_length() for bits in each] for each in changes]


def _are_states(column: Column, rows: Lines) -> bool:
    """1 for on and 0 for off. Zeros alone are more likely to be the first ring, numbered from 0."""
    values = [token.value for token in column]
    if {*values} == {0}:
        return len(values) <= 3 and _width(rows, "n") == 2
    return {*values} == {0, 1} and 5 * values.count(0) >= len(values)
