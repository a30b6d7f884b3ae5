"""The visitor's store on a built site. The page hands its things over with each request, and takes the changes back."""

from dataclasses import dataclass, field

from flask import request

from tutor.web.store import Stored, Thing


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
        this_visit().changes.append(item.change(value, value))

    def file(self, item: Stored, value: str) -> None:
        this_visit().changes.append(item.change(value, value, is_old=True))

    def forget(self, item: Stored, value: str) -> None:
        this_visit().changes.append(item.change(value, None))
