"""What a request may need to know about the host that serves it."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from flask import current_app, request
from flask_htmx import HTMX

from tutor.course.site.model import Site
from tutor.web.feature import Feature, Page
from tutor.web.thinking import Thinker, think_at_once

if TYPE_CHECKING:
    from tutor.web.store import Stored

_htmx = HTMX()


class Store(Protocol):
    """Where a host keeps the visitor's things. `Stored` says what each method does."""

    def read(self, item: "Stored") -> str: ...

    def all(self, item: "Stored") -> list[str]: ...

    def write(self, item: "Stored", value: str) -> None: ...

    def file(self, item: "Stored", value: str) -> None: ...

    def forget(self, item: "Stored", value: str) -> None: ...


class SharedAddress(NamedTuple):
    root: str
    """The site's address: `http://192.168.1.20:8000/`."""
    network: str = ""
    """The computer's name for the adapter that has it."""


@dataclass(frozen=True, eq=False)
class Host:
    """What the app is given by whatever runs it."""

    site: Callable[[], Site]
    """Gives the site as it is now, because a watched site is replaced on every save."""
    features: tuple[Feature, ...]
    store: Store
    thinker: Callable[[], AbstractContextManager[Thinker]] = think_at_once
    """Gives one request its leave to think."""
    root_address: Callable[[], str] = lambda: request.url_root
    """Gives the site's whole address, or nothing if that cannot be known yet."""
    makes_any_page: bool = True
    """Whether pages are made on request. If not, no link may rely on a query or a random number."""
    sends_headers: bool = True
    """Whether headers reach the browser. If not, a page must carry its own content security policy."""
    names_index_files: bool = False
    """Whether a link to a folder ends in index.html, which a browser reading from disk does not look for."""
    watching: bool = False
    reload_site: Callable[[], None] = lambda: None
    """Brings a watched site up to date with its files at once."""
    data: Path | None = None
    """Where classes are kept. None means the user's data folder."""
    shared_addresses: Callable[[], Sequence[SharedAddress]] = tuple
    """Gives what people on the local network can open under `serve --share`, the likeliest first.

    It is asked each time, because a laptop's address changes as it moves between networks.
    """

    @cached_property
    def pages(self) -> tuple[Page, ...]:
        return tuple(page for feature in self.features for page in feature.pages)


def host() -> Host:
    current: Host = current_app.extensions["tutor"]
    return current


def site() -> Site:
    return host().site()


def wants_partial() -> bool:
    """Whether htmx asks for a part of a page. It sends a history restore too, but that needs the whole page."""
    return bool(_htmx) and not _htmx.history_restore_request
