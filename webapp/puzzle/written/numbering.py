"""Telling step numbers from rings. A step is named, as in "Step 1", or is a label, as in "1.",
or stands in a first column that counts up."""

import re
from dataclasses import dataclass
from itertools import pairwise

from webapp.puzzle.written.phrases import Phrase, Phrases
from webapp.puzzle.written.problems import UnreadableError
from webapp.puzzle.written.spelling import CIRCLED, digits_of
from webapp.puzzle.written.tokens import DIGITS, NUMBER, STEP, THOUSANDS

# These marks also stand between and around rings.
_WEAK_MARKS = f"、{CIRCLED}"
_MARK = rf"[.:)\]{_WEAK_MARKS}]"
# No text holds so many moves, and no solution has a step number as long as its positions.
_LONGEST_STEP = 7
_LONGEST_MOVE = 60
# Fewer lines than this can begin with rising ring numbers by chance.
_CONVINCING_LINES = 4

_NAMED_STEP = re.compile(
    rf"step(?<![a-z]step)[\"']?[ :=#]{{0,3}}[\"']?(?:{THOUSANDS}(?=[:.])|{NUMBER})"
    r"(?:(?: of |/)[0-9]++|-(?=[0-9]))?|steps [0-9]++ ?(?:-|to) ?[0-9]++"
    rf"|第 ?{NUMBER}(?:[-~至到]{NUMBER})? ?步|步骤 ?{NUMBER}|第{NUMBER}次(?=:)"
    r"|(?<![0-9])[0-9]++(?:st|nd|rd|th)(?: step| move)"
)
_MAY_NAME_STEPS = re.compile("step|[步次]|[tdh] move")
_LETTER_LABEL = re.compile(r"^[ \t]?\(?([a-z])\1?[.)]", re.MULTILINE)
_FIRST_NUMBER = re.compile(
    rf"(?:[ \t|*#•·>\"'(\[]|- ){{0,12}}(?:(?:move|ring|no\.?|第) ?#?)?"
    rf"({DIGITS})(?![&b]|\.0(?![0-9]))环?\*{{0,2}}(?: ?({_MARK})|-(?=[0-9]))?"
)
_INNER_LABEL = re.compile(rf"(?:move |(?<![0-9&+/])(?<!and ))([0-9]++{_MARK})")
_CELLS = re.compile(r'[|" ]*+[0-9]++ ?[\t|"]|.*0b')
# As in "1 2 off", "1<tab>3" and "1 -3", but not "1,2 off" or "1 3", which are rings.
_STEP_OR_RING = re.compile(r"[| ]*+1(?: ?[\t|]| 2:? ?[^0-9.]|,2,| -[0-9]| [01]{2})")
# As in "1, 3 off", which may be two rings with one direction.
_RINGS_IN_A_GROUP = re.compile(r"[0-9]++, ?[0-9]++ ?\w")


@dataclass(slots=True)
class _Lead:
    """The number that begins a line, and the `rest` of the line if that number is a step."""

    digits: str
    rest: Phrase
    # The rest is whole moves, and not nothing or half of one, as in "7" and "7 off".
    fits: bool = True
    # A label, as in "7. off 3", is a step whether or not the lines count up.
    is_label: bool = False


def without_named_steps(text: str) -> str:
    # It takes a and b to show that a d is not "down".
    if {"a", "b"} <= set(_LETTER_LABEL.findall(text)):
        text = _LETTER_LABEL.sub(STEP, text)
    return _NAMED_STEP.sub(STEP, text) if _MAY_NAME_STEPS.search(text) else text


def phrases_by_line(lines: list[str], phrases: Phrases) -> dict[int, Phrase]:
    """What is left of each line without its step number, if anything is."""
    leads: dict[str, _Lead | None] = {}
    for line, text in enumerate(lines, 1):
        if text not in leads:
            leads[text] = None if phrases.is_position(text) else _lead(line, text, phrases)
    counts_up = _counts_up(lines, leads, phrases)
    rows, next_step = {}, None
    for line, text in enumerate(lines, 1):
        lead = leads[text]
        if lead and _is_step(lead, counts_up, next_step):
            row, next_step = lead.rest, int(lead.digits) + 1
            if not lead.is_label and _are_loose_numbers(row):
                raise UnreadableError("loose_numbers", line)
        else:
            row = phrases[text]
        if row.shape:
            rows[line] = row
    return rows


def _is_step(lead: _Lead, counts_up: bool, next_step: int | None) -> bool:
    if lead.fits:
        return lead.is_label or counts_up
    # The very next step was left blank, or has half a move and so will be refused.
    return (counts_up or lead.rest.shape != "") and int(lead.digits) == next_step


