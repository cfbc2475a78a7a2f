"""What a chat shows for a link: a title, a description and a picture, as Open Graph has them.

None of them gives a count or a move, since the link may be a question.
"""

from typing import NamedTuple

from flask import request, url_for

from webapp import tours
from webapp.i18n import _
from webapp.web.links import Link


class Preview(NamedTuple):
    title: str
    description: str
    picture: str


def of(link: Link) -> Preview:
    title, description = _words(link)
    # A chat needs a whole address. `request.host` is empty for a name with an underscore.
    host = request.headers.get("Host") or request.host
    picture = f"{request.scheme}://{host}{url_for('assets.preview')}"
    return Preview(title, link.values.get("note", description), picture)


def _words(link: Link) -> tuple[str, str]:
    rings, mode = link.puzzle.rings, link.values.get("mode")
    if "tour" in link.values:
        title = _(tours.installed()[link.values["tour"]]["title"])
        return title, _("The Chinese rings puzzle, explained one step at a time.")
    if mode == "challenge":
        title = _("A challenge: the %(rings)s-ring puzzle", rings=rings)
        return title, _("Can you solve this Chinese rings puzzle with no hints?")
    if mode == "replay":
        title = _("An attempt at the %(rings)s-ring puzzle", rings=rings)
        return title, _("Replay these moves on the Chinese rings puzzle.")
    return (
        _("Nine Rings: the Chinese rings puzzle"),
        _("Watch the whole solution, see why it takes so many moves, and pull the rings yourself."),
    )
