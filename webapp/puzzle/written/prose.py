"""Telling a title or a remark, which is passed over, from a move that cannot be read."""

import re
from collections import Counter
from collections.abc import Collection
from itertools import islice

from webapp.puzzle.rules import MAX_RINGS
from webapp.puzzle.written.phrases import Phrase, Phrases
from webapp.puzzle.written.problems import UnreadableError
from webapp.puzzle.written.tokens import BOTH, STEP
from webapp.puzzle.written.vocabulary import DIRECTIONS

# The shapes of prose that may be a move gone wrong; n is a number that is unlikely to be a ring.
# The benefit of the doubt is greatest above the list, and least inside it.
_SUSPECT_SHAPES = {
    # Hardly more than a ring, as in "of 3"; a ring and a direction; or three rings.
    "above": re.compile(r"\A(?:w{1,2}r|r[rn]?w|rww|[rn]w++r)\Z|\A(?=.*d).*r|\A(?:[^r]*+r){3}"),
    "among": re.compile("[drnv]"),
    # A ring, or a direction and one word, as in "off x".
    "below": re.compile(r"r|\Adw\Z"),
}
_SUSPECT_ANYWHERE = re.compile(r"d[rn]|[rn]d|\A(?=.*d).*v")
_NAMED_RING = re.compile(r"ring ?[0-9]|第 ?\w{1,3} ?个?环")
# As in "off l" and "-I". Most lists begin with ring 1, so this is no title even if it comes first.
_LETTER_FOR_ONE = re.compile(r"(?<![a-z'’])[li](?![a-z'’])")
# As in "-l" and "put on 3 rings", which may well be a title if it comes first.
_SLIP = re.compile(r"\A[+-]?[a-z?]\Z|(?:off|on|[上下])前? ?[0-9] ?(?:rings|个?环)$")
_BROKEN_POSITION = re.compile("[01]{2}[^01 ][01]|[01][^01 ][01]{2}|[01]{4}")
_LONE_NUMBER = re.compile(r"(?:rings )?\(?[0-9]{1,9}\)?")


def moves_only(rows: dict[int, Phrase], phrases: Phrases) -> dict[int, Phrase]:
    """The rows that hold moves or positions. Any other that looks like a move is refused."""
    kept, prose, directions = {}, {}, []
    for line, row in rows.items():
        if row.shape == "d" and row.text.endswith(":"):
            directions.append(line)
        if ":" in row.text:
            row = _without_heading(line, row, phrases)
        if row.is_prose:
            prose[line] = row
        elif row.shape and row.text not in ("↓", "⬇"):
            kept[line] = row
    _drop_title(kept)
    for end in (min, max):
        if len(kept) > 1:
            _drop_count(kept, end(kept), phrases.rings, is_first=end is min)
    first, last = min(kept, default=max(prose, default=0) + 1), max(kept, default=0)
    inner = [line for line in directions if first < line < last]
    if inner and all(row.is_numbers and row.rings for row in kept.values()):
        # Under "off:" and "on:", the rings would be read without their directions.
        raise UnreadableError("no_ring", inner[0])
    is_chain = bool(kept) and not any("r" in row.shape for row in kept.values())
    for line, row in prose.items():
        place = "above" if line < first else "among" if line < last else "below"
        if _looks_like_a_move(row, place, phrases.rings) or (
            is_chain and _looks_like_a_position(row, place, kept[last].values[-1])
        ):
            raise UnreadableError("unknown_words", line)
    return kept


def _without_heading(line: int, row: Phrase, phrases: Phrases) -> Phrase:
    """Nothing is left of "Take off ring 9:", and only the moves of "My answer: -1 -3 +1"."""
    if row.shape.count("r") <= 1 and "b" not in row.shape:
        return phrases[""] if row.text.rstrip(" *").endswith(":") else row
    before, _colon, after = row.text.partition(":")
    heading = phrases[before]
    if not heading.shape or phrases[after].is_prose or len(phrases[after].shape) < 3:
        return row
    if heading.shape in ("dr", "rd") and "d" in phrases[after].shape and ":" not in after:
        # Either a heading on the same line as its moves, or itself the first of them.
        raise UnreadableError("unknown_words", line)
    is_heading = heading.is_prose and not set("rv") & set(heading.shape)
    return phrases[STEP * heading.is_numbered + after] if is_heading else row


