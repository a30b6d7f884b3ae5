"""Every cookie of the site, and the one way to set one. The number in a name is its format's version."""

from dataclasses import dataclass
from datetime import timedelta
from typing import TypeVar

from flask import redirect, request
from werkzeug import Response

from tutor.web.cross_site import is_over_https, refuse_other_sites

R = TypeVar("R", bound=Response)

_LIFE = timedelta(days=400)  # the longest that browsers allow


@dataclass(frozen=True)
class Cookie:
    name: str
    path: str | None = "/"
    """With None, the browser keeps it to the page's own folder, wherever a proxy has put that."""
    for_scripts: bool = False

    def read(self) -> str:
        return request.cookies.get(self.name, "")

    def set_on(self, response: R, value: str) -> R:
        response.set_cookie(
            self.name,
            value,
            _LIFE,
            path=self.path,
            samesite="Lax",
            secure=is_over_https(),
            httponly=not self.for_scripts,
        )
        return response

    def save_and_go(self, value: str, address: str) -> Response:
        refuse_other_sites()
        return self.set_on(redirect(address, 303), value)


HOUSE_RULES = Cookie("house-rules-1")
"""A rules code."""
SCORE_PAD = Cookie("score-pad-1", path=None)
PRACTICE_GAME = Cookie("practice-game-1", path=None)
"""Each holds the query of a game's link."""
TEACHER = Cookie("teacher-1")
PUPIL = Cookie("pupil-1")
"""Each holds keys joined by dots, the one in use first."""
IN_CLASS = Cookie("in-class-1", for_scripts=True)
"""The pupil's number. It opens nothing: it tells static/teach-homework.js that there is a class to report to."""
