"""What holds in every hand, under every mixture of options."""

import random
from copy import deepcopy
from dataclasses import replace

import pytest

from tests.hands import random_hand, random_move, random_rules
from tutor.engine import moves
from tutor.engine.bidding import legal_bids
from tutor.engine.bids import Bid, contract_of
from tutor.engine.entry import reported_hand
from tutor.engine.game import deal, next_hand
from tutor.engine.options import OPTIONS, parse_rules_code, rules_code
from tutor.engine.position import Position
from tutor.engine.renege import Renege, penalties
from tutor.engine.rules import NAMED_RULES, STANDARD
from tutor.engine.scoring import score_hand
from tutor.engine.table import Phase
from tutor.engine.view import view_of

HANDS = [random_hand(seed) for seed in range(200)] + [random_hand(1, rules) for rules in NAMED_RULES.values()]


def test_a_legal_move_always_exists_and_the_books_add_up():
    for hand in HANDS:
        end = hand[-1].table
        assert all(now.legal_cards for now in hand if now.table.phase is Phase.PLAY)
        assert end.phase is Phase.OVER
        assert end.can_be_scored
        assert sum(end.books.values()) == len(end.finished) == (0 if end.is_thrown_in else end.rules.hand_size)


def test_the_hands_draw_on_every_word_of_every_option():
    for name, values in OPTIONS.items():
        drawn = {getattr(hand[0].rules, name) for hand in HANDS}
        assert len(drawn) > 1
        assert drawn >= set(getattr(values, "words", ()))


def test_a_side_is_set_just_when_its_counts_of_sets_go_up():
    for end in (hand[-1].table for hand in HANDS):
        for side in score_hand(end).sides:
            assert side.sets == side.sets_in_a_row == side.was_set == any(line.item == "set" for line in side.lines)


def test_no_penalty_for_a_renege_gives_the_other_side_a_bag_or_spoils_its_nil():
    played = [hand[-1].table for hand in HANDS if not hand[-1].table.is_thrown_in]
    for end in played:
        for penalty in penalties(end.rules):
            after = score_hand(replace(end, renege=Renege(end.rules.seats[0], penalty)))
            assert after.sides[0].tally.counted >= 0
            for was, now in zip(score_hand(end).sides[1:], after.sides[1:], strict=True):
                assert now.bags == was.bags
                assert [line for line in now.lines if line.seat] == [line for line in was.lines if line.seat]
                assert now.tally.needs <= was.tally.needs


def test_a_hand_with_no_nil_scores_the_same_by_team():
    ends = [hand[-1].table for hand in HANDS]
    ends = [end for end in ends if end.rules.has_partners and end.bids and end.finished and not end.nil_bidders]
    assert len(ends) > 5
    for end in ends:
        sides = end.rules.sides
        bids = [Bid(contract_of(side, end.bids), any(end.bids[seat].blind for seat in side)) for side in sides]
        books = [sum(end.books[seat] for seat in side) for side in sides]
        assert score_hand(reported_hand(end.rules, bids, books, end.scores, end.bags)) == score_hand(end)


def test_no_card_is_lost_or_doubled():
    for now in (now for hand in HANDS for now in hand):
        held = [card for cards in now.hands.values() for card in cards]
        elsewhere = [*now.stock, *(play.card for play in now.table.plays), *(drawn.discarded for drawn in now.draws)]
        assert sorted(held + elsewhere) == sorted(now.rules.deck.cards)
        assert len(held + elsewhere) == (52 if len(now.rules.seats) != 3 else 51 if now.rules.jokers == "none" else 54)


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


def _modest_bid(now):
    share = (now.rules.hand_size - 3) // len(now.rules.seats)
    legal = legal_bids(now.table, now.actor, now.hands[now.actor])
    return min(legal, key=lambda bid: (bid.is_nil, abs(bid.books - share)))


@pytest.mark.parametrize("name", NAMED_RULES)
def test_a_whole_game_ends_with_the_highest_score_winning(name):
    rng, rules = random.Random(name), NAMED_RULES[name]
    now = deal(rules, name, scores=(400,) * len(rules.sides))
    for number in range(300):
        while now.turn:  # random bids would sink every score for ever
            now = moves.bid(now, _modest_bid(now)) if now.table.phase is Phase.BID else random_move(now, rng)
        score, following = score_hand(now.table), next_hand(now.table, f"{name}{number}")
        if following is None:
            break
        assert (following.table.scores, following.table.bags) == (score.totals, score.bags)
        carried = (score.totals, score.bags, score.sets, score.sets_in_a_row)
        assert following == deal(rules, f"{name}{number}", following.table.opener, *carried)
        assert following.table.opener is rules.left_of(now.table.opener)
        now = following
    assert score.totals[score.winner] == max(score.totals)


def test_any_rules_survive_a_link():
    rng = random.Random(2)
    assert all(parse_rules_code(rules_code(rules)) == rules for rules in (random_rules(rng) for _ in range(200)))
    assert parse_rules_code("classic~target.250~mercy.-100").mercy == -100


def test_a_seed_gives_the_same_deal_for_ever():
    assert " ".join(deal(NAMED_RULES["standard"], "1").hands["south"]) == "2S 9H 7H 5H 4H 3H KC TC 6C QD TD 5D 3D"
