"""/score/: a game is wholly in its link, and `edit` says which part of it is being written."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from urllib.parse import parse_qsl

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from tutor.course.site.model import Site
from tutor.engine.seats import BySeat
from tutor.engine.typed import InputError, parse_number
from tutor.features.score_pad.entries import hand_fields, read_hand, read_setup, setup_fields
from tutor.features.score_pad.pad import Pad, pad_query, parse_pad
from tutor.features.score_pad.pages import GamePage, PadPage, SetupPage
from tutor.web.form import Form, FormError
from tutor.web.host import site
from tutor.web.rules_in_force import rules_named_in
from tutor.web.store import Stored

blueprint = Blueprint("score_pad", __name__)


SCORE_PAD = Stored("score-pad-1", lambda query: dict(parse_qsl(query)).get("id", "first"), for_one_folder=True)
"""The games that this browser has written on, each as the query of its link. Only looking at a link keeps nothing."""


def _saved_game() -> Pad | None:
    try:
        return parse_pad(dict(parse_qsl(SCORE_PAD.read())), site().named_rules)
    except InputError:
        return None


def _save_and_show(game: Pad) -> ResponseReturnValue:
    query = pad_query(game if game.id else replace(game, id=secrets.token_hex(4)))
    return SCORE_PAD.save_and_go(query, f"./?{query}")


def _show(template: str, page: PadPage) -> tuple[str, int]:
    return render_template(f"score_pad/{template}.html", page=page), 400 if page.form.errors else 200


def _setup(game: Pad, is_new: bool, problem: str = "") -> ResponseReturnValue:
    form = Form(request.form if request.method == "POST" else setup_fields(game))
    if problem:
        form.errors["rules"] = problem
    if request.method == "POST":
        with suppress(FormError):
            return _save_and_show(read_setup(game, form))
    return _show("setup", SetupPage(game, form, _saved_game(), is_new))


def _new_game(problem: str = "") -> ResponseReturnValue:
    """The form for a new game, which offers the last game's players again."""
    link = Form(request.args)
    saved = _saved_game()
    game = Pad(rules_named_in(link), saved.names if saved else BySeat())
    return _setup(game, True, link.errors.get("rules", problem))


def _hand(game: Pad, number: int) -> ResponseReturnValue:
    form = Form(request.form if request.method == "POST" else hand_fields(game, number))
    if "remove" in form.typed:
        return _save_and_show(game.with_hand(number, None))
    if request.method == "POST":
        with suppress(FormError):
            return _save_and_show(read_hand(game, number, form))
    return _show("game", GamePage(game, form, _saved_game(), number))


@blueprint.route("/score/", methods=["GET", "POST"])
def pad() -> ResponseReturnValue:
    edit = request.args.get("edit", "")
    if "pad" not in request.args:
        saved = None if request.args or request.method == "POST" else _saved_game()
        return _hand(saved, len(saved.hands) + 1) if saved else _new_game()
    try:
        game = parse_pad(request.args, site().named_rules)
        next_hand = len(game.hands) + 1
        number = next_hand if edit in ("", "players", "rules") else parse_number(edit, 1, next_hand, "a hand")
    except InputError as error:
        if edit == "rules":
            return _new_game("These rules are for other sides than your game had, so they need a new game.")
        abort(400, f"The game in this link is not right. {error}")
    if edit == "rules":  # back from the house-rules picker, which put the new rules in the link
        return _save_and_show(game)
    return _setup(game, False) if edit == "players" else _hand(game, number)


def static_paths(_: Site) -> Iterator[str]:
    yield "score/"
