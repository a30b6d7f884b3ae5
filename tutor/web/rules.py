"""The rules, the one-page sheet, the glossary and the questions, for the rules in force or for a named set."""

from collections.abc import Iterator

from flask import Blueprint, abort, render_template

from tutor.coach.rule_words import option_phrase, options_that_matter, set_title
from tutor.course.site import Site
from tutor.engine.options import option_text, rules_code
from tutor.engine.typed import quoted, suggest
from tutor.web.context import hosting, site
from tutor.web.rules_in_force import rules_in_force

blueprint = Blueprint("rules", __name__)

_PAGES = {"": "The rules", "sheet": "One-page sheet", "glossary": "Glossary", "questions": "Questions"}


def _path(name: str, page: str) -> str:
    return "/".join(filter(None, ("rules", name, page))) + "/"


@blueprint.get("/rules/")
@blueprint.get("/rules/<name>/")
@blueprint.get("/rules/<name>/<any(sheet, glossary, questions):page>/")
def rules_page(name: str = "", page: str = "") -> str:
    if name in _PAGES and not page:
        name, page = "", name
    known = site().named_rules
    if name and name not in known:
        abort(404, f"There are no rules called {quoted(name)}. {suggest(name, known)}")
    rules = known[name] if name else rules_in_force()
    carried = "" if name or hosting().building else f"?rules={rules_code(rules)}"
    sections = site().reference.questions if page == "questions" else site().reference.rules_text
    return render_template(
        f"rules/{page or 'text'}.html",
        rules=rules,
        heading=_PAGES[page],
        tabs=[(_path(name, other) + carried, title, other == page) for other, title in _PAGES.items()],
        sets=[(_path(other, page), set_title(other), named == rules) for other, named in known.items()],
        own_path=_path("", page),
        sections=[
            (section, passages) for section in sections if page != "glossary" and (passages := section.under(rules))
        ],
        options=[
            (option, option_text(rules, option), option_phrase(rules, option)) for option in options_that_matter(rules)
        ],
    )


def static_paths(site: Site) -> Iterator[str]:
    return (_path(name, page) for name in ("", *site.named_rules) for page in _PAGES)
