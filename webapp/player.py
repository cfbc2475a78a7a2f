"""What the player's page is given, so that it can draw with no further request."""

from typing import Any

from webapp import assets, encodings, i18n
from webapp.parameters import Parameters
from webapp.puzzle import Solution
from webapp.puzzle.folding import METHODS, default_method

VIEWS = ("toy", "diagram")
THEMES = ("light", "dark", "projector")


def context(parameters: Parameters) -> dict[str, Any]:
    puzzle = parameters.puzzle()
    # A link may ask for a recursion that does not fit its puzzle; the lesson then says so.
    method = parameters.choice("method", METHODS)
    link = {
        "step": str(parameters.number("step", 0, Solution(puzzle).total) or 0),
        "method": method,
        "view": parameters.choice("view", VIEWS),
        "theme": parameters.choice("theme", THEMES),
        "lesson": None,
        "lang": parameters.choice("lang", list(i18n.languages())),
    }
    folded = encodings.folded(puzzle, method if method == "ring" else default_method(puzzle))
    return {
        "theme": link["theme"],
        "stylesheets": ["css/base.css", "css/player.css"],
        "modules": assets.modules_of("js/main.js"),
        "catalogue": i18n.browser_catalogue(i18n.language()),
        "boot": {"link": link, "solutions": [folded], "release": assets.release()},
    }
