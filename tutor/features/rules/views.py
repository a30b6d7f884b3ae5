"""/rules/, and the same pages under the name of each set."""

from collections.abc import Iterator

from flask import Blueprint, abort, render_template

from tutor.course.site.model import Site
from tutor.engine.rules import Rules
from tutor.engine.typed import quoted, suggest
from tutor.features.rules.page import HEADINGS, RulesPage, path_of
from tutor.web.host import site
from tutor.web.links import links
from tutor.web.rules_in_force import rules_in_force

blueprint = Blueprint("rules", __name__)


def _find_rules(name: str) -> Rules:
    known = site().named_rules
    return known.get(name) or abort(404, f"There are no rules called {quoted(name)}. {suggest(name, known)}")


@blueprint.get("/rules/")
@blueprint.get("/rules/<name>/")
@blueprint.get("/rules/<name>/<any(sheet, glossary, questions):kind>/")
def rules_page(name: str = "", kind: str = "") -> str:
    if name in HEADINGS and not kind:  # /rules/glossary/ names no set
        name, kind = "", name
    page = RulesPage(links(), kind, _find_rules(name) if name else rules_in_force(), name)
    return render_template(f"rules/{kind or 'text'}.html", page=page)


def static_paths(site: Site) -> Iterator[str]:
    return (path_of(name, kind) for name in ("", *site.named_rules) for kind in HEADINGS)
