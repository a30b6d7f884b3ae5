"""The one gate for slow work. Visitors take turns at it, only so many requests may wait, and quick pages go first."""

import sys
import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from typing import NamedTuple, ParamSpec, TypeVar

from tutor.ai.effort import paced_by
from tutor.web.thinking import Busy, Thinker

P = ParamSpec("P")
T = TypeVar("T")

ADMITTED = 12
"""Thinking or waiting. A request that is turned away loses its place, and its page asks again only after a pause."""
TURN_SECONDS = 0.12
"""About a card and its replies. A longer request, such as four bids or a review, then lets the others go first."""
LOOK_SECONDS = 0.05
"""How often a request looks to see whether its browser has hung up."""
GIVE_WAY_SECONDS = 0.02
"""The longest that slow work stands still for quick pages. It then runs as long, so a busy class cannot starve it."""
NAP_SECONDS = 0.002
SWITCH_SECONDS = 0.0001
"""Python's switch interval during slow work. A page waits that long after each read or write, and 5 ms is usual."""

_USUAL_SWITCH_SECONDS = sys.getswitchinterval()
_WORKER = ThreadPoolExecutor(1, "thinking")
"""Threads that simulate together only fight over the interpreter."""
_answering: ContextVar["GatedThinker | None"] = ContextVar("answering", default=None)


class Visitor(NamedTuple):
    """Who is asking. Many people may share an address, so each part of the site gets its share of that address's."""

    address: str = ""
    part: str = ""


class Abandoned(Busy):
    """The browser has hung up, so nobody wants the page."""


class Gate:
    """A queue of requests, of which the first may think."""

    def __init__(self, admitted: int = ADMITTED, turn_seconds: float = TURN_SECONDS) -> None:
        self.admitted, self.turn_seconds = admitted, turn_seconds
        self._queue: list[GatedThinker] = []
        self._moved = threading.Condition()
        self._ahead: deque[Callable[[], object]] = deque(maxlen=admitted)
        self._quick: set[GatedThinker] = set()
        self._slow: set[GatedThinker] = set()
        """The requests being answered that have not asked to think, and those that have."""
        self._runs_until = 0.0

    def __len__(self) -> int:
        return len(self._queue)

    def _make_room_for(self, visitor: Visitor) -> None:
        """Turn away the last request of whoever has more than their share, or else this one."""
        addresses = Counter(each.visitor.address for each in self._queue)
        is_hogged = max(addresses.values(), default=0) > addresses[visitor.address] + 1
        address = addresses.most_common(1)[0][0] if is_hogged else visitor.address
        places = Counter(each.visitor for each in self._queue if each.visitor.address == address)
        if not is_hogged and max(places.values(), default=0) <= places[visitor] + 1:
            raise Busy
        hog = places.most_common(1)[0][0]
        waiting = (each for each in reversed(self._queue[1:]) if each.visitor.address == address)
        self._queue.remove(max(waiting, key=lambda each: each.visitor == hog))
        self._moved.notify_all()

    def _leave(self, request: "GatedThinker") -> None:
        """After a visitor's turn, all their requests go behind everyone else's."""
        had_the_turn, served = self._queue[0] is request, request.visitor
        self._queue.remove(request)
        if had_the_turn:
            self._queue.sort(key=lambda each: (each.visitor.address == served.address, each.visitor == served))
            self._moved.notify_all()

    def wait_for_turn(self, request: "GatedThinker") -> None:
        """Join the back of the queue, or go there from the front."""
        with self._moved:
            if request in self._queue:
                self._leave(request)
            elif len(self._queue) >= self.admitted:
                self._make_room_for(request.visitor)
            self._queue.append(request)
            self._count_as_slow(request)
            while request in self._queue and self._queue[0] is not request:
                self._moved.wait(LOOK_SECONDS)
                request.stop_if_abandoned()
            if request not in self._queue:
                raise Busy

    def give_up_turn(self, request: "GatedThinker") -> None:
        with self._moved:
            if request in self._queue:
                self._leave(request)

    def give_way(self) -> None:
        """Stand still while quick pages are being made."""
        if self._quick and (now := time.monotonic()) >= self._runs_until:
            while self._quick and time.monotonic() < now + GIVE_WAY_SECONDS:
                time.sleep(NAP_SECONDS)
            if self._quick:
                self._runs_until = time.monotonic() + GIVE_WAY_SECONDS

    def _count_as_slow(self, request: "GatedThinker") -> None:
        with self._moved:
            self._quick.discard(request)
            self._slow.add(request)
            sys.setswitchinterval(SWITCH_SECONDS)

    def _forget(self, request: "GatedThinker") -> None:
        self._quick.discard(request)
        if request in self._slow:
            with self._moved:
                self._slow.remove(request)
                if not self._slow:
                    sys.setswitchinterval(_USUAL_SWITCH_SECONDS)

    def _think_ahead(self) -> None:
        nobody = GatedThinker(self)
        self._count_as_slow(nobody)
        try:
            while self._ahead and not self._queue:
                nobody.work_on(self._ahead.popleft())
        finally:
            self._forget(nobody)

    @contextmanager
    def answering(self, visitor: Visitor, has_hung_up: Callable[[], bool] = bool) -> Iterator["GatedThinker"]:
        """The whole of one request, whether or not it thinks."""
        request = GatedThinker(self, visitor, has_hung_up)
        token = _answering.set(request)
        self._quick.add(request)
        try:
            with paced_by(request):
                yield request
        finally:
            _answering.reset(token)
            self._forget(request)

    @contextmanager
    def thinker(self) -> Iterator[Thinker]:
        """Leave to think, for the request being answered. One block may lie within another."""
        answering = _answering.get()
        request = answering or GatedThinker(self)
        request.blocks += 1
        try:
            yield request
        finally:
            request.blocks -= 1
            if not request.blocks:
                self._ahead.extend(request.finish())
                if not answering:
                    self._forget(request)
                if self._ahead:
                    _WORKER.submit(self._think_ahead)


