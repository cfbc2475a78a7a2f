"""For the Share dialog: a link that other devices can open, and its QR code."""

from urllib.parse import parse_qsl, urlencode

import segno
from flask import Blueprint, Response, current_app, request
from werkzeug.exceptions import BadRequest

from webapp import addresses, player
from webapp.i18n import _
from webapp.parameters import Parameters
from webapp.routes.api import json_response

_LONGEST_LINK = 1500

blueprint = Blueprint("share", __name__)


@blueprint.get("/api/share")
def share() -> Response:
    pairs = parse_qsl(Parameters.from_query().text("query"), keep_blank_values=True)
    player.read_link(Parameters(pairs))
    home = request.url_root
    if addresses.is_loopback(request.host):
        # Looked up each time: a laptop's address changes with the network.
        listening = current_app.config.get("LISTENING")
        home = next(iter(addresses.for_the_class(*listening) if listening else ()), home)
    link = f"{home}?{urlencode(pairs)}"
    if len(link) > _LONGEST_LINK:
        raise BadRequest(_("query makes a link too long for a QR code."))
    qr = segno.make(link, micro=False).svg_data_uri(light="white", omitsize=True)
    loopback = home == request.url_root and addresses.is_loopback(request.host)
    return json_response({"link": link, "qr": qr, "loopback": loopback})
