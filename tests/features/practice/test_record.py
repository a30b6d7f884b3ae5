from dataclasses import replace

import pytest

from tests.features.practice.support import FINISHED, sitting_of
from tutor.coach.advice import Level, computer_move
from tutor.engine.bids import BLIND_NIL, Bid
from tutor.engine.decisions import Choice
from tutor.engine.rules import NAMED_RULES, STANDARD
from tutor.engine.scoring import score_hand
from tutor.engine.seats import Seat
from tutor.engine.typed import InputError
from tutor.engine.view import view_of
from tutor.features.practice.game import HANDS_KEPT, Game
from tutor.features.practice.record import read_game, write_game


def test_a_version_1_link_keeps_its_meaning():
    hand = sitting_of(f"?{FINISHED}").hand
    assert " ".join(hand.positions[0].hands[Seat.SOUTH]) == "AS QS 4S KH JH TH 6H 4H 3H JC 4C 3C 6D"
    assert hand.moves[:8] == (Bid(2), Bid(4), Bid(2), Bid(3), "AH", "7H", "2H", "KH")
    assert score_hand(hand.position.table).totals == (70, 42)


@pytest.mark.parametrize(
    ("rules", "text", "last_moves"),
    [
        ("classic", "1.b2.1.0.hL2L5L4N012", (BLIND_NIL, ("TS", "3S", "JH"))),
        ("two-player", "1.b3.1.0.hLKLX", (Choice.LOOK, Choice.KEEP, Choice.LOOK, Choice.DISCARD)),
        ("solo", "1.b4.3.120_40_-30_200_3_9_0_1.hL4L0", (Bid(4), Choice.LOOK, Bid(0))),
        ("kitchen-table", "1.b5.1.0.h2521Z", (Bid(1), "AD")),
    ],
)
def test_every_kind_of_move_is_pinned(rules, text, last_moves):
    game = read_game(text, NAMED_RULES[rules])
    assert game.hand.moves[-len(last_moves) :] == last_moves
    assert write_game(game) == text


def test_scores_and_bags_go_by_side_from_north():
    table = read_game("1.x.4.120_-40_8_0.h", STANDARD).hand.position.table
    assert (table.scores, table.bags, table.opener) == ((120, -40), (8, 0), Seat.SOUTH)


def test_the_last_of_seventeen_cards_can_be_passed_back():
    rules = replace(NAMED_RULES["classic"], blind_nil_pass=4)
    game = read_game("1.b2.1.0.hL2L5L4N0123", rules)
    game = game.at(game.hand.after(game.hand.position.hands[Seat.NORTH][-4:]))
    assert write_game(game) == "1.b2.1.0.hL2L5L4N0123DEFG"
    assert read_game(write_game(game), rules) == game


def test_a_very_long_game_keeps_its_score_in_a_short_link():
    rules = replace(STANDARD, target=10_000, mercy=None)
    game = Game.dealt(rules, "long")
    for _ in range(HANDS_KEPT + 1):
        hand = game.hand
        while seat := hand.position.turn:
            position = hand.position
            move = next(iter(position.legal_cards), None) or computer_move(view_of(position, seat), Level.GENTLE)
            hand = hand.after(move)
        game = game.at(hand).with_next_hand()
    assert [game.hands[0].number, game.hand.number] == [3, HANDS_KEPT + 2]
    assert len(write_game(game)) < 1200
    assert read_game(write_game(game), rules) == game


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "does not hold a practice game"),
        ("2.abc.1.0.h", "format that this version does not know"),
        ("1.abc.1.0.h2423zsnm", "Move 8 of hand 1"),
        ("1.abc.1.0.hE", "Move 1 of hand 1"),
        ("1.abc.1.0.h24.h", "No hand can follow hand 1"),
        ("1.abc.1.5_5.h", "does not fit its rules"),
        ("1.abc.1.0_0_10_0.h", "bags carried"),
        ("1.abc.1.0" + ".h" * 21, "at most 20 hands"),
    ],
)
def test_a_damaged_record_names_its_fault(text, cause):
    with pytest.raises(InputError, match=cause):
        read_game(text, STANDARD)