def _drop_title(rows: dict[int, Phrase]) -> None:
    """Titles such as "Take off" and "11111 to 00000" have only words that the reader knows."""
    if len(rows) > 1:
        (line, row), (_line, below) = islice(rows.items(), 2)
        if not row.is_numbered and (_is_start_and_goal(row, below) or _is_aim(row, below)):
            del rows[line]


def _is_start_and_goal(row: Phrase, below: Phrase) -> bool:
    """Two positions that are not the first two of a chain."""
    if row.shape != "bb" or row.values[1] == below.values[0]:
        return False
    start, goal = row.values
    is_far = below.shape[0] == "b" and all(
        (int(goal, 2) ^ int(other, 2)).bit_count() > 2 for other in (start, below.values[0])
    )
    return is_far or "to" in row.text or "到" in row.text


def _is_aim(row: Phrase, below: Phrase) -> bool:
    """A direction that is not half of the first move, as a plain "off" or a JSON field may be."""
    is_plain = row.text in DIRECTIONS and DIRECTIONS[row.text][0] == 0
    if row.shape.strip("d") or not row.has_words or is_plain:
        return False
    return below.is_directed or ("d" not in below.shape and '"' not in row.text)


def _drop_count(rows: dict[int, Phrase], line: int, rings: int, is_first: bool) -> None:
    """Programs print the number of rings alone above the list, or of moves above or below it."""
    if rows[line].shape != "r" or not _LONE_NUMBER.fullmatch(rows[line].text):
        return
    (number,) = rows[line].values
    others = Counter(row for other, row in rows.items() if other != line)
    counts_rings = is_first and number == str(rings)
    if counts_rings or number == str(sum(len(row.rings) * times for row, times in others.items())):
        is_too_high = int(number) > rings and not any(number in row.values for row in others)
        if is_too_high or not _has_place_for_a_ring(others):
            del rows[line]
        elif counts_rings or _stands_out(int(number), others, is_first):
            raise UnreadableError("steps_or_rings", line)


def _stands_out(number: int, others: Counter[Phrase], is_first: bool) -> bool:
    """Lists seldom begin above ring 2, or put only their last ring on a line of its own."""
    is_odd = (is_first and number > 2) or (others.total() == 1 and number > 1)
    return is_odd and all(row.is_numbers for row in others)


def _has_place_for_a_ring(rows: Collection[Phrase]) -> bool:
    """Whether a number by itself could be one of these moves, or the missing half of one."""
    if not all(row.is_whole for row in rows):
        return True
    has_unnumbered = any(row.rings and not row.is_numbered for row in rows)
    return has_unnumbered and all(row.is_numbers for row in rows)


def _looks_like_a_move(row: Phrase, place: str, rings: int) -> bool:
    highest = rings if place == "above" else MAX_RINGS
    shape = "".join(
        "n" if letter == "r" and not _may_be_ring(value, highest) else letter
        for letter, value in zip(row.shape, row.values, strict=True)
    )
    if row.is_numbered or _SUSPECT_ANYWHERE.search(shape) or _SUSPECT_SHAPES[place].search(shape):
        return True
    if shape in ("dw", "wd") and _LETTER_FOR_ONE.search(row.text):
        return True
    return bool(_NAMED_RING.search(row.text) or (place != "above" and _SLIP.search(row.text)))


def _may_be_ring(number: str, highest: int) -> bool:
    """A number in words or Chinese numerals is as likely to be part of a name or a saying."""
    is_low = number.isdecimal() and len(number) <= 3 and int(number) <= highest
    return is_low or number in (BOTH, "12")


def _looks_like_a_position(row: Phrase, place: str, last: str) -> bool:
    if place == "above":
        return row.shape[0] == "b" and bool(set(row.shape[1:]) & set("br"))
    if place == "below" and row.shape.count("b") == 1:
        return last not in row.values
    return "b" in row.shape or ("c" not in row.shape and bool(_BROKEN_POSITION.search(row.text)))
