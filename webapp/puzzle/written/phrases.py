"""A row of text as a *shape*, with one letter for each thing in it that matters.

d  a direction      r  a ring or the pair      b  a position in bits
c  a count, such as "21 moves"                 w  an unknown word      v  a ring left vague
"""

import re
from dataclasses import dataclass
from functools import cached_property

from webapp.puzzle.written.spelling import CHINESE_NUMERALS, digits_of
from webapp.puzzle.written.tokens import DIRECTIONS, NUMBER, WORD_KINDS, tokens_of

BOTH = "1&2"

_ARROWS = "".join(word for word in DIRECTIONS if not word.isalpha())
_BULLET = re.compile(rf"[^\w+\-{_ARROWS}]*+")
_CHECKPOINT = re.compile(rf"(?<=[0-9环{CHINESE_NUMERALS}])[ \t]?\((?:剩余?|余)?[0-9][0-9 ,、]*+\)")
_NUMBER = re.compile(NUMBER)
_SWAPPED = str.maketrans("dr", "rd")
_NAMED_AS_RING = re.compile(r'(?:ring ?|第 ?|rings?": ?\[?|[+-])(?:12|21)|0b')
_TWELVE_IN_WORDS = re.compile("十二|二十一|twelve")
_TALLY = re.compile("moves|steps|步")

_SURE_SIGN = re.compile(r"\+|(?<![\w-])-[0-9]|[0-9][ \t,]?-$")
_SPACED_PLUS = re.compile(r"\+(?:[ \t,][0-9]|(?:(?<=[0-9]\+)|(?<=[0-9][ \t,]\+))(?![0-9+]))")
_TIGHT_MINUS = re.compile(r"-(?<!\S-)[0-9]")
_SIGNS_RUN_TOGETHER = re.compile(r"[+-][0-9]++(?:-[0-9]|\+(?!2)[0-9])|\A[+-]1\+2\s*+\Z")
# Standing apart from other moves, "-1+2" is the pair: as two moves it could never be legal.
_PAIR_IN_SIGNS = re.compile(
    r"(?<![^ \t,;\"'])(?:([+-]?)1\+2|([+-])\(1[,+] ?2\))(?![^ \t,;\"'])"
    r"|(?<![^ \t\"'])([+-])1,2(?![^ \t\"'])"
)


@dataclass(eq=False)
class Phrase:
    shape: str
    # One for each letter of the shape: "on" or "off", digits or BOTH, or the word itself.
    values: tuple[str, ...]
    has_words: bool
    has_checkpoint: bool
    text: str

    def __post_init__(self) -> None:
        shape = self.shape
        self.is_prose = shape.strip("drb") != ""
        # Each ring has a direction beside it, and each direction a ring.
        halves = shape.replace("b", "")
        self.is_paired = (
            halves != "" and not self.is_prose and halves[::2].translate(_SWAPPED) == halves[1::2]
        )
        # As a program prints signed numbers: a minus for off, and nothing for on.
        self.may_be_integers = not (
            self.has_words or "on" in self.values or "dd" in shape or shape.endswith("d")
        )
        # It could be all that follows a step number.
        self.stands_alone = self.is_paired or (
            shape != "" and self.may_be_integers and not self.is_prose
        )

    @cached_property
    def names_rings(self) -> bool:
        """Whether 12 and 21 are called rings, and so are not the pair on a toy that has them."""
        return _NAMED_AS_RING.search(self.text) is not None

    @cached_property
    def spells_twelve(self) -> bool:
        """Only in digits can 12 and 21 stand for the pair."""
        return _TWELVE_IN_WORDS.search(self.text) is not None


class Phrases(dict[str, Phrase]):
    """Each row's phrase, worked out once, since a long solution repeats a few rows."""

    def __init__(self, text: str, rings: int) -> None:
        self.rings = rings
        # "- 3" is a bullet, unless the text also has the likes of "+ 1" or "-1".
        self._spaced_signs = _SPACED_PLUS.search(text) is not None or (
            _TIGHT_MINUS.search(text) is not None and "- -" not in text
        )
        self._signs_run_together = _SIGNS_RUN_TOGETHER.search(text) is not None

    def __missing__(self, row: str) -> Phrase:
        phrase = self[row] = self._phrase(row)
        return phrase

    def is_position(self, digits: str) -> bool:
        return len(digits) == self.rings and digits != "1" and not digits.strip("01")

    def _phrase(self, row: str) -> Phrase:
        if self.is_position(alone := row.lstrip()):
            # The rows of a chain never repeat, so they take a short cut.
            return Phrase("b", (alone,), has_words=False, has_checkpoint=False, text=alone)
        text, checkpoints = _CHECKPOINT.subn(" ", row[_end_of(_BULLET, row) :])
        if not self._signs_run_together and _PAIR_IN_SIGNS.search(text):
            text = _PAIR_IN_SIGNS.sub(rf"\1\2\g<3>{BOTH}", text)
        tokens, rank = tokens_of(text)
        signed = rank is None and (self._spaced_signs or _SURE_SIGN.search(text) is not None)
        items = [item for token in tokens if (item := self._item(token, rank, signed))]
        shape = "".join([letter for letter, _value in items])
        values = tuple([value for _letter, value in items])
        if shape.count("r") > 1 and shape.strip("drb") == shape[-1] == "c" and _TALLY.search(text):
            # "… -2 -1 (21 moves)"
            shape, values = shape[:-1], values[:-1]
        return Phrase(shape, values, rank is not None, checkpoints > 0, text)

    def _item(self, token: re.Match[str], rank: int | None, signed: bool) -> tuple[str, str] | None:
        kind, text = token.lastgroup, token[0]
        if kind in ("word", "phrase"):
            kind = WORD_KINDS.get(text)
        match kind:
            case "digits" | "number" | "ordinal":
                if not text.isdecimal():
                    text = digits_of(text[: _end_of(_NUMBER, text)] if kind == "number" else text)
                return "b" if self.is_position(text) else "r", text
            case "sign" if _is_direction(token, signed):
                return "d", "on" if text == "+" else "off"
            case "direction" if DIRECTIONS[text][0] == rank:
                return "d", DIRECTIONS[text][1]
            case "sign" | "direction" | "filler":
                return None
            case "verb" if rank is not None:
                return None
            case "pair":
                return "r", BOTH
            case "bits":
                return "b", text.removeprefix("0b").removesuffix('"').rpartition('"')[2]
            case "vague":
                return "v", text
            case "count":
                return "c", text
        return "w", text


def _end_of(pattern: re.Pattern[str], text: str) -> int:
    match = pattern.match(text)
    return match.end() if match else 0


def _is_direction(token: re.Match[str], signed: bool) -> bool:
    """Whether a plus or a dash gives a direction, and is not a bullet or a separator."""
    text, (start, end) = token.string, token.span()
    following = text[end : end + 2]
    if end - start > 1 or (token[0] == "-" and following.lstrip()[:1] in ("+", "-")):
        return False
    return signed or (following[:1].isdecimal() and text[start - 1 : start] in ("", " ", "\t"))
