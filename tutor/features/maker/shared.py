"""The lesson in a shared link, for the player, the presenter and handouts."""

import html
import re
from contextlib import suppress
from dataclasses import replace

from tutor.course.editing.checking import check_draft
from tutor.course.editing.yaml_text import Value, read_at
from tutor.course.model.lesson import Lesson
from tutor.course.proving.export import to_yaml
from tutor.course.reading.prose import MAX_BRACKETS, MAX_TEXT, to_html
from tutor.course.site.links import is_external
from tutor.course.site.model import Site
from tutor.engine.typed import InputError, tidy
from tutor.features.maker.codes import read_code
from tutor.features.maker.lessons import lesson_of
from tutor.features.maker.problems import first_mistake
from tutor.web.host import host, site
from tutor.web.links import links
from tutor.web.thinking import Remembered

_SPEAK_TO_NO_SEAT = ("none", "watch", "winner", "spot")
_PLAIN_TEXT = ("title", "options", "answer")
_HREF = re.compile(r'<a href="([^"]*)"')
_INLINE_LINK = re.compile(r"\[([^\[\]]*)\]\(([^()\s]*)\)")


def _leads_away(text: str) -> bool:
    may_link = re.search(r"[\]<]|\w[.:@]\S", text) and len(text) <= MAX_TEXT and text.count("[") <= MAX_BRACKETS
    return bool(may_link) and any(is_external(html.unescape(link)) for link in _HREF.findall(to_html(text)))


def _without_links_away(value: Value) -> Value:
    """The value with other sites' addresses as plain text, since anyone can make a link to this site."""
    if isinstance(value, dict):
        return {key: each if tidy(key) in _PLAIN_TEXT else _without_links_away(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_without_links_away, value))
    if not _leads_away(value):
        return value
    value = _INLINE_LINK.sub(lambda link: f"{link[1]} ({link[2]})" if is_external(link[2]) else link[0], value)
    return re.sub(r"[<\[]|[.:@](?=\S)", lambda mark: f"&#{ord(mark[0])};", value) if _leads_away(value) else value


def _is_a_sample_book(data: Value | None) -> bool:
    steps = data.get("steps") if isinstance(data, dict) else None
    tasks = (step.get("task", "none") for step in steps or () if isinstance(step, dict))
    return all(isinstance(task, str) and tidy(task) in _SPEAK_TO_NO_SEAT for task in tasks)


def _prove(text: str, of_site: Site, pages: frozenset[str], for_a_class: bool) -> Lesson:
    data = None
    with suppress(InputError):
        data = read_at(text)
    for_a_class = for_a_class and _is_a_sample_book(data)
    checked = check_draft(text, of_site, None, pages, for_a_class)
    if checked.lesson and data and isinstance(safe := _without_links_away(data), dict) and safe != data:
        checked = check_draft(to_yaml(safe), of_site, None, pages, for_a_class)
    if checked.lesson is None:
        raise InputError("The lesson in this link has a mistake.", first_mistake(checked))
    return checked.lesson


_proved = Remembered(_prove, size=12)


def made_lesson(code: str, for_a_class: bool = False, on_paper: bool = False) -> Lesson:
    """The lesson in a code, or InputError. On paper, a deal of version 1 always asks who takes each book."""
    made = read_code(code)
    if not isinstance(made, str):
        return lesson_of(replace(made, pauses=True) if on_paper else made)
    with host().thinker() as think:
        return _proved(think, made, site(), links().paths, for_a_class)
