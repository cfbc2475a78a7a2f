"""Nine Rings. The public names are `create_app`, `show` and the `webapp.puzzle` library."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

    from webapp.notebook import Player
    from webapp.puzzle import Move, Puzzle

__all__ = ["create_app", "show"]
# A clone that has been updated still has the old number in its installed metadata.
__version__ = "2.0.0"


def create_app() -> "Flask":
    """Build the WSGI application."""
    # Imported here so that `webapp.puzzle` can be used without loading Flask.
    from webapp.web.app import build_app

    return build_app()


def show(
    puzzle: "Puzzle", moves: "str | Iterable[int | Move] | None" = None, **link: object
) -> "Player":
    """The live player for a notebook cell: the shortest solution, or these moves to their fault.

    `link` takes the page's link parameters, such as `step=7` or `lesson="gray"`.
    """
    from webapp.notebook import player_of

    return player_of(puzzle, moves, link)
