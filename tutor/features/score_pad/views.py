"""/score/: a game is wholly in its link, and `edit` says which part of it is being written.

A page may be older than the game that is kept, so every write is first checked against the kept copy.
"""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from urllib.parse import parse_qsl, urlencode

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from tutor.course.site.model import Site
from tutor.engine.options import rules_code
from tutor.engine.seats import BySeat
from tutor.engine.typed import InputError, parse_number
from tutor.features.score_pad import games_views
from tutor.features.score_pad.adjustment_form import adjustment_fields, read_adjustment
from tutor.features.score_pad.copies import copy_to_write_on, fuller_copy, holds_all_of, merged
from tutor.features.score_pad.game_page import GamePage, Removed, Stale, ThrownIn, Writing
from tutor.features.score_pad.hand_form import figures_in, hand_fields, is_by_team, read_hand
from tutor.features.score_pad.link import (
    fields_in,
    pad_query,
    parse_day,
    parse_entry,
    parse_pad,
    require_room,
)
from tutor.features.score_pad.pad import Adjustment, Pad, Setup, WrittenHand
from tutor.features.score_pad.page import PadPage
from tutor.features.score_pad.saved import SCORE_PAD, kept_copy, last_game, readable
from tutor.features.score_pad.setup_form import read_setup, setup_fields
from tutor.features.score_pad.setup_page import SetupPage
from tutor.web.form import Form, FormError
from tutor.web.host import site
from tutor.web.rules_in_force import rules_named_in

blueprint = Blueprint("score_pad", __name__)
games_views.add_to(blueprint)

_OTHER_SIDES = "These rules are for other sides than your game had, so they need a new game."


def _save_and_show(game: Pad, **said: str) -> ResponseReturnValue:
    query = pad_query(game)
    return SCORE_PAD.save_and_go(query, f"./?{query}&{urlencode(said)}" if said else f"./?{query}")


def _show(template: str, page: PadPage) -> tuple[str, int]:
    return render_template(f"score_pad/{template}.html", page=page), 400 if page.form.errors else 200


def _new_game(problem: str = "") -> ResponseReturnValue:
    """The form for a new game, which offers the last game's players again, under the current house rules."""
    link, last = Form(request.args), last_game()
    rules = rules_named_in(link)
    game = Pad(Setup(rules, last.setup.names if last else BySeat(), first_dealer=rules.seats[0]))
    is_sent = request.method == "POST" and not problem
    form = Form(request.form if is_sent else setup_fields(game))
    if problem := link.errors.get("rules", problem):
        form.errors["rules"] = problem
    if is_sent:
        with suppress(FormError):
            day = parse_day(form.typed.get("day", ""))
            return _save_and_show(Pad(read_setup(game, form), secrets.token_hex(4), day))
    return _show("setup", SetupPage(game, form, last, is_new=True, has_renege_to_add="renege" in request.args))


def _players(seen: Pad) -> ResponseReturnValue:
    form = Form(request.form if request.method == "POST" else setup_fields(seen))
    if request.method == "POST":
        game = fuller_copy(seen, kept_copy(seen))
        if game.rules.sides != seen.rules.sides:
            return _ask_again(seen, game, Writing(game.next_place), {})
        with suppress(FormError), form.at("target"):
            setup = read_setup(seen, form)
            game = replace(game, setup=replace(setup, rules=replace(game.rules, target=setup.rules.target)))
            require_room(game)
            return _save_and_show(game)
    return _show("setup", SetupPage(seen, form, last_game(), is_new=False))


def _new_rules(seen: Pad) -> ResponseReturnValue:
    """Back from the picker, which put new rules in the link. A game that may be a friend's is kept only if asked."""
    kept = kept_copy(seen)
    if kept is None and request.method != "POST":
        return _show("game", GamePage(seen, Form({}), last_game(), Writing(seen.next_place), is_trial=True))
    game = fuller_copy(seen, kept)
    if kept and kept.entries and kept.rules.seats != seen.rules.seats:
        return _new_game(_OTHER_SIDES)
    try:
        game = parse_pad(fields_in(pad_query(game)) | {"rules": rules_code(seen.rules)}, {})
    except InputError:
        return _new_game(_OTHER_SIDES)
    return _save_and_show(game)


def _keep(seen: Pad) -> ResponseReturnValue:
    """Keeps a page's game as it stands: in place of the kept one if it only adds to that, and otherwise beside it."""
    require_room(seen)
    game = merged(seen, readable(SCORE_PAD.all()))
    return _save_and_show(game) if game else redirect(f"./?{pad_query(seen)}", 303)


def _ask_again(seen: Pad, kept: Pad, writing: Writing, typed: dict[str, str]) -> ResponseReturnValue:
    """The kept game, with what was typed on an older page still in the form, and nothing saved."""
    is_same_kind = isinstance(kept.entry_at(writing.place), Adjustment if writing.is_adjustment else WrittenHand)
    was_new = writing.place == seen.next_place
    stale = Stale(seen, writing.place if is_same_kind and was_new and typed else None)
    if was_new or not is_same_kind or not typed:
        writing = writing._replace(place=kept.next_place)
    form = Form(typed or _fields(kept, writing))
    return render_template("score_pad/game.html", page=GamePage(kept, form, kept, writing, stale=stale)), 409


