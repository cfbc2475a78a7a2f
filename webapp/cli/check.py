"""`nine-rings check`: a verdict for each written solution and each attempt."""

import argparse
import glob
import os
import sys
from dataclasses import replace
from typing import Any, NamedTuple

from werkzeug.http import HTTP_STATUS_CODES

from webapp.checker.refusals import UnreadableError
from webapp.checker.report import report_of
from webapp.cli.files import text_of
from webapp.cli.terminal import Status, complain, say
from webapp.formats.folded import as_json, summary
from webapp.homework import marking
from webapp.homework.finding import links_of_file
from webapp.homework.marking import Mark
from webapp.homework.spreadsheet import spreadsheet_of
from webapp.i18n import _
from webapp.parameters import Parameters
from webapp.puzzle import Puzzle, Solution, check


class _Result(NamedTuple):
    """`line` is what to print for a written solution, and `code` says why a file was refused."""

    mark: Mark
    line: str = ""
    code: int = 400


def check_files(options: argparse.Namespace, parameters: Parameters) -> Status:
    puzzle, names = parameters.puzzle(), options.files
    if os.name == "nt":
        # Its shells leave *.txt to the program.
        names = [name for given in names for name in sorted(glob.glob(given)) or [given]]  # noqa: PTH207
    results = [result for name in names for result in _results_of(name, puzzle, options)]
    is_named = any(flag in parameters for flag in ("rings", "start", "goal", "counting"))
    marks = marking.compared([result.mark for result in results], puzzle if is_named else None)
    if options.csv:
        sys.stdout.buffer.write(spreadsheet_of(marks))
        sys.stdout.buffer.flush()
    return max(
        _report(result._replace(mark=mark), options)
        for result, mark in zip(results, marks, strict=True)
    )


def _results_of(file: str, puzzle: Puzzle, options: argparse.Namespace) -> list[_Result]:
    try:
        text = text_of(file, options.encoding)
        if links := links_of_file(text):
            return [_Result(marking.mark_of(file, link)) for link in links]
        if links is None:
            raise ValueError(marking.damaged())
        verdict = check(text, puzzle)
    except ValueError as error:
        mark = Mark(file, marking.name_of(file), (str(error),))
        return [_Result(mark, code=422 if isinstance(error, UnreadableError) else 400)]
    mark = Mark(file, marking.name_of(file), (), puzzle, verdict.solved, len(verdict.moves))
    # The table has columns for the verdict's first sentences.
    rest = str(verdict).removeprefix(str(mark)).strip()
    line = as_json({"file": file, **report_of(verdict)}) if options.json else f"{file}: {verdict}"
    return [_Result(replace(mark, remarks=(rest,) if rest else ()), line)]


def _report(result: _Result, options: argparse.Namespace) -> Status:
    mark, line, code = result
    is_signed = mark.name != marking.name_of(mark.file)
    whose = f"{mark.file}: {mark.name}" if is_signed else mark.file
    if options.json:
        print(line or as_json({"file": mark.file, **_fields_of(mark, code)}), flush=True)
    elif not options.csv:
        unread = _("%(file)s: Cannot be read.", file=whose)
        say(line or (f"{whose}: {mark}" if mark.puzzle else unread), sys.stdout)
    if not mark.puzzle:
        return complain(f"{whose}: {mark.remarks[0]}")
    return Status.SUCCESS if mark.solved else Status.NOT_SOLVED


def _fields_of(mark: Mark, code: int) -> dict[str, Any]:
    if not mark.puzzle:
        problem = {"type": "about:blank", "title": HTTP_STATUS_CODES[code], "status": code}
        return {**problem, "detail": mark.remarks[0]}
    puzzle = summary(Solution(mark.puzzle))
    return {
        "name": mark.name,
        "shortest": puzzle.pop("total"),
        **puzzle,
        "solved": mark.solved,
        "move_count": mark.moves,
        "helped": mark.helped or None,
        "reply": mark.reply,
        "remarks": mark.remarks,
    }
