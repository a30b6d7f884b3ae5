"""The presenter is tested on the same small site as the class that follows it."""

from tests.features.classroom.conftest import _small_app, app, data, small, teacher

__all__ = ["_small_app", "app", "data", "small", "teacher"]
