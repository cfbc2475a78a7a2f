"""The `nine-rings` command."""

import argparse
import os
import signal
import sys

from webapp import __version__
from webapp.cli.terminal import Status

_EXAMPLES = """examples:
  nine-rings                        open the page on this machine
  nine-rings --host 0.0.0.0         let a class open it too
  nine-rings solve --rings 5        print the shortest solution
  nine-rings check class/*.txt      mark a line for each file
  nine-rings export index.html      write the whole player as one file
"""


def main() -> None:
    # There is nothing to save, so Ctrl-C ends the command at once, and with no traceback.
    signal.signal(signal.SIGINT, lambda *_: os._exit(Status.INTERRUPTED))
    # These load Flask, which takes long enough for someone to press Ctrl-C.
    from webapp.cli import commands, serve

    parser = argparse.ArgumentParser(
        prog="nine-rings",
        description="Watch, step through and teach the Chinese rings puzzle.\n"
        "With no command, it serves the page and opens it.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    serve.add_to(parser)
    commands.add_to(parser)
    options = parser.parse_args()
    if options.command:
        sys.exit(commands.run(options))
    serve.run(options)
