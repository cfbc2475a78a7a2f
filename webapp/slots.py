"""Slow work is rationed, so that threads are always left for pages and short answers."""

import threading
from collections.abc import Callable
from typing import Literal

from flask import Flask, current_app
from werkzeug.exceptions import ServiceUnavailable

from webapp.i18n import _

Work = Literal["download", "check"]

THREADS = 16
# A download that stalls keeps its thread, and checking a long text keeps the processor.
LIMITS: dict[Work, int] = {"download": 8, "check": 2}
_RETRY_SECONDS = 5


def take(work: Work) -> Callable[[], None]:
    """Take a slot or refuse with 503. Call the result to give the slot back."""
    slots: threading.BoundedSemaphore = current_app.extensions["slots"][work]
    if not slots.acquire(blocking=False):
        message = _("The server is busy with other long requests. Try again in a moment.")
        raise ServiceUnavailable(message, retry_after=_RETRY_SECONDS)
    return slots.release


def install(app: Flask) -> None:
    app.extensions["slots"] = {
        work: threading.BoundedSemaphore(limit) for work, limit in LIMITS.items()
    }
