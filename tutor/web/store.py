"""The visitor's things, such as their house rules and their last game. The host decides where they are kept."""

from dataclasses import dataclass

from flask import redirect
from werkzeug import Response

from tutor.web.cross_site import refuse_other_sites
from tutor.web.host import host


@dataclass(frozen=True)
class Stored:
    """One piece of text that is kept for a visitor. The number that ends its name is its format's version."""

    name: str
    for_one_folder: bool = False
    """Whether only the pages in the folder that wrote it need it."""
    for_scripts: bool = False
    """Whether the page's scripts need it too."""

    def read(self) -> str:
        return host().store.read(self)

    def write(self, value: str) -> None:
        host().store.write(self, value)

    def forget(self) -> None:
        host().store.write(self, None)

    def save_and_go(self, value: str, address: str) -> Response:
        """The reply to a form that changes it."""
        refuse_other_sites()
        self.write(value)
        return redirect(address, 303)
