"""What holds in every hand, under every mixture of options."""

import random
from copy import deepcopy

import pytest

from tests.hands import random_hand, random_move, random_rules
from tutor.engine import moves
from tutor.engine.bids import Bid
from tutor.engine.game import deal, next_hand
from tutor.engine.options import parse_rules_code, rules_code
from tutor.engine.position import Position
from tutor.engine.rules import NAMED_RULES, STANDARD
from tutor.engine.scoring import score_hand
from tutor.engine.table import Phase
from tutor.engine.view import view_of

HANDS = [random_hand(seed) for seed in range(150)] + [random_hand(1, rules) for rules in NAMED_RULES.values()]


def test_a_legal_move_always_exists_and_the_books_add_up_to_13():
    for hand in HANDS:
        assert all(now.legal_cards for now in hand if now.table.phase is Phase.PLAY)
        assert hand[-1].table.phase is Phase.OVER
        assert sum(hand[-1].table.books.values()) == len(hand[-1].table.finished) == 13


def test_no_card_is_lost_or_doubled():
    for now in (now for hand in HANDS for now in hand):
        held = [card for cards in now.hands.values() for card in cards]
        elsewhere = [*now.stock, *(play.card for play in now.table.plays), *(drawn.discarded for drawn in now.draws)]
        assert sorted(held + elsewhere) == sorted(now.rules.deck.cards)
        assert len(held + elsewhere) == 52


def test_a_refusal_changes_nothing():
    rng, refused = random.Random(1), 0
    for now in (rng.choice(hand) for hand in HANDS for _ in range(3)):
        before = deepcopy(now)
        results = [moves.play(now, card) for card in now.rules.deck.cards if card not in now.legal_cards]
        results += [moves.bid(now, bid) for bid in STANDARD.bids if now.table.phase is Phase.PLAY]
        assert not any(isinstance(result, Position) for result in results)
        assert now == before
        refused += len(results)
    assert refused > 10_000


def test_a_view_holds_only_cards_its_seat_has_seen():
    for hand in HANDS[::5]:
        for seat in hand[0].rules.seats:
            seen = set()
            for now in hand:
                if seat not in now.face_down:
                    seen |= {*now.hands[seat], *(drawn.discarded for drawn in now.draws if drawn.seat is seat)}
                    seen |= set(now.stock[:1] if now.turn is seat else ())
                shown = repr(view_of(now, seat))
                assert {card for card in now.rules.deck.cards if f"'{card}'" in shown} <= seen | now.table.seen


@pytest.mark.parametrize("name", NAMED_RULES)
def test_a_whole_game_ends_with_the_highest_score_winning(name):
    rng, rules = random.Random(name), NAMED_RULES[name]
    now = deal(rules, name, scores=(400,) * len(rules.sides))
    for number in range(300):
        while now.turn:  # random bids would sink every score for ever
            now = moves.bid(now, Bid(10 // len(rules.seats))) if now.table.phase is Phase.BID else random_move(now, rng)
        score, following = score_hand(now.table), next_hand(now.table, f"{name}{number}")
        if following is None:
            break
        assert (following.table.scores, following.table.bags) == (score.totals, score.bags)
        assert following == deal(rules, f"{name}{number}", following.table.opener, score.totals, score.bags)
        assert following.table.opener is rules.left_of(now.table.opener)
        now = following
    assert score.totals[score.winner] == max(score.totals)


def test_any_rules_survive_a_link():
    rng = random.Random(2)
    assert all(parse_rules_code(rules_code(rules)) == rules for rules in (random_rules(rng) for _ in range(200)))
    assert parse_rules_code("classic~target.250~mercy.-100").mercy == -100


def test_a_seed_gives_the_same_deal_for_ever():
    assert " ".join(deal(NAMED_RULES["standard"], "1").hands["south"]) == "2S 9H 7H 5H 4H 3H KC TC 6C QD TD 5D 3D"
