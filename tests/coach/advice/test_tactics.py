"""Each tactic is advised where it belongs, and is never named where its conditions fail."""

import re
from functools import cache

import pytest

from tests.coach.advice.tables import gentle_hand, random_rules, view
from tutor.coach.advice import Tactic, advise
from tutor.coach.advice.reasons import reason_for
from tutor.coach.facts import tally_of
from tutor.coach.voice import Voice
from tutor.engine.cards import Suit, label
from tutor.engine.game import deal
from tutor.engine.moves import must, play
from tutor.engine.rules import NAMED_RULES, STANDARD
from tutor.engine.view import view_of

OPEN = {"rest_gone": False}
EXAMPLES = [
    (Tactic.DUCK, "JH", view("2C 3C 4C / QH 5C 6C / KH JH 2H / 7C 8C 9C", "east", "QH", "3 3 nil 3", **OPEN)),
    (Tactic.SHED_DANGER, "AC", view("2D 3D 4D / QH 5C 6C / AC 3C 5D / 7C 8C 9C", "east", "QH", "3 3 nil 3", **OPEN)),
    (Tactic.STAY_LOW, "2H", view("2D 3D 4D / QH 5C 6C / KH 9H 2H / 7C 8C 9C", "south", "", "3 3 nil 3", **OPEN)),
    (Tactic.COVER, "KH", view("9H 3D 4D / 4H 5C 6C / KH 2H 5D / 7H 8C 9C", "west", "7H 9H 4H", "nil 3 3 3", **OPEN)),
    (
        Tactic.SAVE_COVER,
        "2H",
        view("9H 3D 4D / AH 5C 6C / KH 2H 5D / 7H 8C 9C", "west", "7H 9H AH", "nil 3 3 3", **OPEN),
    ),
    (
        Tactic.DUCK_UNDER_NIL,
        "2H",
        view("4H 3D 4D / 9H 5C 6C / KH 2H 5D / 7H 8C 9C", "west", "7H 4H 9H", "3 nil 3 3", **OPEN),
    ),
    (Tactic.PRESS_NIL, "2H", view("4H 3D 4D / 9H 5C 6C / AC AH 2H / 7H 8C 9C", "south", "", "3 3 3 nil", **OPEN)),
    (
        Tactic.SAVE_LOW_CARDS,
        "KH",
        view("4H 3H 4D / AH 5C 6C / KH 2H 2D / 7H 8H 3D", "west", "7H 4H AH", "2 3 2 nil", "3 5 2 0"),
    ),
    (Tactic.GO_FOR_SET, "KH", view("4H 3D / 9H AD / KH 2H / 7H 8C", "west", "7H 4H 9H", "3 4 2 4", "3 3 2 3")),
    (Tactic.DODGE_BAG, "2H", view("4H 3D / 9H AH / KH 2H / 7H 8C", "west", "7H 4H 9H", "3 3 2 3", "3 3 2 3")),
    (Tactic.LEAVE_PARTNER, "4D", view("QD 3C 4C / 9D 5C 6C / KD 4D 2H / 7D 8C 9C", "west", "7D QD 9D", **OPEN)),
    (Tactic.WIN_CHEAPLY, "QH", view("4H 3C 4C / JH 5C 6C / AH QH 2H / 7H 8C 9C", "west", "7H 4H JH", **OPEN)),
    (Tactic.CUT_LOW, "3S", view("4H 3C 4C / AH 5C 6C / AS 3S 2D / 7H 8C 9C", "west", "7H 4H AH", **OPEN)),
    (Tactic.CUT_HIGH, "TS", view("4H 3C 2D / AH 5H 6H / JS TS 3S / 8S 9C 3D", "east", "AH", face_up=STANDARD.seats)),
    (Tactic.PLAY_TOP, "AH", view("4H 3C 4C / KH 5C 6C / AH 5H 2D / 7H 8C 9C", "east", "KH", **OPEN)),
    (Tactic.THIRD_HIGH, "KH", view("4H 3C 4C / 9H 5C 6C / KH 2H 2D / 7H 8C 9C", "north", "4H 9H", **OPEN)),
    (Tactic.FORCE_OUT, "KH", view("4H 3C 4C / 9H 5C 6C / KH QH 2H / 7H 8C 9C", **OPEN)),
    (Tactic.SECOND_LOW, "2H", view("AH 3H 4H / 9H 5H 6H / KH 8H 2H / 7H TH JH", "east", "9H", face_up=STANDARD.seats)),
    (Tactic.SHORTEN, "4D", view("4H 3C 4C 2H / 9H 5C 6C 3H / 3S 2S 4D 7C / 7H 8C 9C 5H", **OPEN)),
    (Tactic.THROW_LOW, "2H", view("4H 3C 4C / AH 5C 6C / KH 2H 2D / 7H 8C 9C", "west", "7H 4H AH", **OPEN)),
    (Tactic.DRAW_SPADES, "AS", view("2S 3C 4C / 5S 5C 6C / AS AH KH / 7H 8C 9C")),
    (Tactic.LEAD_TO_CUT, "2H", view("2S 3C / AH 4S / 2H 4C / KH 8C", face_up=STANDARD.seats)),
    (Tactic.FORCE_CUT, "AH", view("2D 3D 4D / 5D 6D 7D / AH KH 2S / KS 3C 2C", face_up=STANDARD.seats)),
    (Tactic.LEAD_LOW, "2H", view("4H 3H 6H / 9H TH JH / KH 5H 2H / 7H AH QH")),
    (Tactic.NO_CHOICE, "2H", view("4H 3C / 9H 5C / AC 2H / 7H 8C", "east", "9H", **OPEN)),
]


