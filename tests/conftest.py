import gc

import pytest
from hypothesis import HealthCheck, settings

from tests.support import app_for, serving
from tutor.course.site.loader import load_site

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """The tests and modules live to the end, so looking through them for garbage is waste."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def site():
    """The bundled course."""
    return load_site()


@pytest.fixture(scope="session")
def app(site, tmp_path_factory):
    return app_for(site, data=tmp_path_factory.mktemp("data"))


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture(scope="session")
def server(app):
    """The address of the bundled course, served on loopback, with a slash at the end."""
    with serving(app) as address:
        yield address
