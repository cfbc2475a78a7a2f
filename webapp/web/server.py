"""Listens on a port, and serves the application there with uvicorn."""

import asyncio
import contextlib
import errno
import os
import socket
from typing import Any

import uvicorn
from flask import Flask

from webapp.web.asgi import as_asgi

DEFAULT_PORT = 8000
# On Windows, the event loop fails if it is given more than 512 sockets to watch.
MOST_CONNECTIONS = 500 if os.name == "nt" else None
_PORTS_TO_TRY = 50
# For each family of addresses, the one that means all of this computer's, and the loopback one.
_OVERLAPPING_HOSTS = {socket.AF_INET: ("0.0.0.0", "127.0.0.1"), socket.AF_INET6: ("::", "::1")}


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
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    if port and host in ("localhost", *_OVERLAPPING_HOSTS[family]):
        _require_unshared(family, port)
    listener = socket.create_server((host, port), family=family)
    # Without this, the body of a small answer waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def _require_unshared(family: socket.AddressFamily, port: int) -> None:
    """Raise OSError if the port is taken on either of the two addresses.

    macOS and Windows let one program have 0.0.0.0 and another 127.0.0.1, and a browser then
    reaches only the second. The trial sockets do not listen, so no firewall asks about them.
    """
    for host in _OVERLAPPING_HOSTS[family]:
        with socket.socket(family) as trial:
            # A port that was closed a moment ago is free. On Windows the option means otherwise.
            trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
            if family == socket.AF_INET6:
                trial.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, True)
            trial.bind((host, port))


class _Server(uvicorn.Server):
    def capture_signals(self) -> Any:
        """There is nothing to save, so Ctrl-C is left to the caller, and waits for no download."""
        return contextlib.nullcontext()


class _LimitedListener(socket.socket):
    """It leaves new connections waiting while `most` are open."""

    def __init__(self, listener: socket.socket, most: int) -> None:
        super().__init__(fileno=listener.detach())
        self._most, self._open = most, list[socket.socket]()

    def accept(self) -> tuple[socket.socket, Any]:
        self._open = [each for each in self._open if each.fileno() != -1]
        if len(self._open) >= self._most:
            raise BlockingIOError
        connection, address = super().accept()
        self._open.append(connection)
        return connection, address


def serve(app: Flask, listener: socket.socket) -> None:
    """Answer requests until the process is ended."""
    if MOST_CONNECTIONS:
        listener = _LimitedListener(listener, MOST_CONNECTIONS)
    config = uvicorn.Config(
        as_asgi(app), lifespan="off", ws="none", log_config=None, log_level="error"
    )
    # The usual loop on Windows stops listening for good when one client drops out as it connects.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(_Server(config).serve(sockets=[listener]))
