"""What the stages hand on to one another."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from webapp.checker.lines import Line, Lines, Token
from webapp.checker.refusals import UnreadableError, reasons
from webapp.checker.spelling import as_written
from webapp.i18n import _
from webapp.puzzle.rules import Direction, Puzzle
from webapp.user_text import shortened

LONGEST_QUOTE = 80
Form = Literal["directed", "integers", "states", "bare", "digits", "chain"]
Unchecked = Literal["remark", "column", "step", "position"]
Quotable = str | Sequence[Token]


class WrittenMove(NamedTuple):
    """A move need not be legal. In a chain of positions it may change any rings, or none."""

    rings: tuple[int, ...]
    direction: Direction | None = None
    # Whether it was written as 12 or 21, which could mean rings 1 and 2.
    may_be_pair: bool = False


def could_be_one_move(change: int) -> bool:
    """Whether the rings in which two positions differ are a single ring, or rings 1 and 2."""
    return change.bit_count() == 1 or change == 0b11


@dataclass
class Reading:
    puzzle: Puzzle
    # The number of the line at each place. Each object in JSON has a place, however it is laid out.
    line_numbers: Sequence[int]
    written: Sequence[str] = ()
    # The numbers of the lines whose step is known to be one more than the step above.
    in_step: set[int] = field(default_factory=set)
    form: Form = "bare"
    is_table: bool = False
    # The lines of the list, and the others.
    lines: Lines = field(default_factory=Lines)
    passed_over: Lines = field(default_factory=Lines)
    # The moves, and the place of each. A chain also keeps the positions that they came from.
    moves: list[WrittenMove] = field(default_factory=list)
    places: list[int] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)
    # What could matter but was not checked, as the place and the text of each.
    left_out: dict[Unchecked, list[tuple[int, Quotable]]] = field(default_factory=dict)

    def rewrite(self, part: Lines, change: Callable[[Line], Iterable[Token]]) -> None:
        """Give the lines of `part` the tokens that `change` makes of them."""
        self.lines = self.lines.updated(part.rewritten(change))

    def leave_out(self, kind: Unchecked, at: int, what: Quotable) -> None:
        self.left_out.setdefault(kind, []).append((at, what))

    def refusal(self, cause: str, at: int, what: Quotable = ()) -> UnreadableError:
        """It names what is at fault, by default the whole line, or the unknown words in that."""
        what = what or (self.lines | self.passed_over)[at].tokens
        shape = "" if isinstance(what, str) else Line("", what).shape
        if words := re.search(r"\?", shape) or re.search("w+", shape):
            what = what[slice(*words.span())]
        why = reasons()[cause] % {"word": self.quote(at, what, 30), "rings": self.puzzle.rings}
        line, quote = self.line_numbers[at], self.quote(at, self.text_at(at))
        message = _("In the text, line %(line)s, “%(quote)s”: %(why)s")
        return UnreadableError(message % {"line": line, "quote": quote, "why": why})

    def quote(self, at: int, what: Quotable, most: int = LONGEST_QUOTE) -> str:
        if not isinstance(what, str):
            what = as_written(self.text_at(at), " ".join([t.text for t in what]).strip(" ,.:–"))
        return shortened(what.strip(), most)

    def text_at(self, at: int) -> str:
        return self.written[self.line_numbers[at] - 1].strip()
