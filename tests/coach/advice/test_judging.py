"""Judging a move, and reviewing a hand."""

import pytest

from tests.coach.advice.tables import view
from tests.hands import random_hand
from tutor.coach.advice import Because, Level, Option, compare, computer_move, judge, review
from tutor.coach.explanation import Tone
from tutor.coach.phrases import the
from tutor.engine.bids import Bid
from tutor.engine.decisions import apply_move, is_legal
from tutor.engine.game import deal
from tutor.engine.moves import must
from tutor.engine.rules import STANDARD
from tutor.engine.seats import Seat
from tutor.engine.view import view_of

PARTNERS_NIL = view("9H 3D 4D / 4H 5C 6C / KH QH 2H / 7H 8C 9C", "west", "7H 9H 4H", "nil 3 3 3", rest_gone=False)


def test_a_mistake_names_the_better_card_and_the_reason():
    judgement = judge(PARTNERS_NIL, "2H")
    assert judgement.mistake
    assert judgement.advice.move in ("KH", "QH")
    assert judgement.gap > 10 * judgement.option.error > 0
    assert (judgement.because, judgement.against) == (Because.COVER, "2H")
    assert "Your partner's 9♥ is winning, so beat it" in judgement.explanation.text
    assert judgement.stake.words == "Your partner's nil was at stake."
    assert judgement.explanation.topic.lesson == "covering-a-nil"
    assert judgement.explanation.tone is Tone.WRONG


def test_an_equal_card_is_just_as_good():
    for card in ("KH", "QH"):
        judgement = judge(PARTNERS_NIL, card)
        assert (judgement.mistake, judgement.gap, judgement.option.error) == (False, 0, 0)
        assert judgement.option.just_as_good
        assert judgement.explanation.tone is Tone.RIGHT


def test_praise_says_only_once_that_a_card_is_as_good_as_the_pick():
    kinds = set()
    for position in random_hand(1, STANDARD)[20:-6:3]:
        seen = view_of(position, position.actor)
        for judgement in (judge(seen, card) for card in position.legal_cards):
            said, pick = judgement.explanation, the(judgement.advice.move)
            if said.tone is Tone.RIGHT and judgement.move != judgement.advice.move:
                is_equal = judgement.move in judgement.advice.equals
                rest = " ".join((*said.verdict[1:], *(block.title for block in said.blocks))).lower()
                echoes = ("equal",) if is_equal else (f"{pick} is about as good", f"close call with {pick}")
                assert pick in said.pick and not any(echo.lower() in rest for echo in echoes), rest
                kinds.add((is_equal, judgement.because is Because.EQUAL))
    assert {(True, False), (False, True)} <= kinds


@pytest.mark.parametrize(("gap", "error", "mistake"), [(20, 2, True), (20, 8, False), (4, 0.1, False)])
def test_a_mistake_is_large_and_beyond_the_noise(gap, error, mistake):
    assert Option("2H", 0, gap, error, 0, 0, None, None, None, None).clearly_worse is mistake


def test_a_good_card_that_gets_cut_is_no_mistake():
    table = ("4H 3C 4C / KH 5C 6C / AH 5H 2D / 2S 8C 9C", "east", "KH")
    assert not judge(view(*table, rest_gone=False), "AH").mistake


def test_a_wild_bid_is_a_mistake_with_its_odds():
    judgement = judge(view_of(deal(STANDARD, "wild"), Seat.SOUTH), Bid(12))
    assert judgement.mistake
    assert judgement.advice.move.books < 7
    assert "A bid of 12 asks for more books than your team can expect to win." in judgement.explanation.verdict
    assert "Why not a bid of 12?" in [block.title for block in judgement.explanation.blocks]


@pytest.mark.parametrize("move", ["AS", Bid(3), ("KH",)])
def test_only_a_legal_move_is_judged(move):
    with pytest.raises(ValueError, match="not a legal move"):
        judge(PARTNERS_NIL, move)


def played_with(choose, seed="review"):
    start = now = deal(STANDARD, seed)
    moves = []
    while seat := now.turn:
        seen = view_of(now, seat)
        moves.append(choose(seen) if seat is Seat.SOUTH else computer_move(seen, Level.GENTLE))
        now = must(apply_move(now, moves[-1]))
    return start, moves


@pytest.mark.slow
def test_the_review_finds_the_costliest_mistakes_in_order_of_play():
    gaps = []

    def worst_move(seen):
        option = compare(seen)[0 if seen.table.still_to_bid else -1]
        gaps.extend([option.gap] * option.clearly_worse)
        return option.move

    for seed in range(8):  # not every deal offers more mistakes than a review has room for
        gaps.clear()
        start, moves = played_with(worst_move, f"review{seed}")
        if len(gaps) > 3:
            break
    moments = review(start, moves, Seat.SOUTH)
    assert len(gaps) > 3
    assert sorted(moment.judgement.gap for moment in moments) == sorted(gaps)[-3:]
    assert [moment.index for moment in moments] == sorted(moment.index for moment in moments)
    for moment in moments:
        assert moment.judgement.move == moves[moment.index] != moment.judgement.advice.move
        assert is_legal(view_of(moment.position, Seat.SOUTH), moment.judgement.advice.move)
        assert len(moment.position.table.plays) + len(moment.position.table.bids) == moment.index


@pytest.mark.slow
def test_a_hand_without_mistakes_is_reviewed_by_its_good_moves():
    moments = review(*played_with(lambda seen: compare(seen)[0].move), Seat.SOUTH)
    assert 2 <= len(moments) <= 3
    assert all(not moment.judgement.mistake and moment.judgement.explanation.tone is Tone.RIGHT for moment in moments)
    assert all(moment.judgement.stake.points >= 6 for moment in moments)


def test_nothing_is_at_stake_in_a_forced_card():
    judgement = judge(view("4H 3C / 9H 5C / AC 2H / 7H 8C", "east", "9H", rest_gone=False), "2H")
    assert (judgement.because, judgement.against, judgement.stake, judgement.can_show) == ("forced", None, None, False)
