"""The pages."""

from flask import Blueprint, render_template

from webapp import player
from webapp.parameters import Parameters

blueprint = Blueprint("pages", __name__)


@blueprint.get("/")
def index() -> str:
    return render_template("player.html", **player.context(Parameters.from_query()))
