"""Turning a text into lines of tokens."""

import re
from array import array
from collections import Counter
from functools import lru_cache
from itertools import accumulate

from webapp.checker import vocabulary
from webapp.checker.lines import BOTH, SAMPLE, Line, Lines, Token
from webapp.checker.reading import Reading
from webapp.checker.spelling import plain, with_compact_positions
from webapp.puzzle.rules import Puzzle

# No step has so many digits, and converting a very long number is slow.
_MOST_DIGITS = 60
_WORDS = {
    word: Token(kind, word, direction=direction)
    for kind, table in vocabulary.KINDS.items()
    for direction, words in table.items()
    for word in words.split()
}
_FILLERS = set(vocabulary.FILLERS.split())
# A dash that does not lean on a number is more often a bullet or a separator than a sign.
_LOOSE_DASH = Token("d", "–", direction="off")
_SIGNS = {"+", "-", _LOOSE_DASH.text}

_CHINESE_WORDS = "|".join(word for word in _WORDS if len(word) > 1 and not word.isascii())
_COUNT = r"\d++(?:[,_]\d{3})*+"
# The first pattern that matches wins. A space in a pattern is written [ ].
_PATTERNS = {
    "prompt": r"(?: ^(?:>>>|\$[ ]|in[ ]\[\d) | [a-z]++\d*+@ | [a-z]:\\ ) .*",
    "comment": r"(?<!\S) (?:\#[ ]|//) .*",
    "step": rf"""
          step["' :=\#.]{{0,4}}{_COUNT}(?:\.0\b)? | steps[ ]\d+[-~]\d+      # step 3, steps 1-4
        | move[ \#]*+\d++(?=:) | \d++(?:st|nd|rd|th)[ ](?:step|move)        # move 3:, 3rd move
        | 第[ ]?\d++(?:[-~至到]\d+)?[ ]?[步次] | 步骤[ ]?\d+
        | ^[ *]*+(?: {_COUNT}(?:\.(?!\d)|\))(?![ ]?\d+\.[ ]\d)              # 3. and 3)
                   | \(\d+\)(?=.*\w) | \(?[a-z][.)]                         # (3) and c)
                   | \d++:(?=[ ]?\d+[ ,]+\d+[ ,]+\d)                        # 3: before a run
                   | \[\d++\](?=[ ][+-]?\d\d?\b) )                          # [3] before a ring
        """,
    "pair": r"""(?:rings?[ ]|第[ ]?)?
        (?: 1[ ]?(?:&|(?:st[ ]|环)?(?:and|和|与|及)[ ]?(?:ring|第)?)[ ]?2
          | 2[ ]?(?:&|and(?:[ ]ring)?|和)[ ]?1
          | 1[,、]2(?=[ ]?个?环)
        ) (?!\d)(?:[ ]?(?:rings|个环))?
        """,
    "ring": r"""
          (?:ring["' :=\#(]{0,4} | rings["']:[ ]?\[\s*+"?) \d++(?:\.0\b)?(?!&)
        | \d++(?:st|nd|rd|th)?[ ]ring\b(?![ ]?\d) | 第[ ]?\d++[ ]?个?圆?[环圈] | \d++[ ]?号环
        """,
    "date": rf"""
          \d{{4}}[-/.]\d\d?[-/.]\d\d? | \d\d?[-/.]\d\d?[-/.](?:19|20)\d\d | \d++[ ]?[年月日](?!级)
        | (?<!/)\d\d?/\d\d?/\d\d(?![/\d]) | \d\d?[a-z]*[ ](?:{vocabulary.MONTHS})\b(?:[ ]\d{{4}})?
        """,
    "tally": rf"""
          (?:{vocabulary.TITLES})[ \#]{{0,2}}\d++(?:[ ]of[ ]\d+|(?![ ,]*+\d)) | n[ ]?=[ ]?\d++(?=:)
        | \d++[ ]?(?:{vocabulary.UNITS})(?![a-z]) | \d++:\d\d:\d\d          # a count, a time
        | (?<=[a-z][ ])\d++\.\d++\.\d++(?!\.\d)                             # a version
        | (?<!\.)\d++\.(?!0\b|2\b)\d++(?!\.\d)                              # a decimal
        """,
    "checkpoint": r"(?<![a-z上下])\((?![01]{2})\d++\) | -{1,9}>[ ]?\[\d(?:,[ ]?\d)*+\]",
    "number": r"""(?:0b|position":[ ]?")?\d++(?:_\d{3})*+(?:\.0\b)?""",
    "drawing": r"--+>? | [-=]> | \+\++ | \+(?=--) | (?<=--)\+ | (?<!\d)-(?=[ ][+-]) | \t",
    "dash": r"(?<=\w)-(?=\w) | (?<!\d)-(?!\d)",
    "word": rf"[a-z]++ | {_CHINESE_WORDS} | \S",
}
_TOKEN = re.compile(
    "[ ]?(?:" + "|".join(f"(?P<{name}>{each})" for name, each in _PATTERNS.items()) + ")",
    re.VERBOSE | re.ASCII,
)
# Bytes that are decoded wrongly become these. Word's bullets are later private-use characters.
_GARBLED = re.compile(r"[\ue000-\uefff]|\ufffd\d")
_DIGITS = re.compile(_COUNT)
_FIRST_NUMBER = re.compile(rf"(\D*+)(\d{{1,{_MOST_DIGITS}}})(.*)")
# An object in JSON is one line to the reader, however it is laid out.
_PIECE = re.compile(
    r"""[^\n{]*+\{\s*+["'][^{}]*+\}[^\n{]*+\n?|[^\n](?:[^\n{]++|\{(?!\s*+["']))*+\n?|\n"""
)


