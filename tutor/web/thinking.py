"""How a page asks for slow work, such as simulation. Where and when that runs is up to the host."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import ParamSpec, Protocol, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Thinker(Protocol):
    """Runs one request's slow work, and gives its result. It may raise Busy."""

    def __call__(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T: ...


class Busy(Exception):
    """Too many requests are thinking. Nothing is lost: ask again."""


def _at_once(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    return work(*args, **kwargs)


def think_at_once() -> AbstractContextManager[Thinker]:
    """The way to think on a host that has one visitor."""
    return nullcontext(_at_once)
