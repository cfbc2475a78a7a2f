"""Reading what people type, however they spell it, and quoting it back to them."""

import re
import unicodedata

# Digits may be grouped, but only in threes, because "1,5" might mean one and a half.
_WHOLE_NUMBER = re.compile(r"[0-9]+|[0-9]{1,3}([, _'’])[0-9]{3}(?:\1[0-9]{3})*")


def plain(text: str) -> str:
    """The text in lower case, with ordinary forms for full-width ones and no outer spaces."""
    return unicodedata.normalize("NFKC", text).strip().lower()


def plain_name(text: str) -> str:
    """Like `plain`, for a parameter's name or a code. None is long, so the rest is not read."""
    return plain(text[:20])


def whole_number(text: str) -> int | None:
    # A long figure that is copied off the page has marks where it may break.
    text = text.replace("\u200b", "")
    return int(re.sub("[^0-9]", "", text)) if _WHOLE_NUMBER.fullmatch(text) else None


def shortened(text: str, most: int) -> str:
    """The text, cut to at most so many characters so that a message can quote it."""
    return text if len(text) <= most else text[: most - 1] + "…"
