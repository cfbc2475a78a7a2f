"""For the Share dialog: a link that other devices can open, and its QR code."""

from urllib.parse import parse_qsl, quote

from flask import Blueprint, Response, request
from werkzeug.exceptions import BadRequest

from webapp.i18n import _
from webapp.parameters import Parameters
from webapp.web import limits, links, sharing
from webapp.web.routes.api import json_response

_LONGEST_LINK = 1500

blueprint = Blueprint("share", __name__)


@blueprint.get("/api/share")
def share() -> Response:
    # This refuses a query that is too long. Its own reading is not used: it lowers a note's case.
    Parameters.from_query()
    query = request.args.get("query", "")
    links.read_link(parse_qsl(query, keep_blank_values=True))
    link = f"{sharing.home().url}?{quote(query, safe='%&=+*')}".removesuffix("?")
    if len(link) > _LONGEST_LINK:
        raise BadRequest(_("query makes a link too long for a QR code."))
    limits.wait_for_turn()
    return json_response({"link": link, "qr": sharing.qr_code(link)})