def tokenised(text: str, puzzle: Puzzle) -> Reading:
    """A first reading, which has all the lines that are not blank."""
    written, rings = text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), puzzle.rings
    rows, in_step = _with_steps_held(written)
    unique = [*dict.fromkeys(rows)]
    spelt = dict(zip(unique, plain("\n".join(unique)).split("\n"), strict=True))
    pieces = _PIECE.findall(with_compact_positions("\n".join([spelt[row] for row in rows]), rings))
    numbers = array("L", accumulate([piece.count("\n") for piece in pieces], initial=1))
    texts = {piece: piece.strip(" \n") for piece in set(pieces) if not piece.isspace()}
    read = {each: Line(each.removesuffix("\n"), tokens_of(texts[each], rings)) for each in texts}
    lines = Lines({at: read[piece] for at, piece in enumerate(pieces) if piece in read})
    reading = Reading(puzzle, numbers, written, in_step, lines=lines)
    if garbled := lines.where(lambda line: _GARBLED.search(line.plain)):
        raise reading.refusal("garbled", garbled.first)
    return reading


def _with_steps_held(written: list[str]) -> tuple[list[str], set[int]]:
    """A count that has run for SAMPLE lines is held at its last value for as long as it runs on.

    It has no more to tell, and without it the lines of a long list repeat.
    """
    if len(set(written)) <= SAMPLE:
        return written, set()
    rows, in_step, last, run, held = [*written], set[int](), -1, 0, ""
    for at, found in enumerate(map(_FIRST_NUMBER.match, written)):
        if found:
            number = int(found[2])
            last, run = number, run + 1 if number == last + 1 else 0
            if run <= SAMPLE:
                held = found[2]
            else:
                rows[at] = found[1] + held + found[3]
                in_step.add(at + 1)
    return rows, in_step


def tokens_of(text: str, rings: int) -> list[Token]:
    tokens = [_token(match.lastgroup, match[0], rings) for match in _TOKEN.finditer(text)]
    return [token for token in tokens if token]


@lru_cache(maxsize=256)
def _token(pattern: str | None, text: str, rings: int) -> Token | None:
    text = text.strip()
    match pattern:
        case "word":
            known = text in _WORDS or text in _FILLERS or not text.isalpha()
            return _WORDS.get(text) if known else Token("w", text)
        case "number" | "ring" | "step":
            digits = re.sub("[_,]", "", _DIGITS.findall(text.removeprefix("0b") + " 0")[0])
            value = int(digits[:_MOST_DIGITS])
            is_bits = len(digits) == rings and len(text) > 1 and not digits.strip("01")
            if is_bits and (pattern == "number" or (rings > 2 and text.startswith(("(", "ring")))):
                return Token("p", digits, value)
            return Token("s" if pattern == "step" else "n", digits, value, None, pattern == "ring")
        case "checkpoint":
            digits = "".join(filter(str.isdecimal, text))
            return Token("c", digits, int(digits[:_MOST_DIGITS]))
        case "pair":
            return Token("n", text, BOTH)
        case "dash":
            return _LOOSE_DASH
        case "date" | "tally" | "comment":
            return Token({"date": "w", "tally": "t", "comment": "#"}[pattern], text)
    return None


def is_sign(token: Token) -> bool:
    return token.text in _SIGNS


def settle_dashes(reading: Reading) -> None:
    """No sign counts beside a direction word, and a loose dash only in a text of signs."""
    signed = reading.lines.having("d").where(lambda line: "+" in line.plain or "-" in line.plain)
    ways = Counter(way.text for line in signed.having("n").values() for way in line.all("dv"))
    are_dashes_signs = 4 * (ways["+"] + ways["-"]) >= ways[_LOOSE_DASH.text]

    def settled(line: Line) -> list[Token]:
        if "n" not in line.shape or not all(map(is_sign, line.all("dv"))):
            return [token for token in line.tokens if not is_sign(token)]
        return [token for token in line.tokens if are_dashes_signs or token != _LOOSE_DASH]

    reading.rewrite(signed, settled)
