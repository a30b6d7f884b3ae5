"""The visitor's things, such as their house rules and their last game. The host decides where they are kept."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NotRequired, TypedDict

from flask import redirect, request
from werkzeug import Response

from tutor.web.cross_site import refuse_other_sites
from tutor.web.host import host


class Thing(TypedDict):
    """A thing as static/page.js holds it, or a change for it to make."""

    kind: str
    id: str
    value: str | None
    """None forgets it."""
    is_old: NotRequired[bool]
    """Whether it must not become the newest."""


@dataclass(frozen=True)
class Stored:
    """A kind of thing that is kept for a visitor, as text. The number that ends its name is its format's version."""

    name: str
    id_of: Callable[[str], str] | None = None
    """Tells one from the others of its kind, which are all kept. Without it, the thing is a cookie and no more."""
    for_one_folder: bool = False
    """Whether only the pages in the folder that wrote it need it."""
    is_secret: bool = False
    """Whether the page's scripts must not see it."""

    def read(self) -> str:
        """The one last written, or nothing."""
        return host().store.read(self)

    def all(self) -> list[str]:
        """Every one that the host can see, the newest first. See `data-things` in static/page.js."""
        return host().store.all(self)

    def posted(self) -> list[str]:
        """Only those that an element with `data-things` sent, which are the same under every host."""
        return request.form.getlist(self.name)

    def write(self, value: str) -> None:
        host().store.write(self, value)

    def file(self, value: str) -> None:
        """Keep one without making it the newest. Like forgetting an older one, it needs a request made by htmx."""
        host().store.file(self, value)

    def change(self, value: str, new_value: str | None, is_old: bool = False) -> Thing:
        """What a host hands to the page, to put `new_value` in the place of `value`."""
        assert self.id_of, "only a server keeps a thing that has no id"
        return Thing(kind=self.name, id=self.id_of(value), value=new_value, is_old=is_old)

    def forget(self, value: str = "") -> None:
        host().store.forget(self, value)

    def save_and_go(self, value: str, address: str) -> Response:
        """The reply to a form that changes it."""
        refuse_other_sites()
        self.write(value)
        return redirect(address, 303)
