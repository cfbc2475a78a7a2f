"""A whole class against one server, on loopback. tests/bench/crowd.py has the timings."""

import asyncio
import gzip
import io
import json
import socket
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from itertools import repeat
from select import select

import pytest
from flask import Response

from tests.classroom import arrive_together, check_body
from tests.rig import ask, serve, stalled_download
from webapp import create_app
from webapp.web import assets, limits
from webapp.web.asgi import as_asgi
from webapp.web.routes.check import MAX_BODY_BYTES

LONG_STREAM = "/api/moves?rings=16"
COSTLY = [
    ("/offline", None),
    ("/discovery", None),
    ("/class-set", None),
    ("/api/share", None),
    ("/api/check", {"text": "-1 +1 " * 10_000}),
    (f"/about?utm_source={'a' * 30_000}", None),
]
CHEAP = [
    ("/", None),
    ("/worksheet", None),
    ("/api/moves?format=folded", None),
    (LONG_STREAM, None),
    ("/api/check", {"text": "-1 +1 " * 200}),
]


def serve_after(prelude):
    return serve(command=[sys.executable, "-c", f"{prelude}; import webapp.cli; webapp.cli.main()"])


def test_a_class_is_answered_beside_idle_sockets_and_stalled_transfers(server):
    half_an_upload = b"POST /api/check HTTP/1.1\r\nHost: a\r\nContent-Length: 99999\r\n\r\n{"
    with ExitStack() as stack:
        for _ in range(limits.THREADS):
            for sent in (b"", half_an_upload):
                connection = socket.create_connection(("127.0.0.1", server.port))
                stack.enter_context(connection).sendall(sent)
            assert stack.enter_context(stalled_download(server, LONG_STREAM)).status == 200
        assert arrive_together(server).keys() == {200}
        assert ask(server, LONG_STREAM) == 200


def test_a_script_is_compressed_once_and_a_page_every_time(client, monkeypatch):
    def get(path):
        return gzip.decompress(client.get(path, headers={"Accept-Encoding": "gzip"}).data)

    script = f"/static/{assets.release()}/js/main.js"
    first = get(script)
    monkeypatch.setitem(assets.served(), "js/main.js", "// It would now differ.\n" * 100)
    assert get(script) == first
    assert get("/?rings=3") != get("/?rings=4")


def test_a_stalled_download_outlasts_an_idle_connection(client):
    hasty = "uvicorn.Config = functools.partial(uvicorn.Config, timeout_keep_alive=0.2)"
    with ExitStack() as stack:
        server = stack.enter_context(serve_after(f"import functools, uvicorn; {hasty}"))
        downloads = {
            path: stack.enter_context(stalled_download(server, path))
            for path in ("/offline", LONG_STREAM)
        }
        idle = stack.enter_context(closing(HTTPConnection("127.0.0.1", server.port, timeout=60)))
        idle.request("GET", "/api/solution")
        idle.getresponse().read()
        # This waits until the server gives up on the idle connection, its only timeout.
        assert idle.sock.recv(1) == b""
        for path, download in downloads.items():
            assert download.read() == client.get(path).data


def test_a_stream_is_closed_when_its_reader_leaves():
    app, closed = create_app(), threading.Event()
    endless = Response(repeat(b"+1\n"))
    endless.call_on_close(closed.set)
    app.add_url_rule("/endless", view_func=lambda: endless)
    scope = {
        "method": "GET",
        "scheme": "http",
        "http_version": "1.1",
        "server": ("127.0.0.1", 80),
        "raw_path": b"/endless",
        "query_string": b"",
        "headers": [],
    }

    async def read_a_little():
        requests, answers = asyncio.Queue(), asyncio.Queue()
        await requests.put({"type": "http.request", "body": b"", "more_body": False})
        serving = asyncio.create_task(as_asgi(app)(scope, requests.get, answers.put))
        assert (await answers.get())["status"] == 200
        assert (await answers.get())["body"] == b"+1\n"
        await requests.put({"type": "http.disconnect"})
        await serving

    # Playwright may already be running an event loop on this thread.
    with ThreadPoolExecutor(1) as pool:
        pool.submit(asyncio.run, read_a_little()).result()
    assert closed.is_set()


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("GET", "/?rings=%EF%BC%95&amp;step=3.", None),
        ("HEAD", LONG_STREAM, None),
        ("GET", "/api/%6Doves?format=csv", None),
        ("GET", "/%E4%B9%9D%FF", None),
        ("POST", "/api/check", check_body("下1")),
        ("POST", "/api/check", b" " * (MAX_BODY_BYTES + 1_000_000)),
    ],
    ids=lambda value: str(value)[:20],
)
@pytest.mark.parametrize("chunked", [False, True])
def test_the_server_answers_as_the_application_does(server, client, method, path, body, chunked):
    expected = client.open(
        path, server.url, method=method, data=body, headers={"Accept-Language": "zh"}
    )
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        # A second request shows that the first left the connection in good order.
        for _ in range(2):
            sent = [body] if body and chunked else body
            connection.request(method, path, sent, {"Accept-Language": "zh"})
            with connection.getresponse() as answer:
                assert (answer.status, answer.read()) == (expected.status_code, expected.data)
                assert answer.headers["Content-Type"] == expected.content_type


