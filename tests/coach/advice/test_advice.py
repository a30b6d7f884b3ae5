"""Advice and the computer players, over whole hands and short teaching positions."""

import os
import random
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from tests.coach.advice.tables import gentle_hand, position, random_rules, view
from tutor.ai import thumb
from tutor.ai.fitted import player_for
from tutor.ai.reading import bids_of, likely_deals, start
from tutor.coach.advice import Level, advise, compare, computer_move, judge
from tutor.coach.advice.choosing import forget
from tutor.coach.voice import Voice
from tutor.engine.bidding import legal_bids
from tutor.engine.bids import BLIND_NIL, NIL, Bid
from tutor.engine.decisions import Choice, Decision, apply_move
from tutor.engine.game import deal
from tutor.engine.moves import must
from tutor.engine.notation import parse_cards
from tutor.engine.position import Position
from tutor.engine.rules import NAMED_RULES, STANDARD, Rules
from tutor.engine.seats import BySeat, Seat
from tutor.engine.table import Phase
from tutor.engine.view import view_of

pytestmark = pytest.mark.slow  # advice comes from simulation

CLASSIC, TWO_PLAYER = NAMED_RULES["classic"], NAMED_RULES["two-player"]


def bidding(hand, rules=STANDARD, **bids):
    """South to bid with this dotted hand."""
    held = rules.deck.sort(parse_cards(hand))
    rest = [card for card in rules.deck.cards if card not in held]
    dealt = deal(rules, "any")
    hands = BySeat({Seat.NORTH: rest[:13], Seat.EAST: rest[13:26], Seat.SOUTH: held, Seat.WEST: rest[26:]})
    table = replace(dealt.table, bids=BySeat((Seat(seat), Bid(books)) for seat, books in bids.items()))
    return view_of(Position(table, hands), Seat.SOUTH)


@pytest.mark.parametrize("rules", [*NAMED_RULES.values(), *map(random_rules, range(8))])
def test_every_decision_of_a_hand_gets_a_legal_move_and_a_reason(rules):
    rng, now = random.Random(str(rules)), deal(rules, "whole")
    while seat := now.turn:
        seen = view_of(now, seat)
        move = computer_move(seen, Level.GENTLE)
        if now.table.phase is Phase.PASS or not seen.has_looked or rng.random() < 0.3:
            advice = advise(seen)
            assert isinstance(apply_move(now, advice.move), Position)
            assert 1 <= len(advice.why) <= 2
            by_custom = [Choice.LOOK] * (not seen.has_looked)  # a computer saves blind bids until it is behind
            assert (
                computer_move(seen, Level.STRONG) in (advice.move, *advice.equals, *by_custom)
                or len({o.score for o in advice.options}) == 1
            )
            moves = [option.move for option in advice.options if option.move is not Choice.NEW_DEAL]
            if advice.decision is Decision.CARD:
                assert sorted(moves) == sorted(now.legal_cards)
            if advice.decision is Decision.BID:
                assert sorted(moves) == sorted(legal_bids(now.table, seat, now.hands[seat]))
            assert all(judge(seen, option.move).explanation.text for option in advice.options)
            move = rng.choice(advice.options[:2]).move
        now = must(apply_move(now, move))
    assert now.table.can_be_scored


@pytest.mark.parametrize("cards", [1, 2, 4, 7, 13])
@pytest.mark.parametrize("face_up", [(), (Seat.NORTH,), tuple(Seat)])
@pytest.mark.parametrize(("bids", "rest_gone"), [("", False), ("nil - 2 -", True), ("3 4 nil 2", False)])
def test_short_teaching_positions_get_advice(cards, face_up, bids, rest_gone):
    dealt = deal(STANDARD, f"short{cards}")
    hands = "/".join(" ".join(random.Random(cards).sample(hand, cards)) for hand in dealt.hands.values())
    short = position(hands, bids=bids, rest_gone=rest_gone)
    advice = advise(view_of(short, Seat.SOUTH, face_up))
    assert advice.move in short.legal_cards
    assert (advice.options[0].make_chance is None) == (cards < 13 or bids != "3 4 nil 2")


def test_without_bids_a_book_is_worth_ten_to_each_side():
    take, duck = compare(view("9H 4C / JH QC / KH 2H / 7H 6C", "west", "7H 9H JH", face_up=Seat))
    assert (take.move, take.books, take.score, duck.books, duck.gap) == ("KH", 2, 20, 0, 40)


