"""The static files, read once and served under a fingerprint of the whole release."""

import base64
import hashlib
import posixpath
import re
from functools import cache
from pathlib import Path

from flask import Blueprint, Response, abort, url_for

_PACKAGE = Path(__file__).parent
# A wheel holds the two folders inside the package, a checkout beside it.
_HOME = _PACKAGE if (_PACKAGE / "static").is_dir() else _PACKAGE.parent
STATIC = _HOME / "static"
TEMPLATES = _HOME / "templates"

# Not from `mimetypes`: the Windows registry often calls .js text/plain, which breaks modules.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_LEADING_COMMENT = re.compile(r"^ *(?://[^\n]*|/\*.*?\*/)?", re.MULTILINE | re.DOTALL)
_STATIC_IMPORT = re.compile(r'^(?:import|export|\})[^"\n]* from "(\.[^"]+)";$', re.MULTILINE)

blueprint = Blueprint("assets", __name__)


def _lean(source: str) -> str:
    """Comments are a third of the download. Their lines stay, so an error's line is still right."""
    return _LEADING_COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), source)


@cache
def sources() -> dict[str, str]:
    """The text of each static file as it is sent, by its path below static/."""
    return {
        path.relative_to(STATIC).as_posix(): _lean(path.read_text(encoding="utf-8"))
        for path in sorted(STATIC.rglob("*"))
        if path.suffix in _TYPES
    }


@cache
def release() -> str:
    """Changes whenever any answer might, so that no cache can mix two releases."""
    digest = hashlib.sha256(repr(sources()).encode())
    for path in sorted([*_PACKAGE.rglob("*.p[oy]"), *TEMPLATES.rglob("*.*")]):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def resolve(importer: str, specifier: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), specifier))


@cache
def modules_of(*entries: str) -> list[str]:
    """These modules and all that they import at once, for the page to request side by side."""
    found = list(entries)
    for module in found:
        imported = (resolve(module, each) for each in _STATIC_IMPORT.findall(sources()[module]))
        found.extend(each for each in imported if each not in found)
    return found


def data_url(name: str, text: str) -> str:
    return f"data:{_type_of(name)};base64,{base64.b64encode(text.encode()).decode()}"


def _type_of(name: str) -> str:
    return _TYPES[posixpath.splitext(name)[1]]


@blueprint.app_template_global()
def icon_url() -> str:
    return data_url("icon.svg", sources()["icon.svg"])


@blueprint.app_template_global()
def asset(name: str) -> str:
    return url_for("assets.serve", fingerprint=release(), name=name)


@blueprint.get("/static/<fingerprint>/<path:name>")
def serve(fingerprint: str, name: str) -> Response:
    if fingerprint != release() or name not in sources():
        abort(404)
    response = Response(sources()[name], mimetype=_type_of(name))
    response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response
