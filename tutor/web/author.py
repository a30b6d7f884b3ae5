"""Who may open and save a site's files: only someone at the computer that runs `serve --watch`."""

from ipaddress import IPv6Address, ip_address
from urllib.parse import urlsplit

from flask import abort, request

from tutor.web.cross_site import is_this_host
from tutor.web.host import host

_FORWARDED = ("forwarded", "via", "x-forwarded-", "x-real-ip", "x-original-", "cf-connecting-ip", "true-client-ip")


def _is_loopback(address: str) -> bool:
    try:
        parsed = ip_address(address)
    except ValueError:
        return False
    return ((isinstance(parsed, IPv6Address) and parsed.ipv4_mapped) or parsed).is_loopback


def _names_this_server() -> bool:
    """Another site can point its own name at this computer, but the browser still sends that name."""
    try:
        asked = urlsplit(f"//{request.headers.get('Host', '')}")
        name, port = asked.hostname or "", asked.port or 80
    except ValueError:
        return False
    return (name == "localhost" or _is_loopback(name)) and str(port) == request.environ.get("SERVER_PORT")


def _came_through_a_proxy() -> bool:
    """A proxy on this computer makes every visitor look local. Most add a header, or speak HTTP/1.0."""
    says_so = any(name.lower().startswith(_FORWARDED) for name, _ in request.headers)
    return says_so or request.environ.get("SERVER_PROTOCOL") == "HTTP/1.0"


def _came_from_our_own_page() -> bool:
    """A page on another port of this computer is another site too."""
    senders = (request.headers[name] for name in ("Origin", "Referer") if name in request.headers)
    return all(map(is_this_host, senders)) and request.headers.get("Sec-Fetch-Site", "none") in ("same-origin", "none")


def is_the_author() -> bool:
    is_here = host().watching and _is_loopback(request.remote_addr or "") and _names_this_server()
    return is_here and not _came_through_a_proxy() and _came_from_our_own_page()


def require_the_author() -> None:
    if not is_the_author():
        where = "on the computer that runs spades-tutor serve --watch, at the address that it printed"
        abort(403, f"The site's files can be opened and saved only {where}.")