def test_hidden_cards_never_change_the_advice():
    for now, _ in list(gentle_hand(deal(STANDARD, "secret")))[::7]:
        hidden = [seat for seat in Seat if seat is not now.actor]
        pool = [card for seat in hidden for card in now.hands[seat]]
        random.Random(1).shuffle(pool)
        hands = now.hands
        for seat in hidden:
            hands = hands.put(seat, STANDARD.deck.sort(pool.pop() for _ in now.hands[seat]))
        advice = advise(view_of(now, now.actor))
        forget()
        assert hands != now.hands
        assert advise(view_of(replace(now, hands=hands), now.actor)) == advice


@pytest.mark.parametrize("choose", [thumb.choose, player_for("partners").choose], ids=["thumb", "fitted"])
def test_simulated_players_do_not_peek(choose):
    for now, _ in list(gentle_hand(deal(STANDARD, "peek")))[4:44]:
        seen = view_of(now, now.actor)
        deals = likely_deals(seen, 50)
        chosen = choose(start(seen, deals.hands, bids_of(now.table), len(seen.hand)))
        assert len(deals) > 1
        assert np.unique(chosen, axis=1).shape[1] == 1


def test_another_process_gives_the_same_advice():
    code = (
        "from tutor.coach.advice import advise; from tutor.engine import game, rules, seats, view;"
        "print(ascii(advise(view.view_of(game.deal(rules.STANDARD, 'same'), seats.Seat.SOUTH))))"
    )
    env = os.environ | {"PYTHONHASHSEED": "7"}
    printed = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True, check=True).stdout
    assert printed.strip() == ascii(advise(view_of(deal(STANDARD, "same"), Seat.SOUTH)))


@pytest.mark.parametrize("rules", [Rules(bag_limit=None), Rules(bag_penalty=0)])
def test_it_never_speaks_of_bags_when_they_are_off(rules):
    for now, _ in list(gentle_hand(deal(rules, "bags")))[24:]:
        for card in now.legal_cards:
            assert "bag" not in str(judge(view_of(now, now.actor), card).explanation)


def test_it_takes_the_extra_book_only_when_bags_are_off():
    table = ("4H 3D / 9H AH / KH 2H / 7H 8C", "west", "7H 4H 9H", "3 3 2 3", "3 3 2 3")
    assert advise(view(*table)).move == "2H"
    assert advise(view(*table, rules=Rules(bag_limit=None))).move == "KH"


def test_it_takes_a_bag_that_wins_the_game():
    table = ("4H 3D / 9H AH / KH 2H / 7H 8C", "west", "7H 4H 9H", "3 3 2 3", "3 3 2 3")
    assert advise(view(*table, scores=(449, 300))).move == "KH"


def test_a_bid_comes_with_the_count_and_the_chance():
    advice = advise(bidding("A73.K84.QJ9652.4"))
    assert advice.count == (
        "The A♠ is one book.",
        "The guarded K♥ is likely one.",
        "You have just one club, so you should get a cut.",
    )
    assert advice.move in (Bid(2), Bid(3))
    assert 0.8 < advice.chance < 1
    assert ("almost always" if advice.chance >= 0.985 else f"about {round(advice.chance * 100)} times") in advice.reason
    assert advice.topic.lesson == "counting-your-hand"


def test_nil_is_bid_on_low_cards_and_never_when_it_is_off():
    low = "32.8532.7432.642"
    assert advise(bidding(low)).move == NIL
    assert advise(bidding(low)).chance > 0.9
    assert advise(bidding(low, Rules(nil=None))).move == Bid(1)


def test_the_ace_of_spades_rules_out_a_nil():
    nil = next(option for option in compare(bidding("A2.8532.7432.642")) if option.move == NIL)
    assert nil.nil_chance == 0
    assert nil.clearly_worse


def test_the_board_is_named_when_it_forces_the_bid():
    advice = advise(bidding("32.8532.7432.642", Rules(min_team_bid=4), north=1))
    assert advice.move == Bid(3)
    assert "must bid at least 4" in advice.reason


@pytest.mark.parametrize(
    ("hand", "name", "heard", "bid"),
    [
        ("532.8532.643.542", "mirror", {}, Bid(3)),
        (".AK532.AK43.AK42", "mirror", {}, NIL),
        (".AK532.AK43.AK42", "whiz", {}, NIL),
        ("AK2.8532.743.642", "suicide", {"north": 5}, NIL),
    ],
)
def test_a_forced_bid_is_called_forced(hand, name, heard, bid):
    seen = bidding(hand, NAMED_RULES[name], **heard)
    judged = judge(seen, bid)
    assert (judged.advice.move, judged.grade) == (bid, "no real choice")
    assert "this bid is forced" in judged.explanation.text


