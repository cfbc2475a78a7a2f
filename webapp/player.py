"""What the player's page is given, so that it can draw with no further request."""

import inspect
from functools import cache
from typing import Any, NamedTuple

from webapp import assets, encodings, i18n
from webapp.parameters import Parameters
from webapp.puzzle import Puzzle, Solution, methods
from webapp.puzzle.folding import METHODS, default_method

VIEWS = ("toy", "diagram")
THEMES = ("light", "dark", "projector")
LESSONS = ("recursion", "gray", "alternate", "counts", "moves")


class Link(NamedTuple):
    """All that a page's address can say. None follows the system, or is the default."""

    puzzle: Puzzle
    step: int
    method: str | None
    view: str | None
    lesson: str | None
    theme: str | None
    lang: str | None
    mirrored: bool
    embedded: bool


def read_link(parameters: Parameters) -> Link:
    puzzle = parameters.puzzle()
    return Link(
        puzzle=puzzle,
        step=parameters.number("step", 0, Solution(puzzle).total) or 0,
        # A link may ask for a recursion that does not fit its puzzle; the lesson then says so.
        method=parameters.choice("method", METHODS),
        view=parameters.choice("view", VIEWS),
        lesson=parameters.choice("lesson", LESSONS),
        theme=parameters.choice("theme", THEMES),
        lang=parameters.choice("lang", list(i18n.languages())),
        mirrored=parameters.choice("mirror", ("0", "1")) == "1",
        embedded=parameters.choice("embed", ("0", "1")) == "1",
    )


def context(link: Link) -> dict[str, Any]:
    settings = ("method", "view", "lesson", "theme", "lang", "mirrored")
    method = "ring" if link.method == "ring" else default_method(link.puzzle)
    return {
        "theme": link.theme,
        "catalogue": i18n.browser_catalogue(i18n.language()),
        "sources": _taught_sources(),
        "boot": {
            "link": {"step": str(link.step), **{name: getattr(link, name) for name in settings}},
            "solutions": [encodings.folded(link.puzzle, method)],
            "release": assets.release(),
            "embedded": link.embedded,
            "offline": False,
        },
    }


@cache
def _taught_sources() -> dict[str, str]:
    return {name: inspect.getsource(getattr(methods, name)) for name in methods.__all__}
