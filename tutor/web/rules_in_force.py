"""Which rules a page follows: those in its link, else the visitor's own, else the site's."""

from contextlib import suppress

from flask import abort, request

from tutor.engine.options import parse_rules_code
from tutor.engine.rules import Rules
from tutor.engine.typed import InputError
from tutor.web.form import Form
from tutor.web.host import site
from tutor.web.store import Stored

HOUSE_RULES = Stored("house-rules-1", id_of=lambda _: "own")
"""The visitor's own rules, as a rules code."""


def visitors_rules() -> Rules:
    if code := HOUSE_RULES.read():
        with suppress(InputError):
            return parse_rules_code(code)
    return site().rules


def rules_from(code: str) -> Rules:
    try:
        return parse_rules_code(code, site().named_rules)
    except InputError as error:
        abort(400, f"The rules in this link are not right. {error}")


def rules_in_force() -> Rules:
    code = request.values.get("rules")
    return rules_from(code) if code else visitors_rules()


def rules_named_in(form: Form) -> Rules:
    """Like `rules_in_force`, but a wrong name is a mistake in the form, so that the rest of it is kept."""
    return form.read("rules", lambda code: parse_rules_code(code, site().named_rules)) or visitors_rules()
