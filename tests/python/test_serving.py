"""Caching, the security policy, a path prefix, sharing, and odd requests."""

import gzip
import json
import re
from html.parser import HTMLParser
from itertools import product

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from werkzeug import Response
from werkzeug.test import create_environ, run_wsgi_app

from webapp import create_app, i18n
from webapp.formats import file_names
from webapp.puzzle import Puzzle
from webapp.puzzle.rules import COUNTINGS, all_on
from webapp.web import assets

APP = create_app()
PAGES = ["/", "/about", "/worksheet", "/offline"]
API = ["/api/solution", "/api/moves", "/api/share"]


@pytest.mark.parametrize("path", [*PAGES, "/api/solution", "/api/moves"])
def test_an_answer_is_valid_until_the_release_or_language_changes(client, monkeypatch, path):
    first = client.get(path)
    again = {"If-None-Match": first.headers["ETag"]}
    unchanged = client.get(path, headers=again)
    assert (unchanged.status_code, unchanged.headers["Cache-Control"]) == (
        304,
        first.headers["Cache-Control"],
    )
    in_chinese = client.get(path, headers={**again, "Accept-Language": "zh"})
    assert in_chinese.status_code == (200 if path in PAGES else 304)
    monkeypatch.setattr(assets, "release", lambda: "upgraded")
    assert client.get(path, headers=again).status_code == 200


def test_files_are_kept_for_good_under_their_own_release_only(client):
    script = re.search(r'src="([^"]+)"', client.get("/").text)[1]
    assert client.get(script).cache_control.immutable
    stale = client.get(script.replace(assets.release(), "0" * 12))
    assert (stale.status_code, stale.cache_control.no_store) == (404, True)


# A Chinese page carries its catalogue as well.
@pytest.mark.parametrize(("language", "budget"), [("en", 170_000), ("zh", 185_000)])
def test_a_first_visit_keeps_to_its_budget(client, language, budget):
    # Over plain http, as a class comes, a browser offers nothing better than gzip.
    headers = {"Accept-Encoding": "gzip, deflate", "Accept-Language": language}
    page = client.get("/", headers=headers)
    paths = re.findall(r' (?:href|src)="(/static/[^"]+)"', gzip.decompress(page.data).decode())
    files = [client.get(path, headers=headers) for path in paths]
    assert {file.mimetype for file in files} == {"text/css", "text/javascript"}
    assert sum(len(str(each.headers)) + len(each.data) for each in (page, *files)) <= budget


def test_the_one_file_is_the_same_compressed_or_not(client):
    plain, packed = (
        client.get("/offline", headers={"Accept-Encoding": offered})
        for offered in ("identity", "gzip")
    )
    assert (plain.content_encoding, packed.content_encoding) == (None, "gzip")
    assert gzip.decompress(packed.data) == plain.data


@pytest.mark.parametrize("rings", [9, 24, 128])
def test_the_one_file_keeps_to_its_budget(client, rings):
    start, goal = ((pattern * rings)[:rings] for pattern in ("10", "011"))
    for query in (f"rings={rings}", f"start={start}&goal={goal}&note={'环' * 300}"):
        response = client.get(f"/offline?{query}")
        assert response.status_code == 200
        # The file holds every language, so each one after English and Chinese needs room too.
        assert len(response.data) <= 1_000_000 + 200_000 * (len(i18n.languages()) - 2)


@pytest.mark.parametrize(
    "query",
    ["", "rings=1", "rings=128&start=off&counting=pair&method=ring", f"start={'1' * 19}0"],
)
def test_the_one_file_opens_as_the_page_does_and_holds_whole_solutions(client, query):
    def solutions(path):
        boot = json.loads(re.search(r'id="boot">(.*)</script>', client.get(path).text)[1])
        for pool in boot["pools"]:
            for each in pool["solutions"]:
                whole = pool["parts"][each.pop("part")]
                assert whole["length"] == each["total"]
                yield {**each, "name": whole["name"]}

    held, [own] = list(solutions(f"/offline?{query}")), solutions(f"/?{query}")
    assert held[0] == own
    chains = {(each["start"], each["counting"]) for each in held if each["method"] == "chain"}
    for rings, bit, counting in product(range(1, 13), "01", COUNTINGS):
        assert (bit * rings, counting) in chains


@pytest.mark.parametrize("path", ["/", "/about", "/worksheet", "/nowhere"])
def test_the_policy_is_strict_and_allows_embedding(client, path):
    response = client.get(path)
    policy = response.content_security_policy
    assert policy.default_src == "'none'"
    assert policy.script_src == policy.style_src == "'self' http://localhost"
    assert policy.frame_ancestors is None
    assert "X-Frame-Options" not in response.headers


def with_host(path, host):
    """Straight through WSGI, since the test client would itself trip on an odd host."""
    environ = {**create_environ(path), "HTTP_HOST": host}
    return Response(*run_wsgi_app(APP, environ, buffered=True))