class GatedThinker:
    """One request's leave to think. It is taken at the first thought, so a page that needs none is never refused."""

    def __init__(self, gate: Gate, visitor: Visitor | None = None, has_hung_up: Callable[[], bool] = bool) -> None:
        self._gate, self.visitor, self._has_hung_up = gate, visitor or Visitor(), has_hung_up
        self._turn_ends = self._next_look = 0.0
        self._is_at_work = False
        self._for_later: list[Callable[[], object]] = []
        self.blocks = 0
        """How many `Gate.thinker` blocks it is within."""

    def __call__(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        if self._is_at_work:
            self.pause()
            return work(*args, **kwargs)
        self.stop_if_abandoned()
        if time.monotonic() >= self._turn_ends:
            self._turn_ends = 0.0
            self._gate.wait_for_turn(self)
            self._turn_ends = time.monotonic() + self._gate.turn_seconds
        context = copy_context()  # the work may read the request
        return _WORKER.submit(lambda: context.run(self.work_on, lambda: work(*args, **kwargs))).result()

    def work_on(self, work: Callable[[], T]) -> T:
        """What the worker does."""
        self._is_at_work = True
        try:
            with paced_by(self):
                self.pause()
                return work()
        finally:
            self._is_at_work = False

    def ahead(self, work: Callable[[], object]) -> None:
        self._for_later.append(work)

    def finish(self) -> list[Callable[[], object]]:
        """Leave the queue, and give the work that was offered for later."""
        self._gate.give_up_turn(self)
        offered, self._for_later, self._turn_ends = self._for_later, [], 0.0
        return offered

    def stop_if_abandoned(self) -> None:
        if (now := time.monotonic()) >= self._next_look:
            if self._has_hung_up():
                raise Abandoned
            self._next_look = now + LOOK_SECONDS

    def pause(self) -> None:
        if self._is_at_work:
            self._gate.give_way()
            self.stop_if_abandoned()

    def in_turn(self, work: Callable[[], T]) -> T:
        if self._is_at_work:
            return work()
        with self._gate.thinker() as think:
            return think(work)


GATE = Gate()