def _are_loose_numbers(rest: Phrase) -> bool:
    """In "2 3 19", the 2 may be a ring and the 19 a tally: nothing says which are the moves."""
    return rest.shape.count("r") > 1 and rest.is_numbers and not rest.is_directed


def _lead(line: int, text: str, phrases: Phrases) -> _Lead | None:
    match = _FIRST_NUMBER.match(text)
    if match is None or len(digits := digits_of(match[1])) > max(_LONGEST_STEP, phrases.rings - 1):
        return None
    mark, after = match[2], text[match.end() :]
    if mark and mark in after[:-1]:
        pieces = _between_labels(after, int(digits), mark, phrases)
        if len(pieces) > 1 and _can_follow(mark, phrases[pieces[0]]):
            if not all(_can_follow(mark, phrases[piece]) for piece in set(pieces)):
                raise UnreadableError("steps_or_rings", line)
            return _Lead(digits, phrases[f"{STEP} " + f" {STEP} ".join(pieces)], is_label=True)
    rest = phrases[f"{STEP} {after}"]
    is_directed = rest.is_directed
    if not is_directed and not rest.is_numbers:
        return None if rest.is_prose else _Lead(digits, rest, fits=False)
    if not mark or mark in _WEAK_MARKS:
        return _Lead(digits, rest, is_label=bool(mark) and is_directed and rest.shape[0] == "d")
    if is_directed or _can_follow(mark, rest):
        return _Lead(digits, rest, is_label=not phrases.is_position(digits))
    if " " in text or "\t" in text:
        # Marks that are not just separators, as in "1.3.1", yet are not labels that count up.
        raise UnreadableError("steps_or_rings", line)
    return None


def _between_labels(text: str, first: int, mark: str, phrases: Phrases) -> list[str]:
    """Cut "off 3 2. on 1" at each label that follows a ring and continues the count."""
    pieces: list[str] = []
    begin = 0
    for label in _INNER_LABEL.finditer(text.rstrip(" \t.,;。)")):
        if label[1] != f"{first + len(pieces) + 1}{mark}":
            continue
        # In "2. Off 3. 3. On 1." the first "3." is a ring. Only short pieces are tried again.
        piece = text[begin : label.start()]
        if len(piece) > _LONGEST_MOVE or phrases[piece].shape.strip("d"):
            pieces.append(piece)
            begin = label.end()
    return [*pieces, text[begin:]]


def _can_follow(mark: str, rest: Phrase) -> bool:
    """A mark makes a label, unless the rings bear it too, as in "(1) (3) (1)" and "1.3.1"."""
    return rest.is_directed or (rest.is_numbers and mark not in rest.text.rstrip(" ."))


def _counts_up(lines: list[str], leads: dict[str, _Lead | None], phrases: Phrases) -> bool:
    """Whether the first numbers of most lines are a count, and so are steps even if unmarked."""
    led = [lead for text in lines if (lead := leads[text]) and lead.fits]
    if all(phrases.is_position(lead.digits) for lead in led):
        return False
    # A number alone has no vote, as it may be a step that was left blank.
    voters = (text for text in lines if not (lead := leads[text]) or lead.rest.shape)
    if 2 * len(led) <= sum(bool(leads[text]) or phrases[text].is_whole for text in voters):
        return False
    gaps = [later - earlier for earlier, later in pairwise(int(lead.digits) for lead in led)]
    if len(led) >= _CONVINCING_LINES:
        return min(gaps) > 0 or 4 * max(gaps.count(1), gaps.count(-1)) > 3 * len(gaps)
    line, text = next((line, text) for line, text in enumerate(lines, 1) if leads[text] is led[0])
    return set(gaps) <= {1} and _few_are_steps(led, line, text, phrases.rings)


def _few_are_steps(led: list[_Lead], line: int, text: str, rings: int) -> bool:
    """A few lines may count up by chance, so what follows the numbers has to bear it out."""
    if len(led) == 1:
        rest = led[0].rest
        is_full = rest.is_directed and (rest.has_words or "b" in rest.shape)
        is_sure = is_full and _CELLS.match(text) is not None
        is_doubtful = len(rest.rings) <= 1 and _STEP_OR_RING.match(text) is not None
    elif all(lead.rest.is_numbers and "b" not in lead.rest.shape for lead in led):
        is_doubtful = not 1 < int(led[0].digits) <= rings
        is_sure = all(
            lead.is_label or (is_doubtful and len(lead.rest.rings) == 1) or lead.rest.shape == "dr"
            for lead in led
        )
    else:
        is_doubtful, is_sure = True, not _RINGS_IN_A_GROUP.match(text)
    if is_doubtful and not is_sure:
        raise UnreadableError("steps_or_rings", line)
    return is_sure
