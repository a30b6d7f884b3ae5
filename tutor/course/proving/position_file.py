"""A position in a file of its own. Mistakes are raised, for the caller's report to catch."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from tutor.coach.explanation import Explanation, Tone
from tutor.coach.hindsight import explain_caught
from tutor.coach.illegal import card_refusal
from tutor.coach.legal import explain_card
from tutor.coach.phrases import suits
from tutor.coach.voice import Voice
from tutor.course.reading.names import read_names
from tutor.course.reading.nodes import BLANK
from tutor.course.reading.positions import POSITION_KEYS, Fields, Past, PositionReader
from tutor.course.reading.problems import Mistake, Report
from tutor.course.reading.scripts import play_script, require_held
from tutor.engine.bidding import with_bid
from tutor.engine.cards import Card, Suit, label
from tutor.engine.moves import enter
from tutor.engine.play import refuse_card
from tutor.engine.position import Position
from tutor.engine.refusals import CardRule
from tutor.engine.rules import NAMED_RULES, Rules
from tutor.engine.seats import BySeat, Seat
from tutor.engine.table import Phase
from tutor.engine.view import view_of

POSITION_FILE_KEYS = (*POSITION_KEYS, "played", "names", "format")


@dataclass(frozen=True)
class PositionFile:
    before: Position
    played: tuple[Card, ...]
    """The cards in `played`, not yet checked against the rules."""
    played_lines: tuple[int, ...]
    names: BySeat[str]
    line: int
    """Where the deal is."""

    @property
    def voice(self) -> Voice:
        return Voice(self.before.rules, you=None, names=self.names)

    @property
    def known_seats(self) -> tuple[Seat, ...]:
        """The seats none of whose cards is made up."""
        return tuple(seat for seat, hand in self.before.hands.items() if self.before.made_up.isdisjoint(hand))

    @property
    def unknown_seats(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.before.hands if seat not in self.known_seats)

    def bidding_first(self, seat: Seat) -> "PositionFile":
        """The same cards, as if this seat were the first to bid."""
        table = replace(self.before.table, opener=seat, leader=seat, bids=BySeat())
        return replace(self, before=replace(self.before, table=table))

    def turn_to_bid(self, seat: Seat) -> Position | None:
        """The position when the bidding came to a seat. None if it never did, or if an earlier bid is not known."""
        table, rules = self.before.table, self.before.rules
        so_far = replace(table, phase=Phase.BID, leader=table.opener, bids=BySeat())
        for bidder in rules.clockwise_from(table.opener):
            if bidder is seat or bidder not in table.bids:
                break
            so_far = with_bid(so_far, bidder, table.bids[bidder])
        is_whole = len(self.before.hands[seat]) == rules.hand_size and not table.bids_itself
        return replace(self.before, table=so_far) if is_whole and so_far.still_to_bid[:1] == (seat,) else None


def position_from(fields: Fields, rules: Rules, report: Report) -> PositionFile:
    """The position that these keys give under `rules`, whatever their own `rules` says."""
    keys = {key: node for key, node in fields.items() if key != "rules"}
    with report.all_or_nothing():
        names = read_names(keys.get("names"), report)
        before = PositionReader(keys, rules, NAMED_RULES, report, fills_short_deals=True).read(Past(), None)
    if before is None:
        raise Mistake(1, "A position needs a `deal`.", "Add deal: and under it each seat's cards.")
    played = keys.get("played", BLANK)
    return PositionFile(before, played.cards(), played.lines_of_cards(), names, keys.get("deal", BLANK).line)


class Ruled(NamedTuple):
    before: Position
    card: Card
    explanation: Explanation
    is_legal: bool | None
    """None when that depends on cards that are not known."""

    @property
    def seat(self) -> Seat:
        return self.before.actor


def _rule_on_part_of_a_hand(position: Position, card: Card, file: PositionFile) -> Ruled:
    """A card from a hand that is partly made up, judged only on the cards that its player is seen to play."""
    table, seat, voice = position.table, position.actor, file.voice
    known = {each for hand in position.hands.values() for each in hand} - position.made_up
    own = tuple(each for each in position.hands[seat] if each in known)
    if proved := refuse_card(table, own, card):
        return Ruled(position, card, explain_caught(table, proved, voice), False)
    view = replace(view_of(position, seat), hands=BySeat())
    said = explain_card(view, card, voice)
    if (doubt := refuse_card(table, (*own, *(each for each in view.unseen if each not in known)), card)) is None:
        return Ruled(position, card, said, True)
    who, is_club = voice.seat(seat), table.rules.deck.suit_of(card) is Suit.CLUBS
    needs = {
        CardRule.FOLLOW_SUIT: f"had no {suits(table.suit_led)}" if table.suit_led else "",
        CardRule.LOWEST_CLUB: "had no lower club" if is_club else "had no club that was due",
    }.get(doubt.rule, "had only spades")
    fact, effect = f"I can't check this card without {who.owner} hand.", f"It was allowed only if {who} {needs}."
    return Ruled(position, card, replace(said, tone=Tone.HINT, fact=fact, effect=effect), None)


def _rule_on(position: Position, card: Card, line: int, file: PositionFile) -> Ruled:
    if position.table.phase is not Phase.PLAY:
        raise Mistake(line, f"There is no hand to play the {label(card)} from.", "Remove it, or deal more.")
    seat = position.actor
    if seat not in file.known_seats:
        require_held(position, card, line)
        return _rule_on_part_of_a_hand(position, card, file)
    refused = card_refusal(position.table, position.hands[seat], card, file.voice)
    return Ruled(position, card, refused or explain_card(view_of(position, seat), card, file.voice), not refused)


def rule_on_each(file: PositionFile, keep_going: bool = False) -> tuple[list[Ruled], Position]:
    """Each played card up to the first illegal one, and the position that they leave.

    With `keep_going`, an illegal card stands, as at a real table. One that is not held still stops the play.
    """
    position, rulings = file.before, []
    for card, line in zip(file.played, file.played_lines, strict=True):
        rulings.append(ruled := _rule_on(position, card, line, file))
        if ruled.is_legal is False and not (keep_going and card in position.hands[ruled.seat]):
            break
        position = play_script(position, [card], line, only_legal=False)
    return rulings, position


def rule_on_all(file: PositionFile) -> tuple[list[Ruled], Position]:
    """Every played card, legal or not. One that its player does not hold is a mistake in the file."""
    rulings, end = rule_on_each(file, keep_going=True)
    if (done := len(end.table.plays)) < len(file.played):
        require_held(end, file.played[done], file.played_lines[done])
    return rulings, end


def _with_someone_to_move(position: Position) -> Position:
    if position.table.phase is Phase.DRAW:
        return position
    full_hands = all(len(hand) == position.rules.hand_size for hand in position.hands.values())
    if full_hands and position.table.still_to_bid:
        return enter(replace(position, table=replace(position.table, leader=position.table.opener)), Phase.BID)
    return enter(position, Phase.PLAY)


def decision_point(file: PositionFile) -> Position:
    """The position after `played`, with someone to move whose cards are known."""
    position = file.before
    for card, line in zip(file.played, file.played_lines, strict=True):
        position = play_script(position, [card], line)
    if position.turn is None:
        line = max(file.played_lines, default=1)
        raise Mistake(line, "Nobody has a card left, so there is nothing to advise.", "Play fewer cards.")
    position = _with_someone_to_move(position)
    if position.actor not in file.known_seats:
        name = file.voice.name_of(position.actor)
        mend = "Give that hand, or the bids and cards that come before the turn of a hand that is given."
        raise Mistake(file.line, f"It is {name}'s turn, but {name}'s cards are not given.", mend)
    return position
