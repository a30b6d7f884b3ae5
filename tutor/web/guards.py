"""What holds for every request: limits, security headers, and error pages that help."""

from urllib.parse import quote

from flask import Flask, Response, abort, redirect, render_template, request
from werkzeug.exceptions import BadRequest, HTTPException
from werkzeug.routing import RequestRedirect
from werkzeug.wrappers import Response as AnyResponse

from tutor.engine.typed import InputError
from tutor.web.context import site

MAX_BODY = 64_000
MAX_ADDRESS = 8_000

POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; object-src 'none'"
_HEADERS = {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'self'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Vary": "HX-Request, Cookie",
}
_HEADINGS = {
    400: ("That didn't work", "Something in this link or form is not right."),
    404: ("That page isn't here", "The address may be mistyped, or the page may have moved."),
    405: ("That didn't work", "This page cannot be used that way. Open it from a link instead."),
    413: ("That is too much", "More was sent than any form here needs."),
    414: ("That link is too long", "No page here has an address that long."),
    500: ("Something went wrong", "The fault is ours, not yours. Please try again."),
}
_PARTS = {
    "drills": "See the drills",
    "practice": "Go to practice",
    "rules": "Read the rules",
    "score": "Open the score pad",
    "teach": "Go to teaching",
    "why": "Ask the referee",
}


def _refuse_oversized() -> None:
    if len(request.path) + len(request.query_string) > MAX_ADDRESS:
        abort(414)
    if (request.content_length or 0) > MAX_BODY:
        abort(413)


def _add_missing_slash() -> AnyResponse | None:
    """Flask's own redirect is absolute, which would lose the sub-path and the HTTPS of a proxy in front."""
    if isinstance(request.routing_exception, RequestRedirect) and not request.path.endswith("/"):
        query = f"?{request.query_string.decode('latin-1')}" if request.query_string else ""
        return redirect(f"./{quote(request.path.rpartition('/')[2])}/{query}", 308)
    return None


def _add_headers(response: Response) -> Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    return response


def _way_on() -> tuple[str, str] | None:
    """The words and path of a fresh start in the part of the site that was asked for."""
    part, name, *_ = [*request.path.split("/")[1:], ""]
    if part == "lessons" and (lesson := site().lessons.get(name)):
        return f"Start “{lesson.title}”", f"lessons/{name}/"
    return (_PARTS[part], f"{part}/") if part in _PARTS else None


def _error_page(error: HTTPException) -> tuple[str, int, dict[str, str]]:
    status = error.code or 500
    heading, usual = _HEADINGS.get(status, _HEADINGS[400])
    message = usual if error.description == type(error).description else error.description
    headers = {name: value for name, value in error.get_headers() if name != "Content-Type"}
    return render_template("error.html", heading=heading, message=message, way_on=_way_on()), status, headers


def install(app: Flask) -> None:
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY
    app.before_request(_refuse_oversized)
    app.before_request(_add_missing_slash)
    app.after_request(_add_headers)
    app.register_error_handler(HTTPException, _error_page)
    app.register_error_handler(InputError, lambda error: _error_page(BadRequest(str(error))))
