"""The practice pages."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from flask import Response, abort, make_response, redirect, render_template, request

from tutor.engine.options import with_options
from tutor.features.practice.drawing import draw_with_computers
from tutor.features.practice.last_game import last_game, remember
from tutor.features.practice.review import Review
from tutor.features.practice.saving import lesson_yaml
from tutor.features.practice.screen import Button, Screen
from tutor.features.practice.sitting import Settings, Sitting
from tutor.features.practice.standings import standings
from tutor.features.practice.table import Request, visit
from tutor.features.practice.table_screens import waiting, way_on
from tutor.hosts.server.thinking import Busy, Gate, Thinker
from tutor.web.host import site, wants_partial
from tutor.web.rules_in_force import rules_from, rules_in_force

GATE = Gate()
TARGETS = (250, 500)


def _page(name: str, **values: Any) -> Response:
    return make_response(render_template(f"practice/{name}.html", draw_table=draw_with_computers, **values))


def _screen(sitting: Sitting, screen: Screen) -> Response:
    return _page("partial" if wants_partial() else "page", sitting=sitting, screen=screen)


def _sitting() -> Sitting:
    """A game's rules are never the visitor's own, which could change under it."""
    return Sitting.read(request.args, rules_from(request.args.get("rules", "standard")))


def _review() -> Review:
    return Review.read(_sitting(), request.args)


def start(_: Thinker) -> Response:
    rules, last = rules_in_force(), last_game()
    return _page(
        "start",
        rules=rules,
        rule_sets=dict.fromkeys((rules, *site().named_rules.values())),
        targets={target: target for target in sorted({*TARGETS, rules.target})},
        settings=last.settings if last else Settings(),
        last=last,
        standings=last and standings(last),
    )


def new_game(_: Thinker) -> Response:
    rules = rules_in_force()
    rules = with_options(rules, {"target": request.args.get("target", str(rules.target))})
    sitting = Sitting.new(rules, Settings.read(request.args))
    return remember(make_response(redirect(sitting.link(), 303)), sitting, is_own=True)


def table(think: Thinker) -> Response:
    """The address always ends up as the game's own link, with the computers' replies in it."""
    before, asked = _sitting(), Request.read(request.args)
    after, screen = visit(before, asked, think)
    has_moved = after.hand.moves != before.hand.moves
    if has_moved and not wants_partial():
        response = make_response(redirect(after.link(), 303))
    else:
        response = _screen(after, screen)
        is_step = has_moved if asked.move else asked.ask is None
        response.headers["HX-Push-Url" if is_step else "HX-Replace-Url"] = after.link()
    return remember(response, after, is_own=has_moved and bool(asked.move))


def game(_: Thinker) -> Response:
    sitting = _sitting()
    return _page("game", sitting=sitting, standings=standings(sitting))


def review(think: Thinker) -> Response:
    looking = _review()
    return _page("review", review=looking, moments=looking.moments(think), way_on=way_on(looking.sitting, True))


def try_again(think: Thinker) -> Response:
    looking = _review()
    return _screen(looking.sitting, looking.try_again(request.args.get("move", ""), think))


def step(think: Thinker) -> Response:
    looking = _review()
    return _screen(looking.sitting, looking.step(think))


def lesson(think: Thinker) -> Response:
    looking = _review()
    response = Response(lesson_yaml(looking.hand.back_to(looking.at), think), mimetype="application/yaml")
    name = f"practice-{looking.sitting.game.seed}-{looking.hand.number}-{looking.at}.yaml"
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


_PAGES: dict[str, Callable[[Thinker], Response]] = {
    "": start,
    "new": new_game,
    "table": table,
    "game": game,
    "review": review,
    "again": try_again,
    "step": step,
    "lesson.yaml": lesson,
}


def _busy(page: str) -> Response:
    """The same request, offered again. htmx would drop the page if it came as an error."""
    sitting = _sitting()
    again = Button("go-on", "Go on", f"{page}?{urlencode(request.args)}", primary=True, leaves=not wants_partial())
    screen = waiting(sitting, again)
    response = _screen(sitting, replace(screen, wait_ms=None) if page == "lesson.yaml" else screen)
    response.headers["HX-Push-Url"] = "false"
    if not wants_partial():
        response.status_code, response.headers["Retry-After"] = 503, "1"
    return response


def serve(page: str) -> Response:
    view = _PAGES.get(page) or abort(404)
    try:
        with GATE.thinker() as think:
            response = view(think)
    except Busy:
        response = _busy(page)
    response.cache_control.private = response.cache_control.no_cache = True
    return response
