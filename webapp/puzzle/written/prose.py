"""Telling a title or a remark, which is passed over, from a move that cannot be read."""

import re
from typing import Literal

from webapp.puzzle.rules import MAX_RINGS
from webapp.puzzle.written.numbering import Row
from webapp.puzzle.written.phrases import BOTH, Phrases
from webapp.puzzle.written.problems import UnreadableError
from webapp.puzzle.written.vocabulary import DIRECTION_RANKS

Place = Literal["before", "among", "after"]

_PLAIN_DIRECTIONS = {word for words in DIRECTION_RANKS[0].values() for word in words}
_COMMENT = re.compile(r"//.*|#(?![0-9#]).*")
_NAMED_RING = re.compile(r"ring ?[0-9]|第 ?\w{1,3} ?个?环")
_RINGS = re.compile("rings|环")
_MISTYPED = re.compile("[+-]?[a-z?]")
_DIGIT = re.compile("[0-9]")
_BROKEN_POSITION = re.compile("[01]{2}[^01 ][01]|[01][^01 ][01]{2}|[01]{4}")


def without_comments(text: str) -> str:
    return _COMMENT.sub("", text)


def moves_only(rows: list[Row], phrases: Phrases) -> list[Row]:
    """The rows that hold moves or positions. Any other that looks like a move is refused."""
    rows = [
        _without_caption(row, phrases) if ":" in row.text else row
        for row in rows
        if row.phrase.shape and not _is_heading(row)
    ]
    readable = [index for index, row in enumerate(rows) if not row.phrase.is_prose]
    if len(readable) > 1 and _is_bare_title(rows[readable[0]], rows[readable[1]]):
        del readable[0]
    kept = [rows[index] for index in readable]
    first, last = (readable[0], readable[-1]) if readable else (len(rows), len(rows))
    is_chain = bool(kept) and all("r" not in row.phrase.shape for row in kept)
    for index, row in enumerate(rows):
        if row.phrase.is_prose:
            place: Place = "before" if index < first else "among" if index < last else "after"
            if _looks_like_a_move(row, place, phrases.rings) or (
                is_chain and _looks_like_a_position(row, place, kept[-1])
            ):
                raise UnreadableError("unknown_words", row.line)
    return kept


def _is_heading(row: Row) -> bool:
    """A row like "Take off ring 9:" names the goal of those below it. A lone arrow joins two."""
    if row.text.strip() in ("↓", "⬇"):
        return True
    shape = row.phrase.shape
    return row.text.rstrip(" *").endswith(":") and shape.count("r") <= 1 and "b" not in shape


def _without_caption(row: Row, phrases: Phrases) -> Row:
    """Read "My answer for 5 rings: -1 -3 +1" from the colon on."""
    if row.phrase.shape.count("r") + row.phrase.shape.count("b") < 2:
        return row
    before, _colon, after = row.text.partition(":")
    caption = phrases[before]
    if not caption.shape:
        return row
    rest = phrases[after]
    is_list = not rest.is_prose and (rest.shape.count("d") >= 2 or len(rest.shape) >= 3)
    if is_list and caption.shape in ("dr", "rd") and "d" in rest.shape and ":" not in after:
        # Either a heading on the same line as its moves, or itself the first of them.
        raise UnreadableError("unknown_words", row.line)
    if is_list and caption.is_prose and not set("rv") & set(caption.shape):
        return Row(row.line, after, rest, row.numbered)
    return row


def _is_bare_title(row: Row, following: Row) -> bool:
    """A title such as "Take off" is made only of words that the reader knows."""
    if row.numbered or row.phrase.shape.strip("d") or row.text.strip() in _PLAIN_DIRECTIONS:
        return False
    return row.phrase.has_words and (
        following.phrase.is_paired or ("d" not in following.phrase.shape and '"' not in row.text)
    )


def _looks_like_a_move(row: Row, place: Place, rings: int) -> bool:
    """The benefit of the doubt is greatest above the list, and least inside it."""
    shape, values = row.phrase.shape, row.phrase.values
    numbers = [value for letter, value in zip(shape, values, strict=True) if letter == "r"]
    # A lone Chinese numeral is as likely to be part of a name or a common word.
    written = numbers if _DIGIT.search(row.text) else []
    if row.numbered or _NAMED_RING.search(row.text) or ("d" in shape and "v" in shape):
        return True
    if re.search("dr|rd", shape) and any(_is_at_most(each, MAX_RINGS) for each in numbers):
        return True
    if place == "among":
        return bool(set(shape) & set("drv")) or _MISTYPED.fullmatch(row.text) is not None
    if place == "after":
        is_cut_short = shape == "dw" or (shape in ("dc", "cd") and _RINGS.search(row.text))
        return bool(is_cut_short) or any(_is_at_most(each, MAX_RINGS) for each in written)
    likely = sum(_is_at_most(each, rings) or each == "12" for each in written)
    is_short = re.fullmatch("w{1,2}r|rw{1,2}|rwr|rrw", shape) is not None
    return likely >= 3 or (likely > 0 and (is_short or "d" in shape))


def _looks_like_a_position(row: Row, place: Place, last: Row) -> bool:
    shape, values = row.phrase.shape, row.phrase.values
    if place == "before":
        return shape[0] == "b" and shape.count("b") > 1
    if place == "after" and shape.count("b") == 1:
        return values[shape.index("b")] != last.phrase.values[-1]
    return "b" in shape or ("c" not in shape and _BROKEN_POSITION.search(row.text) is not None)


def _is_at_most(number: str, most: int) -> bool:
    return number == BOTH or (len(number) <= 3 and int(number) <= most)
