"""/house-rules/: pick the closest named set, answer what differs, and get the sheet or go back."""

from collections.abc import Iterator
from urllib.parse import urlencode

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from tutor.course.site.model import Site
from tutor.engine.options import rules_code
from tutor.features.house_rules.page import PickerPage
from tutor.features.house_rules.questions import read_answers
from tutor.features.house_rules.way_back import WayBack, parse_way_back
from tutor.web.form import Form
from tutor.web.host import site, wants_partial
from tutor.web.links import go_to, links
from tutor.web.rules_in_force import HOUSE_RULES, rules_named_in, visitors_rules

blueprint = Blueprint("house_rules", __name__)

_KEPT_BY_RESET = ("rules", "next", "mine", "start", "reset")


def _finish(code: str, back: WayBack | None, is_saved: bool) -> ResponseReturnValue:
    path = back.under(code, is_saved) if back else f"rules/sheet/?{urlencode({'rules': code, 'saved': 'yes'})}"
    return HOUSE_RULES.save_and_go(code, links().to(path)) if is_saved else go_to(path)


@blueprint.route("/house-rules/", methods=["GET", "POST"])
def picker() -> ResponseReturnValue:
    form = Form(request.values)
    if "reset" in form.typed:  # the set as it is, without the answers given
        kept = {name: text for name, text in form.typed.items() if name in _KEPT_BY_RESET}
        form = Form(kept | {"drawn": kept.get("start", "")})
    opened_with, own = rules_named_in(form), visitors_rules()
    back = parse_way_back(form.typed.get("next", ""))
    is_for_a_link = back is not None and (back.names_rules or opened_with != own)
    answers = read_answers(opened_with, site().named_rules, form)
    if request.method == "POST" and not form.errors and not form.typed.keys() & {"redraw", "reset"}:
        return _finish(rules_code(answers.rules), back, not is_for_a_link or "mine" in form.typed)
    replaces = own if opened_with != own and HOUSE_RULES.read() else None
    page = PickerPage(form, answers, site().named_rules, form.typed["next"] if back else "", is_for_a_link, replaces)
    if wants_partial():
        return render_template("house_rules/update.html", page=page)
    return render_template("house_rules/page.html", page=page), 400 if form.errors else 200


def static_paths(_: Site) -> Iterator[str]:
    yield "house-rules/"
