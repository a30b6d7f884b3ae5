"""The visitor's store under `serve`.

A cookie carries the newest thing of each kind, so that pages work without JavaScript. A second cookie gives its id,
and static/page.js files it under that id in the browser's own store, which holds them all. Changes to the older ones
are too large for headers, so they go to that script at the end of a reply to htmx.
"""

from dataclasses import dataclass, field
from datetime import timedelta

from flask import Response, after_this_request, g, request
from jinja2.utils import htmlsafe_json_dumps

from tutor.web.cross_site import is_over_https
from tutor.web.host import wants_partial
from tutor.web.store import Stored, Thing

_LIFE = timedelta(days=400)  # the longest that browsers allow


def _set_cookies(response: Response, item: Stored, value: str | None) -> None:
    cookies = {item.name: value or ""}
    if item.id_of:
        cookies[f"{item.name}.id"] = item.id_of(value) if value else ""
    for name, text in cookies.items():
        response.set_cookie(
            name,
            text,
            0 if value is None else _LIFE,
            # With no path, the browser keeps it to the page's own folder, wherever a proxy has put that.
            path=None if item.for_one_folder else "/",
            samesite="Lax",
            secure=is_over_https(),
            httponly=item.is_secret,
        )


@dataclass
class _Outbox:
    """What one request has done to the store. Each cookie is sent once, since a proxy has little room for headers."""

    cookies: dict[Stored, str | None] = field(default_factory=dict)
    changes: list[Thing] = field(default_factory=list)

    def send(self, response: Response) -> Response:
        for item, value in self.cookies.items():
            _set_cookies(response, item, value)
        if self.changes and wants_partial():
            response.set_data(f"{response.get_data(as_text=True)}<!--changes {htmlsafe_json_dumps(self.changes)}-->")
        return response


def _outbox() -> _Outbox:
    if "outbox" not in g:
        g.outbox = _Outbox()
        after_this_request(g.outbox.send)
    outbox: _Outbox = g.outbox
    return outbox


def _is_in_cookie(item: Stored, value: str) -> bool:
    newest = request.cookies.get(item.name)
    return not item.id_of or bool(newest and item.id_of(newest) == item.id_of(value))


def _is_in_own_folder(item: Stored) -> bool:
    """A page further down is sent the cookie too, but what it wrote would be a second cookie."""
    return not item.for_one_folder or request.path.count("/") == 2


class CookieStore:
    def read(self, item: Stored) -> str:
        value = request.cookies.get(item.name, "") if "Cookie" in request.headers else ""  # parsing none is slow too
        if value and item.id_of and f"{item.name}.id" not in request.cookies and _is_in_own_folder(item):
            # The first release's cookies have no id, and are hidden from scripts.
            _outbox().cookies.setdefault(item, value)
        return value

    def all(self, item: Stored) -> list[str]:
        return item.posted() or [value for value in [self.read(item)] if value]

    def write(self, item: Stored, value: str) -> None:
        _outbox().cookies[item] = value

    def file(self, item: Stored, value: str) -> None:
        _outbox().changes.append(item.change(value, value, is_old=True))
        if _is_in_cookie(item, value):
            self.write(item, value)

    def forget(self, item: Stored, value: str) -> None:
        if item.id_of:
            _outbox().changes.append(item.change(value, None))
        if _is_in_cookie(item, value):
            _outbox().cookies[item] = None
