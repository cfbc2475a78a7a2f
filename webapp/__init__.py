"""Nine Rings. The public names are `create_app` and the `webapp.puzzle` library."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["create_app"]


def create_app() -> "Flask":
    """Build the WSGI application."""
    # Imported here so that `webapp.puzzle` can be used without loading Flask.
    from webapp.app import build_app

    return build_app()
