"""Tours: each is one TOML file in this folder, as described in docs/architecture.md."""

import re
import tomllib
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from webapp import i18n

FOLDER = Path(__file__).parent
# The fields that hold words; all others are data.
_SHOWN = ("title", "text", "mirrored", "answer", "nudge")
_FOR_THE_PLAN = ("aim", "say", "mistake")
WORDS = (*_SHOWN, *_FOR_THE_PLAN)
# A figure and where it comes from, as in {21|off(5)}. The tests check the one against the other.
MARK = re.compile(r"\{(?P<shown>[^{|}]+)(?:\|(?P<source>[^{}]+))?\}")

Table = dict[str, Any]


def _reworded(tour: Table, reword: Callable[[str], str]) -> Table:
    def in_table(table: Table) -> Table:
        return {**table, **{field: reword(table[field]) for field in WORDS if field in table}}

    return {**in_table(tour), "stops": [in_table(stop) for stop in tour["stops"]]}


def unmarked(words: str) -> str:
    return MARK.sub(r"\g<shown>", words)


def _read(path: Path) -> Table:
    written = tomllib.loads(path.read_text(encoding="utf-8"))
    numbered = [[stop["name"]] * 2 for stop in written["stops"]]
    usual = {"name": path.stem, "alone": False, "course": False, "numbered": numbered}
    return _reworded({**usual, **written}, unmarked)


@cache
def installed() -> dict[str, Table]:
    tours = sorted(map(_read, FOLDER.glob("*.toml")), key=lambda tour: tour.get("order", 0))
    return {tour["name"]: tour for tour in tours}


def class_lessons() -> list[str]:
    """The names of the tours that a teacher gives, each of which has a plan to print."""
    return [name for name, tour in installed().items() if not tour["alone"]]


def messages_in(path: Path) -> Iterator[str]:
    tour = _read(path)
    for table in (tour, *tour["stops"]):
        yield from (table[field] for field in WORDS if field in table)


def translated(name: str) -> Table:
    return _reworded(installed()[name], i18n._)


def for_the_page(name: str) -> Table:
    """Without the teacher's notes."""
    tour = translated(name)
    stops = [
        {field: value for field, value in stop.items() if field not in (*_FOR_THE_PLAN, "minutes")}
        for stop in tour["stops"]
    ]
    about = {field: tour[field] for field in ("name", "title", "alone", "course", "numbered")}
    return {**about, "stops": stops}
