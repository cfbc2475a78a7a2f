"""What only the replay can settle: whether the verdict would rest on a guess of the reader's."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby, islice, pairwise
from unicodedata import category

from webapp.checker.lines import BOTH, SAMPLE, Token
from webapp.checker.notation import moves_between
from webapp.checker.reading import Reading, WrittenMove
from webapp.checker.replay import Replay, replay
from webapp.puzzle.rules import PAIR

# A move that is missing or one too many stops a list within about this many moves.
_SOON = 4
# Lines that differ only in their digits and spaces have the same layout.
_MASK = str.maketrans("123456789&", "0" * 10, " ")


def replay_with_one_meaning(reading: Reading) -> Replay:
    """On a toy with a ring 12, "12" is that ring all through the text, or the pair all through."""
    moves, puzzle = reading.moves, reading.puzzle
    as_ring = replay(moves, puzzle)
    twelves = (move for move in set(moves) if move.may_be_pair and move.rings[0] <= puzzle.rings)
    first = min(map(moves.index, twelves), default=None)
    if first is None or as_ring.solved or len(as_ring.made) < first:
        return as_ring
    as_pair = replay(moves, puzzle, pairs=True)
    worse, better = sorted([as_ring, as_pair], key=lambda each: (each.solved, len(each.made)))
    stops_at_twelve = better.illegal is not None and better.illegal.may_be_pair
    if better.solved or (len(better.made) > len(worse.made) and not stops_at_twelve):
        return better
    raise reading.refusal("twelve", reading.places[first], str(moves[first].rings[0]))


def refuse_hidden_directions(reading: Reading, result: Replay) -> None:
    """Bare rings may have directions after all, in two columns or in words that are unknown."""
    if reading.form != "bare":
        return
    # A header "Off On" that is parted by spaces, or a row of directions under a row of rings.
    ways = reading.passed_over.where(lambda line: re.fullmatch("w?[,:]*+(d,*+){2,}", line.shape))
    if ways:
        raise reading.refusal("hidden direction", ways.first)
    lines, made = reading.lines, reading.places[: len(result.made)]
    rows = lines.having("w").having("n")
    uses = Counter(word.text for line in rows.values() for word in line.all("w"))
    words = [word for word in uses if uses[word] % len(reading.moves)]
    marks = Counter("".join([line.plain for line in lines.values()]))
    icons = {mark: times for mark, times in marks.items() if category(mark) == "So"}
    words += icons if len(icons) == 2 and sum(icons.values()) == len(reading.moves) else []
    # A drawing changes from move to move too, but it makes many words out of two letters.
    if words and not len({*"".join(words)}) <= 2 < len(words):
        at = lines.where(lambda line: words[0] in line.plain).first
        raise reading.refusal("hidden direction", at, [Token("w", words[0])])
    layouts = {line: re.sub("0+", "0", line.plain.translate(_MASK)) for line in lines.distinct}
    if len(made) > len(lines) or len({*layouts.values()}) == 1:
        return
    used = [layouts[lines[at]] for at in made]
    if len(set(used)) == 2:
        rises = (after > before for before, after in pairwise(result.positions))
        fits = [(layout == used[0]) == rise for layout, rise in zip(used, rises, strict=True)]
        slips = min(fits.count(True), fits.count(False))
        # With more slips than this, the two layouts have nothing to do with on and off.
        if 0 < 4 * slips <= len(fits):
            raise reading.refusal("hidden direction", made[fits.index(fits.count(True) == slips)])


def refuse_misreading(reading: Reading, failure: Replay) -> None:
    """The list may fail only because something else was taken for its moves."""
    _refuse_other_numbers(reading)
    if reading.form not in ("chain", "directed"):
        _refuse_numbers_set_apart(reading)
    # A list that is a solution but for its illegal move has surely been read as it was meant.
    others = (move for at, move in enumerate(reading.moves) if at != len(failure.made))
    if replay(others, reading.puzzle).solved:
        return
    if failure.illegal:
        _refuse_columns(reading, failure)
    for cause, at, moves in _rivals(reading, failure):
        rival = replay(moves, reading.puzzle)
        margin = 1 if cause == "move or remark" else _SOON
        if (rival.solved and rival.made) or len(rival.made) > len(failure.made) + margin:
            raise reading.refusal(cause, at)


def point_out_remarks(reading: Reading, result: Replay) -> None:
    """A name beside moves, a ring beside a direction, and half a move if one may be lacking."""
    may_lack_one, last = reading.form == "directed" and not result.solved, result.puzzle.rings
    for at, line in reading.passed_over.items():
        pairs = re.finditer("[dv][:,]?n|n[:,]?[dv]", "" if line.shape[-1:] == ":" else line.shape)
        rings = (sum(token.value for token in line.tokens[slice(*pair.span())]) for pair in pairs)
        is_half = may_lack_one and re.fullmatch(r"s?,?((v+d?|d|\?)w*|wn|nw)", line.shape)
        if (is_a_name := at in reading.lines) or is_half or min(rings, default=last) < last:
            reading.leave_out("remark", at, line.tokens if is_a_name else reading.text_at(at))


def _refuse_other_numbers(reading: Reading) -> None:
    """Numbers that are no rings may be anything: a total, or positions in decimal."""
    moves, rings = reading.moves, range(1, reading.puzzle.rings + 1)
    strays = {m for m in set(moves) if m.rings and m.rings[0] not in rings and not m.may_be_pair}
    # "Off 7" is surely meant as a ring. Many a 0 means that the rings are numbered another way.
    zeros = sum(moves.count(move) for move in strays if move.rings == (0,))
    if reading.form in ("directed", "integers") and zeros < 2:
        strays = {move for move in strays if reading.form == "integers" and move.direction == "on"}
    if strays:
        first = next(at for at, move in enumerate(moves) if move in strays)
        raise reading.refusal("not a ring", reading.places[first], str(moves[first].rings[0]))


def _refuse_columns(reading: Reading, failure: Replay) -> None:
    """Lines of several moves fail at once, but one of their columns is a fair list by itself."""
    opening = islice(zip(reading.places, reading.moves, strict=True), SAMPLE)
    rows = [[move for _at, move in row] for _at, row in groupby(opening, lambda each: each[0])][:6]
    width = len(rows[0])
    if width == 1 or len(rows) < 3 or len(failure.made) > 2 * width:
        return
    # Two chains side by side begin alike, so the second position of a row repeats the first.
    if reading.form == "chain" and len(rows[1]) > 1 and not rows[1][1].rings:
        raise reading.refusal("unclear columns", reading.places[width])
    if reading.form == "integers":
        # A column of 1 and -1 for on and off may have passed for signed rings.
        rows = [[move._replace(direction=None) for move in row] for row in rows]
    for column in zip(*rows, strict=False):
        rival = replay(column, reading.puzzle)
        if not rival.illegal and len({*rival.positions}) > len(column):
            raise reading.refusal("unclear columns", reading.places[0])


def _refuse_numbers_set_apart(reading: Reading) -> None:
    """A number at either end may be a label, an echo or a total, as in "4: 2 1 4" or "… = 10"."""
    lines, count = reading.lines, len(reading.moves)
    text = "\n".join([line.plain for line in lines.values()])
    times = Counter(text)
    for at, way, number in ((lines.first, 1, reading.puzzle.rings), (lines.last, -1, count - 1)):
        is_alone = lines[at].plain.strip() == str(number)
        # A mark that parts it from its neighbour, and parts no other moves, sets it apart.
        gap = re.search(r"\d(\D++)\d", text[::way])
        marks = set(re.findall(r"[^\w\s,.;&+、。-]", gap[1] if gap else ""))
        is_run = not lines[at].all("sptc#")
        is_apart = is_run and at not in reading.passed_over and 1 in map(times.get, marks)
        # In "4 -> [2, 1, 4, 1, 2]", the list itself has passed for a checkpoint.
        is_label = count == 1 and reading.form == "bare" and "c" in lines[at].shape
        if is_label or (count > 2 and (is_alone or is_apart)):
            raise reading.refusal("move or remark", at, lines[at].all("n")[::way][:1])


def _rivals(reading: Reading, failure: Replay) -> Iterator[tuple[str, int, Iterable[WrittenMove]]]:
    """Other moves that the text may mean, each with the cause and the place of the doubt."""
    lines, moves, places = reading.lines, reading.moves, reading.places
    # Where moves have no directions, the first or the last may have passed for a remark.
    others = reading.passed_over.having("p" if reading.positions else "n")
    for at, line in (others.nearest(lines.first, -1) | others.nearest(lines.last, 1)).items():
        if reading.positions and at < lines.first:
            chain = [int(line.all("p")[-1].text, 2), *reading.positions]
            yield "move or remark", at, moves_between(chain, reading.puzzle.start)
        elif reading.form not in ("chain", "directed"):
            move = WrittenMove(PAIR if (ring := line.all("n")[-1].value) == BOTH else (ring,))
            yield "move or remark", at, [move, *moves] if at < lines.first else [*moves, move]
    if reading.positions:
        return
    # A program may print its solutions for one ring, for two, and so on.
    titled = lines.where(lambda line: line.shape.startswith("t")).keys() | reading.passed_over
    if failure.illegal and reading.puzzle.goal not in failure.positions:
        gap = next(at for at in reversed(lines) if at in titled or at - 1 not in lines)
        begins = bisect_left(places, gap)
        if 0 < begins < len(moves) and replay(moves[begins:], reading.puzzle).solved:
            yield "several lists", places[begins], moves[begins:]
    # In "toggle ring 3 in state 110", the "in" of every line says nothing about the ring.
    first = lines[places[0]]
    is_one_way = first.is_directed and len({move.direction for move in moves}) == 1
    if failure.illegal and is_one_way and first.all("wp"):
        yield "hidden direction", places[0], (move._replace(direction=None) for move in moves)
    # A log may have its newest line at the top.
    steps = [*first.all("s")[:1], *lines[places[-1]].all("s")[:1]]
    if len(steps) == 2 and steps[0].value > steps[1].value:
        yield "backwards", places[0], reversed(moves)
