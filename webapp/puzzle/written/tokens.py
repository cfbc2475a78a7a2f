"""Cutting a line into numbers, signs and words. Every repeat is possessive or bounded, or can
start in one place only, which keeps the time linear."""

import re
from collections.abc import Iterable

from webapp.puzzle.written import vocabulary
from webapp.puzzle.written.spelling import CHINESE_NUMERALS, CIRCLED

# Stands where a step number stood.
STEP = "§"
BOTH = "1&2"


def _any_of(words: Iterable[str]) -> str:
    """The longest that fits; an English word only as a whole, and with no number cut short."""
    longest_first = sorted(words, key=len, reverse=True)
    initials = re.escape("".join(sorted({word[0] for word in longest_first})))
    choices = "|".join(
        re.escape(word) + ("(?![0-9])" if word[-1].isdigit() else "(?![a-z])" * word.isascii())
        for word in longest_first
    )
    return f"(?=[{initials}])(?:{choices})"


def _pair_joined_by(joiner: str) -> str:
    between = f"(?:{CIRCLED} ?| ?[个号]?环)?(?:{joiner})(?:ring |第)? ?"
    return f"(?<!{_DIGIT})(?:[1一]{between}[2二]|[2二]{between}[1一])(?!{_DIGIT})"


_DIGIT = f"[0-9{CHINESE_NUMERALS}]"
DIGITS = f"(?:[0-9]++(?:_[0-9]{{3}}){{0,15}}|[{CHINESE_NUMERALS}]++)"
NUMBER = f"(?:{DIGITS}|{_any_of(vocabulary.CARDINALS)})"
THOUSANDS = "[0-9]{1,3}(?:,[0-9]{3}){1,12}"
# The pair only beside a word such as "off". By themselves, "1, 2" and "1-2" are two moves.
LOOSE_PAIR = re.compile("(?<!&)" + _pair_joined_by(" ?[,、/] ?|[+-]| [+-] | ?(?<= )") + "(?!&)")

_COUNTS = [
    r"[0-9]{4}[-/.][0-9]{1,2}[-/.][0-9]{1,2}|[0-9]{1,2}[-/.][0-9]{1,2}[-/.]20[0-9]{2}(?![0-9])",
    rf"{_any_of(vocabulary.TITLE_WORDS)}[ \t:=#,;(]{{0,4}}{NUMBER}(?:[,./][0-9]++){{0,12}}",
    rf"(?:rings|moves|steps|n) ?[:=] ?{NUMBER}(?![ ,]{{0,2}}[0-9&+-]| ?(?:on|off|up|down))",
    rf"(?:solution|answer|解法) ?{NUMBER}(?=:|$)|(?:moves|steps)[ \t,;]{NUMBER}$",
    rf"(?<!第)(?:{THOUSANDS}|{NUMBER})(?:-ring| ?{_any_of(vocabulary.UNITS)})",
    rf"(?<=第){NUMBER}(?:题|页|组|阶段|部分|次)|前{NUMBER}",
]
_DECORATION = rf"[ \t,;:.、。!|/\\*_=\"'`‘’()\[\]{{}}>~•·→⇒➔➜➡⟶✓✔✅─-╿{CIRCLED}{STEP}#&]"
_SHORT_DIRECTION = "(?:(?:on|off|up|down|u|d)(?![a-z])|[上下](?!一[步个]))"
_PHRASES = [word for word in vocabulary.KINDS if " " in word or not word.isascii()]
# Tried in this order. The first five are the commonest, and cannot begin a longer token.
_PATTERNS = {
    "direction": _SHORT_DIRECTION,
    "tight_sign": r"(?<!\S)[+-](?=[0-9])",
    "sign": r"\+|(?<!-)-(?!>| ?[+-])",
    "digits": f"[0-9]++(?=$|[ \t;][0-9+-]|, |[ 环]?{_SHORT_DIRECTION})",
    "filler": "[第环](?=[0-9上下])",
    "bits": '0b[01]++(?![0-9])|position": ?"[01]++"',
    "pair": _pair_joined_by(" ?(?:&|and|和|与|及) ?") + f"|(?:一二|二一)(?!{_DIGIT})",
    "ordinal": rf"{_any_of(vocabulary.ORDINALS)}(?= ring(?!s))",
    "phrase": _any_of(phrase for phrase in _PHRASES if len(phrase) > 1),
    "count": "|".join(_COUNTS),
    "number": NUMBER,
    "ending": r"(?<=[0-9])(?:st|nd|rd|th|\.0(?![0-9]))|-",
    "word": f"[a-z]++|(?!{_DECORATION}).",
}
_TOKEN = re.compile(
    "(?![ \t,;])(?:" + "|".join(f"(?P<{kind}>{each})" for kind, each in _PATTERNS.items()) + ")"
)


def tokens_of(text: str) -> list[tuple[str | None, str]]:
    """The kind and the text of each token."""
    return [(token.lastgroup, token[0]) for token in _TOKEN.finditer(text)]
