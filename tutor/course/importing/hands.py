"""The one reader of a hand, for pasted text and for files."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from tutor.coach.phrases import count, join
from tutor.course.importing.decks import with_deck
from tutor.course.importing.fitting import ChosenRules, Fitting
from tutor.course.importing.formats import board_title, boards_in
from tutor.course.importing.record import ListedHand, Record
from tutor.course.proving.position_file import POSITION_FILE_KEYS, PositionFile, position_from
from tutor.course.reading.deal_strings import by_seat
from tutor.course.reading.documents import LINE_END, document_of, events_of
from tutor.course.reading.keys import file_fields
from tutor.course.reading.nodes import Node, node_from
from tutor.course.reading.positions import Fields
from tutor.course.reading.problems import Mistake, Report, errors_in
from tutor.course.reading.rule_sets import read_rules
from tutor.course.reading.twos import cards_in
from tutor.engine.notation import parse_seat
from tutor.engine.rules import NAMED_RULES, STANDARD, Rules
from tutor.engine.seats import Seat
from tutor.engine.typed import name_key

NO_CHOICE = ChosenRules()


@dataclass(frozen=True)
class ImportedHand:
    file: PositionFile
    board: str = ""
    """`Board 7`, if the record numbers it."""
    assumed: tuple[str, ...] = ()
    """A sentence for each thing that was guessed or left out."""

    @property
    def title(self) -> str:
        names = [
            self.file.names[seat]
            for seat in self.file.before.rules.clockwise_from(Seat.SOUTH)
            if seat in self.file.names
        ]
        return f"{self.board or 'A hand'} with {join(names)}" if names else self.board or "A hand from the table"


def _on_missing_hands(file: PositionFile) -> Iterator[str]:
    if unknown := [file.voice.name_of(seat) for seat in file.unknown_seats]:
        yield f"The cards of {join(unknown)} are not all given. No ruling or advice rests on the missing ones."


def _rules_for_cards(deal: Node | None, rules: Rules, chosen: ChosenRules) -> tuple[Rules, list[str]]:
    """For a position that names no rules: these, with another deck if a whole hand shows one."""
    with suppress(Mistake):
        pairs = by_seat(deal).pairs("") if deal else ()
        record = Record(
            1, rules.seats, {seat.read(parse_seat): ListedHand(hand.line, cards_in(hand)) for seat, hand in pairs}
        )
        is_whole = any(len(hand.cards) >= rules.hand_size for hand in record.hands.values())
        if is_whole and any(card not in rules.deck for card in record.cards):
            return with_deck(record, rules, chosen.fixed), record.assumed
    return rules, []


def _from_yaml(text: str, report: Report, usual: Rules, chosen: ChosenRules) -> ImportedHand:
    with report.all_or_nothing():
        document = document_of(events_of(text, report), report)
        for key, _ in document.pairs("deal: …"):
            if isinstance(key.value, str) and name_key(key.value) == "steps":
                raise Mistake(key.line, "This is a lesson, not one hand.", "Keep one step's cards.")
        fields: Fields = file_fields(document, POSITION_FILE_KEYS, "a position", report)
        if "rules" in fields:
            rules, assumed = chosen.over(read_rules(fields["rules"], NAMED_RULES, report)), list[str]()
        else:
            rules, assumed = _rules_for_cards(fields.get("deal"), chosen.over(usual), chosen)
        file = position_from(fields, rules, report)
    return ImportedHand(file, assumed=(*assumed, *_on_missing_hands(file)))


def _fits(text: str, rules: Rules, chosen: ChosenRules) -> bool:
    report = Report("")
    with report.at(1):
        _from_yaml(text, report, rules, chosen)
    return not report.errors


def _from_position(text: str, report: Report, usual: Rules, chosen: ChosenRules) -> ImportedHand:
    """A position that names no rules may have been written for the standard ones."""
    if usual == STANDARD or _fits(text, usual, chosen) or not _fits(text, STANDARD, chosen):
        return _from_yaml(text, report, usual, chosen)
    hand = _from_yaml(text, report, STANDARD, chosen)
    return replace(hand, assumed=("This does not fit your rules, so the standard ones are used.", *hand.assumed))


def _from_record(record: Record, report: Report, usual: Rules, chosen: ChosenRules) -> ImportedHand:
    fitting = Fitting(record, usual, chosen)
    fields = {key: node_from(value) for key, value in fitting.position_keys().items() if value}
    file = position_from(fields, fitting.rules, report)
    file = replace(file, played_lines=tuple(each.line for each in fitting.play.cards), line=record.line)
    return ImportedHand(file, assumed=(*record.assumed, *_on_missing_hands(file)))


def hand_in(
    text: str, report: Report, usual: Rules = STANDARD, number: int | None = None, chosen: ChosenRules = NO_CHOICE
) -> ImportedHand:
    """The text's first hand, or the one with this `number`, from 1. Mistakes are raised, for `report` to catch.

    The rules are the `usual` ones, as changed by the text and then by those `chosen`.
    """
    boards = boards_in(text, is_named_yaml=report.file.lower().endswith((".yaml", ".yml")))
    held = len(boards) if boards else 1
    if not 1 <= (number or 1) <= held:
        raise Mistake(1, f"There is no hand {number}: this holds {count(held, 'hand')}.")
    if boards is None:
        return _from_position(text, report, usual, chosen)
    report.source = LINE_END.split(text)
    board = boards[(number or 1) - 1]
    hand = _from_record(board.read(), report, usual, chosen)
    others = (f"There are {held} hands here, and this is the first.",) if held > 1 and number is None else ()
    return ImportedHand(hand.file, board_title(board), (*others, *hand.assumed))


def read_hand(
    text: str, usual: Rules = STANDARD, number: int | None = None, chosen: ChosenRules = NO_CHOICE
) -> ImportedHand:
    """Like `hand_in`, but only the first mistake is raised."""
    report = Report("")
    with report.at(1):
        return hand_in(text, report, usual, number, chosen)
    first = errors_in(report.problems)[0]
    raise Mistake(first.line, first.message, first.help)
