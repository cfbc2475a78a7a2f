from pathlib import Path

import pytest
from hypothesis import settings

from tests.rig import serve
from webapp import create_app

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--screenshots", type=Path, help="a folder for Firefox's and WebKit's pictures"
    )
    parser.addoption("--sweep", action="store_true", help="also run the tests marked sweep")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--sweep"):
        config.hook.pytest_deselected(items=[each for each in items if is_sweep(each)])
        items[:] = [each for each in items if not is_sweep(each)]


def is_sweep(test):
    return test.get_closest_marker("sweep") is not None


@pytest.fixture
def client():
    return create_app().test_client()


@pytest.fixture(scope="session")
def server():
    with serve() as running:
        yield running
