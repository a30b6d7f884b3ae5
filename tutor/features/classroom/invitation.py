"""A class's whole links, with their QR codes: the one that pupils join by, and the teacher's private one."""

from dataclasses import dataclass
from functools import cached_property

from flask import Response, abort, request
from markupsafe import Markup

from tutor.web.addresses import is_for_this_computer_only, is_on_local_network, root_for_phones
from tutor.web.cross_site import host_of
from tutor.web.host import SharedAddress, host, wants_partial
from tutor.web.links import links
from tutor.web.qr_code import QrCode

_LONGEST_ROOT = 300


def root_in_browser() -> str:
    """The site's address, which behind a proxy only the browser knows. htmx sends that of the page it is on."""
    root, found, _ = request.headers.get("HX-Current-URL", "").rpartition(links().folder)
    is_sound = found and root.startswith(("http://", "https://")) and host_of(root) and len(root) <= _LONGEST_ROOT
    return root if is_sound else request.url_root


def stop_if_links_were_right() -> None:
    """Once loaded, a page asks for its whole links again. Unless it is behind a proxy, there is nothing to send."""
    if wants_partial() and root_in_browser() == request.url_root:
        abort(Response(status=204))


@dataclass(frozen=True)
class Invitation:
    """Where pupils go to join a class, and whether their phones can get there."""

    code: str

    @cached_property
    def _root(self) -> str:
        return root_for_phones(root_in_browser())

    @property
    def address(self) -> str:
        return f"{self._root}join/"

    @property
    def link(self) -> str:
        return f"{self.address}?code={self.code}"

    @property
    def qr_code(self) -> Markup:
        return QrCode(self.link).drawing()

    @property
    def is_unreachable(self) -> bool:
        return is_for_this_computer_only(self._root)

    @property
    def needs_same_network(self) -> bool:
        return is_on_local_network(self._root)

    @cached_property
    def other_addresses(self) -> list[SharedAddress]:
        """What else phones might reach this computer at."""
        return [shared for shared in host().shared_addresses() if shared.root != self._root]

    @property
    def may_be_blocked(self) -> bool:
        """Whether a firewall or the wrong network could keep phones from the address."""
        return self.needs_same_network or bool(self.other_addresses)


@dataclass(frozen=True)
class PrivateLink:
    """The link that opens a class as its teacher."""

    key: str

    @property
    def address(self) -> str:
        return f"{root_in_browser()}teach/key/{self.key}"

    @cached_property
    def qr_code(self) -> Markup | None:
        """The link at an address that the teacher's own phone can open, if there is one."""
        root = root_for_phones(root_in_browser())
        return None if is_for_this_computer_only(root) else QrCode(f"{root}teach/key/{self.key}").drawing()
