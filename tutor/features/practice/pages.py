"""The practice pages."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from flask import Response, abort, make_response, redirect, render_template, request

from tutor.course.frames import Control, Frame
from tutor.engine.options import with_options
from tutor.features.practice.decisions import action
from tutor.features.practice.drawing import draw_with_computers
from tutor.features.practice.last_game import last_game, remember
from tutor.features.practice.practice import Practice, Settings
from tutor.features.practice.review import Review
from tutor.features.practice.saving import lesson_yaml
from tutor.features.practice.standings import standings
from tutor.features.practice.table import Tap, visit
from tutor.features.practice.table_frames import RETRY_MS, waiting, way_on
from tutor.web.host import host, site, wants_partial
from tutor.web.rules_in_force import rules_from, rules_in_force
from tutor.web.thinking import Busy, Thinker

TARGETS = (250, 500)


def _page(name: str, **values: Any) -> Response:
    return make_response(render_template(f"practice/{name}.html", draw_table=draw_with_computers, **values))


def _show(practice: Practice, frame: Frame, title: str = "") -> Response:
    return _page(
        "partial" if wants_partial() else "page",
        practice=practice,
        frame=frame,
        title=title or f"Hand {practice.hand.number}",
        card_links={card.label: card.to for card in frame.buttons_of(Control.CARD)},
        wait_ms=max(button.wait_ms or 0 for button in frame.buttons),
    )


def _sitting() -> Practice:
    """A game's rules are never the visitor's own, which could change under it."""
    return Practice.read(request.args, rules_from(request.args.get("rules", "standard")))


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
    practice = Practice.new(rules, Settings.read(request.args))
    remember(practice, is_own=True)
    return make_response(redirect(practice.link(), 303))


def table(think: Thinker) -> Response:
    """The address always ends up as the game's own link, with the computers' replies in it."""
    before, asked = _sitting(), Tap.read(request.args)
    after, frame = visit(before, asked, think)
    has_moved = after.hand.moves != before.hand.moves
    if has_moved and not wants_partial():
        response = make_response(redirect(after.link(), 303))
    else:
        response = _show(after, frame)
        is_step = has_moved if asked.move else asked.ask is None
        response.headers["HX-Push-Url" if is_step else "HX-Replace-Url"] = after.link()
    remember(after, is_own=has_moved and bool(asked.move))
    return response


def game(_: Thinker) -> Response:
    practice = _sitting()
    return _page("game", practice=practice, standings=standings(practice))


def review(think: Thinker) -> Response:
    looking = _review()
    return _page("review", review=looking, moments=looking.moments(think), way_on=way_on(looking.practice, True))


def try_again(think: Thinker) -> Response:
    looking = _review()
    return _show(looking.practice, looking.try_again(request.args.get("move", ""), think), "Try it again")


def step(think: Thinker) -> Response:
    looking = _review()
    return _show(looking.practice, looking.step(think), f"Hand {looking.hand.number}, face up")


def lesson(think: Thinker) -> Response:
    looking = _review()
    response = Response(lesson_yaml(looking.hand.back_to(looking.at), think), mimetype="application/yaml")
    name = f"practice-{looking.practice.game.seed}-{looking.hand.number}-{looking.at}.yaml"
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
    practice = _sitting()
    again = action("go-on", "Go on", f"{page}?{urlencode(request.args)}", primary=True, leaves=not wants_partial())
    again = replace(again, wait_ms=None if page == "lesson.yaml" else RETRY_MS)
    response = _show(practice, waiting(practice, again))
    response.headers["HX-Push-Url"] = "false"
    if not wants_partial():
        response.status_code, response.headers["Retry-After"] = 503, "1"
    return response


def serve(page: str) -> Response:
    view = _PAGES.get(page) or abort(404)
    try:
        with host().thinker() as think:
            response = view(think)
    except Busy:
        response = _busy(page)
    response.cache_control.private = response.cache_control.no_cache = True
    return response
