"""A whole class against one server, on loopback."""

import os
import signal
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from scripts.rig import serve
from webapp import slots

LONG = "/api/moves?rings=24"


def connect(server):
    return closing(HTTPConnection("127.0.0.1", server.port, timeout=60))


def begin(stack, server, path):
    """Ask, and read no further than the headers."""
    connection = stack.enter_context(connect(server))
    connection.request("GET", path)
    return stack.enter_context(connection.getresponse())


def slots_granted(stack, server, wanted):
    granted = 0
    for _ in range(300):
        granted += begin(stack, server, LONG).status == 200
        if granted == wanted:
            break
        time.sleep(0.05)
    return granted


def test_a_class_is_answered_beside_idle_sockets_and_stalled_downloads():
    with serve() as server, ExitStack() as idle:
        for _ in range(200):
            idle.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        with ExitStack() as stalled:
            downloads = [begin(stalled, server, LONG) for _ in range(20)]
            assert [each.status for each in downloads] == [200] * 8 + [503] * 12
            assert downloads[-1].headers["Retry-After"] == "5"

            def browse(connection):
                statuses = []
                for path in ("/", "/api/solution", "/api/moves", "/api/moves?format=folded"):
                    connection.request("GET", path)
                    with connection.getresponse() as answer:
                        statuses.append((answer.status, bool(answer.read())))
                return statuses

            connections = [stalled.enter_context(connect(server)) for _ in range(35 * 6)]
            with ThreadPoolExecutor(len(connections)) as pool:
                assert list(pool.map(browse, connections)) == [[(200, True)] * 4] * 210

        # Those who left have given back every slot.
        with ExitStack() as again:
            assert slots_granted(again, server, wanted=8) == 8


def test_a_download_that_nobody_reads_loses_its_slot():
    impatient = "from webapp import cli, server; server.STALL_SECONDS = 0.5; cli.main()"
    with serve(command=[sys.executable, "-c", impatient]) as server, ExitStack() as stalled:
        assert slots_granted(stalled, server, wanted=9) == 9


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_stops_the_server_in_spite_of_stalled_downloads():
    with serve() as server, ExitStack() as stalled:
        assert begin(stalled, server, LONG).status == 200
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(timeout=30) == 0


def test_only_long_checks_are_rationed(client):
    long, short = ({"text": "-1 +1 " * count} for count in (10_000, 1))
    with client.application.test_request_context():
        releases = [slots.take("check") for _ in range(slots.LIMITS["check"])]
    assert [client.post("/api/check", json=body).status_code for body in (long, short)] == [
        503,
        200,
    ]
    releases[0]()
    assert [client.post("/api/check", json=long).status_code for _ in range(2)] == [200, 200]
