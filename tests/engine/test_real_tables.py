"""Tournament and family rules, Whiz, Mirror, Suicide and three players, beyond their worked examples."""

from dataclasses import replace

import pytest

from tests.hands import position
from tutor.engine import moves
from tutor.engine.bidding import legal_bids, refuse_bid
from tutor.engine.bids import BLIND_NIL, NIL, NO_BID, Bid
from tutor.engine.cards import Suit
from tutor.engine.clashes import Clash
from tutor.engine.decisions import Choice, apply_move, is_legal
from tutor.engine.endings import EndReason, ending_after_adjustment
from tutor.engine.entry import parse_reported_bid, reported_hand, reported_renege
from tutor.engine.game import deal, next_hand
from tutor.engine.misdeal import misdeal_ground
from tutor.engine.notation import parse_cards
from tutor.engine.options import parse_rules_code, with_options
from tutor.engine.position import Position
from tutor.engine.refusals import BidRule
from tutor.engine.rules import STANDARD
from tutor.engine.scoring import score_hand
from tutor.engine.seats import BySeat, Seat
from tutor.engine.table import Phase, Table
from tutor.engine.typed import InputError
from tutor.engine.view import view_of

NORTH, EAST, SOUTH, WEST = Seat


def scored(code, bids, books, renege=None, **before):
    rules = parse_rules_code(code)
    made = [parse_reported_bid(bid, rules) for bid in bids.split()]
    return score_hand(reported_hand(rules, made, books, renege=renege and reported_renege(rules, renege), **before))


def points(*hand, **more):
    return [side.points for side in scored(*hand, **more).sides]


def after(now, *made):
    for move in made:
        assert is_legal(view_of(now, now.actor), move)
        now = moves.must(apply_move(now, move))
    return now


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("two-player~misdeal.either", "draw their own cards"),
        ("solo~renege.give-three", "no one side"),
        ("three-player~jokers.big-little~removed.2H-2C", "all 54"),
        ("standard~jokers.joker-joker-deuce-deuce~removed.2H-2D", "is a spade"),
        ("standard~min_table_bid.14", "only 13 books"),
        ("suicide~players.solo", "needs teams"),
        ("mirror~nil.off", "needs nil"),
        ("whiz~blind_nil.200", "no blind bids"),
        ("suicide~blind_bid.6", "no blind bids"),
        ("whiz~min_team_bid.4", "spades set your bid"),
        ("mirror~players.three-player~min_table_bid.14", "every hand would be thrown in"),
    ],
)
def test_a_senseless_combination_is_refused_and_its_cure_works(code, cause):
    with pytest.raises(Clash, match=cause) as refused:
        parse_rules_code(code)
    assert parse_rules_code(f"{code}~{refused.value.options[0]}.{refused.value.cure}")


@pytest.mark.parametrize("typed", ["2H 2C", "2c,2h", "2♣ and 2♥", "2H-2C"])
def test_the_twos_taken_out_may_be_typed_in_many_ways(typed):
    assert with_options(STANDARD, {"jokers": "big-little", "removed": typed}).deck.removed == ("2H", "2C")


@pytest.mark.parametrize(("typed", "cause"), [("2S 2H", "is a spade"), ("2H 2H", "different"), ("3H 2C", "different")])
def test_only_two_plain_twos_are_taken_out(typed, cause):
    with pytest.raises(InputError, match=cause):
        with_options(STANDARD, {"removed": typed})


@pytest.mark.parametrize(
    ("code", "hand", "allowed"),
    [
        ("whiz", "AK4.QT2.932.J765", [NIL, Bid(3)]),
        ("whiz", "-.AKQT42.932.J765", [NIL]),
        ("mirror", "AK4.QT2.932.J765", [Bid(3)]),
        ("mirror", "-.AKQT42.932.J765", [NIL]),
        ("mirror~jokers.joker-joker-deuce-deuce", "LJ 4.QT3.9432.J765", [Bid(3)]),
        ("mirror", "AK4.QT2.932.J7", [Bid(3), Bid(4), Bid(5)]),
    ],
)
def test_whiz_and_mirror_count_the_spades_that_are_known(code, hand, allowed):
    assert list(legal_bids(Table.fresh(parse_rules_code(code)), SOUTH, parse_cards(hand))) == allowed


