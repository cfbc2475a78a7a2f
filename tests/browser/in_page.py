"""Runs lessons.js in a page, so that one page can check many views."""

from urllib.parse import urlsplit

from tests.rig import ROOT
from webapp.web import assets


def with_sources(page):
    """For `before`: lets the page import the repository's own modules."""

    def serve(route):
        name = urlsplit(route.request.url).path.removeprefix("/source/")
        if name.endswith(".json"):
            # One of them is made by the server.
            text = assets.script_sources()[name.removeprefix("static/")]
            route.fulfill(body=text, content_type="application/json")
        else:
            route.fulfill(path=ROOT / name)

    page.route("**/source/**", serve)


def run(page, body, given):
    """Runs the body for each of `given["links"]`, and gives what it has put in `found`."""
    return page.evaluate(
        f"""async given => {{
            const lessons = await import("/source/tests/browser/lessons.js");
            const found = {{}};
            for (const link of given.links) {{ {body} }}
            return found;
        }}""",
        given,
    )
