"""What can still be said of a step that could not be proved, so that one mistake hides no other."""

from dataclasses import replace

from tutor.course.frames import Note
from tutor.course.proving.ways import face_up
from tutor.course.reading.deals import seat_at
from tutor.course.reading.names import read_names
from tutor.course.reading.nodes import BLANK, read_each
from tutor.course.reading.positions import GAME_KEYS, Past, PositionReader, starts_a_hand
from tutor.course.reading.problems import Problem, errors_in
from tutor.course.reading.prose import read_prose
from tutor.course.tasks.base import Task
from tutor.course.tasks.spec import Spec
from tutor.engine.notation import parse_bid
from tutor.engine.rules import STANDARD, Rules

_NEW_HAND_KEYS = ("deal", "stock", "gone", "leader", "spades_broken", "books")


def news_among(found: list[Problem], known: list[Problem]) -> list[Problem]:
    """The errors that were found, but for those that a known one already says, perhaps at more length."""
    return [new for new in found if not any(old.line == new.line and new.message in old.message for old in known)]


def task_notes(spec: Spec) -> tuple[Note, ...]:
    """The words in a step's `notes` and `guide`, whatever moves they are for."""
    notes: list[Note] = []
    for node in (spec.fields[key] for key in ("notes", "guide") if key in spec.fields):
        with spec.report.at(node.line):
            for name, text in node.pairs("2H: That follows suit."):
                with spec.report.at(name.line):
                    notes.append(Note(name.line, read_prose(text)))
    return tuple(notes)


def _proofread_seats(spec: Spec, rules: Rules | None) -> None:
    fields, report, table = spec.fields, spec.report, rules or STANDARD  # which has every seat
    seats = [fields[key] for key in ("you", "renege", "leader") if key in fields]
    read_each(seats, lambda node: node.read(lambda text: seat_at(text, table)), report)
    spec.try_each(lambda: face_up(fields.get("show"), False, table))
    for key in (key for key in ("bids", "books") if key in fields):
        with report.at(spec.line):
            for value in fields[key].keyed(lambda name: seat_at(name, table), "south: 3", report).values():
                with report.at(value.line):
                    if rules and key == "bids" and not value.is_blank:
                        parse_bid(value.text(), rules)


def _proofread_position(spec: Spec, rules: Rules) -> None:
    fields, report = spec.fields, spec.report
    for keys in (_NEW_HAND_KEYS if starts_a_hand(fields) else (), *([key] for key in GAME_KEYS)):
        with report.at(spec.line):
            PositionReader({key: fields[key] for key in keys if key in fields}, rules, {}, report).read(Past(), None)


def proofread(kind: type[Task] | None, spec: Spec, rules: Rules | None) -> list[Problem]:
    """The errors that hold wherever the cards lie. The task and the rules are None where they cannot be known."""
    spec = replace(spec, report=spec.report.scratch())
    spec.try_each(spec.fields.get("played", BLANK).cards, lambda: read_names(spec.fields.get("names"), spec.report))
    _proofread_seats(spec, rules)
    if rules:
        _proofread_position(spec, rules)
    if kind:
        task_notes(spec)
        spec.try_each(lambda: kind.proofread(spec, rules))
    return errors_in(spec.report.problems)