def test_in_suicide_each_team_has_one_nil_and_a_number_that_reaches_the_board():
    table, numbers = Table.fresh(parse_rules_code("suicide")), tuple(map(Bid, range(4, 14)))
    assert legal_bids(table, SOUTH, ()) == (NIL, *numbers)
    assert legal_bids(replace(table, bids=BySeat({NORTH: NIL})), SOUTH, ()) == numbers
    assert legal_bids(replace(table, bids=BySeat({NORTH: Bid(4)})), SOUTH, ()) == (NIL,)


def test_a_blind_contract_speaks_for_both_partners():
    now = deal(parse_rules_code("standard~blind_bid.6"), "1")
    assert now.face_down == set(Seat)
    now = after(now, Bid(6, blind=True), Choice.LOOK, Bid(3))
    assert (now.table.bids[NORTH], now.turn, now.face_down) == (NO_BID, EAST, frozenset())
    assert after(now, Bid(2)).table.phase is Phase.PLAY


def test_a_blind_contract_needs_the_board_and_a_side_far_enough_behind():
    table = Table.fresh(parse_rules_code("standard~blind_bid.3~min_team_bid.4~blind_nil_behind.100"))
    assert refuse_bid(table, SOUTH, Bid(6, blind=True), None).rule is BidRule.BLIND_NIL_NOT_BEHIND
    behind = replace(table, scores=(0, 100))
    assert refuse_bid(behind, SOUTH, Bid(3, blind=True), None).rule is BidRule.BOARD
    assert refuse_bid(behind, SOUTH, Bid(4, blind=True), None) is None


def test_each_nil_has_a_pass_of_its_own_size():
    now = deal(parse_rules_code("classic~nil_pass.1"), "1")
    now = after(now, BLIND_NIL, Choice.LOOK, NIL, Choice.LOOK, Bid(4), Choice.LOOK, Bid(4))
    passes = []
    while now.table.phase is Phase.PASS:
        passes.append((now.actor, view_of(now, now.actor).cards_to_pass))
        now = after(now, now.hands[now.actor][: now.cards_to_pass])
    assert passes == [(SOUTH, 3), (NORTH, 3), (WEST, 1), (EAST, 1)]


def test_low_bids_throw_the_hand_in_and_the_deal_moves_on():
    now = deal(parse_rules_code("standard~min_table_bid.11"), "1", scores=(50, 60), sets=(1, 0), sets_in_a_row=(1, 0))
    assert after(now, Bid(3), Bid(3), Bid(3), Bid(2)).table.phase is Phase.PLAY
    thrown_in = after(now, Bid(3), Bid(3), Bid(2), Bid(2))
    assert thrown_in.turn is None
    following = next_hand(thrown_in.table, "2").table
    assert (following.opener, following.scores, following.sets_in_a_row) == (WEST, (50, 60), (1, 0))


@pytest.mark.parametrize(
    ("code", "hand", "ground"),
    [
        ("standard", "-.T98742.932.T765", None),
        ("standard~misdeal.no-spades", "-.AKQT42.932.J765", "no-spades"),
        ("standard~misdeal.no-spades", "2.T9874.932.T765", None),
        ("standard~misdeal.either", "2.T9874.932.T765", "no-faces"),
        ("standard~misdeal.no-faces", "-.AT9742.932.T765", None),
        ("jokers~misdeal.either", "LJ -.T9874.943.T765", None),
    ],
)
def test_grounds_for_a_misdeal(code, hand, ground):
    assert misdeal_ground(parse_rules_code(code), parse_cards(hand)) == ground


@pytest.mark.parametrize("first_hand", ["bid", "bids-itself"])
def test_after_a_misdeal_the_same_player_deals_the_same_hand_of_the_game(first_hand):
    rules = parse_rules_code(f"standard~misdeal.no-spades~first_hand.{first_hand}")
    deals = [deal(rules, str(seed), is_first_hand=True) for seed in range(400)]
    poor = next(now for now in deals if not rules.deck.in_suit(now.hands[SOUTH], Suit.SPADES))
    following = next_hand(after(poor, Choice.NEW_DEAL).table, "again").table
    assert (following.opener, following.is_first_hand) == (SOUTH, True)
    assert not isinstance(apply_move(deals[1], Choice.NEW_DEAL), Position)


