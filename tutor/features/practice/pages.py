"""The practice pages."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlencode

from flask import Response, abort, make_response, redirect, render_template, request

from tutor.coach.advice import what_we_know
from tutor.engine.options import with_options
from tutor.engine.typed import parse_name
from tutor.features.practice import reports, saved
from tutor.features.practice.decisions import action
from tutor.features.practice.examples import LearnersTurn, shown_example
from tutor.features.practice.idea_deals import deal_for
from tutor.features.practice.lesson_export import lesson_yaml
from tutor.features.practice.practice import UNPLAYED, Ask, Practice, Settings, parse_idea
from tutor.features.practice.review import Review
from tutor.features.practice.standings import listed_game, standings
from tutor.features.practice.table import frame_after, take_turn, waiting, way_on
from tutor.features.practice.table_page import TablePage, draw_table
from tutor.web.host import host, site, wants_partial
from tutor.web.rules_in_force import rules_from, rules_in_force
from tutor.web.thinking import Busy, Thinker

TARGETS = (250, 500)
GAMES_LISTED = 10
RETRY_MS = 400
"""How soon a busy table is asked again."""


def _page(name: str, **values: Any) -> Response:
    return make_response(render_template(f"practice/{name}.html", draw_table=draw_table, **values))


def _show(page: TablePage) -> Response:
    return _page("partial" if wants_partial() else "page", page=page)


def _practice() -> Practice:
    """The game in the link. Its rules are never the visitor's own, which could change under it."""
    return Practice.read(request.args, rules_from(request.args.get("rules", "standard")))


def _review() -> Review:
    return Review.read(_practice(), request.args)


def start(_: Thinker) -> Response:
    rules = rules_in_force()
    last = saved.last_game()
    return _page(
        "start",
        rules=rules,
        rule_sets=dict.fromkeys((rules, *site().named_rules.values())),
        targets={target: target for target in sorted({*TARGETS, rules.target})},
        settings=last.settings if last else Settings(),
        last=last,
        has_side_games=bool(saved.SIDE_GAMES.read()),
        games_listed=GAMES_LISTED,
        standings=standings(last) if last else None,
    )


def _listed(section: str, title: str, texts: list[str]) -> Response:
    games = [listed_game(game) for text in texts[:GAMES_LISTED] if (game := saved.read_saved(text))]
    return _page("earlier", section=section, title=title, games=games)


def earlier_games(_: Thinker) -> Response:
    return _listed("earlier", "Earlier games", saved.GAMES.all()[1:])


def side_games(_: Thinker) -> Response:
    return _listed("side-games", "Side games", saved.SIDE_GAMES.all())


def new_game(think: Thinker) -> Response:
    rules = rules_in_force()
    if "idea" in request.args:
        last = saved.last_game()
        settings = Settings.read({**(last.settings._asdict() if last else {}), **request.args.to_dict()})
        practice = deal_for(parse_idea(request.args["idea"]), rules, settings, think)
    else:
        rules = with_options(rules, {"target": request.args.get("target", str(rules.target))})
        practice = Practice.new(rules, Settings.read(request.args))
        saved.GAMES.write(practice.query)
    return make_response(redirect(practice.turn_link, 303))


def table(think: Thinker) -> Response:
    """The table. Its address always ends up as the game's own link, with the computers' replies in it."""
    before = _practice()
    tapped, asked = request.args.get("move", ""), request.args.get("ask")
    ask = Ask(parse_name(asked, Ask, "something to ask")) if asked else None
    turn = take_turn(before, tapped, ask, think)
    saving = (saved.after_a_move if turn.is_a_move else saved.after_a_look)(before, turn.after)
    after = saving.game
    if after.game != before.game and not wants_partial():
        response = make_response(redirect(after.turn_link if ask is Ask.BACK else after.link(), 303))
    else:
        frame = frame_after(before.hand, turn._replace(after=after), tapped, ask, think)
        reported = reports.at_the_table(after, frame, saving.is_at_saved_place, ask is Ask.HINT, think)
        if tapped and turn.is_a_move:
            reported += reports.mistake_just_made(after, think)
        has_branched = after.side != before.side and before.side != UNPLAYED
        response = _show(TablePage(after, frame, after.title, saving.further_on, has_branched, reported))
        is_step = turn.is_a_move or ask is Ask.DEAL or not (tapped or ask)
        response.headers["HX-Push-Url" if is_step else "HX-Replace-Url"] = after.link()
    saving.write()
    return response


def example(think: Thinker) -> Response:
    decision = LearnersTurn.read(_practice(), request.args)
    return _page("example", decision=decision, example=shown_example(decision, request.args.get("about", ""), think))


def known(_: Thinker) -> Response:
    decision = LearnersTurn.read(_practice(), request.args)
    return _page("known", decision=decision, known=what_we_know(decision.view, decision.practice.voice))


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
    return _show(TablePage(looking.practice, looking.try_again(request.args.get("move", ""), think), "Try it again"))


def step(think: Thinker) -> Response:
    looking = _review()
    return _show(TablePage(looking.practice, looking.step(think), f"Hand {looking.hand.number}, face up"))


def lesson(think: Thinker) -> Response:
    looking = _review()
    response = Response(lesson_yaml(looking.hand.back_to(looking.at), think), mimetype="application/yaml")
    name = f"practice-{looking.practice.game.seed}-{looking.hand.number}-{looking.at}.yaml"
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


_PAGES: dict[str, Callable[[Thinker], Response]] = {
    "": start,
    "earlier": earlier_games,
    "side-games": side_games,
    "new": new_game,
    "example": example,
    "known": known,
    "table": table,
    "game": game,
    "review": review,
    "again": try_again,
    "step": step,
    "lesson.yaml": lesson,
}


def _busy(page: str) -> Response:
    """The same request, offered again. htmx would drop the page if it came as an error."""
    practice = Practice.new(rules_in_force(), Settings()) if page == "new" else _practice()
    again = action("go-on", "Go on", f"{page}?{urlencode(request.args)}", primary=True, leaves=not wants_partial())
    again = again._replace(wait_ms=None if page == "lesson.yaml" else RETRY_MS)
    response = _show(TablePage(practice, waiting(practice, again), practice.title))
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
