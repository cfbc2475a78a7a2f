"""Makes .venv hold the versions in uv.lock, using only what comes with Python."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 - whichever Python the user has runs this.
    sys.exit(f"Nine Rings needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

import tomllib

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(*command: object) -> None:
    """Run a command in the project's root, and stop with its status if it fails."""
    status = subprocess.run([str(word) for word in command], cwd=ROOT, check=False).returncode
    if status:
        sys.exit(status)


def prepare(*, for_tests: bool) -> None:
    """Install what is lacking. Once that is done, this needs no network."""
    lock, project = (
        (ROOT / name).read_text(encoding="utf-8") for name in ("uv.lock", "pyproject.toml")
    )
    state = hashlib.sha256(f"{ROOT}{lock}{project}".encode()).hexdigest()[:12]
    stamp = VENV / f"installed-{'tests' if for_tests else 'product'}-{state}"
    if stamp.exists() and PYTHON.exists():
        return
    print("Installing into .venv; this happens once.", flush=True)
    run(sys.executable, "-m", "venv", VENV)
    pins = VENV / "constraints.txt"
    locked = [each for each in tomllib.loads(lock)["package"] if "registry" in each["source"]]
    pins.write_text("".join(f"{each['name']}=={each['version']}\n" for each in locked))
    tools = tomllib.loads(project)["dependency-groups"]["dev"] if for_tests else []
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    run(*pip, "--constraint", pins.relative_to(ROOT), "--editable", ".", *tools)
    stamp.touch()