@pytest.mark.parametrize("name", ["whiz", "suicide"])
def test_the_choice_between_nil_and_a_number_follows_the_cards(name):
    assert advise(bidding("432.8532.743.642", NAMED_RULES[name])).move == NIL
    advice = advise(bidding("AKQ2.AK3.743.642", NAMED_RULES[name]))
    assert advice.move.books >= 4
    assert "forced" not in advice.reason


def test_a_hopeless_hand_asks_for_a_new_deal_only_where_it_may():
    poor, rules = ".JT982.JT98.JT98", Rules(nil=None)
    assert advise(bidding(poor, rules)).move == Bid(1)
    seen = bidding(poor, replace(rules, misdeal="no-spades"))
    assert advise(seen).move is computer_move(seen, Level.GENTLE) is Choice.NEW_DEAL
    assert "You have no spade" in advise(seen).reason


def test_a_bid_that_throws_the_hand_in_is_given_no_odds():
    seen = bidding("AK2.A532.743.642", Rules(min_table_bid=11), west=2, north=3, east=2)
    said = str(judge(seen, Bid(3)).explanation)
    assert "thrown in" in said
    assert "needs 6" not in said


@pytest.mark.parametrize("rules", [Rules(blind_bid=6), Rules(blind_bid=11), CLASSIC, NAMED_RULES["solo"]])
def test_a_blind_bid_is_advised_just_when_it_scores_best(rules):
    best, *others = compare(view_of(deal(rules, "blind"), Seat.SOUTH))
    assert best.score >= max(option.score for option in others)
    assert (best.move is Choice.LOOK) == (rules.blind_bid == 11 or not rules.has_partners)


def test_a_set_that_loses_them_the_game_is_worth_the_game():
    table = ("4H 3D / 9H AH / KH 2H / 7H 8C", "west", "7H 4H 9H", "3 4 2 4", "3 3 2 3")
    usual, last = (compare(view(*table, rules=Rules(sets_lose=limit), sets=(0, 2)))[0] for limit in (None, 3))
    assert last.move == "KH"
    assert last.score > usual.score + 150


@pytest.mark.parametrize(("scores", "move"), [((0, 0), Choice.LOOK), ((100, 350), BLIND_NIL), ((400, 470), BLIND_NIL)])
def test_a_strong_computer_keeps_blind_nil_for_when_it_is_behind(scores, move):
    assert computer_move(view_of(deal(CLASSIC, "blind", scores=scores), Seat.SOUTH), Level.STRONG) == move


def test_a_blind_nil_passes_its_top_spades():
    seen = bidding("AK2.8532.743.642", CLASSIC, north=4, east=3, west=3)
    table = replace(seen.table, phase=Phase.PASS, bids=seen.table.bids.put(Seat.SOUTH, BLIND_NIL))
    assert {"AS", "KS"} < set(advise(replace(seen, table=table)).move)
    assert judge(replace(seen, table=table), ("2C", "2H", "3D")).mistake


@pytest.mark.parametrize(("bid", "lesson"), [(NIL, "nil"), (BLIND_NIL, "blind-nil")])
def test_a_pass_links_to_the_lesson_on_its_own_kind_of_nil(bid, lesson):
    seen = bidding("AK2.8532.743.642", replace(CLASSIC, nil_pass=2), north=4, east=3, west=3)
    table = replace(seen.table, phase=Phase.PASS, bids=seen.table.bids.put(Seat.SOUTH, bid))
    assert advise(replace(seen, table=table)).explanation.topic.lesson == lesson


@pytest.mark.parametrize(("top", "choice"), [("AS", Choice.KEEP), ("AH", Choice.KEEP), ("3D", Choice.DISCARD)])
def test_the_draw_keeps_good_cards(top, choice):
    drawing = replace(deal(TWO_PLAYER, "draw"), face_down=frozenset())
    stock = (top, *(card for card in drawing.stock if card != top))
    assert advise(view_of(replace(drawing, stock=stock), Seat.SOUTH)).move is choice


def test_the_voice_names_the_players():
    seen = view("4H 3C / AH QH / KH 2H / 7H 8C", "west", "7H 4H AH")
    assert "Ada's A♥" in advise(seen, Voice(STANDARD, names=BySeat({Seat.EAST: "Ada"}))).reason


def test_advice_out_of_turn_is_refused():
    with pytest.raises(ValueError, match="not north's turn"):
        advise(view_of(deal(STANDARD, "turn"), Seat.NORTH))
