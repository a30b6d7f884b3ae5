"""/why/hand/: the box, the rulings and the review. Once it is read, a hand is wholly in its link."""

from collections.abc import Iterator
from urllib.parse import urlencode

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from tutor.course.importing.formats import titles_in
from tutor.course.importing.hands import read_hand
from tutor.course.importing.lessons import lesson_text
from tutor.course.reading.problems import Mistake
from tutor.course.reading.step_ids import slug
from tutor.course.site.model import Site
from tutor.engine.notation import parse_seat
from tutor.engine.rules import Rules
from tutor.engine.seats import Seat
from tutor.engine.typed import InputError, parse_number
from tutor.features.pasted_hand.codes import code_of
from tutor.features.pasted_hand.page import RuledHand, rulings_of
from tutor.web.form import Form
from tutor.web.guards import MAX_BODY
from tutor.web.host import host, site
from tutor.web.links import go_to
from tutor.web.rules_in_force import rules_named_in
from tutor.web.thinking import Busy, Thinker

blueprint = Blueprint("pasted_hand", __name__)

BUSY = "A lot of people are asking at once. Nothing is lost: try again in a moment."


@blueprint.errorhandler(Busy)
def _busy(_: Busy) -> ResponseReturnValue:
    return render_template("pasted_hand/busy.html", message=BUSY), 503, {"Retry-After": "1"}


def _box(form: Form, rules: Rules, error: str = "", line: int = 0, titles: list[str] | None = None) -> str:
    return render_template(
        "pasted_hand/box.html", form=form, rules=rules, error=error, line=line, titles=titles, most_bytes=MAX_BODY
    )


def _code_for(text: str, rules: Rules, number: int | None) -> str:
    hand = read_hand(text, rules, number)
    rulings_of(hand)  # so that a mistake is shown at the box, with its line
    return RuledHand.read(code_of(hand)).code


@blueprint.post("/why/hand/")
def paste() -> ResponseReturnValue:
    form = Form(request.form)
    rules, text = rules_named_in(form), form.typed.get("text", "")
    number = form.read("number", lambda typed: parse_number(typed, 1, 9999, "the hand"))
    if form.errors:
        return _box(form, rules, form.errors.get("number", "")), 400
    try:
        with host().thinker() as think:
            if number is None and len(titles := think(titles_in, text)) > 1:
                return _box(form, rules, titles=titles)
            return go_to("why/hand/?" + urlencode({"hand": think(_code_for, text, rules, number)}))
    except Mistake as mistake:
        said = f"{mistake.message} {mistake.mend}"
        if len(text.strip().splitlines()) > 1:
            return _box(form, rules, f"Line {mistake.line}: {said}", mistake.line), 400
        return _box(form, rules, said), 400
    except InputError as error:
        return _box(form, rules, error.mend), 400
    except Busy:
        return _box(form, rules, BUSY), 503


@blueprint.get("/why/hand/")
def rulings() -> ResponseReturnValue:
    if "hand" not in request.args:
        form = Form({"rules": request.args.get("rules", "")})
        return _box(form, rules_named_in(form)), 400 if form.errors else 200
    with host().thinker() as think:
        page = think(RuledHand.read, request.args["hand"])
    at = parse_number(request.args.get("at", str(page.first_stop)), 0, len(page.rulings), "the card")
    return render_template("pasted_hand/rulings.html", page=page, at=at)


def _hand_and_seat(think: Thinker) -> tuple[RuledHand, Seat]:
    page, seat = think(RuledHand.read, request.args.get("hand", "")), parse_seat(request.args.get("seat", "south"))
    if seat not in page.seats:
        raise InputError(f"This hand does not give {seat.title()}'s cards.", "Choose another seat.")
    return page, seat


@blueprint.get("/why/hand/review/")
def review() -> ResponseReturnValue:
    if "hand" not in request.args:
        return render_template("pasted_hand/no_hand.html")
    from tutor.features.pasted_hand.review import review_from  # loads numpy

    with host().thinker() as think:
        return render_template("pasted_hand/review.html", review=review_from(*_hand_and_seat(think), think))


@blueprint.get("/why/hand/review/lesson.yaml")
def lesson() -> Response:
    with host().thinker() as think:
        page, seat = _hand_and_seat(think)
        try:
            response = Response(think(lesson_text, page.hand, seat, site().words), mimetype="application/yaml")
        except Mistake as mistake:
            raise InputError(mistake.message, mistake.mend) from None
    response.headers.set("Content-Disposition", "attachment", filename=f"{slug(page.hand.title) or 'hand'}.yaml")
    return response


def static_paths(_: Site) -> Iterator[str]:
    yield from ("why/hand/", "why/hand/review/")
