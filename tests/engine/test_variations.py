"""Each option, on a position written out."""

from dataclasses import astuple, replace

import pytest

from tests.hands import position
from tutor.engine import moves
from tutor.engine.bidding import legal_bids, refuse_bid
from tutor.engine.bids import BLIND_NIL, NIL, Bid
from tutor.engine.entry import reported_hand
from tutor.engine.game import deal, next_hand
from tutor.engine.notation import parse_bids
from tutor.engine.options import with_options
from tutor.engine.rules import NAMED_RULES, STANDARD
from tutor.engine.scoring import score_hand
from tutor.engine.seats import BySeat, Seat
from tutor.engine.table import Phase, Table
from tutor.engine.typed import InputError
from tutor.engine.view import view_of

N, E, S, W = Seat
CLASSIC = NAMED_RULES["classic"]


def rules(base=STANDARD, **options):
    return with_options(base, {name: str(value) for name, value in options.items()})


@pytest.mark.parametrize(
    ("jokers", "top", "out"),
    [
        ("none", "AS KS QS JS TS", "BJ LJ"),
        ("big-little", "BJ LJ AS KS QS", "2H 2D"),
        ("joker-joker-deuce", "BJ LJ 2S AS KS", "2H 2D"),
        ("joker-joker-deuce-deuce", "BJ LJ 2D 2S AS", "2H 2C"),
    ],
)
def test_decks(jokers, top, out):
    deck = rules(jokers=jokers).deck
    assert deck.suits["S"][:5] == tuple(top.split())
    assert len(set(deck.cards)) == 52
    assert [deck.rank_of(card) for card in ("3H", "AS", *deck.top_spades[-1:])] == [3, 14, 15][: 2 + (jokers != "none")]
    assert not any(card in deck for card in out.split())
    assert [deck.rank_of(card) for card in deck.suits["S"]] == sorted({*map(deck.rank_of, deck.suits["S"])})[::-1]


def test_a_cut_breaks_spades_even_on_the_first_book_but_a_throw_off_does_not():
    hands = ("3H 4H", "5H 6H", "AH 2C", "2S 2D")
    assert position(*hands, played="AH 2S").table.spades_broken
    assert not position(*hands, played="AH 2D 3H 5H").table.spades_broken


@pytest.mark.parametrize("breaks", [True, False])
def test_a_forced_lead_breaks_spades_only_if_the_house_says_so(breaks):
    now = position("AS KS", "5H 6H", "2S 3S", "4S 2D", rules=rules(forced_lead_breaks=breaks), played="2S 4S AS 5H")
    assert now.table.spades_broken is breaks
    assert view_of(now, N).voids(S) == {"H", "D", "C"}


def test_spades_anytime():
    assert position("3H", "5H", "2S", "2D").legal_cards == ("2S",)
    assert position("3H 4H", "5H 6H", "2S 2C", "2D 3D", rules=rules(lead_spades="anytime")).legal_cards == ("2S", "2C")


@pytest.mark.parametrize(("jokers", "club"), [("none", "2C"), ("joker-joker-deuce-deuce", "3C")])
def test_the_holder_of_the_lowest_club_must_lead_it_to_the_first_book_only(jokers, club):
    house = rules(first_lead="lowest-club", jokers=jokers)
    now = moves.enter(position("3H 4H", f"{club} 6H", "5C 9C", "4D 3D", rules=house), Phase.PLAY)
    assert (now.turn, now.legal_cards) == (E, (club,))
    assert moves.play(now, "6H").rule == "lowest-club"
    for earlier in ({"books": now.table.books.put(N, 1)}, {"gone": frozenset(["AH"])}, {"spades_broken": True}):
        assert len(replace(now, table=replace(now.table, **earlier)).legal_cards) == 2


def test_lowest_club_is_refused_for_two_players():
    with pytest.raises(InputError, match="may be out of play"):
        rules(NAMED_RULES["two-player"], first_lead="lowest-club")


def test_a_card_that_is_not_held_or_not_in_the_deck():
    now = position("3H", "5H", "2S", "2D")
    assert [moves.play(now, card).rule for card in ("3H", "BJ")] == ["not-in-hand", "not-in-deck"]


def test_the_board_binds_the_second_partner_and_a_nil_adds_nothing():
    table = Table.fresh(rules(min_team_bid=4))
    assert legal_bids(table, S, hand=())[:2] == (NIL, Bid(1))
    assert legal_bids(replace(table, bids=BySeat({N: Bid(1)})), S, hand=())[0] == Bid(3)
    assert legal_bids(replace(table, bids=BySeat({N: NIL})), S, hand=())[0] == Bid(4)
    assert legal_bids(replace(table, bids=BySeat({N: Bid(4)})), S, hand=())[0] == NIL
    assert (
        legal_bids(replace(table, rules=rules(players="solo", min_team_bid=4), scores=(0,) * 4), S, hand=())[0] == NIL
    )


