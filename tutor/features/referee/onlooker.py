"""Books seen from beside the table, where no hand is known."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.coach.voice import Voice
from tutor.engine.rules import Rules
from tutor.engine.seats import BySeat, Seat
from tutor.engine.table import Book, Table
from tutor.engine.view import View

FIRST = Seat.SOUTH
"""The seat that leads the first book that is told."""


def numbered_voice(rules: Rules, names: Sequence[str] = ()) -> Voice:
    """A voice that numbers unnamed players from the first leader. Whether spades were broken is not known."""
    seats = rules.clockwise_from(FIRST)
    called = [name or f"Player {number}" for number, name in enumerate([*names, "", "", "", ""], start=1)]
    return Voice(rules, you=None, untaught=frozenset({"broken"}), names=BySeat(zip(seats, called, strict=False)))


def view_of_books(rules: Rules, books: Sequence[Book]) -> View:
    table = replace(Table.fresh(rules, FIRST), finished=tuple(books))
    return View(table, FIRST, None, BySeat(), table.books)
