"""The template environment: a site's own templates before ours, and what every template may use."""

import re
import traceback
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from flask import Flask, Response
from jinja2 import (
    BaseLoader,
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    FunctionLoader,
    StrictUndefined,
)
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup, escape

from tutor.bundled import BUNDLED
from tutor.coach import phrases
from tutor.coach.rule_words import rules_title
from tutor.coach.vocabulary import as_written
from tutor.course.reading.files import own_files
from tutor.course.reading.prose import without_markup
from tutor.course.site.model import Site
from tutor.course.site.pictures import picture_path
from tutor.engine.options import rules_code
from tutor.web import markup
from tutor.web.drawing import draw, face
from tutor.web.fragments import remembered, remembered_each, remembered_table
from tutor.web.guards import POLICY
from tutor.web.host import Host, site
from tutor.web.links import Links, links
from tutor.web.player import page_of
from tutor.web.quick_jinja import FixedGlobals, QuickEnvironment

TEMPLATE_ERROR = 422
"""The status of a page that one of the site's own templates broke."""

_INDENTATION = re.compile(r"^ +", re.MULTILINE)
_START_TAG = re.compile(r"<[a-z](?:\{\{.*?\}\}|\{%.*?%\}|[^>])*+>", re.DOTALL)
_CODE = re.compile(r"(\{\{.*?\}\}|\{%.*?%\}|<(?:\{\{.*?\}\}|\{%.*?%\}|[^<>])*+>)", re.DOTALL)


def _on_one_line(tag: re.Match[str]) -> str:
    """The line breaks move into a Jinja comment, so that an error still names the right line."""
    breaks = "\n" * tag[0].count("\n")
    return "{#" + breaks + "#}" + tag[0].replace("\n", " ") if breaks else tag[0]


class _BundledTemplates(FileSystemLoader):
    """Our templates, without the layout that is only for their readers: indentation, and line breaks within a tag."""

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        source, path, is_current = super().get_source(environment, template)
        return _START_TAG.sub(_on_one_line, _INDENTATION.sub("", source)), path, is_current


class _Sandbox(SandboxedEnvironment, FixedGlobals):
    """For a site with templates of its own, which may come from a stranger."""

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        module = type(obj).__module__.partition(".")[0]
        return module not in ("pathlib", "flask", "werkzeug") and super().is_safe_attribute(obj, attr, value)


def _with_own_words(template: str) -> str:
    pieces = _CODE.split(template)
    pieces[::2] = map(as_written, pieces[::2])
    return "".join(pieces)


def _own_templates(current: Callable[[], Site]) -> BaseLoader:
    def load(name: str) -> tuple[str, str, Callable[[], bool]] | None:
        path = own_files(current().root, "templates").get(name)
        if path is None:
            return None
        return _with_own_words(path.read_text("utf-8-sig", errors="replace")), str(path), lambda: True

    return FunctionLoader(load)


def _describe_template_error(error: Exception, site: Site) -> str | None:
    """None unless the error arose in one of the site's own templates."""
    folder = str(site.root / "templates")
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    for file, line in reversed(places):
        if file.startswith(folder) and site.root.resolve() != BUNDLED:
            return f"{file}, line {line}: {error}. Mend it, or remove it from the templates folder to use ours."
    return None


def _template_error_page(error: Exception) -> Response:
    if (message := _describe_template_error(error, site())) is None:
        raise error
    return Response(message, TEMPLATE_ERROR, mimetype="text/plain")


def _prose(text: str, terms: bool = True) -> Markup:
    return markup.prose(text, links(), terms)


@lru_cache(maxsize=256)
def _static_tags(tag: str, names: tuple[str, ...], here: Links) -> Markup:
    return Markup("\n".join(tag.format(escape(here.to(f"static/{name}"))) for name in names))


def _stylesheets(*names: str) -> Markup:
    return _static_tags('<link rel="stylesheet" href="{}">', names, links())


def _scripts(*names: str) -> Markup:
    return _static_tags('<script defer src="{}"></script>', names, links())


def install(app: Flask, host: Host) -> None:
    loader: BaseLoader = _BundledTemplates(BUNDLED / "templates")
    root = host.site().root
    app.jinja_environment = QuickEnvironment
    if root.resolve() != BUNDLED and (host.watching or own_files(root, "templates")):
        app.jinja_environment = _Sandbox
        loader = ChoiceLoader([_own_templates(host.site), loader])
        app.register_error_handler(Exception, _template_error_page)
    app.jinja_options = {"loader": loader, "trim_blocks": True, "lstrip_blocks": True, "undefined": StrictUndefined}
    app.jinja_env.globals |= {
        "site": site,
        "links": links,
        "stylesheets": _stylesheets,
        "scripts": _scripts,
        "makes_any_page": host.makes_any_page,
        "sends_headers": host.sends_headers,
        "watching": lambda: host.watching,
        "policy": POLICY,
        "remembered": remembered,
        "remembered_each": remembered_each,
        "remembered_table": remembered_table,
        "draw": draw,
        "face": face,
        "building": lambda: not host.sends_headers,  # for sites that keep a copy of an earlier base.html
        "page_of": page_of,  # for those that keep an earlier player/partial.html
    }
    app.jinja_env.filters |= {
        "as_written": as_written,
        "cards": markup.cards,
        "words": lambda text: markup.words(text, links()),
        "prose": _prose,
        "without_markup": without_markup,
        "picture": lambda name: links().to(picture_path(name)),
        "figure": phrases.figure,
        "signed": phrases.signed,
        "counted": phrases.count,
        "rules_code": rules_code,
        "rules_title": lambda rules: rules_title(rules, site().named_rules),
    }
