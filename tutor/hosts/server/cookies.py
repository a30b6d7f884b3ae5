"""The visitor's store under `serve`.

A cookie carries the newest thing of each kind, so that pages work without JavaScript. A second cookie gives its id,
and static/page.js files it under that id in the browser's own store, which holds them all.
"""

from datetime import timedelta

from flask import Response, after_this_request, g, request

from tutor.web.cross_site import is_over_https
from tutor.web.store import Stored

_LIFE = timedelta(days=400)  # the longest that browsers allow


def _set_cookies(item: Stored, value: str | None) -> None:
    cookies = {item.name: value or ""}
    if item.id_of:
        cookies[f"{item.name}.id"] = item.id_of(value) if value else ""

    @after_this_request
    def set_them(response: Response) -> Response:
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
        return response


class CookieStore:
    def read(self, item: Stored) -> str:
        value = request.cookies.get(item.name, "")
        if (
            value
            and item.id_of
            and f"{item.name}.id" not in request.cookies
            and item not in g.setdefault("written", [])
        ):
            self.write(item, value)  # the first release's cookies have no id, and are hidden from scripts
        return value

    def all(self, item: Stored) -> list[str]:
        return request.form.getlist(item.name) or [value for value in [self.read(item)] if value]

    def write(self, item: Stored, value: str) -> None:
        g.setdefault("written", []).append(item)
        _set_cookies(item, value)

    def forget(self, item: Stored, value: str) -> None:
        if not item.id_of or item.id_of(value) == request.cookies.get(f"{item.name}.id"):
            _set_cookies(item, None)
