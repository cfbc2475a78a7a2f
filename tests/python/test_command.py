import contextlib
import errno
import os
import signal
import socket
import subprocess
import sys
from urllib.request import urlopen

import psutil
import pytest

from tests.rig import COMMAND, ROOT, ask, serve, stalled_download
from webapp.web.server import DEFAULT_PORT, listen

needs_posix = pytest.mark.skipif(os.name == "nt", reason="it needs a shell, or sends a signal")


def in_shell(script):
    """The command, started by a shell script that ends in `exec "$@"`."""
    return ["sh", "-c", script, "sh", *COMMAND]


def after(prelude):
    """The command, run after some Python that stands in for the user or the system."""
    return [sys.executable, "-c", f"{prelude}\nfrom webapp.cli import main\nmain()"]


def outcome(command):
    result = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, check=False)
    return result.returncode, result.stderr


def refusal(*flags):
    result = subprocess.run(
        [*COMMAND, *flags], capture_output=True, text=True, timeout=60, check=False
    )
    assert result.returncode != 0
    assert "Traceback" not in result.stderr
    return result.stderr


def test_it_listens_on_loopback_only(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    assert [each.laddr.ip for each in sockets if each.status == "LISTEN"] == ["127.0.0.1"]


def test_a_busy_port_gets_a_plain_message(server):
    assert f"Port {server.port} is already in use" in refusal("--port", str(server.port))


@pytest.mark.parametrize(
    ("held", "asked"),
    [("0.0.0.0", "127.0.0.1"), ("0.0.0.0", "localhost"), ("127.0.0.1", "0.0.0.0")],
)
def test_a_port_is_not_shared_where_the_system_would_allow_it(monkeypatch, held, asked):
    class AsOnMacOS(socket.socket):
        def bind(self, address):
            if address == (held, DEFAULT_PORT):
                raise OSError(errno.EADDRINUSE, "Address already in use")
            self.address = address

        def listen(self, *_backlog):
            pass

    monkeypatch.setattr(socket, "socket", AsOnMacOS)
    with listen(asked, None) as listener:
        assert listener.address == (asked, DEFAULT_PORT + 1)


def test_it_starts_again_at_once_on_the_same_port():
    with serve() as first, urlopen(first.url) as page:
        page.read()
    with serve(flags=("--port", str(first.port))) as second:
        assert ask(second, "/") == 200


def test_an_impossible_port_gets_a_plain_message():
    assert "from 0 to 65535" in refusal("--port", "70000")


@pytest.mark.parametrize("host", ["", " ", "１２７..０.０.１"])
def test_an_impossible_host_gets_a_plain_message(host):
    assert "takes an address" in refusal("--host", host)


def test_without_a_port_it_takes_the_next_free_one():
    with contextlib.ExitStack() as stack:
        with contextlib.suppress(OSError):
            stack.enter_context(socket.create_server(("127.0.0.1", DEFAULT_PORT)))
        running = stack.enter_context(serve(flags=()))
        assert running.port > DEFAULT_PORT
        assert stack.enter_context(urlopen(running.url)).status == 200


@needs_posix
def test_it_opens_the_browser_at_the_address_that_it_prints():
    environment = {**os.environ, "BROWSER": f"{sys.executable} -c \"print('opened', '%s')\""}
    command = [*COMMAND, "--port", "0"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=environment, cwd=ROOT
    ) as run:
        try:
            address = run.stdout.readline().split()[-1]
            assert next(line for line in run.stdout if "opened" in line) == f"opened {address}\n"
        finally:
            run.kill()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces this limit")
def test_it_serves_within_a_gigabyte_of_address_space():
    with serve(command=in_shell('ulimit -v 1000000; exec "$@"')) as server:
        assert [ask(server, path) for path in ("/", "/offline", "/api/moves")] == [200] * 3


@needs_posix
@pytest.mark.parametrize("flags", [["--no-browser", "--port", "0"], ["solve"]])
def test_ctrl_c_while_it_loads_is_silent(flags):
    interrupt_the_import_of_flask = """import signal, sys
def interrupt(event, arguments):
    if event == "import" and arguments[0] == "flask":
        signal.raise_signal(signal.SIGINT)
sys.addaudithook(interrupt)"""
    assert outcome([*after(interrupt_the_import_of_flask), *flags]) == (130, "")


@needs_posix
def test_ctrl_c_stops_the_server_in_spite_of_an_unread_download(capfd):
    with serve() as server, stalled_download(server, "/api/moves?rings=24"):
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(timeout=30) == 0
    assert capfd.readouterr().err == ""


@needs_posix
@pytest.mark.parametrize("flags", [["solve"], ["check", "README.md"]])
def test_a_closed_standard_output_gets_one_line(flags):
    message = "nine-rings: Cannot write: standard output is closed\n"
    assert outcome([*in_shell('exec "$@" >&-'), *flags]) == (2, message)


@pytest.mark.parametrize(
    "prelude",
    [
        "import sys; sys.stdout = None",
        "import os; reader, writer = os.pipe(); os.close(reader); os.dup2(writer, 1)",
    ],
    ids=["closed", "a broken pipe"],
)
def test_the_server_runs_even_if_it_cannot_print(prelude):
    # The stand-in browser opens the page, and ends the command with the status that it got.
    browser = """
import os, urllib.request, webbrowser
webbrowser.open = lambda address: os._exit(urllib.request.urlopen(address).status)"""
    assert outcome([*after(prelude + browser), "--port", "0"]) == (200, "")


def test_a_closed_pipe_as_windows_reports_it_ends_the_moves_quietly():
    as_on_windows = """import errno, io, sys
class Pipe(io.FileIO):
    def write(self, data):
        raise OSError(errno.EINVAL, "Invalid argument")
sys.stdout = io.TextIOWrapper(Pipe(1, "w", closefd=False))"""
    assert outcome([*after(as_on_windows), "solve"]) == (0, "")
