import signal
import sys

import pytest

from webapp import cli


@pytest.fixture
def run(monkeypatch, capsysbinary, tmp_path):
    """Runs the command among these files, and gives its status, output and errors."""

    def run_command(*arguments, **files):
        for name, content in files.items():
            (tmp_path / name).write_bytes(
                content if isinstance(content, bytes) else content.encode()
            )
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(signal, "signal", lambda *_: None)
        monkeypatch.setattr(sys, "argv", ["nine-rings", *arguments])
        with pytest.raises(SystemExit) as exit_info:
            cli.main()
        output, errors = capsysbinary.readouterr()
        return exit_info.value.code, output.decode(), errors.decode()

    return run_command