def test_an_unchanged_answer_has_no_content_type_for_a_cache_to_copy(server, client):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request("GET", "/", headers={"If-None-Match": client.get("/").headers["ETag"]})
        with connection.getresponse() as answer:
            assert (answer.status, answer.headers["Content-Type"]) == (304, None)


def test_where_connections_are_limited_as_on_windows_the_next_one_waits_for_a_place():
    with serve_after("from webapp.web import server; server.MOST_CONNECTIONS = 1") as limited:
        first, second = (HTTPConnection("127.0.0.1", limited.port, timeout=60) for _ in range(2))
        with closing(second):
            with closing(first):
                first.connect()
                second.request("GET", "/api/solution")
                first.request("GET", "/api/solution")
                assert first.getresponse().read()
                assert select([second.sock], [], [], 0)[0] == []
            with second.getresponse() as answer:
                assert answer.status == 200


@pytest.fixture
def occupy():
    """Keeps an application busy with one costly request, until the result is called."""
    with ExitStack() as stack:

        def begin(app):
            begun, may_end = threading.Event(), threading.Event()

            def work():
                with app.test_request_context():
                    limits.wait_for_turn()
                    begun.set()
                    may_end.wait()

            def end():
                may_end.set()
                thread.join()

            thread = threading.Thread(target=work)
            thread.start()
            stack.callback(end)
            begun.wait()
            return end

        yield begin


def statuses(client, requests):
    return [
        client.open(path, method="POST" if body else "GET", json=body).status_code
        for path, body in requests
    ]


def test_only_costly_requests_wait_for_their_turn(client, occupy, monkeypatch):
    monkeypatch.setattr(limits, "WAIT_SECONDS", 0)
    end = occupy(client.application)
    assert statuses(client, COSTLY) == [503] * len(COSTLY)
    assert statuses(client, CHEAP) == [200] * len(CHEAP)
    end()
    assert statuses(client, COSTLY) == [200] * len(COSTLY)


def test_a_busy_page_says_so_and_offers_to_try_again(client, occupy, monkeypatch):
    monkeypatch.setattr(limits, "WAIT_SECONDS", 0)
    occupy(client.application)
    page, api = client.get("/offline?rings=5"), client.get("/api/share")
    assert "<h1>Busy" in page.text
    assert 'href="">Try again' in page.text
    assert "busy" in json.loads(api.text)["detail"]
    assert page.headers["Retry-After"] == api.headers["Retry-After"] == "5"


def test_a_refused_request_leaves_the_line(occupy, monkeypatch):
    monkeypatch.setattr(limits, "WAIT_SECONDS", 0)
    monkeypatch.setattr(limits, "PLACES_IN_LINE", 2)
    client, body = create_app().test_client(), b"x" * 100_000
    end = occupy(client.application)
    for _ in range(3):
        unread = io.BytesIO(body)
        assert client.post("/api/check", input_stream=unread).status_code == 503
        assert unread.tell() == 0
    end()
    assert [client.post("/api/check", data=body).status_code for _ in range(3)] == [400] * 3


def test_only_so_many_wait_and_they_are_served_in_the_end(occupy, monkeypatch):
    monkeypatch.setattr(limits, "PLACES_IN_LINE", 3)
    monkeypatch.setattr(limits, "WAIT_SECONDS", 60)
    app = create_app()
    end = occupy(app)
    with ThreadPoolExecutor(3) as pool:
        answers = as_completed(pool.submit(app.test_client().get, "/discovery") for _ in range(3))
        assert next(answers).result().status_code == 503
        end()
        assert [each.result().status_code for each in answers] == [200, 200]
