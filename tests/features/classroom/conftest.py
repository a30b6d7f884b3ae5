import pytest

from tests.features.classroom.support import Teacher, small_site
from tests.support import app_for
from tutor.features.classroom.database import Database
from tutor.features.classroom.school import School


@pytest.fixture(scope="session")
def small(tmp_path_factory):
    return small_site(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="session")
def _small_app(small, tmp_path_factory):
    return app_for(small, data=tmp_path_factory.mktemp("unused"))


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def app(_small_app, data):
    """With no classes yet. The app itself is kept, since compiling its templates is slow."""
    _small_app.extensions["tutor.school"] = School(Database(data))
    return _small_app


@pytest.fixture
def teacher(app):
    return Teacher(app)
