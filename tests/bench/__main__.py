"""Every figure beside its baseline from the same run: python -m tests.bench [part ...]"""

import os
import platform
import sys

from tests.bench import checks, crowd, one_file, page, streams
from tests.rig import chromium, serve

PARTS = {
    "shots": page.shots,
    "story": page.story,
    "drag": page.dragging,
    "frames": page.frames,
    "seek": page.seeking,
    "visit": page.first_visit,
    "one-file": one_file.size,
    "heap": page.heap,
    "streams": streams.speed,
    "memory": streams.memory,
    "check": checks.checking,
    "crowd": crowd.crowds,
}

if __name__ == "__main__":
    command = [sys.executable, "-m", "tests.bench.server"]
    with serve(command=command) as server, chromium(whole=True) as browser:
        machine = f"{os.cpu_count()} cores, {platform.system()} {platform.machine()}"
        print(
            f"{machine}, Python {platform.python_version()}, Chromium {browser.version}, no GPU\n"
        )
        print("| what | measured | baseline | target | met |\n|---|---|---|---|---|")
        for name in sys.argv[1:] or PARTS:
            for *cells, met in PARTS[name](server, browser):
                print(f"| {' | '.join(cells)} | {'yes' if met else 'NO'} |", flush=True)
