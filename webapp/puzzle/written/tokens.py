"""Cutting a row into numbers, signs and words. Every repeat is possessive or bounded, or can
start in one place only, which keeps the time linear."""

import re
from collections.abc import Iterable, Iterator

from webapp.puzzle.written import vocabulary
from webapp.puzzle.written.spelling import CHINESE_NUMERALS, CIRCLED

# Stands where "step 12" or "第12步" stood.
STEP = "§"

DIRECTIONS = {
    word: (rank, direction)
    for rank, words_for in enumerate(vocabulary.DIRECTION_RANKS)
    for direction, words in words_for.items()
    for word in words
}
WORD_KINDS = {
    **dict.fromkeys(vocabulary.FILLERS, "filler"),
    **dict.fromkeys(vocabulary.NEED_A_DIRECTION, "verb"),
    **dict.fromkeys(vocabulary.PAIR_WORDS, "pair"),
    **dict.fromkeys(vocabulary.VAGUE_RINGS, "vague"),
    **dict.fromkeys(DIRECTIONS, "direction"),
}


def _any_of(words: Iterable[str]) -> str:
    """The longest that fits; an English word only as a whole, and with no number cut short."""
    longest_first = sorted(words, key=len, reverse=True)
    initials = re.escape("".join(sorted({word[0] for word in longest_first})))
    choices = "|".join(
        re.escape(word) + ("(?![0-9])" if word[-1].isdigit() else "(?![a-z])" * word.isascii())
        for word in longest_first
    )
    return f"(?=[{initials}])(?:{choices})"


DIGITS = f"(?:[0-9]++(?:_[0-9]{{3}}){{0,15}}|[{CHINESE_NUMERALS}]++)"
NUMBER = f"(?:{DIGITS}|{_any_of(vocabulary.CARDINALS)})"
_END_OF_NUMBER = f"(?![0-9{CHINESE_NUMERALS}])"


def _pair_joined_by(joiner: str) -> str:
    between = f"(?:{CIRCLED} ?| ?[个号]?环)?(?:{joiner})(?:ring |第)? ?"
    return f"(?:[1一]{between}[2二]|[2二]{between}[1一]){_END_OF_NUMBER}"


_PAIR = _pair_joined_by(" ?(?:&|and|和|与|及) ?") + f"|(?:一二|二一){_END_OF_NUMBER}"
# The pair only under a word such as "off". By themselves, "1, 2" and "1-2" are two moves.
_LOOSE_PAIR = _pair_joined_by(" ?[,、/] ?|[+-]| [+-] | ?(?<= )") + "(?!&)"

_COUNTS = [
    r"[0-9]{4}[-/.][0-9]{1,2}[-/.][0-9]{1,2}|[0-9]{1,2}[-/.][0-9]{1,2}[-/.]20[0-9]{2}(?![0-9])",
    rf"{_any_of(vocabulary.TITLE_WORDS)}[ \t:=#,;]{{0,4}}{NUMBER}(?:[,./][0-9]++){{0,12}}",
    rf"(?:rings|moves|steps|n) ?[:=] ?{NUMBER}(?![ ,]{{0,2}}[0-9&+-]| ?(?:on|off|up|down))",
    rf"(?:solution|answer|解法) ?{NUMBER}(?=:|$)|(?:moves|steps)[ \t,;]{NUMBER}$",
    rf"(?<!第)(?:[0-9]{{1,3}}(?:,[0-9]{{3}}){{1,12}}|{NUMBER})"
    rf"(?:-ring| ?{_any_of(vocabulary.UNITS)})",
    rf"(?<=第){NUMBER}(?:题|页|组|阶段|部分|次)|前{NUMBER}",
]
_DECORATION = rf"[ \t,;:.、。!|/\\*_=\"'`‘’()\[\]{{}}>~•·→⇒➔➜➡⟶✓✔✅─-╿{CIRCLED}{STEP}#&]"
_SHORT_DIRECTION = "(?:(?:on|off|up|down|u|d)(?![a-z])|[上下](?!一[步个]))"
_PATTERNS = {
    # The commonest tokens come first, where they cannot be the start of a longer one.
    "direction": _SHORT_DIRECTION,
    "digits": f"[0-9]++(?= ?{_SHORT_DIRECTION})",
    "bits": '0b[01]++(?![0-9])|position": ?"[01]++"',
    "pair": _PAIR,
    "ordinal": rf"{_any_of(vocabulary.ORDINALS)}(?= ring(?!s))",
    "phrase": _any_of(
        word for word in WORD_KINDS if " " in word or (len(word) > 1 and not word.isascii())
    ),
    "count": "|".join(_COUNTS),
    "number": rf"{NUMBER}(?:st|nd|rd|th|\.0(?![0-9]))?",
    "sign": "-{2,}+|->|[+-]",
    "word": "[a-z]++|.",
}


def _scanner(patterns: dict[str, str]) -> re.Pattern[str]:
    choices = "|".join(f"(?P<{name}>{pattern})" for name, pattern in patterns.items())
    return re.compile(f"(?!{_DECORATION})(?:{choices})")


_PLAIN_ROW = _scanner(_PATTERNS)
_ROW_WITH_DIRECTIONS = _scanner({**_PATTERNS, "pair": f"{_PAIR}|{_LOOSE_PAIR}"})
_DIRECTION_WORD = re.compile(
    # A phrase comes first so that the 下 of 下一步 is not found.
    f"(?<![a-z]){_PATTERNS['phrase']}|(?<![a-z]){_any_of(filter(str.isascii, DIRECTIONS))}"
    f"|{_any_of(word for word in DIRECTIONS if not word.isascii())}"
)
# Many rows hold only digits and signs, and need none of the slow patterns for words.
_WORDLESS_ROW = _scanner({"pair": "1&2(?![0-9])", "digits": "[0-9]++", "sign": _PATTERNS["sign"]})
_NEEDS_ALL_PATTERNS = re.compile(r"[^0-9 \t,;+\->&]|&(?<!1&)|&(?!2)|\A[0-9-]{8,10}\Z")


def tokens_of(row: str) -> tuple[Iterator[re.Match[str]], int | None]:
    """The tokens, each named by its `lastgroup`, and the strongest rank of direction word."""
    if not _NEEDS_ALL_PATTERNS.search(row):
        return _WORDLESS_ROW.finditer(row), None
    words = DIRECTIONS.keys() & _DIRECTION_WORD.findall(row)
    if not words:
        return _PLAIN_ROW.finditer(row), None
    return _ROW_WITH_DIRECTIONS.finditer(row), min(DIRECTIONS[word][0] for word in words)
