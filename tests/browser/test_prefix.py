import threading

from flask import Flask
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.serving import make_server

from tests.browser.driving import click, from_menu, requests_of, until
from webapp import create_app


def test_everything_works_under_a_path_prefix(visit):
    site = DispatcherMiddleware(Flask(__name__), {"/maths/rings": create_app()})
    server = make_server("127.0.0.1", 0, site, threaded=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        home = f"http://127.0.0.1:{server.port}/maths/rings/"
        page = visit(home.rstrip("/"))
        requests = requests_of(page)
        click(page, "One ring more")
        until(page, "s.total === '682'")
        click(page, "Explain")
        page.wait_for_selector(".alternate")
        click(page, "Share")
        page.wait_for_selector("#share-qr[src]", state="attached")
        assert page.input_value("#share-link").startswith(f"{home}?rings=10")
        links = page.locator("a[href]").evaluate_all("links => links.map(link => link.href)")
        page.keyboard.press("Escape")
        from_menu(page, "Learn to solve it")
        until(page, "s.tour")
        assert all(url.startswith((home, "data:")) for url in requests + links)
    finally:
        server.shutdown()
        server.server_close()
