"""With NINE_RINGS_DEVELOP=1, a changed file is served without a restart. Python is not reloaded."""

import sys
import threading

from flask import Flask

from webapp.web import assets


def _versions() -> list[tuple[str, int, int]]:
    found = {str(path): path.stat() for path in assets.files()}
    return [(name, status.st_mtime_ns, status.st_size) for name, status in found.items()]


def _clear_caches() -> None:
    """Whatever the package reads from a file, it keeps in a cached function of some module."""
    for name, module in list(sys.modules.items()):
        if name.startswith("webapp."):
            for value in list(vars(module).values()):
                if hasattr(type(value), "cache_clear"):
                    value.cache_clear()


def install(app: Flask) -> None:
    if not assets.is_developing():
        return
    app.jinja_env.cache = None
    seen = _versions()
    lock = threading.Lock()

    @app.before_request
    def forget_if_changed() -> None:
        nonlocal seen
        with lock:
            if (now := _versions()) != seen:
                _clear_caches()
                seen = now
