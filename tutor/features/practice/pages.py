"""The practice pages."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl, urlencode

from flask import Response, abort, make_response, redirect, render_template, request

from tutor.coach.diagram import Diagram
from tutor.course.frames import Control, Frame
from tutor.engine.options import parse_rules_code, with_options
from tutor.engine.typed import InputError, parse_name
from tutor.features.practice.decisions import action
from tutor.features.practice.practice import Practice, Settings
from tutor.features.practice.record import seed_in
from tutor.features.practice.review import Review
from tutor.features.practice.saving import lesson_yaml
from tutor.features.practice.standings import standings
from tutor.features.practice.table import RETRY_MS, Ask, visit, waiting, way_on
from tutor.web.drawing import Drawing, Player, draw
from tutor.web.host import host, site, wants_partial
from tutor.web.rules_in_force import rules_from, rules_in_force
from tutor.web.store import Stored
from tutor.web.thinking import Busy, Thinker

TARGETS = (250, 500)
GAMES_LISTED = 10
PRACTICE_GAME = Stored(
    "practice-game-1", lambda query: seed_in(dict(parse_qsl(query)).get("game", "")), for_one_folder=True
)
"""The learner's games, which the start page offers, each as the query of its link."""


def _labelled(player: Player) -> Player:
    gap = " · " if player.place == "top" else "\n"
    return player._replace(caption=f"computer{gap}{player.caption}" if player.caption else "computer")


def _draw_table(diagram: Diagram, hrefs: Mapping[str, str] | None = None) -> Drawing:
    """The table as these pages draw it: every seat but the learner's says that it is a computer."""
    drawing = draw(diagram, hrefs)
    you, *others = drawing.players
    waiting = drawing.waiting if diagram.view.turn is diagram.view.seat else None
    book = drawing.book
    if len(book) < len(drawing.players):  # two tags would cover the next card on a phone, and the prompt says who led
        book = [played._replace(tags=played.tags[-1:]) for played in book]
    return replace(drawing, book=book, players=[you, *map(_labelled, others)], waiting=waiting)


def _page(name: str, **values: Any) -> Response:
    return make_response(render_template(f"practice/{name}.html", draw_table=_draw_table, **values))


def _show(practice: Practice, frame: Frame, title: str = "") -> Response:
    return _page(
        "partial" if wants_partial() else "page",
        practice=practice,
        frame=frame,
        title=title or f"Hand {practice.hand.number}",
        card_links={card.label: card.to for card in frame.buttons_of(Control.CARD)},
        wait_ms=max(button.wait_ms or 0 for button in frame.buttons),
    )


def _kept_game(text: str) -> Practice | None:
    query = dict(parse_qsl(text))
    with suppress(InputError):
        return Practice.read(query, parse_rules_code(query.get("rules", "")))
    return None


def _last_game() -> Practice | None:
    return _kept_game(PRACTICE_GAME.read())


def _remember(practice: Practice, is_own: bool) -> None:
    """Keep this as the last game. Merely opening someone's link does not replace the learner's own."""
    if is_own or (last := _last_game()) is None or last.game.seed == practice.game.seed:
        PRACTICE_GAME.write(practice.query)


def _practice() -> Practice:
    """The game in the link. Its rules are never the visitor's own, which could change under it."""
    return Practice.read(request.args, rules_from(request.args.get("rules", "standard")))


def _review() -> Review:
    return Review.read(_practice(), request.args)


def start(_: Thinker) -> Response:
    rules = rules_in_force()
    last = _last_game()
    return _page(
        "start",
        rules=rules,
        rule_sets=dict.fromkeys((rules, *site().named_rules.values())),
        targets={target: target for target in sorted({*TARGETS, rules.target})},
        settings=last.settings if last else Settings(),
        last=last,
        games_listed=GAMES_LISTED,
        standings=standings(last) if last else None,
    )


def earlier_games(_: Thinker) -> Response:
    games = filter(None, map(_kept_game, PRACTICE_GAME.all()[1 : GAMES_LISTED + 1]))
    return _page("earlier", games=[(game, standings(game).summary) for game in games])


def new_game(_: Thinker) -> Response:
    rules = rules_in_force()
    rules = with_options(rules, {"target": request.args.get("target", str(rules.target))})
    practice = Practice.new(rules, Settings.read(request.args))
    _remember(practice, is_own=True)
    return make_response(redirect(practice.link(), 303))


def table(think: Thinker) -> Response:
    """The table. Its address always ends up as the game's own link, with the computers' replies in it."""
    before = _practice()
    tapped, asked = request.args.get("move", ""), request.args.get("ask")
    ask = Ask(parse_name(asked, Ask, "something to ask")) if asked else None
    after, frame = visit(before, tapped, ask, think)
    has_moved = after.hand.moves != before.hand.moves
    if has_moved and not wants_partial():
        response = make_response(redirect(after.link(), 303))
    else:
        response = _show(after, frame)
        is_step = has_moved if tapped else ask is None
        response.headers["HX-Push-Url" if is_step else "HX-Replace-Url"] = after.link()
    _remember(after, is_own=has_moved and bool(tapped))
    return response


def game(_: Thinker) -> Response:
    practice = _practice()
    return _page("game", practice=practice, standings=standings(practice))


def review(think: Thinker) -> Response:
    looking = _review()
    return _page(
        "review", review=looking, moments=looking.moments(think), way_on=way_on(looking.practice, primary=True)
    )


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
    "earlier": earlier_games,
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
    practice = _practice()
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
