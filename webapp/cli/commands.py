"""The commands `solve`, `check` and `export`, which behave as Unix tools do."""

import argparse
import errno
import io
import os
import sys

from webapp import i18n
from webapp.cli.check import check_files
from webapp.cli.export import export
from webapp.cli.terminal import Status, complain
from webapp.formats import flat
from webapp.formats.folded import as_json, folded
from webapp.formats.selection import FORMATS, read_selection
from webapp.parameters import BadParameter, Parameters
from webapp.puzzle import Solution

_PUZZLE_FLAGS = {
    "rings": "1 to 128 (default: the length of a given position, else 9)",
    "start": "on, off, or bits with ring 1 rightmost (default: on)",
    "goal": "likewise (default: off, or on if the start is off)",
    "counting": "single, or pair if rings 1 and 2 together are one move (default: single)",
}
_SOLVE_FLAGS = {
    "format": f"{', '.join(FORMATS)} (default: text)",
    "offset": "how many moves to skip",
    "limit": "the most moves to print",
    "method": "the recursion of the folded form: chain or ring",
}
_SOLVE_EXAMPLES = """examples:
  nine-rings solve --rings 5
  nine-rings solve --start 110100100 --counting pair --format csv > moves.csv
  nine-rings solve --rings 64 --offset 1,000,000,000 | head
"""
_CHECK_EXAMPLES = """examples:
  nine-rings check class/*.txt
  nine-rings check --csv attempts/*.html links.txt > marks.csv
  python student.py | nine-rings check --rings 5 -
  nine-rings check --rings 4 --lang zh homework.csv

exit status: 0 if all are solved, 1 if any is not, 2 if any cannot be read
"""
_EXPORT_EXAMPLES = """examples:
  nine-rings export index.html
  nine-rings export homework.html --rings 5 --note "How few moves can you do it in?"
"""


def add_to(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(dest="command", title="commands")
    languages = " or ".join(i18n.languages())

    def add(name: str, about: str, examples: str, flags: dict[str, str]) -> argparse.ArgumentParser:
        layout = argparse.RawDescriptionHelpFormatter
        command = commands.add_parser(
            name, help=about, description=about, epilog=examples, formatter_class=layout
        )
        for flag, meaning in flags.items():
            command.add_argument(f"--{flag}", help=meaning)
        return command

    add("solve", "print the shortest solution", _SOLVE_EXAMPLES, _PUZZLE_FLAGS | _SOLVE_FLAGS)
    checking = add("check", "mark written solutions and attempts", _CHECK_EXAMPLES, _PUZZLE_FLAGS)
    checking.add_argument("files", nargs="+", metavar="FILE", help="- is standard input")
    forms = checking.add_mutually_exclusive_group()
    forms.add_argument("--json", action="store_true", help="print a line of JSON for each")
    forms.add_argument("--csv", action="store_true", help="print one table, with a row for each")
    checking.add_argument(
        "--encoding", type=_encoding, help="of the files, if not UTF-8, UTF-16 or GBK"
    )
    checking.add_argument("--lang", help=f"of the verdicts: {languages} (default: en)")
    exporting = add("export", "write the whole player as one file", _EXPORT_EXAMPLES, _PUZZLE_FLAGS)
    exporting.add_argument("file", metavar="FILE", help="where to write it, such as index.html")
    exporting.add_argument("--note", default="", help="your own words, to show above the toy")
    exporting.add_argument("--lang", help=f"that it opens in: {languages} (default: the browser's)")


def _encoding(name: str) -> str:
    try:
        return io.TextIOWrapper(io.BytesIO(), name).encoding
    except LookupError:
        raise argparse.ArgumentTypeError(f"knows no text encoding called {name!r}") from None


def run(options: argparse.Namespace) -> Status:
    if sys.stdout is None:
        return complain("Cannot write: standard output is closed")
    flags = [*_PUZZLE_FLAGS, *_SOLVE_FLAGS, "lang"]
    given = [(flag, getattr(options, flag, None)) for flag in flags]
    try:
        parameters = Parameters((flag, value) for flag, value in given if value is not None)
        language = parameters.choice("lang", list(i18n.languages())) or i18n.SOURCE_LANGUAGE
        with i18n.speaking(language):
            if options.command == "solve":
                return _solve(parameters)
            if options.command == "export":
                return export(options, parameters)
            return check_files(options, parameters)
    except BadParameter as error:
        return complain(f"--{error.description}")
    except OSError as error:
        # Python would try again to write what is left, and complain, on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # Windows reports a pipe whose reader has gone as an invalid argument.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            return complain(f"Cannot write: {error.strerror}")
        # A reader such as `head` has all the moves that it wants, but not all the verdicts.
        return Status.SUCCESS if options.command == "solve" else Status.BROKEN_PIPE


def _solve(parameters: Parameters) -> Status:
    puzzle, method, name, offset, length = read_selection(parameters, "text")
    output = sys.stdout.buffer
    if name == "folded":
        output.write(as_json(folded(puzzle, method)).encode())
    else:
        output.writelines(flat.FLAT_FORMATS[name].encode(Solution(puzzle), offset, length))
    output.flush()
    return Status.SUCCESS
