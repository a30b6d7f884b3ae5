import random
from dataclasses import replace

from endplay.dds import solve_board
from endplay.types import Deal, Denom, Player

from tests.hands import random_ending, random_rules
from tutor.ai.goals import Aim, Goal
from tutor.ai.solver import Solver
from tutor.engine.bids import Bid
from tutor.engine.moves import force
from tutor.engine.rules import STANDARD
from tutor.engine.seats import BySeat


def dotted(hand):
    return ".".join("".join(card[0] for card in hand if card[1] == suit) for suit in "SHDC")


def test_the_most_books_agrees_with_dds_once_spades_are_broken():
    rng = random.Random(1)
    for _ in range(150):
        now = random_ending(rng, STANDARD, rng.randint(3, 7), spades_broken=True)
        deal = Deal("N:" + " ".join(map(dotted, now.hands.values())), first=Player.find(now.actor), trump=Denom.spades)
        most = max(books for _, books in solve_board(deal))
        assert Solver(Goal(now.table, now.actor, books=most)).can_reach(now)
        assert not Solver(Goal(now.table, now.actor, books=most + 1)).can_reach(now)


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
        reached.append(Solver(goal).can_reach(now))
        assert reached[-1] == by_trying_everything(now, goal), (now, goal)
    assert 100 < sum(reached) < 400
