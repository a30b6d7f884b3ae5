"""Fitting a record to the rules: the rules that it was played by, and the position that it gives."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from tutor.coach.illegal_bids import bid_refusal
from tutor.coach.phrases import bid_word, count, figure, join, the
from tutor.coach.rule_words import how_it_differs
from tutor.coach.voice import Voice
from tutor.course.importing.auctions import table_of
from tutor.course.importing.decks import with_deck
from tutor.course.importing.play import Followed, follow
from tutor.course.importing.record import ListedHand, Record
from tutor.course.proving.export import card_list
from tutor.course.reading.made_up_hands import with_hands_made_up
from tutor.course.reading.problems import Mistake
from tutor.engine.bidding import refuse_bid, with_bid
from tutor.engine.bids import NO_BID, Bid
from tutor.engine.cards import Card, Suit, label
from tutor.engine.clashes import Clash
from tutor.engine.endings import ending
from tutor.engine.notation import parse_bid
from tutor.engine.options import OPTIONS, differences, option_text, with_options
from tutor.engine.position import Position
from tutor.engine.refusals import BidRule
from tutor.engine.rules import NAMED_RULES, STANDARD, Rules
from tutor.engine.seats import BySeat, Seat
from tutor.engine.table import Table

_CURES = {
    BidRule.NIL_OFF: ("nil", "100"),
    BidRule.BLIND_NIL_OFF: ("blind_nil", "200"),
    BidRule.BLIND_NIL_NOT_BEHIND: ("blind_nil_behind", "0"),
    BidRule.BOARD: ("min_team_bid", "0"),
    BidRule.BLIND_BID_OFF: ("blind_bid", "1"),
    BidRule.BLIND_BID_TOO_LOW: ("blind_bid", "1"),
    **dict.fromkeys((BidRule.WHIZ, BidRule.MIRROR, BidRule.SUICIDE_NIL, BidRule.SUICIDE_NUMBER), ("bidding", "free")),
}
"""For a bid that was made though the rules refuse it, the option that allows it."""


@dataclass(frozen=True)
class ChosenRules:
    """Rules that someone has asked for, which a record cannot change."""

    whole_set: Rules | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    """Single options, by their exact names."""

    @property
    def fixed(self) -> frozenset[str]:
        """Which twos are taken out shows in the cards, so a whole set leaves that open."""
        return frozenset(self.options) | (OPTIONS.keys() - {"removed"} if self.whole_set else set())

    def over(self, rules: Rules) -> Rules:
        return with_options(self.whole_set or rules, self.options)


def _cured(rules: Rules, options: Mapping[str, str]) -> Rules:
    """The rules with these options, which others give way to."""
    try:
        return with_options(rules, options)
    except Clash as clash:
        if (other := next((option for option in clash.options if option not in options), None)) is None:
            raise
        cure = clash.cure if other == clash.options[0] else option_text(STANDARD, other)
    return _cured(rules, {**options, other: cure})


class Fitting:
    """Takes one record to a position's keys, and adds to its `assumed` at each guess."""

    def __init__(self, record: Record, usual: Rules, chosen: ChosenRules) -> None:
        self._record, self._fixed = record, chosen.fixed
        self._check_hands()
        self.rules = with_deck(record, self._rules_from(usual, chosen), chosen.fixed)
        self._size = self._hand_size()
        if record.is_bridge:
            self._say("This is a hand of bridge. Its auction is left out, and spades are trumps.")
            if record.books and self.rules.lead_spades != "anytime" and "lead_spades" not in self._fixed:
                self._give_way("lead_spades", "anytime", "Bridge has no rule on breaking spades.")
        self.play = self._followed()
        self._opener = self._first_seat()

    def _say(self, sentence: str) -> None:
        self._record.assumed.append(sentence)

    def _give_way(self, option: str, value: str, why: str, line: int = 1) -> None:
        """Change a rule that the record shows was not in force."""
        before, self.rules = self.rules, _cured(self.rules, {option: value})
        changed = differences(self.rules, before)
        if not changed or changed.keys() & self._fixed:
            raise Mistake(line, why, f"Choose other rules, such as these with {option}={value}.")
        self._say(f"{why} So the hand is read with {how_it_differs(self.rules, before)}.")

    def _check_hands(self) -> None:
        record, holders = self._record, dict[Card, Seat]()
        if not record.cards:
            raise Mistake(record.line, "This deal has no cards.", "Give at least one hand.")
        for seat, hand in record.hands.items():
            for card in hand.cards:
                if card in holders:
                    names = join(dict.fromkeys(map(record.name_of, (holders[card], seat))), "and to")
                    raise Mistake(hand.line, f"The {label(card)} is dealt twice, to {names}.", "Change one of them.")
                holders[card] = seat

    def _rules_from(self, usual: Rules, chosen: ChosenRules) -> Rules:
        record, players = self._record, table_of(self._record).players
        if usual.seats != record.seats:
            usual = NAMED_RULES.get(players) or _cured(usual, {"players": players})
        own = _cured(usual, record.options)
        if (rules := chosen.over(own)).seats != record.seats:
            message = f"This hand has {len(record.seats)} players, but these rules are for {len(rules.seats)}."
            raise Mistake(record.line, message, "Choose other rules.")
        named_by_the_record = record.options.keys() - self._fixed
        without = replace(rules, **{name: getattr(usual, name) for name in named_by_the_record})
        if rules != without:
            self._say(f"The record names rules with {how_it_differs(rules, without)}.")
        return rules

    def _hand_size(self) -> int:
        """The cards in each hand. Fewer than a whole hand's are the end of one, and then every hand must be given."""
        record, whole = self._record, self.rules.hand_size
        sizes = {len(hand.cards) for hand in record.hands.values()}
        if len(record.hands) == len(record.seats) and len(sizes) == 1 and 0 < min(sizes) < whole:
            self._say(
                f"Each hand has {count(min(sizes), 'card')}, so this is read as the end of a hand, with spades broken."
            )
            return min(sizes)
        for seat, hand in record.hands.items():
            if len(hand.cards) != whole:
                missing = [card for card in self.rules.deck.cards if card not in record.dealt]
                hint = f"Nobody has {the(missing)}." if 0 < len(missing) <= 3 else "Give each hand as it was dealt."
                message = f"{record.name_of(seat)} has {count(len(hand.cards), 'card')}, but a hand has {whole}."
                raise Mistake(hand.line, message, hint)
        if len(missing_seats := set(record.seats) - record.hands.keys()) == 1 and len(record.seats) > 2:
            self._say(f"{record.name_of(missing_seats.pop())}'s hand is not given, so it is the cards that remain.")
        return whole

    def _followed(self) -> Followed:
        record, play = self._record, follow(self._record, self.rules)
        if play.slip:
            raise play.slip
        record.assumed += play.doubts
        if len(play.cards) < len(record.played):
            book = len(play.cards) // len(record.seats) + 1
            self._say(f"In Spades another player would win book {book}, so the play is left out from there on.")
        return play

    def _first_bidder(self) -> Seat:
        """Who bids first in a hand with no play."""
        record, name = self._record, self._record.name_of
        if opener := record.opener:
            self._say(f"{name(self.rules.right_of(opener))} is the dealer, so {name(opener)} bids first.")
            return opener
        opener = Seat.SOUTH if Seat.SOUTH in record.hands else next(iter(record.hands), Seat.SOUTH)
        self._say(f"The record names no dealer, so {name(opener)} bids first.")
        return opener

    def _first_seat(self) -> Seat:
        """The position's `leader`, who bids first and, but for a rule on the lowest club, leads."""
        record, rules, name = self._record, self.rules, self._record.name_of
        if (leader := self.play.leader) is None or not self.play.cards:
            return self._first_bidder()
        first, lowest_club = self.play.cards[0], rules.deck.lowest_club
        opener = record.opener or leader
        if rules.first_lead == "lowest-club":
            if first.card == lowest_club:
                return opener
            if leader not in record.hands or lowest_club not in record.hands[leader].cards:
                why = f"{name(leader)} leads first, and not with {the(lowest_club)}."
                self._give_way("first_lead", "left-of-dealer", why, first.line)
        if opener is not leader and not record.is_bridge:
            dealer = name(rules.right_of(leader))
            self._say(
                f"{name(opener)} was due to lead first, but {name(leader)} does. So {dealer} is taken to be the dealer."
            )
        return leader

    def _with_scores(self, table: Table) -> Table:
        record, rules = self._record, self.rules
        if not any(record.scores.values()):
            return table
        scores = tuple(record.scores[side[0]] for side in rules.sides)
        if (over := ending(rules, scores, ())) and over.winner is not None:
            self._say("The record's score would have ended the game, so it is left out.")
            return table
        shows_bags = (rules.bag_points, rules.bag_limit) == (1, 10)
        said = f"The score before this hand is taken to be {' to '.join(map(figure, scores))}"
        self._say(f"{said}, with each last digit as that side's bags." if shows_bags else f"{said}, with no bags.")
        return replace(table, scores=scores, bags=tuple(score % 10 if shows_bags else 0 for score in scores))

    def _known_cards(self, seat: Seat) -> tuple[Card, ...]:
        """A seat's hand, as far as the deal and the play settle it."""
        if seat in self._record.hands:
            return self._record.hands[seat].cards
        given = BySeat((each, self._record.hands.get(each, ListedHand(1, ())).cards) for each in self.rules.seats)
        played = tuple(each.card for each in self.play.cards)
        dealt = with_hands_made_up(Position(Table.fresh(self.rules, self._opener), given), self._size, played)
        return tuple(card for card in dealt.hands[seat] if card not in dealt.made_up)

    def _with_bid(self, table: Table, seat: Seat, bid: Bid, line: int) -> Table:
        record, voice = self._record, Voice(self.rules, None, names=BySeat(self._record.names))
        hand = None if bid.blind else self._known_cards(seat)
        while refusal := refuse_bid(table, seat, bid, hand):
            why = bid_refusal(table, seat, bid, hand, voice)
            said = f"{record.name_of(seat)} bid {bid_word(bid)}, which these rules do not allow."
            if refusal.rule not in _CURES:
                raise Mistake(line, said, why.text if why else "")
            self._give_way(*_CURES[refusal.rule], said, line)
            table = replace(table, rules=self.rules)
        return with_bid(table, seat, bid)

    def _with_bids(self, table: Table) -> Table:
        record = self._record
        if record.bids and self._size < self.rules.hand_size:
            self._say("The bids are left out, since the record does not say who won the earlier books.")
            return table
        for seat in self.rules.clockwise_from(self._opener):
            if seat in record.bids and table.bids.get(seat) != NO_BID:
                bid = record.bids[seat].read(lambda text: parse_bid(text, self.rules))
                table = self._with_bid(table, seat, bid, record.bids[seat].line)
        if table.is_thrown_in and self.play.cards:
            why = f"The bids add up to {table.total_bid}, and yet the hand was played."
            self._give_way("min_table_bid", "0", why, self.play.cards[0].line)
        if table.still_to_bid and self.play.cards:
            missing = f"bid for {join(map(record.name_of, table.still_to_bid), 'or')}" if table.bids else "bids"
            self._say(f"The record has no {missing}, so the hand cannot be scored.")
        return table

    def position_keys(self) -> dict[str, Any]:
        """The keys of a position file, but for `rules`, which are final only once this has been asked for."""
        record = self._record
        table = self._with_bids(self._with_scores(Table.fresh(self.rules, self._opener)))
        sides = ["-".join(side) for side in self.rules.sides]
        hands = {seat: hand.cards for seat, hand in record.hands.items()}
        spades_gone = set(self.rules.deck.suits[Suit.SPADES]) - record.cards
        is_broken = self._size < self.rules.hand_size and spades_gone
        return {
            "deal": {seat: card_list(hands[seat]) if seat in hands else "rest" for seat in record.seats},
            "names": record.names,
            "leader": self._opener,
            "spades_broken": "yes" if is_broken else "no",
            "bids": {seat: bid.as_data for seat, bid in table.bids.items() if bid != NO_BID},
            "scores": dict(zip(sides, table.scores, strict=True)),
            "bags": dict(zip(sides, table.bags, strict=True)),
            **({"played": card_list(each.card for each in self.play.cards)} if self.play.cards else {}),
        }
