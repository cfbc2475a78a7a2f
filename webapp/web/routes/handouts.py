"""Handouts. Their QR codes depend on the host, so unlike the other pages they are not cached."""

from collections.abc import Mapping

from flask import Blueprint, render_template, request

from webapp.paper import handouts
from webapp.parameters import BadParameter, Parameters
from webapp.web import limits, links, sharing

blueprint = Blueprint("handouts", __name__)


@blueprint.get("/handouts")
def index() -> str:
    """The list of handouts. It takes the player's link, to offer a worksheet on that puzzle."""
    return _list_of_handouts(links.read_link(request.args.items(multi=True)), {})


def _list_of_handouts(link: links.Link, typed: Mapping[str, str], problem: str = "") -> str:
    return render_template(
        "handouts.html",
        link=link,
        theme=link.theme,
        home=sharing.home(),
        choice={**handouts.ClassSet()._asdict(), **typed},
        limits=handouts.LIMITS,
        problem=problem,
    )


@blueprint.get("/discovery")
def discovery() -> str:
    Parameters.from_query()
    limits.wait_for_turn()
    home = sharing.home()
    return render_template("paper/discovery.html", home=home, **handouts.discovery(home))


@blueprint.get("/class-set")
def class_set() -> str | tuple[str, int]:
    try:
        choice = handouts.read_class_set(Parameters.from_query(more_names=handouts.LIMITS))
    except BadParameter as bad:
        # The teacher gets the form back as they filled it in, and not a page about links.
        return _list_of_handouts(links.read_link([]), request.args, str(bad.description)), 400
    limits.wait_for_turn()
    home = sharing.home()
    return render_template(
        "paper/class-set.html",
        home=home,
        choice=choice,
        limits=handouts.LIMITS,
        moves=handouts.MOVES,
        sheets=handouts.class_set(choice, home),
    )
