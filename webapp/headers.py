"""What every answer carries: validators, cache lifetimes and the content security policy."""

import hashlib

from flask import Flask, Response, request

from webapp import assets
from webapp.i18n import language

# With no frame-ancestors, any site may embed the player.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'self'"
)
_LIFETIMES = {
    "api": "public, max-age=3600",
    # A page names its release's files, so it must be checked each time.
    "pages": "no-cache",
}


def _is_cacheable() -> bool:
    return request.method in ("GET", "HEAD") and request.blueprint in _LIFETIMES


def _validator() -> str:
    """An answer depends on nothing else, so it can be validated without being made."""
    inputs = (assets.release(), language(), request.script_root, request.path, request.query_string)
    return hashlib.sha256(repr(inputs).encode()).hexdigest()[:20]


def _answer_if_unchanged() -> Response | None:
    if _is_cacheable() and request.if_none_match.is_weak(_validator()):
        return Response(status=304)
    return None


def _add_headers(response: Response) -> Response:
    response.headers["X-Content-Type-Options"] = "nosniff"
    if request.blueprint != "assets" or response.status_code != 200:
        response.headers["Content-Security-Policy"] = _POLICY
    if _is_cacheable() and response.status_code in (200, 304):
        response.set_etag(_validator(), weak=True)
        response.headers["Cache-Control"] = _LIFETIMES[str(request.blueprint)]
    response.headers.setdefault("Cache-Control", "no-store")
    if request.blueprint == "pages":
        response.vary.add("Accept-Language")
    return response


def install(app: Flask) -> None:
    app.before_request(_answer_if_unchanged)
    app.after_request(_add_headers)
