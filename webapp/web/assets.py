"""The static files, read once and served under a fingerprint of the whole release."""

import base64
import hashlib
import inspect
import json
import os
import re
from functools import cache
from pathlib import Path

import rjsmin
from flask import Blueprint, Response, abort, url_for

from webapp.puzzle import methods
from webapp.web import scripts

_PACKAGE = Path(__file__).parent.parent
# A wheel holds the two folders inside the package, a checkout beside it.
_HOME = _PACKAGE if (_PACKAGE / "static").is_dir() else _PACKAGE.parent
STATIC = _HOME / "static"
TEMPLATES = _HOME / "templates"

_SCRIPTS = ("js/main.js", "js/about.js", "js/unpack.js")
# Each kind of page gets its styles in one file, in this order.
_STYLES = {
    "player.css": ("base", "widgets", "layout", "components/*", "lessons/*", "tools/*"),
    "page.css": ("base", "widgets", "pages/prose"),
    "handouts.css": ("base", "widgets", "pages/prose", "pages/handouts"),
    "sheets.css": ("pages/paper", "pages/sheets"),
    "plan.css": ("pages/paper", "pages/plan"),
}
_STYLE_COMMENT_OR_INDENT = re.compile(r" */\*.*?\*/\n?|^ +", re.DOTALL | re.MULTILINE)
# Not from `mimetypes`: the Windows registry often calls .js text/plain, which breaks modules.
_TYPES = {".js": "text/javascript", ".css": "text/css"}

blueprint = Blueprint("assets", __name__)


def files() -> list[Path]:
    """The code and all that it reads; not what Python or an editor leaves beside them."""
    found = {path for folder in (_PACKAGE, STATIC, TEMPLATES) for path in folder.rglob("[!.]*")}
    return sorted(path for path in found if path.is_file() and "__pycache__" not in path.parts)


def script_sources() -> dict[str, str]:
    """The text of each module and JSON file, by its path below static/."""
    texts = {
        path.relative_to(STATIC).as_posix(): path.read_text(encoding="utf-8")
        for path in STATIC.glob("js/**/[!.]*.js*")
    }
    return {**texts, "js/lessons/shared/listings.json": json.dumps(_listings())}


def _listings() -> dict[str, str]:
    """The code that the lessons show: the recursive programs, and two of the library's methods."""
    return {
        "python": (STATIC / "programs/recursion.py").read_text(encoding="utf-8"),
        "c": (STATIC / "programs/recursion.c").read_text(encoding="utf-8"),
        "count_one_two": inspect.getsource(methods.count_one_two),
        "gray_code": inspect.getsource(methods.gray_code),
    }


def _styles(patterns: tuple[str, ...]) -> str:
    paths = [path for pattern in patterns for path in sorted(STATIC.glob(f"css/{pattern}.css"))]
    text = "\n".join(path.read_text(encoding="utf-8") for path in paths)
    return _STYLE_COMMENT_OR_INDENT.sub("", text)


def is_developing() -> bool:
    return os.environ.get("NINE_RINGS_DEVELOP") == "1"


def _script(entry: str, sources: dict[str, str]) -> str:
    """Comments and spaces are left out, except for someone who may want to read it."""
    joined = scripts.join(entry, sources)
    return joined if is_developing() else rjsmin.jsmin(joined)


@cache
def served() -> dict[str, str]:
    """The text of each script and style sheet that a page can ask for."""
    sources = script_sources()
    return {
        **{entry: _script(entry, sources) for entry in _SCRIPTS},
        **{name: _styles(patterns) for name, patterns in _STYLES.items()},
    }


@cache
def release() -> str:
    """Changes whenever any answer might, so that no cache can mix two releases."""
    digest = hashlib.sha256()
    for path in files():
        digest.update(path.relative_to(_HOME).as_posix().encode() + path.read_bytes())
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


@blueprint.get("/static/preview.jpg")
def preview() -> Response:
    """The picture for a link in a chat. Its address has no fingerprint, since chats keep it."""
    response = Response((STATIC / "preview.jpg").read_bytes(), mimetype="image/jpeg")
    response.headers["Cache-Control"] = "public, max-age=86400"
    return response
