"""Which site a request was sent from. Browsers say so in Sec-Fetch-Site over HTTPS and on loopback, and in Origin."""

from urllib.parse import urlsplit

from flask import abort, request


def host_of(address: str) -> str:
    try:
        return urlsplit(address).netloc.lower()
    except ValueError:
        return ""


def _sender() -> str | None:
    return request.headers.get("Origin") or request.headers.get("Referer")


def is_this_host(address: str) -> bool:
    return host_of(address) == request.host.lower()


def is_over_https() -> bool:
    """Whether the site is on HTTPS. Behind a proxy, only the page that the request came from shows that."""
    sender = _sender() or ""
    return request.is_secure or (sender.startswith("https:") and (request.method == "POST" or is_this_host(sender)))


def refuse_other_sites() -> None:
    """Guard a change to the visitor's store. This needs no Host header, so it works behind any proxy."""
    if request.headers.get("Sec-Fetch-Site") == "cross-site":
        abort(400, "That was sent from another site, so nothing was saved.")


def require_own_site() -> None:
    """Guard a write to the server, which even a neighbouring site may not make."""
    if request.method != "POST":
        return
    if fetched_from := request.headers.get("Sec-Fetch-Site"):
        is_ours = fetched_from in ("same-origin", "none")
    else:
        is_ours = (sender := _sender()) is None or is_this_host(sender)
    if not is_ours:
        abort(403, "That request came from another site, so nothing was changed.")
