"""The form that gives or takes points, with a note."""

from tutor.engine.entry import MAX_SCORE
from tutor.engine.typed import parse_name, parse_number
from tutor.features.score_pad.link import parse_note
from tutor.features.score_pad.pad import Adjustment, Pad
from tutor.web.form import Form


def adjustment_fields(game: Pad, place: int) -> dict[str, str]:
    entry = game.entry_at(place)
    if not isinstance(entry, Adjustment):
        return {}
    way = "add" if entry.points > 0 else "take"
    return {"side": str(entry.side), "way": way, "points": str(abs(entry.points)), "note": entry.note}


def read_adjustment(game: Pad, place: int, form: Form) -> Pad:
    """The game with this adjustment added or corrected. A phone's number keys have no minus, so it asks which way."""
    last_side = len(game.rules.sides) - 1
    side = form.read("side", lambda text: parse_number(text, 0, last_side, "a side"), "Choose whose score changes.")
    way = form.read("way", lambda text: parse_name(text, ("add", "take"), "a choice"), "Choose to add or take away.")
    points = form.read("points", lambda text: parse_number(text, 1, MAX_SCORE, "points"), "Fill in the points.")
    note = form.read("note", parse_note, "Say what it is for, so that nobody wonders later.")
    form.check()
    assert side is not None and points and note is not None
    return game.with_entry(place, Adjustment(side, points if way == "add" else -points, note))
