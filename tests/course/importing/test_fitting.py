"""The rules that a record is read under, what is said of them, and rulings on hands that are not given."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.records import LIN, LOG, PBN, as_log, as_pbn, played_out
from tutor.course.importing.fitting import ChosenRules
from tutor.course.importing.hands import read_hand
from tutor.course.proving.position_file import rule_on_all
from tutor.course.reading.problems import Mistake
from tutor.engine.rules import NAMED_RULES, STANDARD, Rules
from tutor.engine.seats import Seat

TWO_DEUCES = Rules(jokers="joker-joker-deuce-deuce")


def said(hand):
    return " ".join(hand.assumed)


def test_a_ptn_gives_its_deck_options_and_score():
    first, end = played_out(3, Rules(jokers="big-little", removed="2H-2C"))
    options = (
        '[GameOptionsJson "{\\"gameOverScore\\":300,\\"minBid\\":4,\\"odd\\":[1]}"]\n[GameScores "W:-40 72 -40 72"]\n'
    )
    hand = read_hand(options + as_pbn(first, end, bids="3 3 3 3", event="Joker-Joker-Ace"), usual=TWO_DEUCES)
    table = hand.file.before.table
    assert table.rules == replace(first.rules, target=300, min_team_bid=4)
    assert (table.scores, table.bags) == ((72, -40), (2, 0))
    assert rule_on_all(hand.file)[1].table.plays == end.table.plays
    assert "not read: odd." in said(hand)


@pytest.mark.parametrize("write", [as_log, as_pbn])
def test_the_play_shows_which_twos_are_high(write):
    hand = read_hand(write(*played_out(2, TWO_DEUCES)))
    assert hand.file.before.rules == TWO_DEUCES
    assert "No other deck fits" in said(hand)


def test_without_play_the_high_twos_are_the_visitors_or_an_admitted_guess():
    text = as_pbn(*played_out(5, TWO_DEUCES, cards=0))
    assert "that is a guess" in said(read_hand(text))
    assert read_hand(text, TWO_DEUCES).file.before.rules == TWO_DEUCES
    assert read_hand(LOG, TWO_DEUCES).file.before.rules == STANDARD


def test_a_usual_deck_that_makes_cards_illegal_is_kept_but_doubted():
    log = "Ann: BJ 2D\nBo: LJ 5D\nCy: 6S 8D\nDi: 9S 3D\nBook 1: Ann 2D, Bo LJ, Cy 6S, Di 9S"
    usual = NAMED_RULES["kitchen-table"]
    hand = read_hand(log, usual)
    assert hand.file.before.rules.jokers == usual.jokers
    assert "fewer cards would break a rule with joker-joker-deuce-deuce" in said(hand)


def test_a_deal_string_in_a_position_gives_its_deck():
    deal = as_pbn(*played_out(1, NAMED_RULES["jokers"], cards=0)).split('"')[3]
    assert read_hand(f"deal: {deal}").file.before.rules == NAMED_RULES["jokers"]


@pytest.mark.parametrize(
    ("usual", "why"),
    [
        (Rules(nil=None), "Ruth bid nil, which these rules do not allow"),
        (Rules(min_team_bid=5), "which these rules do not allow"),
        (Rules(bidding="mirror"), "Pim bid 4, which"),
        (Rules(min_table_bid=11), "and yet the hand was played"),
        (Rules(first_lead="lowest-club"), "Ola leads first, and not with the 2♣"),
    ],
)
def test_a_usual_rule_that_the_hand_was_not_played_by_gives_way_but_a_chosen_one_does_not(usual, why):
    hand = read_hand(LOG, usual)
    assert (hand.file.before.rules, why in said(hand)) == (STANDARD, True)
    with pytest.raises(Mistake, match=why):
        read_hand(LOG, chosen=ChosenRules(usual))


@settings(max_examples=60)
@given(
    st.sampled_from(list(NAMED_RULES.values())),
    st.lists(st.sampled_from(["nil", "blind-nil", "1", "4", "13"]), min_size=4, max_size=4),
)
def test_any_bids_are_read_as_made_under_any_usual_rules(usual, bids):
    table = read_hand(PBN.replace("3 4 3 Nil", " ".join(bids)), usual).file.before.table
    assert [str(table.bids[seat]) for seat in STANDARD.clockwise_from(Seat.SOUTH)] == bids


def test_a_bid_is_checked_against_a_hand_that_only_the_play_gives():
    hand = read_hand(as_pbn(*played_out(0), hidden=tuple(Seat), bids="12"), NAMED_RULES["mirror"])
    assert "North bid 12, which these rules do not allow" in said(hand)


def test_a_wrong_winner_is_pointed_out():
    assert (
        "Line 7 gives book 2 to Ola, but Pim wins it with the A♦." in read_hand(LOG.replace("by Pim", "by Ola")).assumed
    )


@pytest.mark.parametrize(("contract", "cards"), [("4S", 12), ("4H", 8), ("3N", 8)])
def test_bridge_is_followed_until_a_book_would_go_to_someone_else(contract, cards):
    lin = LIN.partition("mb|")[0] + f"mb|1C|mb|p|mb|{contract}!|an|x|mb|p|mb|p|mb|p|"
    lin += "".join(f"pc|{card}|" for card in ["DA", "DJ", "D3", "D2", "D6", "DQ", "D4", "DK", "D8", "D7", "S2", "D5"])
    hand = read_hand(lin)
    assert (len(hand.file.played), hand.file.before.table.leader) == (cards, Seat.WEST)
    assert "This is a hand of bridge" in said(hand)
    assert ("another player would win book 3" in said(hand)) == (cards == 8)


def test_blind_nil_in_two_words():
    assert str(read_hand(PBN.replace("Nil", "Blind Nil")).file.before.table.bids[Seat.EAST]) == "blind-nil"


@settings(max_examples=40)
@given(
    st.integers(0, 999),
    st.integers(1, 52),
    st.sets(st.sampled_from(Seat), min_size=2),
    st.sets(st.integers(0, 30), max_size=3),
)
def test_no_ruling_rests_on_a_card_that_was_made_up(seed, cards, hidden, slips):
    first, end = played_out(seed, cards=cards, slips=slips)
    truth, guessed = (rule_on_all(read_hand(as_pbn(first, end, each)).file)[0] for each in ((), hidden))
    for true, ruled in zip(truth, guessed, strict=True):
        assert ruled.seat is true.seat
        assert ruled.is_legal in ((true.is_legal, None) if ruled.seat in hidden and cards < 52 else (true.is_legal,))
        assert set(ruled.explanation.proof) <= set(true.before.hands[true.seat])
        assert "only one" not in ruled.explanation.text or "only one" in true.explanation.text