def test_who_may_bid_nil_and_blind_nil():
    behind = Table.fresh(rules(CLASSIC, blind_nil_behind=100))
    assert refuse_bid(Table.fresh(rules(nil="off")), S, NIL, hand=()).rule == "nil-off"
    assert refuse_bid(Table.fresh(STANDARD), S, BLIND_NIL, hand=None).rule == "blind-nil-off"
    assert refuse_bid(Table.fresh(CLASSIC), S, BLIND_NIL, hand=()).rule == "blind-nil-looked"
    assert refuse_bid(replace(behind, scores=(1, 100)), S, BLIND_NIL, hand=None).rule == "blind-nil-not-behind"
    assert refuse_bid(replace(behind, scores=(0, 100)), S, BLIND_NIL, hand=None) is None
    assert refuse_bid(replace(behind, scores=(0, 100)), E, BLIND_NIL, hand=None)


def after_bids(now, *bids):
    for bid in bids:
        now = moves.must(moves.bid(now, bid))
    return now


def test_a_blind_nil_is_bid_unseen_and_then_three_cards_go_each_way():
    dealt = deal(CLASSIC, "pass")
    assert view_of(dealt, S).hand == ()
    assert moves.bid(moves.look(dealt), BLIND_NIL).rule == "blind-nil-looked"
    now = after_bids(dealt, BLIND_NIL, Bid(3), Bid(4), Bid(3))
    given = now.hands[S][:3]
    assert moves.pass_cards(now, given[:2]).rule == "pass-count"
    assert moves.pass_cards(now, now.hands[N][:3]).rule == "pass-not-held"
    now = moves.pass_cards(now, given)
    assert (now.turn, len(now.hands[N]), len(now.hands[S])) == (N, 16, 10)
    assert (view_of(now, N).passes[0].cards, view_of(now, E).passes) == (given, ())
    now = moves.pass_cards(now, now.hands[N][-3:])
    assert (now.table.phase, now.turn, len(now.hands[S])) == (Phase.PLAY, S, 13)


@pytest.mark.parametrize("house", [NAMED_RULES["solo"], rules(CLASSIC, blind_nil_pass=0)])
def test_no_pass(house):
    assert after_bids(deal(house, "x"), BLIND_NIL, Bid(3), Bid(4), Bid(3)).table.phase is Phase.PLAY


def test_the_draw():
    dealt = deal(NAMED_RULES["two-player"], "draw")
    first, second, third, fourth = dealt.stock[:4]
    assert view_of(dealt, S).stock_top is None
    assert view_of(moves.look(dealt), S).stock_top == first
    now = moves.draw(moves.draw(after_bids(dealt, BLIND_NIL), keep=True), keep=False)
    assert now.draws == ((S, first, second), (N, fourth, third))
    assert not {first, second} & set(view_of(now, S).unseen)
    assert {third, fourth} <= set(view_of(now, S).unseen)
    assert moves.bid(now, Bid(3)).rule == "wrong-phase"
    assert moves.bid(moves.draw(now, keep=True), BLIND_NIL).rule == "blind-nil-looked"
    while now.table.phase is Phase.DRAW:
        now = moves.draw(now, keep=True)
    assert (now.table.phase, now.turn, [len(hand) for hand in now.hands.values()]) == (Phase.BID, N, [13, 13])


@pytest.mark.parametrize(
    ("options", "bids", "books", "points", "bags"),
    [
        ({"set_cost": "missed"}, "3 3 3 3", (2, 4, 2, 5), -20, 8),
        ({"set_cost": "nothing"}, "3 3 3 3", (2, 4, 2, 5), 0, 8),
        ({"nil_books": "ignored"}, "nil 3 3 3", (2, 4, 3, 4), -70, 8),
        ({"nil_books": "count"}, "nil 3 nil 3", (1, 6, 0, 6), 1, 9),
        ({"nil": 50}, "nil 3 3 3", (0, 5, 3, 5), 80, 8),
        ({"bag_points": 0}, "2 3 2 3", (3, 4, 2, 4), 40, 9),
        ({"bag_points": -10}, "nil 3 2 3", (1, 5, 2, 5), -90, 9),
        ({"bag_limit": "off"}, "1 3 1 3", (4, 3, 3, 3), 25, 13),
        ({"bag_limit": 9, "bag_penalty": 50}, "2 3 2 3", (3, 4, 2, 4), -9, 0),
        ({"boston_bonus": 100}, "6 1 6 1", (7, 0, 6, 0), 221, 9),
        ({"boston_bonus": 100}, "6 1 6 1", (6, 1, 6, 0), 120, 8),
        ({"ten_for_200": "yes"}, "5 1 5 1", (6, 1, 5, 1), 201, 9),
        ({"ten_for_200": "yes"}, "5 1 5 1", (4, 2, 5, 2), -100, 8),
        ({"ten_for_200": "yes"}, "5 1 4 1", (4, 2, 5, 2), 90, 8),
        ({}, "7 1 7 1", (7, 0, 6, 0), -140, 8),
    ],
)
def test_scoring_options_with_eight_bags_carried(options, bids, books, points, bags):
    table = reported_hand(rules(**options), parse_bids(bids, STANDARD), books, bags=(8, 0))
    side = score_hand(table).sides[0]
    assert (side.points, side.bags) == (points, bags)


