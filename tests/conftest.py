import pytest
from hypothesis import settings

from webapp import create_app

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def client():
    return create_app().test_client()
