"""Lines of tokens. A long list repeats a few lines, so work is done once for each distinct one.

The kind of a token is one character, so the shape of a line is a string that a pattern can match.

    n  a number: 3, ring 3, 1&2          v  a verb: take, remove
    p  a position: 11010                 d  any other direction: off, ↓, -
    s  a step: Step 3, 3.                ?  a word for moves not written out: repeat, undo
    c  a checkpoint: (542)               w  a word that the reader does not know
    t  a tally: 21 moves, Homework 3     #  a comment
    ,  a break between moves             :  the end of a label
"""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

from webapp.puzzle.rules import Direction

# The value of a number that names rings 1 and 2 together.
BOTH = -1
# So many rows are enough to show what a column is. No toy has this many rings.
SAMPLE = 200


class Token(NamedTuple):
    kind: str
    text: str
    value: int = 0
    direction: Direction | None = None
    # Whether a word or a header says that this number is a ring.
    is_named: bool = False


class Line:
    """It never changes, so one object stands for every line that has its plain spelling."""

    __slots__ = ("is_directed", "plain", "shape", "tokens")

    def __init__(self, plain: str, tokens: Iterable[Token] = ()) -> None:
        self.plain, self.tokens = plain, tuple(tokens)
        self.shape = "".join([token.kind for token in self.tokens])
        self.is_directed = "d" in self.shape or "v" in self.shape

    def all(self, kinds: str) -> list[Token]:
        return [token for token in self.tokens if token.kind in kinds]


class Lines(dict[int, Line]):
    """Lines by their places in the text, in order. A change makes new Lines."""

    @cached_property
    def distinct(self) -> Counter[Line]:
        return Counter(self.values())

    @cached_property
    def shapes(self) -> Counter[str]:
        return Counter([line.shape for line in self.values()])

    @property
    def first(self) -> int:
        return next(iter(self))

    @property
    def last(self) -> int:
        return next(reversed(self))

    def count(self, kinds: str) -> int:
        return sum(shape.count(kind) * n for shape, n in self.shapes.items() for kind in kinds)

    def where(self, test: Callable[[Line], object]) -> "Lines":
        passing = set(filter(test, self.distinct))
        if len(passing) == len(self.distinct):
            return self
        return Lines({at: line for at, line in self.items() if line in passing} if passing else {})

    def having(self, kinds: str) -> "Lines":
        shapes = {shape for shape in self.shapes if any(kind in shape for kind in kinds)}
        return self if shapes == self.shapes.keys() else self.where(lambda it: it.shape in shapes)

    def nearest(self, at: int, way: int) -> "Lines":
        """The nearest line below a place if `way` is 1, or above it if `way` is -1."""
        return Lines([each for each in self.items() if (each[0] - at) * way > 0][::way][:1])

    def without(self, places: Iterable[int]) -> "Lines":
        unwanted = set(places)
        return Lines({at: self[at] for at in self if at not in unwanted}) if unwanted else self

    def rewritten(self, change: Callable[[Line], Iterable[Token]]) -> "Lines":
        changed = {line: Line(line.plain, change(line)) for line in self.distinct}
        return Lines({at: changed[line] for at, line in self.items()})

    def updated(self, changes: dict[int, Line]) -> "Lines":
        return Lines(self | changes) if changes else self