@pytest.mark.parametrize(
    ("before", "ending"),
    [
        ((439, 0), None),
        ((440, 0), ("target", 0)),
        ((0, -269), None),
        ((0, -270), ("mercy", 0)),
        ((-260, -270), ("mercy", None)),
        ((440, 430), ("target", None)),
    ],
)
def test_the_game_ends_exactly_on_the_line(before, ending):
    score = score_hand(reported_hand(STANDARD, [Bid(3), Bid(3), Bid(3), Bid(4)], (3, 3, 3, 4), before))
    assert (score.ending and (score.ending.reason, score.ending.winner)) == ending


def test_a_cut_breaks_spades_even_where_a_forced_lead_does_not():
    now = position("3H 4H", "5H 6H", "AH 2C", "2S 2D", rules=rules(forced_lead_breaks="no"), played="AH 2S 3H 5H")
    assert (now.table.spades_broken, now.table.forced_leaders) == (True, frozenset())
    assert list(now.table.books.values()) == [0, 0, 0, 1]


def test_with_the_lowest_club_undealt_the_leader_leads():
    now = position("3H", "5H", "AH", "2D", rules=rules(first_lead="lowest-club"), leader=W)
    assert moves.enter(now, Phase.PLAY).turn is W


def test_only_a_blind_nil_may_be_bid_out_of_the_bidding_and_it_turns_the_cards_up():
    assert BLIND_NIL not in legal_bids(Table.fresh(CLASSIC), S, hand=())
    assert moves.bid(position("3H", "5H", "AH", "2D"), Bid(3)).rule == "wrong-phase"
    assert moves.bid(deal(NAMED_RULES["two-player"], "x"), Bid(3)).rule == "wrong-phase"
    view = view_of(after_bids(deal(CLASSIC, "x"), BLIND_NIL), S)
    assert (len(view.hand), view.turn, view.stock_size, list(view.counts.values())) == (13, W, 0, [13] * 4)


def test_a_refused_bid_offers_blind_nil_only_to_a_player_who_has_not_looked():
    table = Table.fresh(rules(CLASSIC, nil="off"))
    assert BLIND_NIL not in refuse_bid(table, S, NIL, hand=()).allowed
    assert BLIND_NIL in refuse_bid(table, S, NIL, hand=None).allowed


def test_the_next_hand_carries_the_score_and_bags_and_passes_the_deal_to_the_left():
    finished = reported_hand(STANDARD, [Bid(3)] * 4, [4, 3, 3, 3], scores=(100, -20), bags=(2, 5))
    following = next_hand(finished, "next")
    assert (following.turn, following.table.phase) == (E, Phase.BID)
    assert (following.table.scores, following.table.bags) == ((161, 40), (3, 5))
    assert following.hands == deal(STANDARD, "next").hands != deal(STANDARD, "other").hands
    assert next_hand(replace(finished, scores=(439, 0)), "next") is None


def test_a_played_card_leaves_its_hand_and_the_last_one_ends_the_hand():
    hands = ("2H 2C", "3H 3C", "AH AC", "4H 4C")
    assert position(*hands, played="AH").hands[S] == ("AC",)
    assert position(*hands, played="AH 4H 2H 3H AC 4C 2C 3C").table.phase is Phase.OVER


def test_each_line_of_a_score_says_what_it_is_for():
    table = reported_hand(STANDARD, [NIL, NIL, Bid(1), NIL], [0, 1, 12, 0], bags=(9, 0))
    ours, theirs = score_hand(table).sides
    assert [astuple(line) for line in (*ours.lines, *theirs.lines)] == [
        ("made", 10, 1, None),
        ("bags", 11, 11, None),
        ("nil-made", 100, 0, N),
        ("bag-penalty", -200, 2, None),
        ("nil-failed", -100, 1, E),
        ("nil-made", 100, 0, W),
        ("nil-bags", 1, 1, None),
    ]


def test_the_last_card_of_a_book_can_break_spades():
    assert position("3H 4H", "2S 2D", "AH 2C", "5H 6H", played="AH 5H 3H 2S").table.spades_broken


def test_no_card_beats_itself():
    assert not any(STANDARD.deck.beats(card, card) for card in STANDARD.deck.cards)


def test_the_lowest_club_does_not_change_who_bids_first():
    start = deal(rules(first_lead="lowest-club"), "clubs")
    opener = next(seat for seat in Seat if "2C" not in start.hands[seat])
    bidding = moves.enter(deal(start.rules, "clubs", opener), Phase.BID)
    assert bidding.table.leader is bidding.turn is opener


def test_a_position_with_no_cards_is_over():
    assert moves.enter(position("", "", "", ""), Phase.PLAY).table.phase is Phase.OVER


def test_a_view_counts_the_stock():
    assert view_of(deal(NAMED_RULES["two-player"], "stock"), S).stock_size == 52


def test_a_spade_in_a_deal_that_began_broken_does_not_make_it_the_first_book():
    rules = replace(STANDARD, first_book="no-spades")
    now = position("9S 2D", "3H 4H", "AH KH", "5S 3D", rules=rules, played="AH 5S", spades_broken=True)
    assert now.legal_cards == ("9S", "2D")
