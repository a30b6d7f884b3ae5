"""/house-rules/: pick a named set, answer what differs, and go back."""

import re
from collections.abc import Iterator
from urllib.parse import parse_qsl, quote, urlencode

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from tutor.coach.option_words import SECTIONS
from tutor.coach.phrases import capital
from tutor.coach.rule_words import how_it_differs, set_title
from tutor.course.site.model import Site
from tutor.engine.options import rules_code
from tutor.engine.rules import NAMED_RULES, STANDARD, Rules
from tutor.features.house_rules.questions import TAKES_A_NUMBER, answers_for, read_answers
from tutor.web.form import Form
from tutor.web.host import site, wants_partial
from tutor.web.links import links
from tutor.web.rules_in_force import HOUSE_RULES, rules_named_in, visitors_rules

blueprint = Blueprint("house_rules", __name__)

_SUMMARIES = {
    STANDARD: "Two teams, no jokers, games to 500",
    NAMED_RULES["joker-joker-deuce"]: "Both jokers, then the 2♠, beat the ace",
}
"""Summaries of the sets for which a list of differences would say nothing."""


def _named_sets(chosen: Rules, wanted: str) -> list[tuple[str, str, str, bool]]:
    """Each named set's title, summary and link, and whether it is the one chosen."""
    sets = []
    for name, rules in site().named_rules.items():
        summary = _SUMMARIES.get(rules) or capital(how_it_differs(rules, STANDARD))
        query = {"rules": rules_code(rules)} | ({"next": wanted} if wanted else {})
        sets.append((set_title(name), summary, f"?{urlencode(query)}", rules == chosen))
    return sets


def _way_back(wanted: str, code: str) -> str | None:
    """`wanted` as a path from the site's root, or None when it could lead anywhere else.

    Rules named in a link outrank the visitor's own, so they are swapped for the new `code`.
    """
    address, _, fragment = wanted.partition("#")
    path, _, query = address.removeprefix("/").partition("?")
    if not wanted or not re.fullmatch(r"(?:\w[\w.~-]*/)*(?:\w[\w.~-]*)?", path):
        return None
    fields = [(name, code if name == "rules" else value) for name, value in parse_qsl(query, keep_blank_values=True)]
    return quote(path) + (f"?{urlencode(fields)}" if fields else "") + (f"#{quote(fragment)}" if fragment else "")


@blueprint.route("/house-rules/", methods=["GET", "POST"])
def picker() -> ResponseReturnValue:
    form = Form(request.values)
    base = rules_named_in(form)
    rules = read_answers(base, form)
    wanted = form.typed.get("next", "")
    back = _way_back(wanted, code := rules_code(rules))
    if request.method == "POST" and not form.errors:
        address = links().to("house-rules/?saved=yes" if back is None else back)
        return HOUSE_RULES.save_and_go(code, address)
    wanted = "" if back is None else wanted
    form.typed = answers_for(base) | form.typed
    page = render_template(
        "house_rules/page.html",
        form=form,
        rules=rules,
        sections=SECTIONS,
        takes_a_number=TAKES_A_NUMBER,
        sets=_named_sets(rules, wanted),
        next=wanted,
        saved="saved" in form.typed and rules == visitors_rules(),
    )
    return page, 400 if form.errors and not wants_partial() else 200


def static_paths(_: Site) -> Iterator[str]:
    yield "house-rules/"
