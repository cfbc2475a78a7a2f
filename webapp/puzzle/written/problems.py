"""Why a text cannot be read, as data, so that the caller can say it in any language."""

from typing import Literal

Cause = Literal[
    "no_moves",
    "unknown_words",
    "no_direction",
    "no_ring",
    "not_a_position",
    "run_together",
    "steps_or_rings",
    "loose_numbers",
    "repeated_column",
    "ring_or_pair",
]


class UnreadableError(ValueError):
    """`line` counts from 1. `fragment` is the part of it to blame, or empty for all of it."""

    def __init__(self, cause: Cause, line: int, fragment: str = "") -> None:
        super().__init__(cause, line, fragment)
        self.cause, self.line, self.fragment = cause, line, fragment
