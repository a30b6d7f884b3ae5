"""/score/: a game is wholly in its link, and `edit` says which part of it is being written."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from tutor.coach.form import Form, FormError
from tutor.coach.score_pad.entries import hand_fields, read_hand, read_setup, setup_fields
from tutor.coach.score_pad.game import Game, game_query, parse_game
from tutor.coach.score_pad.tally import tally
from tutor.engine.options import rules_code
from tutor.engine.rules import Rules
from tutor.engine.seats import BySeat
from tutor.engine.typed import InputError, parse_number
from tutor.web.context import site
from tutor.web.rules_in_force import rules_named_in
from tutor.web.score_pad.chart import chart_of
from tutor.web.score_pad.saved import address_of, other_version_of, save_and_show, saved_game

blueprint = Blueprint("score_pad", __name__)

_WAYS_TO_PLAY: dict[Any, str] = {"partners": "Two teams", "solo": "Solo", "two-player": "Two players"}


def _page(template: str, game: Game, form: Form, **more: Any) -> tuple[str, int]:
    page = render_template(f"score_pad/{template}.html", game=game, form=form, query=game_query(game), **more)
    return page, 400 if form.errors else 200


def _ways_to_play(rules: Rules) -> list[tuple[str, str, bool]]:
    """Each one's label and rules code, and whether it is in force."""
    ways = []
    for players, label in _WAYS_TO_PLAY.items():
        first_lead = "left-of-dealer" if players == "two-player" else rules.first_lead
        ways.append(
            (label, rules_code(replace(rules, players=players, first_lead=first_lead)), players == rules.players)
        )
    return ways


def _setup(game: Game, is_new: bool, problem: str = "") -> ResponseReturnValue:
    form = Form(request.form if request.method == "POST" else setup_fields(game))
    if problem:
        form.errors["rules"] = problem
    if request.method == "POST":
        with suppress(FormError):
            return save_and_show(read_setup(game, form))
    saved = saved_game()
    return _page("setup", game, form, is_new=is_new, ways=_ways_to_play(game.rules), saved=saved and address_of(saved))


def _new_game(problem: str = "") -> ResponseReturnValue:
    """The last game's players are offered again."""
    link, saved = Form(request.args), saved_game()
    game = Game(rules_named_in(link), saved.names if saved else BySeat())
    return _setup(game, True, link.errors.get("rules", problem))


def _hand(game: Game, number: int) -> ResponseReturnValue:
    form = Form(request.form if request.method == "POST" else hand_fields(game, number))
    if "remove" in form.typed:
        return save_and_show(game.with_hand(number, None))
    if request.method == "POST":
        with suppress(FormError):
            return save_and_show(read_hand(game, number, form))
    sums, other = tally(game), other_version_of(game)
    return _page(
        "game",
        game,
        form,
        number=number,
        tally=sums,
        chart=chart_of(sums.standings, game.rules.target),
        other_version=other and address_of(other),
    )


@blueprint.route("/score/", methods=["GET", "POST"])
def pad() -> ResponseReturnValue:
    edit = request.args.get("edit", "")
    if "pad" not in request.args:
        saved = None if request.args or request.method == "POST" else saved_game()
        return _hand(saved, len(saved.hands) + 1) if saved else _new_game()
    try:
        game = parse_game(request.args, site().named_rules)
        next_hand = len(game.hands) + 1
        number = next_hand if edit in ("", "players", "rules") else parse_number(edit, 1, next_hand, "a hand")
    except InputError as error:
        if edit == "rules":
            return _new_game("These rules are for other sides than your game had, so they need a new game.")
        abort(400, f"The game in this link is not right. {error}")
    if edit == "rules":  # back from the house-rules picker, which put the new rules in the link
        return save_and_show(game)
    return _setup(game, False) if edit == "players" else _hand(game, number)
