"""The static files, read once and served under a fingerprint of the whole release."""

import base64
import hashlib
import re
from functools import cache
from pathlib import Path

from flask import Blueprint, Response, abort, url_for

from webapp.linking import link

_PACKAGE = Path(__file__).parent
# A wheel holds the two folders inside the package, a checkout beside it.
_HOME = _PACKAGE if (_PACKAGE / "static").is_dir() else _PACKAGE.parent
STATIC = _HOME / "static"
TEMPLATES = _HOME / "templates"

_SCRIPTS = ("js/main.js", "js/about.js")
# Each kind of page gets its styles in one file.
_STYLES = {
    "player.css": (
        *("base", "player", "controls", "dialogs", "panel"),
        *(f"lessons/{path.stem}" for path in sorted(STATIC.glob("css/lessons/*.css"))),
        *("small", "handheld", "modes"),
    ),
    "page.css": ("base", "page"),
    "worksheet.css": ("worksheet",),
}
# Not from `mimetypes`: the Windows registry often calls .js text/plain, which breaks modules.
_TYPES = {".js": "text/javascript", ".css": "text/css"}
# Indents, and comments that have their lines to themselves, are a third of the download.
_UNNEEDED = re.compile(r"^(?:\s|//[^\n]*|/\*.*?\*/)+", re.MULTILINE | re.DOTALL)

blueprint = Blueprint("assets", __name__)


@cache
def sources() -> dict[str, str]:
    """The text of each file, by its path below static/."""
    return {
        path.relative_to(STATIC).as_posix(): _UNNEEDED.sub("", path.read_text(encoding="utf-8"))
        for path in sorted(STATIC.rglob("*"))
        if path.suffix in _TYPES
    }


@cache
def served() -> dict[str, str]:
    files = {
        name: "".join(sources()[f"css/{sheet}.css"] for sheet in sheets)
        for name, sheets in _STYLES.items()
    }
    for entry in _SCRIPTS:
        files |= link(entry, sources())
    return files


@cache
def release() -> str:
    """Changes whenever any answer might, so that no cache can mix two releases."""
    digest = hashlib.sha256(repr((sources(), icon_url())).encode())
    for path in sorted([*_PACKAGE.rglob("*.p[oy]"), *TEMPLATES.rglob("*.*")]):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def data_url(mimetype: str, content: bytes) -> str:
    return f"data:{mimetype};base64,{base64.b64encode(content).decode()}"


@blueprint.app_template_global()
@cache
def icon_url() -> str:
    """Browsers load the icon anew whenever the address changes, so it is inline, and not SVG."""
    return data_url("image/png", (STATIC / "icon.png").read_bytes())


@blueprint.app_template_global()
def asset(name: str) -> str:
    return url_for("assets.serve", fingerprint=release(), name=name)


@blueprint.get("/static/<fingerprint>/<path:name>")
def serve(fingerprint: str, name: str) -> Response:
    if fingerprint != release() or name not in served():
        abort(404)
    response = Response(served()[name], mimetype=_TYPES[Path(name).suffix])
    response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response
