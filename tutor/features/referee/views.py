"""/why/ and its sister pages. A dispute is wholly in its link, so Back, reload and sharing all work."""

from collections.abc import Iterator
from contextlib import suppress

from flask import Blueprint, render_template, request

from tutor.course.site.model import Site
from tutor.features.referee.disputes import DISPUTES, Dispute
from tutor.features.referee.page import RefereePage, folder_of
from tutor.web.form import Form, FormError
from tutor.web.host import wants_partial
from tutor.web.rules_in_force import rules_named_in

blueprint = Blueprint("referee", __name__)


def settle(dispute: Dispute) -> tuple[str, int]:
    form = Form(request.args)
    rules = rules_named_in(form)
    outcome = None
    with suppress(FormError):
        outcome = dispute.settle(rules, form)
    page = RefereePage(dispute, rules, form, outcome)
    if wants_partial():
        return render_template("referee/partial.html", page=page), 200
    return render_template("referee/page.html", page=page), 400 if form.errors else 200


for _dispute in DISPUTES:
    blueprint.add_url_rule(f"/{folder_of(_dispute)}", _dispute.name, settle, defaults={"dispute": _dispute})


def static_paths(_: Site) -> Iterator[str]:
    return map(folder_of, DISPUTES)
