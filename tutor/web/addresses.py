"""The address at which another device can open this site."""

from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from tutor.web.host import host
from tutor.web.store import Stored

CHOSEN_ADDRESS = Stored("shared-address-1")
"""The one that a teacher has picked for phones. It counts only while the computer still has it."""


def _ip_address_in(link: str) -> IPv4Address | IPv6Address | None:
    try:
        name = urlsplit(link).hostname or ""
        return ip_address("127.0.0.1" if f".{name}".endswith(".localhost") else name)
    except ValueError:
        return None


def is_for_this_computer_only(link: str) -> bool:
    address = _ip_address_in(link)
    return address is not None and (address.is_loopback or address.is_unspecified)


def is_on_local_network(link: str) -> bool:
    address = _ip_address_in(link)
    return address is not None and not address.is_global and not is_for_this_computer_only(link)


def root_for_phones(own_root: str) -> str:
    """The site's address for other devices. `own_root` is the one that the visitor reached it by."""
    shared = [address.root for address in host().shared_addresses()]
    if not shared:
        return own_root
    if (chosen := CHOSEN_ADDRESS.read()) in shared:
        return chosen
    return shared[0] if is_for_this_computer_only(own_root) else own_root