def _remove(seen: Pad, place: int) -> ResponseReturnValue:
    entry, kept = seen.entry_at(place), kept_copy(seen)
    if entry is None:
        abort(400, "There is nothing there to remove.")
    undo = Removed(place, entry).fields
    if kept and kept.entries == seen.without(place).entries:  # a double tap
        return _save_and_show(kept, **undo)
    if game := copy_to_write_on(seen, kept, place):
        return _save_and_show(game.without(place), **undo)
    assert kept
    return _ask_again(seen, kept, _writing(kept, ""), {})


def _removed(game: Pad) -> Removed | None:
    """The entry that the link offers to put back."""
    if "undo" not in request.args:
        return None
    place = parse_number(request.args["undo"], 1, game.next_place, "a hand")
    return Removed(place, parse_entry(request.args.get("was", ""), request.args.get("note", ""), game.rules))


def _thrown_in(game: Pad) -> ThrownIn | None:
    """The hand that the link offers to score after all."""
    if "thrown" not in request.args:
        return None
    place = parse_number(request.args["thrown"], 1, game.next_place, "a hand")
    entry, held = game.entry_at(place), dict(parse_qsl(request.args.get("held", "")))
    is_thrown_in = isinstance(entry, WrittenHand) and entry.is_thrown_in
    return ThrownIn(place, request.args.get("by", ""), figures_in(held)) if is_thrown_in else None


def _undo(seen: Pad, removed: Removed) -> ResponseReturnValue:
    kept = kept_copy(seen)
    if kept and holds_all_of(kept, seen.with_entry_back(*removed)) and kept.removed <= seen.removed - removed.is_hand:
        return _save_and_show(kept)  # it is back already
    game = kept if kept and holds_all_of(kept, seen) else copy_to_write_on(seen, kept, seen.next_place)
    if game is None:
        assert kept
        offer = removed._replace(place=min(removed.place, kept.next_place))
        writing = _writing(kept, "")
        page = GamePage(kept, Form(_fields(kept, writing)), kept, writing, removed=offer, stale=Stale(seen))
        return render_template("score_pad/game.html", page=page), 409
    require_room(game := game.with_entry_back(*removed))
    return _save_and_show(game)


def _writing(game: Pad, edit: str) -> Writing:
    place = parse_number(edit, 1, game.next_place, "a hand") if edit not in ("", "adjust") else game.next_place
    is_adjustment = edit == "adjust" or isinstance(game.entry_at(place), Adjustment)
    return Writing(place, is_adjustment, is_by_team(game, place, request.args.get("by", "")))


def _fields(game: Pad, writing: Writing) -> dict[str, str]:
    if writing.is_adjustment:
        return adjustment_fields(game, writing.place)
    # A link from the referee brings a renege, and one from a hand that was thrown in brings its figures.
    return hand_fields(game, writing.place, writing.by_team) | figures_in(request.args)


def _read(game: Pad, writing: Writing, form: Form) -> Pad:
    if writing.is_adjustment:
        game = read_adjustment(game, writing.place, form)
    else:
        game = read_hand(game, writing.place, writing.by_team, form)
    with form.at("note" if writing.is_adjustment else "won"):
        require_room(game)
    form.check()
    return game


def _write(seen: Pad, writing: Writing) -> ResponseReturnValue:
    form = Form(request.form)
    if "instead" in form.typed:
        writing = writing._replace(place=parse_number(form.typed["instead"], 1, seen.next_place, "a hand"))
    if "remove" in form.typed:
        return _remove(seen, writing.place)
    kept = kept_copy(seen)
    offer = ThrownIn(writing.place, writing.by, figures_in(form.typed)).fields if "throw-in" in form.typed else {}
    with suppress(FormError):
        if game := copy_to_write_on(seen, kept, writing.place):
            return _save_and_show(_read(game, writing, form), **offer)
        assert kept
        if holds_all_of(kept, _read(seen, writing, form)):
            return _save_and_show(kept, again="yes", **offer)
        return _ask_again(seen, kept, writing, form.typed)
    return _show("game", GamePage(seen, form, last_game(), writing))


def _game_page(game: Pad, edit: str) -> ResponseReturnValue:
    writing = _writing(game, edit)
    page = GamePage(game, Form(_fields(game, writing)), last_game(), writing, kept_copy(game), _removed(game))
    return _show("game", replace(page, was_sent_twice="again" in request.args, thrown_in=_thrown_in(game)))


@blueprint.route("/score/", methods=["GET", "POST"])
def pad() -> ResponseReturnValue:
    edit, is_sent = request.args.get("edit", ""), request.method == "POST"
    if "pad" not in request.args:
        wants_new = is_sent or bool(request.args.keys() - {"renege", "penalty", "by"})
        last = None if wants_new else last_game()
        return _game_page(last, "") if last else _new_game()
    try:
        seen = parse_pad(request.args, site().named_rules)
    except InputError as error:
        if edit == "rules":
            return _new_game(_OTHER_SIDES)
        abort(400, f"The game in this link is not right. {error}")
    if edit == "rules":
        return _new_rules(seen)
    if edit == "players":
        return _players(seen)
    if not is_sent:
        return _game_page(seen, edit)
    if "separate" in request.form:
        return _keep(seen)
    removed = _removed(seen)
    return _undo(seen, removed) if removed else _write(seen, _writing(seen, edit))


def static_paths(_: Site) -> Iterator[str]:
    yield "score/"
    yield "score/games/"
