"""Whole games, and what their pages may show."""

import re
from dataclasses import replace
from random import Random

import pytest

from tests.features.practice.support import BID_MADE, NIL_BID, Visitor, sitting_of
from tests.support import text_of
from tutor.coach.phrases import spoken
from tutor.engine.cards import label
from tutor.engine.game import deal
from tutor.engine.rules import NAMED_RULES
from tutor.engine.scoring import score_hand
from tutor.engine.seats import Seat
from tutor.engine.view import view_of
from tutor.features.practice import game
from tutor.features.practice.game import YOU


def assert_nothing_hidden_shows(visitor, words=True):
    """The coach's words may name an unseen card as still out, so they are covered by the test that swaps hands."""
    view = view_of(visitor.hand.position, YOU)
    known = {card for handover in view.passes for card in handover.cards}
    codes = set(re.findall(r'[-"=+](\w\w)\b', visitor.page))
    for card in set(view.unseen) - known:
        assert card not in codes
        assert not words or (label(card) not in visitor.page and spoken(card) not in visitor.page), card


@pytest.mark.slow
@pytest.mark.parametrize("rules", NAMED_RULES)
def test_a_random_whole_game_ends_and_shows_no_hidden_card(client, rules):
    random = Random(rules)
    visitor = Visitor(client, f"table?rules={rules}~target.250&game=1.whole.1.0.h&coach=quiet")
    while "new-game" not in visitor.links:
        assert_nothing_hidden_shows(visitor)
        if "next-hand" in visitor.links:
            totals = score_hand(visitor.hand.position.table).totals
            assert visitor.tap("next-hand").hand.position.table.scores == totals
        else:
            visitor.move_at_random(random)
    assert score_hand(visitor.hand.position.table).winner is not None
    assert "The game is over" in text_of(visitor.page)
    hands = sitting_of(visitor.address).game.hands
    assert len(re.findall(r">Review \d", visitor.tap("menu").page)) == len(hands)


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["classic", "two-player"])
def test_no_hint_or_answer_draws_a_hidden_card(client, rules):
    random = Random(rules)
    visitor = Visitor(client, f"table?rules={rules}&game=1.asked.1.0.h")
    while "review" not in visitor.links:
        if asks := [name for name in ("hint", "why", "last-book") if name in visitor.links]:
            asking = Visitor(client, visitor.links[random.choice(asks)])
            assert_nothing_hidden_shows(asking, words=False)
        visitor.move_at_random(random)
        assert_nothing_hidden_shows(visitor, words=False)


def test_pages_are_the_same_wherever_the_hidden_cards_lie(app, monkeypatch):
    client = app.test_client(use_cookies=False)

    def pages():
        asks = ("", "&ask=hint", "&ask=why&move=KD", "&ask=why&move=2D", "&move=9S", "&move=KD")
        visitors = [Visitor(client, NIL_BID + ask) for ask in asks]
        more = [(visitors[1], "known"), (visitors[2], "show-why"), (visitors[-1], "show-why"), (visitors[-1], "menu")]
        return [each.page for each in visitors] + [Visitor(client, each.links[name]).page for each, name in more]

    def deal_swapped(*arguments):
        position = deal(*arguments)
        hands, sort = position.hands, position.rules.deck.sort
        west, north = (set(hands[seat]) - {card} for seat, card in ((Seat.WEST, "2D"), (Seat.NORTH, "QD")))
        return replace(position, hands=hands.put(Seat.WEST, sort({*north, "2D"})).put(Seat.NORTH, sort({*west, "QD"})))

    as_dealt, west = pages(), sitting_of(NIL_BID).hand.position.hands[Seat.WEST]
    monkeypatch.setattr(game, "deal", deal_swapped)
    assert not set(west) & set(sitting_of(NIL_BID).hand.position.hands[Seat.WEST])
    assert pages() == as_dealt


@pytest.mark.parametrize("page", ["review", "step", "again", "lesson.yaml"])
def test_a_hand_in_play_cannot_be_reviewed(client, page):
    response = client.get(f"/practice/{BID_MADE.replace('table', page)}&hand=1")
    assert response.status_code == 400
    assert "once it is over" in response.text and "data-card" not in response.text
