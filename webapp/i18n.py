"""Languages. English is the source; every other one is a single translations/<code>.po."""

import io
from functools import cache
from pathlib import Path
from typing import Any

import flask_babel
from babel import Locale
from babel.messages import Catalog, mofile, pofile
from babel.numbers import get_decimal_symbol, get_group_symbol
from babel.support import Translations
from flask import Flask, request

from webapp.typed import plain

SOURCE_LANGUAGE = "en"
CATALOGUES = Path(__file__).parent / "translations"


def _(message: str, **values: object) -> str:
    return str(flask_babel.gettext(message, **values))


def figure(number: int) -> str:
    """Grouped as the scripts group it; Babel's own formatting would round a long number."""
    group = get_group_symbol(language()) if number > 9999 else ""
    return f"{number:,}".replace(",", group)


@cache
def languages() -> dict[str, str]:
    """Each language's code, and its name in that language."""
    codes = [SOURCE_LANGUAGE, *sorted(path.stem for path in CATALOGUES.glob("*.po"))]
    return {code: Locale.parse(code).display_name or code for code in codes}


def language() -> str:
    """`lang=` decides. Without it pages follow the browser, and the API stays in English."""
    asked = next((value for name, value in request.args.items() if plain(name[:20]) == "lang"), "")
    for code in languages():
        if code.lower() == plain(asked[:20]):
            return code
    if not request.path.startswith("/api/"):
        # In the browser's order, so that "zh-CN, en" means Chinese although only "en" is exact.
        for wanted, quality in request.accept_languages:
            for code in sorted(languages(), key=len, reverse=True):
                tag = wanted.lower().replace("-", "_")
                if quality > 0 and f"{tag}_".startswith(f"{code.lower()}_"):
                    return code
    return SOURCE_LANGUAGE


@cache
def browser_catalogue(code: str) -> dict[str, Any]:
    """The scripts' strings, the plural form of each count below 200, and how to write numbers."""
    messages = {
        message.id[0] if message.pluralizable else message.id: message.string
        for message in _catalogue(code)
        if message.string and any(file.endswith(".js") for file, _line in message.locations)
    }
    plural = _translations(code).plural
    return {
        "messages": messages,
        "plurals": "".join(str(plural(n)) for n in range(200)),
        "group": get_group_symbol(code),
        "decimal": get_decimal_symbol(code),
    }


@cache
def _catalogue(code: str) -> Catalog:
    if code == SOURCE_LANGUAGE:
        return Catalog(locale=code)
    with (CATALOGUES / f"{code}.po").open("rb") as file:
        return pofile.read_po(file, locale=code)


@cache
def _translations(code: str) -> Translations:
    compiled = io.BytesIO()
    mofile.write_mo(compiled, _catalogue(code))
    compiled.seek(0)
    return Translations(compiled)


class _SourceCatalogues(flask_babel.Domain):
    """Reads the .po files themselves, so that there is no compile step to forget."""

    def get_translations(self) -> Translations:
        return _translations(str(flask_babel.get_locale()))


def install(app: Flask) -> None:
    babel = flask_babel.Babel(app, locale_selector=language)
    babel.domain_instance = _SourceCatalogues()
    app.jinja_env.globals.update(language=language, languages=languages)
