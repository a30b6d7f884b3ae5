"""Slowing down one address without shutting out the school behind it."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

_ADDRESSES_REMEMBERED = 5_000


@dataclass
class _Record:
    strikes: dict[str, float] = field(default_factory=dict)
    """When each attempt that counts as a strike was last seen."""
    trusted: set[str] = field(default_factory=set)


class Throttle:
    """A limit of `limit` different strikes for each address in any `seconds`. Nothing here is written to disk."""

    def __init__(self, limit: int, seconds: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._limit, self._seconds, self._clock = limit, seconds, clock
        self._records: dict[str, _Record] = {}
        self._turn = threading.Lock()

    def _record(self, address: str) -> _Record:
        record = self._records[address] = self._records.pop(address, _Record())
        if len(self._records) > _ADDRESSES_REMEMBERED:
            del self._records[next(iter(self._records))]
        return record

    def admits(self, address: str, attempt: str) -> bool:
        """Whether an attempt may go on. It is a strike until trusted, so a whole class's one typo is one strike."""
        with self._turn:
            record = self._record(address)
            now = self._clock()
            if attempt in record.trusted:
                return True
            record.strikes = {each: when for each, when in record.strikes.items() if now - when < self._seconds}
            if attempt not in record.strikes and len(record.strikes) >= self._limit:
                return False
            record.strikes[attempt] = now
            return True

    def trust(self, address: str, attempt: str) -> None:
        """Always admit this attempt: a code that is already known at this address is no guess."""
        with self._turn:
            record = self._record(address)
            record.strikes.pop(attempt, None)
            record.trusted.add(attempt)
