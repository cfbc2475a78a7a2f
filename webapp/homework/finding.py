"""Finding the attempts in what pupils send: a saved file, or any text with their links in it."""

import re
from urllib.parse import unquote_plus

LARGEST_FILE = 5 * 2**20

# The link that a copy of the one file opens on. It stands near the end of the file.
_SAVED_LINK = re.compile(r'id="boot">\{[^<>]*?"link": ?"([^"]*)"')
# A mail in plain text may break a long line. The link then goes on in a word of its own.
_BREAK = re.compile(
    r"\n(?<=.{59}\S\n)[> ]*(?=[\w.=-]*(&\w+=|#by=|%[\dA-F]{2}|[a-z]\+[a-z]{2})[^\s:/]*(?!\S))",
    re.ASCII,
)
# Outlook and Google put each link inside one of their own.
_WRAPPED = re.compile(r'https:[^\s?]{1,99}\?(?:url|q)=(http[^\s&"<>]*)[^\s"<>)]*')
# Markup gives a link twice: as its words, and as where it leads.
_DOUBLED = re.compile(
    r'(https?://(?:(?!:/)[^\s"<>[\]|]){1,9999})(?:\]\(| ?<|"[^<>]{0,999}>|\|)\1(?=[)<>])'
)
_LINK = re.compile(r'[?#](?a:\w+)=[^\s"<>[\]|,;\u2000-\u206f\u3000-\u303f\uff00-\uffff]*')
_ATTEMPT = re.compile(r"[?#&](mode=replay|moves=1_|mode=hand&origin=)", re.IGNORECASE)
# Chinese leaves no space after a link, so a value that begins in Latin letters ends with them.
_STUCK_ON = re.compile(r"^([!-\u024f]+).*")
# The page never ends a link with these.
_PUNCTUATION = ".:!?)}'»*_-"


def links_of_file(text: str) -> list[str] | None:
    """The text of each attempt's link. None for a copy of the one file that has lost its link."""
    if saved := _SAVED_LINK.search(text):
        return [saved[1].replace("\\u0026", "&")]
    return None if "<style data-packed" in text else _links_in(text)


def _links_in(text: str) -> list[str]:
    text = _BREAK.sub("", re.sub(r"\r\n?", "\n", text))
    text = re.sub("(?i)&(amp;)+", "&", text)
    text = _WRAPPED.sub(lambda wrapper: unquote_plus(wrapper[1]), text)
    text = re.sub("(?i)(https?|file)://", " ", _DOUBLED.sub(r"\1 ", text))
    found: list[str] = []
    seen: set[str] = set()
    for line in filter(_ATTEMPT.search, text.split("\n")):
        links = [_tidied(link) for link in _LINK.findall(line) if _ATTEMPT.search(link)]
        # Two pupils may send the very same link, so only a reply's quotation of one is left out.
        found += [link for link in links if not (line.startswith(">") and link in seen)]
        seen.update(links)
    return found


def _tidied(link: str) -> str:
    head, _equals, last = link[1:].rpartition("=")
    head = re.sub("#|%23(?=by(=|$))", "&", head)
    return head + "=" + _STUCK_ON.sub(r"\1", last).rstrip(_PUNCTUATION)
