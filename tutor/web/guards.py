"""What holds for every request: limits on its size, relative redirects and security headers."""

from urllib.parse import quote

from flask import Flask, Response, abort, redirect, request
from werkzeug.routing import RequestRedirect
from werkzeug.wrappers import Response as AnyResponse

MAX_BODY = 64_000
MAX_ADDRESS = 8_000

POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; object-src 'none'"
_HEADERS = {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'self'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
_VARIES_ON = "HX-Request, Cookie"


def _refuse_oversized() -> None:
    if len(request.path) + len(request.query_string) > MAX_ADDRESS:
        abort(414)
    if (request.content_length or 0) > MAX_BODY:
        abort(413)


def _add_missing_slash() -> AnyResponse | None:
    """Redirect to a folder. Flask's own redirect is absolute, which would lose a proxy's sub-path and HTTPS."""
    if isinstance(request.routing_exception, RequestRedirect) and not request.path.endswith("/"):
        query = f"?{request.query_string.decode('latin-1')}" if request.query_string else ""
        return redirect(f"./{quote(request.path.rpartition('/')[2])}/{query}", 308)
    return None


def _add_headers(response: Response) -> Response:
    given = dict(response.headers.items())
    response.headers.extend([(name, value) for name, value in _HEADERS.items() if name not in given])
    response.headers["Vary"] = f"{given['Vary']}, {_VARIES_ON}" if "Vary" in given else _VARIES_ON
    return response


def allow_framing(response: Response) -> None:
    """Let any other site show this page in a frame. It must hold nothing that a tricked tap could change."""
    response.headers["Content-Security-Policy"] = POLICY


def install(app: Flask) -> None:
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY
    app.before_request(_refuse_oversized)
    app.before_request(_add_missing_slash)
    app.after_request(_add_headers)
