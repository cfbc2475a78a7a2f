"""Presents the Flask application to uvicorn, which speaks ASGI rather than WSGI.

A thread is used only while Flask makes an answer. All waiting for the network happens on the event
loop, so an idle connection, a slow upload or an unread download holds up nobody, and needs no limit
or timeout. The ready-made adapters keep a thread for as long as a download lasts, and go on
making it after its reader has left.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from urllib.parse import unquote
from wsgiref.types import WSGIEnvironment

from flask import Flask
from werkzeug import Response

from webapp.web.limits import THREADS
from webapp.web.routes.check import MAX_BODY_BYTES

_LARGEST_BODY_IN_MEMORY = 2**20

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class _Answer(Response):
    # A 304 has no Content-Type, and a cache would copy one that was added onto its stored page.
    default_mimetype = None


def as_asgi(app: Flask) -> Callable[[Message, Receive, Send], Awaitable[None]]:
    threads = ThreadPoolExecutor(THREADS)

    async def answer(scope: Message, receive: Receive, send: Send) -> None:
        with SpooledTemporaryFile(_LARGEST_BODY_IN_MEMORY) as body:
            if await _receive_body(receive, body):
                made = threads.submit(_Answer.from_app, app, _environ(scope, body))
                with await asyncio.wrap_future(made) as response:
                    await _send_response(response, receive, send)

    return answer


async def _receive_body(receive: Receive, body: IO[bytes]) -> bool:
    """False if the client leaves. Of a body that is too long, only enough to be refused is kept."""
    while (message := await receive())["type"] == "http.request":
        body.write(message["body"])
        if not message["more_body"] or body.tell() > MAX_BODY_BYTES:
            return True
    return False


def _environ(scope: Message, body: IO[bytes]) -> WSGIEnvironment:
    """The request in WSGI's terms, as PEP 3333 lists them."""
    length = body.tell()
    body.seek(0)
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote(scope["raw_path"], "latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "CONTENT_LENGTH": str(length),
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": body,
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": False,
        "wsgi.run_once": False,
    }
    for name, value in scope["headers"]:
        # The body has arrived whole, so how it was sent no longer applies.
        if name not in (b"content-length", b"transfer-encoding"):
            key = name.decode().upper().replace("-", "_")
            key = key if key == "CONTENT_TYPE" else f"HTTP_{key}"
            earlier = f"{environ[key]}," if key in environ else ""
            environ[key] = earlier + value.decode("latin-1")
    return environ


async def _send_response(response: Response, receive: Receive, send: Send) -> None:
    headers = [(name.encode(), value.encode("latin-1")) for name, value in response.headers]
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    # After the request, all that can be received is the news that the client has left.
    client_left = asyncio.ensure_future(receive())
    # Only the move streams have several chunks, and each takes about a millisecond to make.
    for chunk in response.iter_encoded():
        await send({"type": "http.response.body", "body": chunk, "more_body": True})
        # A client that keeps up never makes `send` wait, so let the others go in between.
        await asyncio.sleep(0)
        if client_left.done() and client_left.result()["type"] == "http.disconnect":
            return
    await send({"type": "http.response.body"})
