"""What a chat shows for a link."""

import html
import io
import re

import pytest
from PIL import Image


def preview_of(client, query):
    page = client.get(f"/?{query}", base_url="https://rings.example/toy").text
    found = re.findall(r'property="og:(\w+)" content="([^"]*)"', page)
    return {name: html.unescape(value) for name, value in found}


def test_a_link_has_a_title_a_description_and_a_picture(client):
    preview = preview_of(client, "")
    assert "Chinese rings" in preview["title"]
    assert "solution" in preview["description"]
    assert preview["image"] == "https://rings.example/toy/static/preview.jpg"
    assert Image.open(io.BytesIO(client.get("/static/preview.jpg").data)).size == (1200, 630)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_challenge_names_no_number_but_that_of_its_rings(client, language):
    preview = preview_of(client, f"rings=5&mode=challenge&lang={language}")
    assert re.findall(r"\d+", preview["title"] + preview["description"]) == ["5"]


def test_a_note_is_the_description_and_stays_text(client):
    assert preview_of(client, "note=%22%3E%3Cb%3EWhy%3F")["description"] == '"><b>Why?'
