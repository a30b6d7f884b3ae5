"""Keeping a visitor's choice in a cookie, and reading the rules that a form or link names."""

from datetime import timedelta

from flask import abort, redirect, request
from werkzeug.wrappers import Response

from tutor.coach.referee.form import Form
from tutor.engine.options import parse_rules_code
from tutor.engine.rules import Rules
from tutor.web.context import site
from tutor.web.rules_in_force import visitors_rules


def remember_and_go(address: str, cookie: str, value: str, path: str | None) -> Response:
    """With no `path`, the cookie goes only to the current folder, wherever the site is mounted."""
    if request.headers.get("Sec-Fetch-Site") == "cross-site":
        abort(400, "That was sent from another site, so nothing was saved.")
    response = redirect(address, 303)
    response.set_cookie(cookie, value, max_age=timedelta(days=400), path=path, httponly=True, samesite="Lax")
    return response


def rules_named_in(form: Form) -> Rules:
    """Like `rules_in_force`, but a wrong name is a mistake in the form, so that the rest of it is kept."""
    return form.read("rules", lambda code: parse_rules_code(code, site().named_rules)) or visitors_rules()
