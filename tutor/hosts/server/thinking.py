"""Simulation is the only slow work on the server, so only a few requests may do it, or wait to, at once."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from typing import ParamSpec, TypeVar

from tutor.web.thinking import Busy, Thinker

P = ParamSpec("P")
T = TypeVar("T")

AT_ONCE = 1
"""Threads that simulate together fight over the interpreter, and all finish later than if they had queued."""
ADMITTED = 5
"""Thinking or waiting. A waiting request holds one of the server's eight threads, and lessons need the rest."""

_WORKER = ThreadPoolExecutor(AT_ONCE, "thinking")
"""The C allocator keeps a heap for each thread, and every thread that simulated would go on holding megabytes."""


class GatedThinker:
    """One request's leave to think. It is taken at the first thought, so a page that needs none is never refused."""

    def __init__(self, gate: "Gate", held: ExitStack) -> None:
        self._gate, self._held, self._is_in = gate, held, False

    def __call__(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        if not self._is_in:
            self._held.enter_context(self._gate.turn())
            self._is_in = True
        return _WORKER.submit(work, *args, **kwargs).result()


class Gate:
    def __init__(self, at_once: int = AT_ONCE, admitted: int = ADMITTED) -> None:
        self._thinking, self._admitted = threading.Semaphore(at_once), threading.Semaphore(admitted)

    @contextmanager
    def turn(self) -> Iterator[None]:
        if not self._admitted.acquire(blocking=False):
            raise Busy
        try:
            with self._thinking:
                yield
        finally:
            self._admitted.release()

    @contextmanager
    def thinker(self) -> Iterator[Thinker]:
        with ExitStack() as held:
            yield GatedThinker(self, held)


GATE = Gate()
