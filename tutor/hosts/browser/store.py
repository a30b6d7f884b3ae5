"""The visitor's store on a built site. The page hands its things over with each request, and takes the changes back."""

from dataclasses import dataclass, field
from typing import TypedDict

from flask import request

from tutor.web.store import Stored


class Thing(TypedDict):
    kind: str
    id: str
    value: str | None
    """None forgets it."""


@dataclass
class Visit:
    """The things that came with one request, the newest first, and what the request did with them."""

    things: list[Thing] = field(default_factory=list)
    root_address: str = ""
    changes: list[Thing] = field(default_factory=list)
    kinds_read: set[str] = field(default_factory=set)


VISIT = "tutor.visit"
"""The key of a request's `Visit` in its WSGI environment."""


def this_visit() -> Visit:
    visit: Visit = request.environ.setdefault(VISIT, Visit())
    return visit


def root_address() -> str:
    this_visit().kinds_read.add("address")
    return this_visit().root_address


class PageStore:
    def read(self, item: Stored) -> str:
        return next(iter(self.all(item)), "")

    def all(self, item: Stored) -> list[str]:
        this_visit().kinds_read.add(item.name)
        return [thing["value"] or "" for thing in this_visit().things if thing["kind"] == item.name]

    def write(self, item: Stored, value: str) -> None:
        self._change(item, value, value)

    def forget(self, item: Stored, value: str) -> None:
        self._change(item, value, None)

    def _change(self, item: Stored, value: str, new_value: str | None) -> None:
        assert item.id_of, "only a server keeps a thing that has no id"
        this_visit().changes.append(Thing(kind=item.name, id=item.id_of(value), value=new_value))
