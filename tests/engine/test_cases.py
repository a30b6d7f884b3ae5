"""The worked examples in data/cases.yaml."""

import pytest

from tests.hands import CASES, rules_of, why_of
from tutor.engine.entry import reported_hand, reported_turn
from tutor.engine.notation import parse_bid, parse_cards
from tutor.engine.play import legal_cards, refuse_card
from tutor.engine.rules import STANDARD
from tutor.engine.scoring import score_hand
from tutor.engine.seats import Seat
from tutor.engine.table import Play, winning_play


@pytest.mark.parametrize("case", CASES["plays"], ids=why_of)
def test_legal_cards(case):
    hand, legal = parse_cards(case["hand"]), set(parse_cards(case["legal"]))
    view = reported_turn(rules_of(case), hand, parse_cards(case.get("table", "")), case.get("broken", False))
    assert set(legal_cards(view.table, view.hand)) == legal
    assert {card for card in hand if refuse_card(view.table, view.hand, card) is None} == legal


@pytest.mark.parametrize("case", CASES["winners"], ids=why_of)
def test_winner(case):
    book = tuple(map(Play, Seat, parse_cards(case["book"])))
    assert winning_play(book, rules_of(case).deck).card == case["winner"]


@pytest.mark.parametrize("case", CASES["scores"], ids=why_of)
def test_score(case):
    bids = [parse_bid(str(bid), STANDARD) for bid in case["bids"]]
    score = score_hand(reported_hand(rules_of(case), bids, case["books"], case.get("scores", ()), case.get("bags", ())))
    assert [side.points for side in score.sides] == case["points"]
    assert list(score.bags) == case["bags_after"]
    assert score.winner == case.get("winner")
