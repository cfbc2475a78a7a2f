"""Finding the list: the run of lines that are alike. What stands around it is passed over."""

import re
from collections import Counter
from itertools import islice

from webapp.checker.asides import cut_asides, refuse_a_slip
from webapp.checker.lines import Line, Lines, Token
from webapp.checker.reading import Form, Reading, could_be_one_move
from webapp.checker.refusals import UnreadableError
from webapp.checker.tokens import is_sign, settle_dashes
from webapp.i18n import _
from webapp.puzzle.rules import Puzzle

_STATEMENT = re.compile(r"\d is (?:now )?o(?:n|ff)\b|[a-z]\(\d")
_WORDS = re.compile("w+")


def find_list(reading: Reading) -> None:
    ends = cut_asides(reading)
    settle_dashes(reading)
    numbered = reading.lines.having("np")
    strange, rare = _strange(numbered)
    named = strange.where(lambda line: _name_length(line, rare))
    rests = named.rewritten(lambda line: line.tokens[_name_length(line, rare) + 1 :])
    familiar = numbered.updated(rests).without(strange.without(ends | named))
    likely = _without_lone_numbers(_without_the_puzzle(familiar, reading.puzzle), reading.is_table)
    reading.form, members = _members(likely)
    if not members:
        if near := numbered.where(lambda line: line.is_directed or len(line.all("np")) > 2):
            raise reading.refusal("move or remark", near.first)
        advice = _("The text has no moves that can be read. Write them like “off 1, off 3, on 1”.")
        raise UnreadableError(advice)
    lines, span = reading.lines.updated(rests), range(members.first, members.last + 1)
    passed_over = {at: line for at, line in lines.items() if at not in span}
    for at, line in lines.without(passed_over).without(familiar).items():
        if "?" in line.shape or line.shape.strip(",:") == "s":
            continue
        if _is_harmless(line, reading.form):
            passed_over[at] = line
        elif not (reading.form == "directed" and line.is_directed and "n" in line.shape):
            raise reading.refusal("move or remark", at)
    for at, line in strange.having("w").without(named | passed_over).items():
        reading.leave_out("remark", at, [word for word in line.tokens if word in rare])
    for at, line in lines.having("#").items():
        if at in span and re.search(r"\d", line.tokens[-1].text):
            reading.leave_out("remark", at, line.tokens[-1].text)
    names = named.rewritten(lambda line: line.tokens[: _name_length(line, rare)])
    reading.lines = lines.without(passed_over)
    reading.passed_over = Lines(sorted((names | passed_over).items()))
    _refuse_doubtful_lines(reading)


def _refuse_doubtful_lines(reading: Reading) -> None:
    rows, puzzle = reading.lines.having("n"), reading.puzzle
    # A call such as take_off(4), or "ring 4 is off", is no move among lines of another sort.
    statements = rows.where(lambda line: _STATEMENT.search(line.plain))
    if doubtful := reading.lines.having("?") or (len(statements) < len(rows) and statements):
        raise reading.refusal("move or remark", doubtful.first)
    if reading.form == "directed":
        # "Take off ring 4" above lines like "off 2" may be a title.
        top, last = rows[rows.first], puzzle.rings
        is_unlike = len(rows.shapes) == 2 and rows.shapes[top.shape] == 1 and len(rows) > 3
        if is_unlike and not reading.left_out and [t.value for t in top.all("nt")] == [last]:
            raise reading.refusal("move or remark", rows.first)
        for way, end, position in ((-1, rows.first, puzzle.start), (1, rows.last, puzzle.goal)):
            for at, line in reading.passed_over.having("n").nearest(end, way).items():
                refuse_a_slip(reading, at, line, position)