def test_only_the_first_hand_bids_itself():
    now = deal(parse_rules_code("classic~first_hand.bids-itself"), "1", is_first_hand=True)
    assert (now.table.phase, now.face_down) == (Phase.PLAY, frozenset())
    while now.turn:
        now = after(now, now.legal_cards[0])
    following = next_hand(now.table, "2").table
    assert (following.phase, sum(following.scores), following.bags) == (Phase.BID, 130, (0, 0))


def test_with_lowest_clubs_another_suit_led_must_still_be_followed():
    rules = parse_rules_code("standard~first_book.lowest-clubs")
    now = position("5C 9C 2S", "4D 5D 3S", "9H 4H 4S", "KH 2H 3C", rules=rules)
    assert now.legal_cards == ("9H", "4H")
    assert after(now, "9H").legal_cards == ("KH", "2H")
    assert after(now, "9H", "KH").legal_cards == ("5C",)
    assert after(now, "9H", "KH", "5C").legal_cards == ("5D", "4D")
    assert after(now, "9H", "KH", "5C", "4D", "3C").legal_cards == ("9C",)
    assert after(now, "9H", "KH", "5C", "4D", "3C", "9C").legal_cards == ("3S", "5D")


@pytest.mark.parametrize(
    ("code", "size", "out"), [("three-player", 17, ("2C",)), ("three-player~jokers.big-little", 18, ())]
)
def test_three_players_share_the_whole_deck(code, size, out):
    now = deal(parse_rules_code(code), "1")
    assert {seat: len(hand) for seat, hand in now.hands.items()} == {EAST: size, SOUTH: size, WEST: size}
    assert now.rules.deck.removed == out
    assert now.rules.left_of(WEST) is EAST


def test_a_renege_takes_books_from_the_contract_and_mends_no_nil():
    assert points("standard~renege.lose-three", "4 3", [9, 4], NORTH) == [42, 31]
    assert points("standard~renege.lose-three", "nil 3 4 3", [1, 3, 6, 3], NORTH) == [-139, 60]
    assert points("standard~renege.give-three", "4 nil 3 6", [4, 0, 5, 4], SOUTH) == [-70, 160]


def test_books_handed_over_are_no_bags_and_no_more_than_the_offender_has():
    assert points("standard~renege.give-three", "4 4", [8, 5], NORTH) == [41, 41]
    assert points("standard~renege.give-three", "4 7 1 7", [1, 6, 0, 6], NORTH) == [-50, -140]


def test_a_set_for_a_renege_always_costs_something():
    assert points("standard~renege.set~set_cost.missed", "4 4", [8, 5], NORTH) == [-40, 41]
    assert points("solo~renege.set", "nil 4 4 5", [0, 4, 4, 5], NORTH) == [-100, 40, 40, 50]
    assert points("kitchen-table~renege.set~first_hand.bids-itself", "", [8, 5], NORTH, is_first_hand=True) == [-40, 50]


def test_the_best_prize_for_a_contract_stands_alone():
    code = "kitchen-table~blind_bid.6~bid_boston.500"
    assert points(code, "blind-11 4", [11, 2])[0] == 220
    assert points(code, "blind-13 4", [13, 0])[0] == 500
    assert points(code, "13 4", [12, 1])[0] == -130


def test_losing_outright_outranks_the_target_and_a_tie_plays_on():
    assert scored("standard~renege.game", "6 5", [7, 6], NORTH, scores=[490, 0]).winner == 1
    assert scored("standard~sets_lose.2", "7 8", [6, 7], sets=[1, 1]).winner == 0
    tie = scored("standard~sets_lose.2", "7 8", [6, 7], sets=[1, 1], scores=[0, 10])
    assert (tie.ending.reason, tie.winner) == (EndReason.LOSS, None)
    assert scored("standard~sets_lose.2", "6 7", [6, 7], sets=tie.sets).winner == 1


def test_a_failed_nil_is_no_set():
    assert scored("standard~sets_lose.1", "nil 3 4 3", [1, 4, 4, 4]).ending is None


def test_an_adjustment_can_end_a_game_but_cannot_undo_a_loss():
    assert ending_after_adjustment(STANDARD, [510, 0], None).winner == 0
    reached = scored("standard", "6 5", [7, 6], scores=[450, 0])
    assert ending_after_adjustment(STANDARD, [481, 51], reached.ending) is None
    lost = scored("standard~renege.game", "6 5", [7, 6], NORTH)
    assert ending_after_adjustment(STANDARD, [900, 51], lost.ending).winner == 1
