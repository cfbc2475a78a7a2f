"""Start Nine Rings from a checkout, installing it first if need be. Takes its flags."""

import os
import signal
import sys

from environment import PYTHON, ROOT, prepare, run

if __name__ == "__main__":
    prepare(for_tests=False)
    command = [str(PYTHON), "-m", "webapp", *sys.argv[1:]]
    if os.name == "nt":
        # Windows has no true exec. Ctrl-C reaches the server too, and it is the one to act.
        signal.signal(signal.SIGINT, lambda *_: None)
        run(*command)
    else:
        os.chdir(ROOT)
        os.execv(PYTHON, command)