def _strange(numbered: Lines) -> tuple[Lines, set[Token]]:
    """The headings and the lines whose words are neither known nor frequent, and those words."""
    often = max(2, len(numbered) / 5)
    words, outlines = Counter[Token](), Counter[str]()
    for line, times in numbered.having("w").distinct.items():
        words.update(line.all("w") * times)
        # Moves may also have a note or a drawing each, in the same place on every line.
        outlines[_WORDS.sub("w", line.shape)] += times * (line.is_directed or line.shape[-1] == "w")
    rare = {word for word, count in words.items() if count < often}
    has_steps = numbered.count("s") > len(numbered) / 2
    # A line that ends in a colon is a heading, unless the moves themselves are written so.
    headings = numbered.having(":").where(lambda line: line.shape.endswith(":"))
    has_headings = 3 * len(headings) <= numbered.count("n") + 1

    def is_strange(line: Line) -> bool:
        is_a_step = has_steps and line.is_directed and line.shape[0] == "s"
        is_usual = is_a_step or outlines[_WORDS.sub("w", line.shape)] >= max(3, often)
        is_heading = has_headings and line.shape.endswith(":")
        return is_heading or not (is_usual or rare.isdisjoint(line.tokens))

    return numbered.having("w:").where(is_strange), rare


def _name_length(line: Line, rare: set[Token]) -> int:
    """How many tokens stand before a colon, if what follows it is clearly moves, or else 0."""
    colon = line.shape.find(":", max(at * (token in rare) for at, token in enumerate(line.tokens)))
    rest = Line("", line.tokens[colon + 1 :])
    return colon if colon > 0 and len(rest.all("np")) >= (2 if rest.is_directed else 3) else 0


def _without_the_puzzle(lines: Lines, puzzle: Puzzle) -> Lines:
    """The start and the goal above a list only state the puzzle, on one line or on two."""
    is_one_move = could_be_one_move(puzzle.start ^ puzzle.goal)
    for top in (Lines(islice(lines.items(), count)) for count in (1, 2)):
        ends = [int(token.text, 2) for line in top.values() for token in line.all("p")]
        if ends == [puzzle.start, puzzle.goal] and not top.count("n"):
            is_the_list = is_one_move and " to " not in top[top.first].plain
            return lines if is_the_list else lines.without(top)
    return lines


def _without_lone_numbers(lines: Lines, is_table: bool) -> Lines:
    """A number alone on its line, where the moves are not, is an echo of the input or a total."""
    lone = lines.where(lambda line: line.shape == "n" and line.plain.strip().isdecimal())
    if not 0 < len(lone) <= 2:
        return lines
    others = lines.without(lone).having("n")
    # Among signed numbers, one to a line, it is a ring that goes on.
    if not others or "dn" in others.shapes:
        return lines
    is_total = len(others) > 2 and lone[lone.last].tokens[0].value == len(others)
    are_dressed = all(line.all("spw") or "ring" in line.plain for line in others.distinct)
    # A run of bare rings may well end with a line that has only one.
    return lines.without(lone if is_total or is_table or are_dressed else {lines.first} & {*lone})


def _members(lines: Lines) -> tuple[Form, Lines]:
    """The form that most lines have, and the lines that may begin or end such a list."""
    numbered = lines.having("n")
    directed = numbered.having("dv")
    ways = directed.count("dv")
    weights = [ways, numbered.count("n") - directed.count("n"), lines.count("p")]
    # Each move may have two positions, so a third of the greatest weight is enough to count.
    has_directed, has_bare, has_placed = (3 * weight > max(weights) for weight in weights)
    used = {(is_sign(way), way.direction) for line in directed.distinct for way in line.all("dv")}
    are_integers = used == {(True, "off")} and numbered.count("n") > ways
    form: Form = "integers" if are_integers else "directed" if has_directed else "bare"

    def is_member(line: Line) -> bool:
        fits = form == "integers" or (has_directed if line.is_directed else has_bare > has_directed)
        return (fits and "n" in line.shape) or (has_placed and "p" in line.shape)

    return form, lines.where(is_member)


def _is_harmless(line: Line, form: Form) -> bool:
    """Whether a line inside the list can be passed over, as a heading or a drawing can."""
    if line.shape.endswith(":"):
        # Over bare rings, "off:" would give them a direction.
        return form != "bare" or "n" in line.shape or not line.is_directed
    if form == "directed" and (line.shape.count("w") > 1 or "t" in line.shape):
        # A sentence with no ring is a remark, but "take off 3 rings" stands for moves.
        return not line.all("ns") and not line.shape.endswith("dt")
    return not line.all("npsdv") or line.plain.strip() in "↓⬇"
