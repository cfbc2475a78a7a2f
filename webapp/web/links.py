"""Reads the link to a page, by the same table of parameters as the page's scripts.

A bad value of a *strict* parameter is refused. The other parameters have names that other sites
also add to links, such as `order`, so a bad value of theirs is only left out.
"""

import json
import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, quote, unquote, urlencode
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask

from webapp import i18n, tours
from webapp.formats import walks
from webapp.i18n import _
from webapp.parameters import BadParameter, Parameters
from webapp.puzzle import Puzzle, Solution
from webapp.puzzle.path import distance_of
from webapp.puzzle.rules import ends_in_bits, only
from webapp.user_text import plain_name, shortened
from webapp.web import assets

Pairs = Iterable[tuple[str, str]]

_LARGEST_COUNT = 2**128 - 1
_MOST_REPAIRS = 12
_MOST_PAIRS = 100
_ESCAPED_AMPERSAND = re.compile(r"&(?:amp(?:;|%3B))+", re.IGNORECASE)
# What a sentence, a bracket or a quotation leaves stuck to the end of a link.
_PUNCTUATION = ".,;:!?)]}>\"'*’”»。，、；：！？）】」』》…"


class Link(NamedTuple):
    """A link that has been checked. Its `values` have the one spelling that the scripts read."""

    puzzle: Puzzle
    values: dict[str, str]

    @property
    def query(self) -> str:
        return urlencode(self.values)

    @property
    def theme(self) -> str | None:
        return "projector" if self.values.get("contrast") == "1" else self.values.get("theme")

    @property
    def step(self) -> int:
        """The step of the shortest solution, or 0 if the link counts its step along other moves."""
        values = self.values
        elsewhere = values.get("moves") or values.get("origin") or values.get("mode") == "detour"
        return 0 if elsewhere else int(values.get("step", 0))


@cache
def table() -> dict[str, dict[str, Any]]:
    """Every parameter of a link by name, with its kind and the values that it takes."""
    return dict(json.loads((assets.STATIC / "js/session/parameters.json").read_bytes()))


@cache
def installed() -> dict[str, list[str]]:
    """The values of the parameters that name a file: the lessons, tours and languages."""
    lessons = sorted(path.stem for path in assets.STATIC.glob("js/lessons/*.js"))
    return {"lesson": lessons, "tour": list(tours.installed()), "lang": list(i18n.languages())}


def read_link(pairs: Pairs, moves: str | None = None) -> Link:
    """Raises BadParameter, with the cause, if the link cannot be opened.

    A notebook gives `moves` apart from the pairs, since they may be longer than a link allows.
    """
    pairs = list(pairs)
    parameters = Parameters(pairs, _strict_names(), longer={"moves": table()["moves"]["longest"]})
    values = {
        name: _read_value(parameters, name)
        for name, about in table().items()
        if name in parameters and about["kind"] != "puzzle" and name != "step"
    }
    values |= _read_leniently(pairs) | _read_own_words(pairs)
    if moves:
        values["moves"] = moves
    if "tour" in values:
        stop, replaced = _read_stop(parameters, tours.installed()[values["tour"]])
        puzzle = Parameters(parse_qsl(stop["view"])).puzzle()
        if replaced:
            # Moves and steps that were meant for another exercise would not fit this one.
            kept = {name: value for name, value in values.items() if table()[name].get("personal")}
            return Link(puzzle, {"tour": values["tour"], "stop": stop["name"], **kept})
        link = Link(puzzle, values)
    else:
        puzzle = parameters.puzzle()
        link = Link(puzzle, {**ends_in_bits(puzzle), "counting": puzzle.counting, **values})
    step = parameters.number("step", 0, _last_step(link, parameters))
    if step is not None:
        link.values["step"] = str(step)
    return link


def _read_stop(parameters: Parameters, tour: tours.Table) -> tuple[tours.Table, bool]:
    """The stop that a name or a number means, and whether it has taken the place of another."""
    stops = {stop["name"]: stop for stop in tour["stops"]}
    if "stop" not in parameters or parameters.text("stop") in stops:
        return stops.get(parameters.text("stop"), tour["stops"][0]), False
    if not parameters.text("stop").isdecimal():
        parameters.choice("stop", list(stops))
    was, now = tour["numbered"][(parameters.number("stop", 1, len(tour["numbered"])) or 1) - 1]
    return stops[now], was != now


@cache
def _strict_names() -> set[str]:
    """The note is strict too, but is read apart, because `Parameters` tidies every value."""
    return {name for name, about in table().items() if about.get("strict")} - {"note"}


