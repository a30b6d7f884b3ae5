import gc
import re
from functools import partialmethod
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, settings
from jinja2 import FileSystemBytecodeCache
from xdist.scheduler import LoadFileScheduling

from tests.support import app_for, serving
from tutor.course.site.loader import load_site
from tutor.web.quick_jinja import QuickEnvironment

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """The tests and modules live to the end, so looking through them for garbage is waste."""
    gc.freeze()
    gc.set_threshold(50_000)


class _ByFile(LoadFileScheduling):
    def _split_scope(self, nodeid):
        """The journeys on a built site go to one process, so that the Python which they share starts only once."""
        shares_python = re.search(r"browser/.*(\bbuilt[]-]|test_both_hosts)", nodeid)
        return "shared Python" if shares_python else super()._split_scope(nodeid)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_make_scheduler(config, log):
    return _ByFile(config, log) if config.getvalue("dist") == "loadfile" else None


@pytest.fixture(scope="session", autouse=True)
def compile_each_template_once(tmp_path_factory):
    """Many tests make an app of their own. Jinja checks what it has kept against each template's source."""
    cache = FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))
    with patch.object(QuickEnvironment, "__init__", partialmethod(QuickEnvironment.__init__, bytecode_cache=cache)):
        yield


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
