"""Listening on a port, with waitress set up for a classroom."""

import contextlib
import errno
import socket
import sys

from flask import Flask
from waitress.server import BaseWSGIServer, MultiSocketServer, create_server

from webapp.routes.api import BUFFERED_BYTES
from webapp.routes.check import MAX_BODY_BYTES
from webapp.slots import THREADS

DEFAULT_PORT = 8000
_PORTS_TO_TRY = 50
_CONNECTIONS = 500
_STALL_MILLISECONDS = 60_000


def listen(host: str, port: int | None) -> socket.socket:
    """Listen on the port asked for or, when none was, on the first free one from the default."""
    if port is not None:
        return _listen(host, port)
    for candidate in range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY):
        try:
            return _listen(host, candidate)
        except OSError as error:
            # Windows says "access denied" of the ports that it has reserved.
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    return _listen(host, 0)


def _listen(host: str, port: int) -> socket.socket:
    # Not left to waitress, whose SO_REUSEADDR hides a busy port on Windows.
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=1024)
    if sys.platform == "linux":
        # A download that nobody reads would otherwise keep its slot for ever.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _STALL_MILLISECONDS)
    return listener


def build_server(app: Flask, listener: socket.socket) -> BaseWSGIServer | MultiSocketServer:
    _allow_open_files(4 * _CONNECTIONS)
    return create_server(
        app,
        sockets=[listener],
        threads=THREADS,
        connection_limit=_CONNECTIONS,
        outbuf_high_watermark=BUFFERED_BYTES,
        # Up to here the app refuses in its own words; waitress would store a gigabyte first.
        max_request_body_size=4 * MAX_BODY_BYTES,
        channel_timeout=10,
        cleanup_interval=2,
        asyncore_use_poll=True,
    )


def _allow_open_files(wanted: int) -> None:
    """macOS allows 256 unless asked, and one class opens more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < wanted:
            with contextlib.suppress(ValueError):
                allowed = wanted if hard < 0 else min(wanted, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
