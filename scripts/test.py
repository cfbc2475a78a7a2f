"""Run every check and test, installing what they lack, a browser and a C compiler included."""

import argparse
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import browsers
from environment import PYTHON, ROOT, prepare


def tool(name: str) -> str:
    return shutil.which(name) or sys.exit(f"The tests need {name}, which comes with Node 20.")


def run(*command: str | Path) -> None:
    """Run a command in the project's root, and stop with its status if it fails."""
    if status := subprocess.run(command, cwd=ROOT, check=False).returncode:
        sys.exit(status)


if __name__ == "__main__":
    # Python's own handler would print a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all-browsers", action="store_true", help="also Firefox and WebKit")
    parser.add_argument("--sweep", action="store_true", help="every size and language, not a few")
    options = parser.parse_args()
    sweep = ["--sweep"] if options.sweep else []
    os.environ["SWEEP"] = str(int(options.sweep))
    prepare(for_tests=True)
    run(tool("npm"), "ci", "--prefer-offline", "--no-audit", "--no-fund")
    browsers.install_chromium(PYTHON)
    browsers.install_c_compiler()
    if options.all_browsers:
        browsers.install_firefox_and_webkit()
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-m", "mypy")
    run(tool("npx"), "biome", "ci", "--error-on-warnings")
    run(tool("npx"), "tsc")
    node_tests = sorted(ROOT.glob("tests/js/*.test.js"))
    node_flags = ["--test-concurrency=2", "--test-reporter=spec", "--test-timeout=120000"]
    run(tool("node"), "--test", *node_flags, *node_tests)
    run(PYTHON, "-m", "pytest", "--numprocesses=2", "--durations=5", *sweep)
    if options.all_browsers:
        run(PYTHON, "-m", "pytest", "-m", "engines", *sweep)
