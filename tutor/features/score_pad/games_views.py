"""/score/games/: every game that this browser keeps.

Whatever changes the store is posted to /score/ itself, since the cookie belongs to that folder.
"""

from datetime import date
from typing import NamedTuple
from urllib.parse import urlencode

from flask import Blueprint, Response, redirect, render_template, request
from flask.typing import ResponseReturnValue

from tutor.coach.phrases import count
from tutor.engine.entry import MAX_SCORE
from tutor.engine.typed import InputError, parse_number
from tutor.features.score_pad.copies import id_start, merged
from tutor.features.score_pad.games_file import FILE_NAME, FIRST_LINE, export_games, import_games
from tutor.features.score_pad.link import pad_query, require_room
from tutor.features.score_pad.pad import Pad
from tutor.features.score_pad.saved import SCORE_PAD, game_in, kept_copy, readable
from tutor.features.score_pad.totals import SideTotal, totals_of
from tutor.web.cross_site import refuse_other_sites
from tutor.web.host import wants_partial

BATCH = 20
"""The games that are posted at once, to stay within the limit on a request's size."""


class Listed(NamedTuple):
    """A game as the list shows it."""

    game: Pad
    query: str
    id_start: str
    standings: tuple[SideTotal, ...]
    about: str


def _listed(game: Pad) -> Listed:
    totals = totals_of(game)
    so_far = f"{count(len(game.hands), 'hand')} so far" if game.hands else "No hands yet"
    about = f"Finished, after {count(totals.hands_counted, 'hand')}" if totals.is_won else so_far
    if game.day:
        day = date.fromisoformat(game.day)
        about = f"{day.day} {day:%B} {day.year} · {about}"
    return Listed(game, pad_query(game), id_start(game), totals.standings, about)


def _number(name: str) -> int:
    return parse_number(request.values.get(name, "0"), 0, MAX_SCORE, name)


def _page() -> str:
    return render_template(
        "score_pad/games.html",
        games=list(map(_listed, readable(SCORE_PAD.all()[:BATCH]))),
        deleted=list(map(_listed, readable(request.args.getlist("deleted")))),
        batch=BATCH,
        first_line=FIRST_LINE,
        file_name=FILE_NAME,
    )


def _batch() -> str:
    start = _number("from")
    posted = SCORE_PAD.posted() if start else SCORE_PAD.all()[:BATCH]  # scripts cannot see the first release's cookie
    games = list(map(_listed, readable(posted)))
    return render_template("score_pad/games_batch.html", games=games, posted=len(posted), start=start, batch=BATCH)


def _delete() -> ResponseReturnValue:
    refuse_other_sites()
    listed = game_in(request.form["game"])
    game = kept_copy(listed) or listed  # the list may be old, and Undo must bring back every hand
    SCORE_PAD.forget(pad_query(game))
    if wants_partial():
        return render_template("score_pad/games_row.html", listed=_listed(game), is_deleted=True)
    return redirect(f"games/?{urlencode({'deleted': pad_query(game)})}", 303)


def _restore() -> ResponseReturnValue:
    refuse_other_sites()
    deleted = game_in(request.form["game"])
    require_room(deleted)
    game = merged(deleted, readable(SCORE_PAD.all()))
    if wants_partial():
        if game:
            SCORE_PAD.file(pad_query(game))
        shown = game or kept_copy(deleted) or deleted
        return render_template("score_pad/games_row.html", listed=_listed(shown), is_deleted=False)
    if game and not SCORE_PAD.read():
        return SCORE_PAD.save_and_go(pad_query(game), "games/")
    return redirect(f"./?{pad_query(deleted)}", 303)  # without JavaScript, the one place is taken


def _export() -> Response:
    """static/score-games.js writes the file itself, since a server sees only the last game."""
    headers = {"Content-Disposition": f'attachment; filename="{FILE_NAME}"', "Cache-Control": "no-store"}
    return Response(export_games(readable(SCORE_PAD.all())), headers=headers, mimetype="text/plain")


def _import() -> str:
    refuse_other_sites()
    try:
        imported = import_games(request.form.get("text", ""), readable(SCORE_PAD.all()), _number("skipped"))
    except InputError as error:
        return render_template("score_pad/games_imported.html", outcomes=["refused"], problems=[error])
    for game in imported.to_keep:
        SCORE_PAD.file(pad_query(game))
    return render_template("score_pad/games_imported.html", outcomes=imported.outcomes, problems=imported.problems)


def add_to(blueprint: Blueprint) -> None:
    blueprint.add_url_rule("/score/games/", "games", _page)
    blueprint.add_url_rule("/score/export", "export", _export)
    for name, view in (("list", _batch), ("delete", _delete), ("restore", _restore), ("import", _import)):
        blueprint.add_url_rule(f"/score/{name}", name, view, methods=["POST"])