@pytest.mark.parametrize(("tactic", "card", "seen"), EXAMPLES, ids=[example[0].name for example in EXAMPLES])
def test_the_tactic_is_advised(tactic, card, seen):
    advice = advise(seen)
    assert (advice.move, advice.tactic, advice.topic) == (card, tactic, tactic.topic)
    assert advice.reason.startswith(f"I would play the {label(card)}.")


def test_every_tactic_has_an_example_and_a_lesson():
    assert {example[0] for example in EXAMPLES} == set(Tactic)
    assert [tactic for tactic in Tactic if tactic.topic is None] == [Tactic.NO_CHOICE]


@cache
def reasons_given():
    """Every legal card's reason in many whole hands, with the true position before and after it."""
    found = []
    for seed, rules in enumerate([*NAMED_RULES.values(), *[STANDARD] * 8, *map(random_rules, range(8))]):
        for before, _ in gentle_hand(deal(rules, f"reasons{seed}")):
            for card in before.legal_cards:
                if reason := reason_for(view_of(before, before.actor), card, Voice(rules, before.actor)):
                    found.append((reason, Facts(before, card)))
    return found


class Facts:
    """Worked out from the engine and all four hands, apart from the coach's own reckoning."""

    def __init__(self, before, card):
        table, self.deck, seat = before.table, before.rules.deck, before.actor
        self.before, self.card, self.table = before, card, table
        self.leads = not table.book
        self.winner = table.winning and table.winning.seat
        self.beats = [c for c in before.legal_cards if table.winning and self.deck.beats(c, table.winning.card)]
        self.wins = card in self.beats
        self.suit = self.deck.suit_of(card)
        self.follows = self.suit is table.suit_led
        self.held = self.deck.in_suit(before.hands[seat], self.suit)
        self.lowest = card == self.held[-1]
        self.partner = before.rules.partner_of(seat)
        self.rivals = set(before.rules.seats) - {seat, self.partner}
        self.nils = {nil for nil in table.nil_bidders if not table.books[nil]}
        self.is_nil = seat in self.nils
        self.later = set(table.still_to_play[1:])
        others = [c for other, hand in before.hands.items() if other is not seat for c in hand]
        self.top = not any(self.deck.beats(c, card) for c in self.deck.in_suit(others, self.suit))
        self.cuts = self.wins and not self.follows
        self.losers = [c for c in self.held if c not in self.beats]
        self.they_need = [tally_of(table, before.rules.side_of(rival)).needs for rival in self.rivals]

    def lacks(self, seat):
        return not self.deck.in_suit(self.before.hands[seat], self.suit)


