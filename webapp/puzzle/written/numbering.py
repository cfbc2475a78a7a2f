"""Telling step numbers from ring numbers, and taking them off."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from webapp.puzzle.written.phrases import Phrase, Phrases
from webapp.puzzle.written.problems import UnreadableError
from webapp.puzzle.written.spelling import CIRCLED, digits_of
from webapp.puzzle.written.tokens import DIGITS, NUMBER, STEP

_MARKS = f".:)\\]、{CIRCLED}"
_LONGEST_STEP = 60
# Fewer rows than this can begin with rising ring numbers by chance.
_CONVINCING_ROWS = 4
_TRIES_TO_SPLIT = 3

_NAMED_STEP = re.compile(
    rf"(?<![a-z])step[\"']?[ :=#]{{0,3}}[\"']?"
    rf"(?:[0-9]{{1,3}}(?:,[0-9]{{3}}){{1,12}}(?=[:.])|{NUMBER})"
    r"(?:(?: of |/)[0-9]++|-(?=[0-9]))?"
    r"|(?<![a-z])steps [0-9]++ ?(?:-|to) ?[0-9]++"
    rf"|第 ?{NUMBER}(?:[-~至到]{NUMBER})? ?步|步骤 ?{NUMBER}|第{NUMBER}次(?=:)"
    r"|(?<![0-9])[0-9]++(?:st|nd|rd|th)(?: step| move)"
)
_MAY_NAME_STEPS = re.compile("step|[步次]|[tdh] move")
_LEAD = re.compile(
    rf"(?:[ \t|*#•·>\"'(\[]|- ){{0,12}}(?:(?:move|ring|no\.?|第) ?#?)?"
    rf"({DIGITS})(?![&b]|\.0(?![0-9]))环?\*{{0,2}}"
    rf"(?: ?([{_MARKS}])|-(?=[0-9]))?"
)
_LABEL = re.compile(rf"(?:move |(?<![0-9&+/])(?<!and ))([0-9]{{1,{_LONGEST_STEP}}})([{_MARKS}])")


class Row(NamedTuple):
    """A line, or its share of one where several numbered moves stand on it."""

    line: int
    text: str
    phrase: Phrase
    numbered: bool


class _Candidate(NamedTuple):
    """A row that may begin with a step number: `lead`, then perhaps a `mark`, then `rest`."""

    line: int
    text: str
    lead: str
    mark: str
    rest: str


def without_named_steps(text: str) -> str:
    return _NAMED_STEP.sub(STEP, text) if _MAY_NAME_STEPS.search(text) else text


def rows_of(lines: list[str], phrases: Phrases) -> list[Row]:
    """The lines that are not empty, without their step numbers."""
    candidates = [
        candidate
        for number, text in enumerate(lines, 1)
        if text
        for candidate in _candidates(number, text, phrases)
    ]
    counts_up = _counts_up(candidates, phrases)
    rows, last = [], ""
    for candidate in candidates:
        line, text, lead, _mark, rest = candidate
        if lead and _is_step(candidate, phrases, counts_up, last):
            rows.append(Row(line, rest, phrases[rest], True))
            last = lead
        else:
            rows.append(Row(line, text, phrases[text], STEP in text))
    return rows


def _candidates(line: int, text: str, phrases: Phrases) -> Iterable[_Candidate]:
    match = _LEAD.match(text)
    if match is None or len(match[1]) > _LONGEST_STEP:
        return [_Candidate(line, text, "", "", text)]
    lead = match[1] if match[1].isdecimal() else digits_of(match[1])
    mark, rest = match[2] or "", text[match.end() :]
    whole = _Candidate(line, text, lead, mark, rest)
    return _split(whole, phrases) if mark and mark in rest[:-1] else [whole]


def _split(whole: _Candidate, phrases: Phrases) -> Iterator[_Candidate]:
    """Cut a line such as "1. off 3 2. on 1" before each label that continues the count."""
    line, text, lead, mark, rest = whole
    begin, tries = 0, _TRIES_TO_SPLIT
    end = len(rest.rstrip(" \t.,;。)"))
    for label in _LABEL.finditer(rest):
        if label[2] != mark or int(label[1]) != int(lead) + 1 or label.end() >= end:
            continue
        piece = rest[begin : label.start()]
        if not piece.endswith(mark) and _is_labelled(piece, mark, phrases[piece]):
            yield _Candidate(line, f"{lead}{mark}{piece}", lead, mark, piece)
            lead, begin, tries = label[1], label.end(), _TRIES_TO_SPLIT
        elif (tries := tries - 1) == 0:
            break
    yield _Candidate(
        line, f"{lead}{mark}{rest[begin:]}" if begin else text, lead, mark, rest[begin:]
    )


def _is_labelled(rest: str, mark: str, phrase: Phrase) -> bool:
    """A mark sets a step number apart, unless the rings bear it too, as in "(1) (3) (1)"."""
    if phrase.is_paired:
        return True
    return phrase.stands_alone and mark not in (rest.rstrip(" .") if mark == "." else rest)


def _is_step(candidate: _Candidate, phrases: Phrases, counts_up: bool, last: str) -> bool:
    line, _text, lead, mark, rest = candidate
    phrase = phrases[rest]
    if not phrase.shape:
        # A number with nothing after it, as in a form that was not filled to the end.
        return counts_up and int(lead) == int(last or -1) + 1
    if not phrase.stands_alone:
        return False
    if mark in ("", "、", CIRCLED):
        # These marks also stand between and around rings.
        return counts_up or (mark != "" and phrase.is_paired and phrase.shape[0] == "d")
    is_label = _is_labelled(rest, mark, phrase)
    if not is_label and (counts_up or rest.count(mark) < phrase.shape.count("r") - 1):
        # Some numbers are marked and some are not, yet the marked ones do not count up.
        raise UnreadableError("steps_or_rings", line)
    return is_label and (counts_up or not phrases.is_position(lead))


def _counts_up(candidates: list[_Candidate], phrases: Phrases) -> bool:
    """Whether the rows' first numbers are a count, and so are steps with or without a mark."""
    filled = [each for each in candidates if each.lead or phrases[each.text].stands_alone]
    led = [each for each in filled if each.lead and phrases[each.rest].stands_alone]
    if 2 * len(led) <= len(filled) or all(phrases.is_position(each.lead) for each in led):
        return False
    first = led[0]
    if len(led) == 1:
        # One row of cells from a spreadsheet.
        phrase = phrases[first.rest]
        has_cells = "b" in phrase.shape or (phrase.has_words and first.rest[0] in '\t"')
        return phrase.is_paired and has_cells
    gaps = [later - earlier for earlier, later in pairwise(int(each.lead) for each in led)]
    if len(led) >= _CONVINCING_ROWS:
        return min(gaps) > 0 or 4 * max(gaps.count(1), gaps.count(-1)) > 3 * len(gaps)
    if set(gaps) != {1}:
        return False
    rests = [phrases[each.rest] for each in led]
    if any("b" in rest.shape or not rest.may_be_integers for rest in rests):
        return True
    if int(first.lead) > phrases.rings or all(each.mark not in ("", "、", CIRCLED) for each in led):
        return True
    if all(rest.shape.count("r") == 1 for rest in rests):
        return int(first.lead) <= 1 or all(rest.is_paired for rest in rests)
    if int(first.lead) == 1:
        raise UnreadableError("steps_or_rings", first.line)
    return False
