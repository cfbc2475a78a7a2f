"""What the player's page is given, so that it can draw with no further request."""

from collections.abc import Sequence
from typing import Any

from flask import render_template

from webapp import i18n, tours
from webapp.web import assets, links, preloaded, preview
from webapp.web.links import Link


def page(link: Link) -> str:
    tour_names = [link.values["tour"]] if "tour" in link.values else []
    wanted = [preloaded.solution_of(link), *preloaded.solutions_of_tours(tour_names)]
    given = context(link, wanted, tour_names, assets.release())
    return render_template("player.html", preview=preview.of(link), **given)


def context(
    link: Link, wanted: preloaded.Wanted, tour_names: Sequence[str], release: str | None
) -> dict[str, Any]:
    """With no release, the page has no server to ask.

    Whatever has words is given as a function, because the one file calls it in each language.
    """
    return {
        "theme": link.theme,
        "offline": release is None,
        "tours": list(tours.installed().values()),
        "catalogue": lambda: i18n.browser_catalogue(i18n.language()),
        "given_tours": lambda: [tours.for_the_page(name) for name in tour_names],
        "boot": {
            "link": link.query,
            "pools": preloaded.pools(wanted),
            "installed": links.installed(),
            "release": release,
        },
    }
