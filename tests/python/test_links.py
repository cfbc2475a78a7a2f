"""The page's link, as the server reads it."""

import html
import json
import re
from urllib.parse import parse_qsl

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.python.test_serving import APP, ODD
from tests.rig import ROOT
from webapp.formats import walks
from webapp.parameters import Parameters
from webapp.puzzle.rules import bits
from webapp.web import links

WALKS = json.loads((ROOT / "tests/data/walks.json").read_text(encoding="utf-8"))
LINKS = json.loads((ROOT / "tests/data/links.json").read_text(encoding="utf-8"))
FITTING = st.sampled_from(["1", "0.5", "101", "pair", "off3", "1_0_d2", "learn", "detour", "hand"])


def opened(client, query):
    response = client.get(f"/?{query}")
    assert response.status_code == 200
    boot = json.loads(re.search('id="boot">(.*?)</script>', response.text)[1])
    return dict(parse_qsl(boot["link"]))


def offered(response):
    return html.unescape(re.search(r'class="button primary" href="/\??([^"]*)"', response.text)[1])


@pytest.mark.parametrize("walk", WALKS, ids=lambda walk: walk["moves"])
def test_moves_are_checked_against_the_rule(client, walk):
    puzzle = Parameters(parse_qsl(walk["puzzle"])).puzzle()
    response = client.get(f"/?{walk['puzzle']}&mode=hand&moves={walk['moves']}")
    if walk["positions"] is None:
        assert (response.status_code, "moves takes" in response.text) == (400, True)
    else:
        positions = walk["positions"].split()
        length, end = walks.read_runs(puzzle, walk["moves"])
        assert (length, bits(end, puzzle.rings)) == (len(positions) - 1, positions[-1])
        assert response.status_code == 200


@pytest.mark.parametrize(
    ("query", "last"),
    [("rings=3&moves=1_0_d2u2d5", 9), ("rings=5&mode=detour", 10), ("rings=3&origin=100", 7)],
)
def test_a_step_counts_along_the_way_that_is_shown(client, query, last):
    assert [client.get(f"/?{query}&step={step}").status_code for step in (last, last + 1)] == [
        200,
        400,
    ]


@pytest.mark.parametrize("clean", LINKS["same"])
def test_a_link_survives_being_retyped_escaped_or_punctuated(client, clean):
    for query in LINKS["same"][clean]:
        assert opened(client, query) == opened(client, clean), query


@pytest.mark.parametrize("name", LINKS["unread"])
def test_a_value_that_the_one_file_leaves_out_is_not_read_here_either(client, name):
    for query in LINKS["unread"][name]:
        response = client.get(f"/?{query}")
        if response.status_code == 200:
            assert name not in opened(client, query), query
        else:
            assert re.search(f'"lead">{name} ', response.text), query


@pytest.mark.parametrize(
    ("query", "nearest"),
    [
        ("rings=5&step=99&lesson=gray", "rings=5&lesson=gray&step=21"),
        ("ring=5&mode=chalenge", "rings=5&mode=challenge"),
        ("rings=500&theme=?", "rings=128"),
        ("tour=learn&stop=99&utm_source=x", "tour=learn&stop={stops}"),
    ],
)
def test_a_link_that_cannot_be_read_offers_the_nearest_that_can(client, query, nearest):
    stops = len(links.tours.installed()["learn"]["numbered"])
    assert offered(client.get(f"/?{query}")) == nearest.format(stops=stops)


def test_the_api_ignores_the_parameters_of_the_page_and_near_misses_are_still_strangers(client):
    for name, about in links.table().items():
        if about["kind"] != "puzzle" and name != "lang":
            assert client.get(f"/api/solution?{name}=nonsense").status_code == 200, name
    assert client.get("/?modes=1&shots=2&tours=3&move=4").status_code == 200


def test_a_name_that_another_site_adds_never_spoils_a_link(client):
    added = "from=timeline&origin=mail&order=1&order=2&k=abc&zoom=100&end=" + "x" * 700
    for path in ("/", "/worksheet", "/about"):
        assert client.get(f"{path}?rings=5&step=3&{added}").status_code == 200
    assert opened(client, f"rings=5&step=3&{added}") == opened(client, "rings=5&step=3")


def test_every_lesson_has_its_row_and_every_parameter_its_line_in_the_manual():
    rows = re.findall(
        r"\.\./lessons/(\w+)\.js", (ROOT / "static/js/shell/panel-table.js").read_text("utf-8")
    )
    assert sorted(rows) == links.installed()["lesson"]
    manual = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    assert [name for name in links.table() if f"`{name}`" not in manual] == []


@settings(max_examples=120)
@given(
    path=st.sampled_from(["/", "/about", "/worksheet"]),
    values=st.dictionaries(st.sampled_from(list(links.table())), ODD | FITTING, max_size=3),
)
def test_odd_values_open_or_are_refused_by_name_with_a_way_on(path, values):
    client = APP.test_client()
    response = client.get(path, query_string=values)
    assert "<marquee" not in response.text
    if response.status_code != 200:
        assert response.status_code == 400
        assert re.search('"lead">(\\w+)', response.text)[1] in values
        assert client.get(f"/?{offered(response)}").status_code == 200


def test_every_address_in_the_manual_opens(client):
    manual = "".join(page.read_text(encoding="utf-8") for page in (ROOT / "docs").glob("*.md"))
    addresses = set(re.findall(r"`(/(?:plan)?\?[a-z0-9=&]+)`", manual))
    assert len(addresses) >= 6
    assert [each for each in addresses if client.get(each).status_code != 200] == []