@pytest.mark.parametrize(
    "host", ["a" * 3000, "a." * 1500, "xn--", "a..b", "a/b", "a@b", "a; script-src *", "[::1"]
)
@pytest.mark.parametrize("path", ["/", "/api/share", "/nowhere"])
def test_a_host_that_names_no_computer_is_refused(path, host):
    answer = with_host(path, host)
    assert answer.status_code == 400
    assert "Host" in answer.json["detail"]
    assert "*" not in answer.headers["Content-Security-Policy"]


@given(
    st.lists(st.sampled_from([*"a_-.:[]1 é", "xn--", "a" * 63, "::1", ":99999"]), min_size=1).map(
        "".join
    )
)
@example("[::1]:8000")
@example("xn--fiq228c.example.")
def test_any_host_is_refused_or_shared_as_it_was_sent(host):
    page, share = with_host("/", host), with_host("/api/share", host)
    assert page.status_code == share.status_code
    assert share.status_code == 400 or share.json["link"] == f"http://{host}/"


def test_other_origins_may_read_every_answer_and_post_json(client):
    for path in [*PAGES, *API, "/api/moves?rings=0", "/static/old/js/main.js"]:
        assert client.get(path).access_control_allow_origin == "*"
    preflight = client.options("/api/check")
    assert preflight.status_code == 200
    assert "Content-Type" in preflight.access_control_allow_headers


def test_each_puzzle_has_a_file_name_of_its_own():
    puzzles = {
        Puzzle(rings, start % 2**rings, goal % 2**rings, counting)
        for rings in (1, 2, 3, 32, 33, 128)
        for start, goal in product([*range(8), all_on(rings), all_on(rings) - 1], repeat=2)
        for counting in COUNTINGS
    }
    names = {file_names.file_name(puzzle, "html") for puzzle in puzzles}
    assert len(names) == len(puzzles)
    assert all(re.fullmatch(r"[a-z\d-]{1,100}\.html", name) for name in names)


@pytest.mark.parametrize(
    ("path", "disposition"),
    [
        ("/offline", "attachment; filename=9-rings.html"),
        ("/offline?start=off&counting=pair", "attachment; filename=9-rings-put-on-pairs.html"),
        ("/api/moves?start=101&format=text", "inline; filename=3-rings-101-to-off.txt"),
        ("/api/moves?offset=5&limit=2&format=csv", "inline; filename=9-rings-moves-6-to-7.csv"),
        ("/api/moves?format=folded", "inline; filename=9-rings-chain.json"),
    ],
)
def test_downloads_are_named(client, path, disposition):
    assert client.get(path).headers["Content-Disposition"] == disposition


VALID = {
    "rings": "5",
    "start": "10110",
    "goal": "on",
    "counting": "pair",
    "method": "chain",
    "format": "csv",
    "offset": "3",
    "limit": "4",
    "step": "2",
    "view": "toy",
    "lesson": "gray",
    "lang": "zh",
    "theme": "dark",
    "embed": "1",
    "mirror": "1",
    "query": "step=3",
}
ODD = st.sampled_from(
    [
        "",
        " ",
        "0",
        "-1",
        "128",
        "129",
        "1e9",
        "٣",
        "²",
        "½",
        "nan",
        "%s",
        "%(x)s",
        "{0}",
        "\0",
        "0b",
        "1_0",
        "9" * 600,
        "9" * 5000,
        "\ufdfa" * 600,
        "1" * 128,
        "folded",
        "</script><marquee>",
        '"><marquee>',
        "rings=&&==",
    ]
) | st.text(max_size=8)


class Tags(HTMLParser):
    def handle_starttag(self, tag, attrs):
        assert tag != "marquee"


@pytest.mark.parametrize("path", [*PAGES, *API, "/api/check"])
@settings(max_examples=40)
@given(data=st.data())
def test_odd_values_are_answered_or_refused_by_name(path, data):
    names = data.draw(st.sets(st.sampled_from(list(VALID)), min_size=1, max_size=3))
    values = {name: data.draw(ODD | st.just(VALID[name])) for name in sorted(names)}
    if path == "/api/check":
        response = APP.test_client().post(path, json={**values, "text": "-1"})
    else:
        response = APP.test_client().get(path, query_string=values)
    with response:
        assert response.status_code in (200, 400)
        if response.mimetype == "text/html":
            Tags().feed(response.text)
        if response.status_code == 400:
            said = (
                response.json["detail"]
                if "/api/" in path
                else re.search('"lead">(.*)', response.text)[1]
            )
            assert re.search(rf"\b({'|'.join(values)})\b", said.split("“")[0]), said


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [("GET", "/api/x", 404), ("GET", "/api/check", 405), ("PUT", "/api/moves", 405)],
)
def test_wrong_addresses_and_methods_are_problems_too(client, method, path, status):
    response = client.open(path, method=method)
    assert (response.status_code, response.json["status"]) == (status, status)
    assert response.content_type == "application/problem+json"
