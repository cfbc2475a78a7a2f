"""Evening out the ways to write one character, one number or one position."""

import re
import unicodedata
from collections import Counter

from webapp.checker.vocabulary import CARDINALS, ORDINALS, PHRASES, QUESTIONS, SIMPLIFIED

_LOOKALIKES = str.maketrans("‐‑‒–—―−➖➕〇【】“”", '--------+0[]""') | SIMPLIFIED
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,20}m")
_CAMEL_HUMP = re.compile("[A-Z](?<=[a-zA-Z][a-z].)[a-z]")
_QUESTION = re.compile(
    rf"^[^\d\n]{{0,30}}?(?:{QUESTIONS})[^:?\n]{{0,60}}[:?] ?+(?!\d* ?$)", re.MULTILINE
)
# In "-4+1+2" the 1 and the 2 are two moves, while "-1+2" among spaced moves is the pair.
_SIGNS_RUN_TOGETHER = re.compile(r"[+-](?<!\d.)(?!1\+2(?![\d+-]))[\d&]++[+-]\d")
# A question can only stand in this many first characters, above the list.
_OPENING = 5000
_NUMBERS = {word: n for row in (CARDINALS, ORDINALS) for n, word in enumerate(row.split(), 1)}
# "First" is a number in "the first" and "first ring", but not in "first take off 3".
_NUMBER_WORD = re.compile(
    rf"(?=[efnost])(?:\b(?:{'|'.join(_NUMBERS)})\b(?<!first)|(?<=the )first|first(?= ring))"
)
_CHINESE_DIGITS = str.maketrans("零一二两三四五六七八九", "01223456789")
_CHINESE_NUMBER = re.compile("[零一二两三四五六七八九十百千]+")
_POWERS = {"": 1, "十": 10, "百": 100, "千": 1000}
_BITS = {"1": "1", "true": "1", "on": "1", "上": "1", "0": "0", "false": "0", "off": "0", "下": "0"}
_LONE_ZERO = re.compile(r"0(?<![\w.]0)(?!\w)")


def plain(text: str) -> str:
    """The text in lower case, with digits for all its numbers. Every line keeps its place."""
    text = _CAMEL_HUMP.sub(r" \g<0>", _COLOUR_CODE.sub("", text))
    # Normalising a whole text takes quadratic time on a long run of accents.
    text = text.translate({ord(character): _plain(character) for character in set(text)})
    text = re.sub("  +", " ", text)
    text = _QUESTION.sub("", text[:_OPENING], count=1) + text[_OPENING:]
    if re.search("^ ?- [-+]", text, re.MULTILINE):
        # One bullet in front of a sign shows that the other dashes there are bullets too.
        text = re.sub("^ ?- ", "", text, flags=re.MULTILINE)
    if not _SIGNS_RUN_TOGETHER.search(text):
        text = re.sub(r"1(?<!\d1)\+2(?![\d+-])", "1&2", text)
    for meaning, phrases in PHRASES.items():
        text = re.sub(f"(?:{phrases})(?![a-z])", f" {meaning} ", text)
    text = _NUMBER_WORD.sub(lambda word: str(_NUMBERS[word[0]]), text)
    return re.sub("  +", " ", _CHINESE_NUMBER.sub(_in_digits, text))


def as_written(line: str, words: str) -> str:
    """The part of a line whose plain spelling has these words, or else the words themselves."""
    parts = re.findall(r"[a-z]+|\d+|[^\W_]", words[:80])
    forms = [f"(?:{each}|{_CHINESE_NUMBER.pattern})" if each.isdigit() else each for each in parts]
    pattern = "".join(forms[:1] + [f"(?>.{{0,20}}?{each})" for each in forms[1:]])
    pattern = PHRASES["etc"] if words == "etc" else f"(?<![a-z]){pattern}(?![a-z])"
    found = re.search(r"[^\d\W]", words) and re.match(f".*({pattern})", line, re.IGNORECASE)
    return found[1] if found else words


def _plain(character: str) -> str:
    category = unicodedata.category(character)
    if character in "\t\n":
        return character
    if character.isspace() or category == "Me":
        return " "
    if category in ("Cf", "Mn"):
        return ""
    if category == "Nd":
        return str(int(character))
    if category == "No":
        # A circled number would otherwise run into its neighbours.
        return f" {unicodedata.numeric(character):g} "
    normal = unicodedata.normalize("NFKC", character).lower().translate(_LOOKALIKES)
    # A few signs stand for whole sentences, and would swell the text far past its limit.
    return normal if len(normal) <= 3 else character


def _in_digits(number: re.Match[str]) -> str:
    digits = number[0].translate(_CHINESE_DIGITS)
    if not digits.isdecimal():
        terms = filter(any, re.findall("([0-9]?)([十百千]?)", digits))
        digits = str(sum(int(digit or 1) * _POWERS[power] for digit, power in terms))
    return f" {digits} "


def with_compact_positions(text: str, rings: int) -> str:
    """Write "[1, 1, 0]" and "on on off" as 110, if that explains most of the text's zeros."""
    for bit in ("[01]", "(?:true|false|on|off|上|下)") if rings > 1 else ():
        gaps = Counter(re.findall(_run_of(bit, r"""[ \t,;|'"]{1,4}+""", rings), text))
        for gap, runs in gaps.most_common(1):
            compact = re.sub(_run_of(bit, re.escape(gap), rings), _compact, text)
            # Rings that are numbered from 0 make such runs too, but they leave zeros behind.
            zeros, zeros_left = (len(_LONE_ZERO.findall(each)) for each in (text, compact))
            if runs > 1 and (bit != "[01]" or zeros_left < min(runs, zeros)):
                text = compact
    return text


def _run_of(bit: str, gap: str, rings: int) -> str:
    """A step or a ring may stand in front of a position, so it is the last bits of a run."""
    more = rf"[\w&]|\1(?:{bit}|[0-9])|[ \t]{bit}\b"
    return rf"(?<![\w&+.-]){bit}({gap}){bit}(?:\1{bit}){{{rings - 2}}}(?!{more})"


def _compact(run: re.Match[str]) -> str:
    return "".join(_BITS[bit] for bit in run[0].split(run[1]))
