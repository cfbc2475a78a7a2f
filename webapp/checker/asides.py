"""Names, dates and remarks round moves with directions. No move of the list is tried for this."""

import re
from collections import Counter
from difflib import get_close_matches
from functools import cache, partial

from webapp.checker.lines import BOTH, Line, Lines
from webapp.checker.reading import Reading
from webapp.checker.vocabulary import AIMS, WEAK
from webapp.puzzle.rules import is_free

# A list keeps to one order: "take 3 off" and "off 3", or else "3 off".
_ORDERS = "v++d*+nd*+|d++n", "n:?(?:d++|v++d*+)"
_UNSURE = ["d", "u"], ["+", "-"], WEAK.split()


def cut_asides(reading: Reading) -> Lines:
    """Cut off what shares a line with the first move or the last, and give those two lines."""
    lines, puzzle, ends = reading.lines.having("dv").having("n"), reading.puzzle, Lines()
    lines = lines if lines.having("w") else Lines()
    uses = Counter(token.text for line in lines.values() for token in line.all("dvw"))
    # The D of class 3D, or the "in" of "in 10 moves", is a direction only in a list of its like.
    ways = lines.count("dv")
    idle = {way for kind in _UNSURE if 5 * sum(map(uses.__getitem__, kind)) < ways for way in kind}
    idle |= {"–"} if "-" in idle else set()
    shape_of = cache(lambda line: "".join([" " if t.text in idle else t.kind for t in line.tokens]))
    whole = "\n".join(map(shape_of, lines.values()))
    order = max(_ORDERS, key=lambda each: len("".join(re.findall(each, whole)).replace(":", "")))
    if (total := len(re.findall(order, whole))) < max(2, reading.lines.count("n") / 3):
        return ends
    outlines = Counter(re.sub("w+", "w", whole).split("\n"))
    for way, position in ((1, puzzle.start), (-1, puzzle.goal)):
        for at in [*lines][::way]:
            shape = shape_of(line := reading.lines[at])
            moves = [*re.finditer(order, shape)]
            if not moves or _is_a_remark(line, moves, way, puzzle.rings):
                continue
            start, end = moves[0].start(), moves[-1].end()
            outer, tokens = (shape[:start], shape[end:])[::way][0][::way], line.tokens[::way]
            if shape.count("n", start, end) > len(moves):
                # Its moves have numbers between them, so one beside the outermost stays too.
                outer = outer[: max(map(outer.rfind, "w:")) + 1]
            aside = Line("", tokens[: len(outer)][::way])
            # Words that come up again and again, or on each line, are part of the moves.
            is_rare = any(uses[word.text] < max(2, total / 3) for word in aside.all("w"))
            is_negated = way > 0 and outer.endswith("?")
            if is_rare and outlines[re.sub("w+", "w", shape)] < 3 and not is_negated:
                line = Line(line.plain, tokens[len(outer) :][::way])
                reading.lines = reading.lines.updated({at: line})
                refuse_a_slip(reading, at, aside, position)
                reading.leave_out("remark", at, aside.tokens)
            ends[at] = line
            break
    return ends


def _is_a_remark(line: Line, moves: list[re.Match[str]], way: int, rings: int) -> bool:
    """A line is no part of the list if words stand between its one or two moves and the rest."""
    start, end = moves[0].start(), moves[-1].end()
    outer, inner = (part.count("w") for part in (line.shape[:start], line.shape[end:])[::way])
    ring = sum(token.value for token in line.tokens[start:end])
    if len(moves) == 1 and 12 != ring >= rings:
        # A title or a closing remark may well speak of the last ring.
        return bool(inner or (outer and (ring > rings or re.search(AIMS, line.plain))))
    return len(moves) < 3 and inner > 1 and (way < 0 or outer > 0)


def refuse_a_slip(reading: Reading, at: int, aside: Line, position: int) -> None:
    """What is nearly a move, of a ring that is free at this end of the puzzle, may be one."""
    lines, numbers = reading.lines.having("dv").distinct, aside.all("n")
    free = (ring for ring in range(1, reading.puzzle.rings + 1) if is_free(position, ring))
    if {BOTH, *free}.isdisjoint(number.value for number in numbers):
        return
    known = {token for line in lines for token in line.all("dvw")}
    words = [word for word in aside.all("w") if word not in known]
    # A Chinese character beside a figure may be a slip for any other. In 张三 it is a name.
    is_terse = len(words) <= len(numbers) and re.search(r"\d", reading.quote(at, aside.tokens))
    blurred = partial(re.sub, "[一-龥]" if is_terse else "$^", "?")
    ways = {blurred(way.text): way for way in known if way.direction and len(words) < 3}
    near = {word: get_close_matches(blurred(word.text), ways, 1, 0.5) for word in words}
    mended = Line("", [ways[near[t][0]] if near.get(t) else t for t in aside.tokens])
    order, *orders = (re.sub("[^ndv:]", "", line.shape)[:2] for line in (mended, *lines))
    is_a_step = "s" in aside.shape and reading.lines.count("s")
    is_named = numbers[-1].is_named and (mended.is_directed or len(words) < 2)
    if is_a_step or is_named or (order in orders and known.intersection(mended.all("dv"))):
        raise reading.refusal("move or remark", at, aside.tokens)
