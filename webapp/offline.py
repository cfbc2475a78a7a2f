"""The player as one file: the live page's own modules, and every solution that it can offer."""

from dataclasses import replace
from functools import cache
from typing import Any

from webapp import assets, encodings, linking, player
from webapp.puzzle import Puzzle
from webapp.puzzle.folding import default_method
from webapp.puzzle.path import distance_of
from webapp.puzzle.rules import COUNTINGS, all_on, only


def context(link: player.Link) -> dict[str, Any]:
    page = player.context(link._replace(embedded=False))
    page["boot"]["offline"] = True
    page["boot"]["solutions"] += [
        encodings.folded(puzzle, method)
        for puzzle in _within_reach(link.puzzle)
        for method in sorted({default_method(puzzle), "ring"})
    ]
    return {
        **page,
        "needs_server": "hidden",
        "styles": assets.served()["player.css"],
        "imports": _import_map(),
    }


def _within_reach(puzzle: Puzzle) -> list[Puzzle]:
    """The puzzle, the whole chain, and the walks that begin with the other move; each both ways."""
    rings = puzzle.rings
    routes = [(puzzle.start, puzzle.goal), (all_on(rings), 0)]
    for ends in tuple(routes):
        near, far = sorted(ends, key=distance_of)
        routes += [(near, 0), (far, only(rings))]
    puzzles = [
        replace(puzzle, start=start, goal=goal, counting=counting)
        for route in routes
        for start, goal in (route, route[::-1])
        for counting in COUNTINGS
    ]
    return list(dict.fromkeys(puzzles))


@cache
def _import_map() -> dict[str, str]:
    """A page on file:// may not import files, but it may import data: URLs by name."""
    scripts = linking.link("js/main.js", assets.sources(), address=lambda _script, other: other)
    return {
        name: assets.data_url("text/javascript", script.encode())
        for name, script in scripts.items()
    }
