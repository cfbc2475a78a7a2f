import re

import pytest
from babel.messages import pofile

from scripts.catalogue import CATALOGUES, messages_in_source


def placeholders(text):
    return sorted(re.findall(r"%\(\w+\)s", text))


def forms(text):
    return [text] if isinstance(text, str) else list(text)


@pytest.mark.parametrize("path", sorted(CATALOGUES.glob("*.po")), ids=lambda path: path.stem)
def test_nothing_is_left_untranslated(path):
    with path.open("rb") as file:
        catalogue = pofile.read_po(file)
    source = messages_in_source()
    assert len(source) > 300
    assert {each.id for each in catalogue} == {each.id for each in source}, (
        "run scripts/catalogue.py"
    )
    for message in filter(lambda each: each.id, source):
        translated = catalogue[message.id]
        assert not translated.fuzzy
        assert {file for file, _ in translated.locations} == {file for file, _ in message.locations}
        # A singular may have its number in words, as the English may.
        allowed = [placeholders(form) for form in forms(message.id)]
        assert placeholders(forms(translated.string)[-1]) == allowed[-1], message.id
        for form in forms(translated.string):
            assert form, message.id
            assert placeholders(form) in allowed, message.id


@pytest.mark.parametrize(
    ("accepted", "query", "language"),
    [
        ("", "", "en"),
        ("zh-CN,en;q=0.8", "", "zh"),
        # "qaa" is kept for private use, so no catalogue will ever have that code.
        ("qaa,zh-Hans-CN;q=0.5", "", "zh"),
        ("en-GB,zh;q=0.9", "", "en"),
        ("zh;q=0", "", "en"),
        ("zh", "lang=en", "en"),
        ("en", "LANG=ZH", "zh"),
        ("en", "lang=ｚｈ", "zh"),
    ],
)
def test_a_page_follows_the_link_and_then_the_browser(client, accepted, query, language):
    response = client.get(f"/?{query}", headers={"Accept-Language": accepted})
    assert f'<html lang="{language}"' in response.text
    assert "Accept-Language" in response.vary


def test_the_api_follows_only_its_address(client):
    assert (
        "takes"
        in client.get("/api/solution?rings=0", headers={"Accept-Language": "zh"}).json["detail"]
    )
    assert "整数" in client.get("/api/solution?rings=0&lang=zh").json["detail"]
