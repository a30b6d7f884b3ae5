import random
from dataclasses import replace

import pytest
from endplay.dds import solve_board
from endplay.types import Deal, Denom, Player

from tests.hands import random_ending, random_rules
from tutor.ai.goals import Aim, Goal
from tutor.ai.open_hands import OpenHands
from tutor.ai.solver import Solver
from tutor.engine.bids import Bid
from tutor.engine.moves import force
from tutor.engine.rules import NAMED_RULES, STANDARD
from tutor.engine.seats import BySeat


def dotted(hand):
    return ".".join("".join(card[0] for card in hand if card[1] == suit) for suit in "SHDC")


def test_the_most_books_agrees_with_dds_once_spades_are_broken():
    rng = random.Random(1)
    for _ in range(150):
        now = random_ending(rng, STANDARD, rng.randint(3, 7), spades_broken=True)
        deal = Deal("N:" + " ".join(map(dotted, now.hands.values())), first=Player.find(now.actor), trump=Denom.spades)
        most = max(books for _, books in solve_board(deal))
        assert Solver(Goal(now.table, now.actor, books=most), now).can_reach()
        assert not Solver(Goal(now.table, now.actor, books=most + 1), now).can_reach()


def by_trying_everything(now, goal):
    if now.turn is None:
        return goal.is_met(now.table.books)
    choose = any if now.actor in now.rules.side_of(goal.seat) else all
    return choose(by_trying_everything(force(now, card), goal) for card in now.legal_cards)


def test_every_goal_agrees_with_the_engine_under_any_rules():
    rng, reached = random.Random(2), []
    for _ in range(500):
        rules = random_rules(rng)
        size = 5 if len(rules.seats) == 2 else 3
        bids = BySeat((seat, Bid(rng.randint(0, 2))) for seat in rules.seats)
        now = random_ending(rng, rules, size, bids=bids, spades_broken=rng.random() < 0.3)
        goal = Goal(now.table, rng.choice(rules.seats), tuple(rng.sample(list(Aim), rng.randint(0, 2))))
        goal = replace(goal, books=rng.randint(not goal.aims, 2))
        for _ in range(rng.randrange(len(rules.seats))):
            now = force(now, rng.choice(now.legal_cards))
        reached.append(Solver(goal, now).can_reach())
        assert reached[-1] == by_trying_everything(now, goal), (now, goal)
    assert 100 < sum(reached) < 400


def test_open_hands_are_played_as_the_engine_plays_them():
    rng = random.Random(3)
    for _ in range(200):
        position = random_ending(rng, random_rules(rng), 4, spades_broken=rng.random() < 0.3)
        hands = OpenHands(position)
        now = hands.start
        while position.turn:
            assert hands.seats[hands.turn(now)] is position.turn
            assert tuple(hands.cards_in(hands.legal(now))) == position.legal_cards
            card = rng.choice(position.legal_cards)
            position, now = force(position, card), hands.after(now, hands.bit[card])
            assert now == OpenHands(position).start


TRIED_IN_RELEASE_1 = {"standard": 34_724, "solo": 306_544, "two-player": 2_046, "jokers": 37_609}


@pytest.mark.parametrize("name", TRIED_IN_RELEASE_1)
def test_a_search_tries_no_more_cards_than_it_did_when_its_limit_was_published(name):
    rng, rules, tried = random.Random(4), NAMED_RULES[name], 0
    for _ in range(20):
        now = random_ending(rng, rules, 7, bids=BySeat((seat, Bid(rng.randint(0, 2))) for seat in rules.seats))
        goal = Goal(now.table, now.actor, books=2)
        for _ in range(rng.randrange(len(rules.seats))):
            now = force(now, rng.choice(now.legal_cards))
        solver = Solver(goal, now)
        solver.can_reach()
        tried += solver.cards_tried
    assert 0 < tried <= TRIED_IN_RELEASE_1[name]