@cache
def _verbatim_names() -> list[str]:
    return [name for name, about in table().items() if about["kind"] == "verbatim"]


def _read_own_words(pairs: Pairs) -> dict[str, str]:
    """A note, a name and an answer, exactly as they were typed."""
    values = {}
    for name in _verbatim_names():
        words = next((value for given, value in pairs if plain_name(given) == name), "")
        most = table()[name]["longest"]
        if len(words) > most and table()[name].get("strict"):
            message = _("%(name)s takes at most %(most)s characters.", name=name, most=most)
            raise BadParameter(message, name, (name, shortened(words, most)))
        if words.strip():
            values[name] = words if len(words) <= most else ""
    return values


def _read_leniently(pairs: Pairs) -> dict[str, str]:
    """Read the parameters that are not strict. A bad value becomes "", which the page reports."""
    given = {plain_name(name): value for name, value in pairs}
    values = {}
    for name, about in table().items():
        if (
            name in given
            and not about.get("strict")
            and about["kind"] not in ("puzzle", "verbatim")
        ):
            try:
                values[name] = _read_value(Parameters([(name, given[name])], [name]), name)
            except BadParameter:
                values[name] = ""
    return values


def _read_value(parameters: Parameters, name: str) -> str:
    about, text = table()[name], parameters.text(name)
    match about["kind"]:
        case "flag":
            return str(parameters.choice(name, ("0", "1")))
        case "choice" | "installed":
            choices = about.get("values") or installed()[name]
            return str(parameters.choice(name, [str(each) for each in choices]))
        case "whole":
            return str(parameters.number(name, about["least"], about["most"]))
        case "count":
            return str(parameters.number(name, 0, _LARGEST_COUNT))
        case "decimal":
            if (
                re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", text)
                and about["least"] <= float(text) <= about["most"]
            ):
                return text
            takes = _(
                "a number from %(least)s to %(most)s", least=about["least"], most=about["most"]
            )
            raise parameters.refusal(name, takes)
        case _:
            if re.fullmatch(about["pattern"], text):
                return text
            raise parameters.refusal(name, _("what the page itself writes there"))


def _last_step(link: Link, parameters: Parameters) -> int:
    """The greatest `step` that the link can have: on the detour, its own moves or the solution."""
    puzzle, values = link
    if values.get("mode") == "detour":
        outward = distance_of(puzzle.start) < distance_of(puzzle.goal)
        end = 0 if outward else only(puzzle.rings)
        return Solution(Puzzle(puzzle.rings, puzzle.start, end)).total
    if len(values.get("origin", "")) == puzzle.rings:
        puzzle = replace(puzzle, start=int(values["origin"], 2))
    if "moves" not in values:
        return Solution(puzzle).total
    walk = walks.read_runs(puzzle, values["moves"])
    if walk is None:
        takes = _("up to %(most)s moves that the rule allows", most=walks.MOST_MOVES)
        raise parameters.refusal("moves", takes)
    return walk.length


def nearest_readable(pairs: Pairs) -> str:
    """The query that is left once each bad value is mended or dropped."""
    left = [(plain_name(name), value) for name, value in list(pairs)[:_MOST_PAIRS]]
    for _repair in range(_MOST_REPAIRS):
        try:
            read_link(left)
        except BadParameter as bad:
            left = [pair for pair in left if pair[0] != bad.parameter]
            left += [bad.instead] if bad.instead else []
        else:
            return urlencode([(name, value) for name, value in left if name in table()])
    return ""


def _tidied(query: str) -> str:
    """Undo what pasting does to a link: `&amp;` for `&`, and punctuation stuck to the end."""
    query = _ESCAPED_AMPERSAND.sub("&", query)
    # A note's last question mark is its own.
    if query.rpartition("&")[2].partition("=")[0].lower() in _verbatim_names():
        return query
    head, equals, last = query.rpartition("=")
    value = unquote(last.encode("latin-1"))
    bare = value.rstrip(_PUNCTUATION)
    return head + equals + (last if bare == value or not bare else quote(bare, safe="&+"))


def install(app: Flask) -> None:
    """Tidy the query of every page before Flask parses it. The API takes its queries as sent."""
    serve = app.wsgi_app

    def serve_tidied(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not environ.get("PATH_INFO", "").startswith("/api/"):
            environ["QUERY_STRING"] = _tidied(environ.get("QUERY_STRING", ""))
        return serve(environ, start_response)

    app.wsgi_app = serve_tidied  # type: ignore[method-assign]
