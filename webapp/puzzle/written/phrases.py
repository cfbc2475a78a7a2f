"""A line of text as a *shape*, with one letter for each thing in it that matters.

d  a direction      r  a ring or the pair      b  a position in bits
c  a count, such as "21 moves"                 w  an unknown word      v  a ring left vague
"""

import re
from dataclasses import dataclass

from webapp.puzzle.written.spelling import CHINESE_NUMERALS
from webapp.puzzle.written.tokens import BOTH, LOOSE_PAIR, STEP, tokens_of
from webapp.puzzle.written.vocabulary import DIRECTIONS, KINDS

_ARROWS = "".join(word for word in DIRECTIONS if not word.isalpha())
_BULLET = re.compile(rf"\A[^\w+\-{_ARROWS}]++")
_RING_END = f"[0-9环{CHINESE_NUMERALS}]"
# The rings still on, in brackets after a move: "下12 (987654)".
CHECKPOINT = re.compile(
    rf"\((?:(?<={_RING_END}.)|(?<={_RING_END}[ \t].))(?:剩余?|余)?[0-9][0-9 ,、]*+\)"
)
# As in "1 3 1 2 (4 moves)".
_CLOSING_TALLY = re.compile(r"\(?(?<![0-9])(?:[0-9]++ (?:moves|steps)|共? ?[0-9]++ ?步)\)?[.。]?$")
_MOVE_CELLS = re.compile(".{1,40}[ \t,]")
_WHOLE_MOVES = re.compile("b*+(?:(?:db*+r|rb*+d)b*+)++")
_SIGNS_BEFORE_RINGS = re.compile("(?:b|d?r)++")

# A dash is also a bullet and a separator. It is a sign in a line that has "-1", "1-" or '-',
# and everywhere in a text that has "+ 1" or "-1".
_MINUS_FOR_SURE = re.compile(r"""-(?:(?<![\w-]-)[0-9]|(?<=[0-9]-)$|(?<=[0-9][ \t,]-)$|["'])""")
_SPACED_PLUS = re.compile(r"\+(?:[ \t,][0-9]|(?:(?<=[0-9]\+)|(?<=[0-9][ \t,]\+))(?![0-9+]))")
_TIGHT_MINUS = re.compile(r"-(?<!\S-)[0-9]")
_SIGNS_RUN_TOGETHER = re.compile(r"[+-][0-9]++(?:-[0-9]|\+(?!2)[0-9])|\A[+-]1\+2\s*+\Z")
# Standing apart from other moves, "-1+2" is the pair: as two moves it could never be legal.
_PAIR_IN_SIGNS = re.compile(
    r"(?<![^ \t,;\"'])(?:([+-]?)1\+2|([+-])\(1[,+] ?2\))(?![^ \t,;\"'])"
    r"|(?<![^ \t\"'])([+-])1,2(?![^ \t\"'])"
)


@dataclass(eq=False, slots=True)
class Phrase:
    text: str
    shape: str
    # One for each letter of the shape: "on" or "off", BOTH, or the number or word as written.
    values: tuple[str, ...]
    # Its directions are words, letters or arrows, and not signs.
    has_words: bool = False

    @property
    def is_numbered(self) -> bool:
        return STEP in self.text

    @property
    def is_prose(self) -> bool:
        return self.shape.strip("drb") != ""

    @property
    def is_directed(self) -> bool:
        """Each ring has a direction beside it, and each direction a ring."""
        return _WHOLE_MOVES.fullmatch(self.shape) is not None

    @property
    def is_numbers(self) -> bool:
        """Only numbers, as a program prints them: some may have a minus, but none a plus."""
        is_plain = not self.has_words and "on" not in self.values
        return is_plain and _SIGNS_BEFORE_RINGS.fullmatch(self.shape) is not None

    @property
    def is_whole(self) -> bool:
        """It could be all that follows a step number."""
        return self.is_directed or self.is_numbers

    @property
    def rings(self) -> list[str]:
        return [self.values[index] for index, letter in enumerate(self.shape) if letter == "r"]


class Phrases(dict[str, Phrase]):
    """Each line's phrase, worked out once, since a long solution repeats a few lines."""

    def __init__(self, text: str, rings: int) -> None:
        self.rings = rings
        self._signs_run_together = _SIGNS_RUN_TOGETHER.search(text) is not None
        self._dashes_are_signs = _SPACED_PLUS.search(text) is not None or (
            _TIGHT_MINUS.search(text) is not None and "- -" not in text
        )

    def __missing__(self, line: str) -> Phrase:
        # Positions never repeat, so one that ends the line is set aside and the rest looked up.
        before, bits = line[: -self.rings].removesuffix("0b"), line[-self.rings :]
        if self.is_position(bits) and not before.strip(f"{STEP} \t"):
            phrase = Phrase(line, "b", (bits,))
        elif self.is_position(bits) and _MOVE_CELLS.fullmatch(before) and self[before].is_directed:
            move = self[before]
            phrase = Phrase(line, move.shape + "b", (*move.values, bits), move.has_words)
        else:
            phrase = self._phrase(line)
        self[line] = phrase
        return phrase

    def is_position(self, digits: str) -> bool:
        return len(digits) == self.rings and digits != "1" and not digits.strip("01")

    def _phrase(self, line: str) -> Phrase:
        text = CHECKPOINT.sub(" ", _BULLET.sub("", line))
        if not self._signs_run_together and ("1+2" in text or "1," in text):
            text = _PAIR_IN_SIGNS.sub(rf"\1\2\g<3>{BOTH}", text)
        tokens = tokens_of(text)
        ranks = (DIRECTIONS[word][0] for _, word in set(tokens) if word in DIRECTIONS)
        rank = min(ranks, default=None)
        if rank is not None and LOOSE_PAIR.search(text):
            tokens = tokens_of(LOOSE_PAIR.sub(BOTH, text))
        is_signed = rank is None and self._has_signs(text)
        meanings = {token: self._meaning(*token, rank, is_signed) for token in set(tokens)}
        items = [item for item in map(meanings.__getitem__, tokens) if item[0]]
        shape = "".join([letter for letter, _value in items])
        if shape.count("r") > 1 and shape.strip("drb") == "c" and _CLOSING_TALLY.search(text):
            shape = shape.removesuffix("c")
        values = tuple([value for _letter, value in items[: len(shape)]])
        return Phrase(line, shape, values, has_words=rank is not None)

    def _has_signs(self, text: str) -> bool:
        return "+" in text or self._dashes_are_signs or bool(_MINUS_FOR_SURE.search(text))

    def _meaning(
        self, kind: str | None, text: str, rank: int | None, is_signed: bool
    ) -> tuple[str, str]:
        """A token's letter, which is empty if it does not matter, and its value."""
        match KINDS.get(text, kind) if kind in ("word", "phrase") else kind:
            case "digits" | "number" | "ordinal":
                return "b" if self.is_position(text) else "r", text
            case "sign" if not is_signed:
                return "", text
            case "sign" | "tight_sign":
                return "d", "on" if text == "+" else "off"
            case "direction":
                return "d" if DIRECTIONS[text][0] == rank else "", DIRECTIONS[text][1]
            case "filler" | "ending":
                return "", text
            case "verb":
                return "w" if rank is None else "", text
            case "pair":
                return "r", BOTH
            case "bits":
                return "b", text.removeprefix("0b").removesuffix('"').rpartition('"')[2]
            case "vague":
                return "v", text
        return "c" if kind == "count" else "w", text
