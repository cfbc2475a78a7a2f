"""Reading the files that pupils hand in. Each refusal is a ValueError that names its cause."""

import errno
import math
import re
from pathlib import Path

from charset_normalizer import from_bytes

from webapp.homework.finding import LARGEST_FILE
from webapp.i18n import _

_ENCODINGS = ["utf_8", "utf_16", "gb18030"]
_BINARY = re.compile("[\0-\6]")


def text_of(name: str, encoding: str | None) -> str:
    content = _content_of(name)
    if len(content) > LARGEST_FILE:
        raise ValueError(
            _("It is over the limit of 2 MB for a written solution, and 5 MB for an attempt.")
        )
    if encoding:
        try:
            return content.decode(encoding)
        except UnicodeError as error:
            message = _("It is not text in %(encoding)s. Leave out --encoding, or name another.")
            raise ValueError(message % {"encoding": encoding}) from error
    # A list of moves looks like noise, so the choice goes by what decodes, and not by its looks.
    matches = from_bytes(content, cp_isolation=_ENCODINGS, threshold=math.inf)
    match = min(matches, key=lambda each: each.encoding == "gb18030", default=None)
    if match is None or content.startswith(b"%PDF") or _BINARY.search(str(match)):
        raise ValueError(
            _(
                "It is not text in UTF-8, UTF-16 or GBK. Save a workbook as CSV and a document "
                "as plain text, or name the encoding, as in --encoding big5."
            )
        )
    return str(match)


def _content_of(name: str) -> bytes:
    """No more is read than shows it to be too long, so a program that never ends is cut off."""
    try:
        with open(0 if name == "-" else name, "rb", closefd=name != "-") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        # The system's own words are in its language, which may not be the one asked for.
        if Path(name).is_dir():
            raise ValueError(_("It is a folder. Name the files in it.")) from error
        causes = {
            errno.ENOENT: _("No such file."),
            errno.EACCES: _("There is no permission to read it."),
        }
        raise ValueError(causes.get(error.errno or 0, error.strerror)) from error
