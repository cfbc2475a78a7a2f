"""Reading what is left of the list as moves in one notation, with nothing left over."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, compress, islice, pairwise

from webapp.checker.lines import BOTH, Line, Lines, Token
from webapp.checker.reading import Reading, WrittenMove
from webapp.checker.tokens import is_sign
from webapp.checker.vocabulary import WEAK
from webapp.puzzle.rules import MAX_RINGS, PAIR, is_on

# The tokens of one move.
Phrase = tuple[Token, ...]
_WEAK = set(WEAK.split())
# The shape of one move among several: "take off 3", "3 off", or a sentence like "take 3 off".
_NOTATIONS = ["(?:v++d*+|d++),*+n", "n,*+[vd]++", "v++d*+nd*+|d++n|n[vd]++"]
_INTEGERS = "d?n"
_LABEL = re.compile(r"\d[.)] ?\d")
# Between two breaks, words with no number are a remark, even if one of them is a direction.
_CLAUSE = re.compile("(?<=,)(?:[dv]*+w){2}[dvw]*+(?=,)")
_LINE_END = Token(",", "")


def read_moves(reading: Reading) -> None:
    if reading.form == "bare" and not reading.lines.count("n"):
        _read_chain(reading)
        return
    known: dict[Phrase, WrittenMove] = {}
    for at, phrase in (_bare if reading.form == "bare" else _directed)(reading):
        move = known.get(phrase) or known.setdefault(phrase, _move(reading, at, phrase))
        reading.moves.append(move)
        reading.places.append(at)


def _read_chain(reading: Reading) -> None:
    if not reading.lines.count("p"):
        raise reading.refusal("unclear columns", reading.lines.first)
    reading.form, positions = "chain", reading.positions
    for at, line in reading.lines.items():
        row = [int(token.text, 2) for token in line.tokens if token.kind == "p"]
        # In "before -> after", each line begins with the position that the last one ended with.
        if len(row) > 1 and row[:1] == positions[-1:]:
            del row[0]
        positions += row
        reading.places += [at] * len(row)
        if line.is_directed:
            reading.leave_out("remark", at, line.all("dv")[0].text)
    reading.moves += moves_between(positions, reading.puzzle.start)
    del reading.places[: len(positions) - len(reading.moves)]


def moves_between(positions: Iterable[int], start: int) -> Iterator[WrittenMove]:
    """The moves of a chain, which may be written with or without its start."""
    changes = (before ^ after for before, after in pairwise(chain([start], positions)))
    return map(cache(_move_for), (change for at, change in enumerate(changes) if at or change))


def _move_for(change: int) -> WrittenMove:
    return WrittenMove(tuple(n for n in range(1, change.bit_length() + 1) if is_on(change, n)))


def _bare(reading: Reading) -> Iterable[tuple[int, Phrase]]:
    lines, rings = reading.lines, reading.puzzle.rings
    if directed := lines.having("dv"):
        raise reading.refusal("move or remark", directed.first)
    # In "1. 1 2. 3 4. 1", the steps could not be told from the rings.
    labelled = lines.having("s").where(lambda line: re.fullmatch("s[^s]*n", line.shape))
    if labelled := labelled.where(lambda line: len(_LABEL.findall(line.plain)) > 1):
        raise reading.refusal("unclear columns", labelled.first)
    rows = lines.having("n")
    # With fewer than ten rings, the digits may run together, as in 1312. The last may be few.
    numbers = (number.text for line in rows.values() for number in line.all("n"))
    texts = islice(numbers, max(1, rows.count("n") - 1))
    if rings < 10 and all(re.fullmatch(r"(?=.*[2-9])\d{3,}", text) for text in texts):
        reading.form, rows = "digits", rows.rewritten(_digit_by_digit)
    # A total below the list is not one of its moves, if the toy has no such ring.
    last = rows[rows.last]
    if last.shape == "n" and last.tokens[0].value == rows.count("n") - 1 > rings:
        reading.passed_over = Lines(reading.passed_over | {rows.last: last})
        reading.lines, rows = lines.without([rows.last]), rows.without([rows.last])
    return ((at, (each,)) for at, line in rows.items() for each in line.tokens if each.kind == "n")


def _digit_by_digit(line: Line) -> list[Token]:
    token_for = cache(lambda digit: Token("n", digit, int(digit)))
    return [token_for(digit) for number in line.all("n") for digit in number.text]


def _directed(reading: Reading) -> Iterable[tuple[int, Phrase]]:
    rows = reading.lines.having("ndv")
    if all(shape.count("n") == 1 for shape in rows.shapes):
        phrase_of = cache(lambda line: tuple(line.all("ndv")))
        return ((at, phrase_of(line)) for at, line in rows.items())
    # "Take off 5: off 1, off 3" begins with what it is for, and not with a move.
    if headed := rows.having(":").where(lambda line: re.match("[s:]*[dv]+n:[dv]", line.shape)):
        raise reading.refusal("move or remark", headed.first, headed[headed.first].tokens[:3])
    # Text typed by hand is one stream, in which a line may break anywhere.
    places, stream = list[int](), list[Token]()
    shapes = {line: _CLAUSE.sub(lambda m: "w" * len(m[0]), line.shape) for line in rows.distinct}
    said = {line: [at for at, kind in enumerate(shapes[line]) if kind in "ndv,"] for line in shapes}
    tokens = {line: [*map(line.tokens.__getitem__, said[line]), _LINE_END] for line in said}
    for at, line in rows.items():
        stream += tokens[line]
        places += [at] * len(tokens[line])
    shape = "".join([token.kind for token in stream])
    notations = [_INTEGERS] if reading.form == "integers" else _NOTATIONS
    reaches = {_reach(each, shape): each for each in reversed(notations)}
    if not (notation := reaches.get(len(shape))):
        # An unknown word beside the place where some notation stops is the likeliest cause.
        for end in sorted(reaches, reverse=True):
            line = rows[at := places[end]]
            stop = said[line][end - places.index(at)]
            if "w" in line.shape[(beside := slice(max(0, stop - 1), stop + 2))]:
                raise reading.refusal("move or remark", at, line.tokens[beside])
        cause = "no direction" if shape[end := max(reaches)] == "n" else "no ring"
        raise reading.refusal(cause, places[end], [stream[end]])
    # Every move has one number, and is on the line of that number.
    moves = (tuple(stream[slice(*move.span())]) for move in re.finditer(notation, shape))
    return zip(compress(places, map("n".__eq__, shape)), moves, strict=True)


def _reach(notation: str, shape: str) -> int:
    """How much of the shape consists of moves in this notation."""
    return next(re.finditer(f"(?:,*+(?:{notation}))*+,*+", shape)).end()


def _move(reading: Reading, at: int, tokens: Phrase) -> WrittenMove:
    number = next(token for token in tokens if token.kind == "n")
    ways = [token for token in tokens if token.direction]
    directions = {way.direction for way in ways if way.text not in _WEAK}
    directions = directions or {way.direction for way in ways}
    if len(directions) > 1:
        raise reading.refusal("two directions", at, tokens)
    direction = directions.pop() if ways else "on" if reading.form == "integers" else None
    if not direction and reading.form == "directed":
        raise reading.refusal("no direction", at, [number])
    if number.value > MAX_RINGS or (number.text.startswith("00") and not number.is_named):
        raise reading.refusal("not a ring", at, [number])
    may_be_pair = number.value in (12, 21) and not number.is_named
    if may_be_pair and (reading.form == "integers" or any(map(is_sign, ways))):
        may_be_pair = number.value > reading.puzzle.rings
    return WrittenMove(PAIR if number.value == BOTH else (number.value,), direction, may_be_pair)