CONDITIONS = {
    Tactic.DUCK: lambda f: f.is_nil and f.follows and f.card == f.losers[0],
    Tactic.SHED_DANGER: lambda f: f.is_nil and not f.leads and not f.follows and f.card == f.losers[0],
    Tactic.STAY_LOW: lambda f: f.is_nil and f.lowest and f.later,
    Tactic.COVER: lambda f: f.partner in f.nils and (f.leads or f.wins),
    Tactic.SAVE_COVER: lambda f: f.partner in f.nils - f.later - {f.winner} and f.lowest and not f.wins,
    Tactic.DUCK_UNDER_NIL: lambda f: f.winner in f.nils & f.rivals and not f.wins,
    Tactic.PRESS_NIL: lambda f: f.nils & f.rivals & f.later and (f.lowest or not f.wins),
    Tactic.SAVE_LOW_CARDS: lambda f: f.nils & f.rivals - f.later - {f.winner} and not f.wins and not f.lowest,
    Tactic.GO_FOR_SET: lambda f: (f.leads or f.wins) and 0 < f.they_need[0] <= 13 - f.table.books_played,
    Tactic.DODGE_BAG: lambda f: f.table.rules.bags_cost and not f.is_nil,
    Tactic.LEAVE_PARTNER: lambda f: f.winner is f.partner and not f.wins and f.lowest and f.partner not in f.nils,
    Tactic.WIN_CHEAPLY: lambda f: f.follows and f.card == f.beats[-1],
    Tactic.CUT_LOW: lambda f: f.cuts and f.card == f.beats[-1],
    Tactic.CUT_HIGH: lambda f: f.cuts and f.card != f.beats[-1] and f.later & f.rivals,
    Tactic.PLAY_TOP: lambda f: f.top and (f.leads or (f.follows and f.wins)),
    Tactic.THIRD_HIGH: lambda f: len(f.table.book) == 2 and f.follows and f.wins,
    Tactic.FORCE_OUT: lambda f: f.later & f.rivals and (f.wins or (f.leads and len(f.held) > 1)),
    Tactic.SECOND_LOW: lambda f: len(f.table.book) == 1 and f.partner in f.later and f.lowest,
    Tactic.SHORTEN: lambda f: len(f.held) <= 2 and f.deck.in_suit(f.before.hands[f.before.actor], Suit.SPADES),
    Tactic.THROW_LOW: lambda f: f.lowest and not f.leads and (not f.beats or f.later),
    Tactic.DRAW_SPADES: lambda f: f.leads and f.suit is Suit.SPADES,
    Tactic.LEAD_TO_CUT: lambda f: f.leads and f.lacks(f.partner) and f.suit is not Suit.SPADES,
    Tactic.FORCE_CUT: lambda f: f.leads and any(map(f.lacks, f.rivals)) and f.suit is not Suit.SPADES,
    Tactic.LEAD_LOW: lambda f: f.leads and f.lowest,
    Tactic.NO_CHOICE: lambda f: len({f.deck.suit_of(card) for card in f.before.legal_cards}) == 1,
}


@pytest.mark.slow
@pytest.mark.parametrize("tactic", Tactic, ids=lambda tactic: tactic.name)
def test_a_tactic_is_named_only_when_its_conditions_hold(tactic):
    named = [facts for reason, facts in reasons_given() if reason.tactic is tactic]
    assert named
    assert [facts.before for facts in named if not CONDITIONS[tactic](facts)] == []


def book_winners(position):
    if not position.table.book:
        return {position.table.leader}
    return set().union(*(book_winners(must(play(position, card))) for card in position.legal_cards))


@pytest.mark.slow
def test_a_promised_book_is_won_however_the_others_play():
    promises = [
        (reason, facts)
        for reason, facts in reasons_given()
        if re.search("will win|Nobody (after you )?can beat|has this book won", " ".join(reason.sentences))
    ]
    assert len(promises) > 50
    for reason, facts in promises:
        promised = facts.partner if reason.tactic is Tactic.LEAVE_PARTNER else facts.before.actor
        assert book_winners(must(play(facts.before, facts.card))) == {promised}


@pytest.mark.slow
def test_sentences_are_short_and_whole():
    for reason, _ in reasons_given():
        for sentence in reason.sentences:
            assert re.fullmatch(r"[A-Z].*\.", sentence)
            assert len(sentence.split()) <= 17
