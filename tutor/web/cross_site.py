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


def _is_this_host(address: str) -> bool:
    return host_of(address) == request.host.lower()


def is_over_https() -> bool:
    """Behind a proxy, only the page that the request came from shows that the site is on HTTPS."""
    sender = _sender() or ""
    return request.is_secure or (sender.startswith("https:") and (request.method == "POST" or _is_this_host(sender)))


def refuse_other_sites() -> None:
    """For a change to the visitor's own cookies. It needs no Host header, so it works behind any proxy."""
    if request.headers.get("Sec-Fetch-Site") == "cross-site":
        abort(400, "That was sent from another site, so nothing was saved.")


def require_own_site() -> None:
    """For a write to the server, which even a neighbouring site may not make."""
    if request.method != "POST":
        return
    if fetched_from := request.headers.get("Sec-Fetch-Site"):
        is_ours = fetched_from in ("same-origin", "none")
    else:
        is_ours = (sender := _sender()) is None or _is_this_host(sender)
    if not is_ours:
        abort(403, "That request came from another site, so nothing was changed.")
