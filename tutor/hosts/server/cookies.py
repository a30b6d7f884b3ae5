"""The visitor's store as cookies."""

from datetime import timedelta

from flask import Response, after_this_request, request

from tutor.web.cross_site import is_over_https
from tutor.web.store import Stored

_LIFE = timedelta(days=400)  # the longest that browsers allow


class CookieStore:
    def read(self, item: Stored) -> str:
        return request.cookies.get(item.name, "")

    def write(self, item: Stored, value: str | None) -> None:
        @after_this_request
        def set_cookie(response: Response) -> Response:
            response.set_cookie(
                item.name,
                value or "",
                0 if value is None else _LIFE,
                # With no path, the browser keeps it to the page's own folder, wherever a proxy has put that.
                path=None if item.for_one_folder else "/",
                samesite="Lax",
                secure=is_over_https(),
                httponly=not item.for_scripts,
            )
            return response
