"""Positions written as players write them, and random games under any rules."""

import random
from dataclasses import replace

import yaml

from tests.support import DATA
from tutor.engine import moves
from tutor.engine.bidding import legal_bids
from tutor.engine.clashes import Clash
from tutor.engine.game import deal
from tutor.engine.notation import parse_cards
from tutor.engine.option_values import Amount, OneOf
from tutor.engine.options import OPTIONS, with_options
from tutor.engine.position import Position
from tutor.engine.rules import NAMED_RULES, STANDARD
from tutor.engine.seats import BySeat, Seat
from tutor.engine.table import Phase, Table

CASES = yaml.safe_load((DATA / "cases.yaml").read_text("utf-8"))
_USUAL = {"target": 250, "mercy": -100, "nil": 50, "blind_nil": 200, "bag_limit": 5, "blind_nil_behind": 50}
_USUAL |= {"sets_lose": 2, "sets_in_a_row_lose": 2, "blind_bid": 6}
_MOSTLY_STANDARD = ("bidding", "min_table_bid", "blind_bid")  # each crowds out other options, or whole hands
TABLE_CASES = yaml.safe_load((DATA / "cases-tables.yaml").read_text("utf-8"))


def why_of(case):
    return case["why"]


def rules_of(case):
    return with_options(
        NAMED_RULES[case.get("rules", "standard")], {name: str(value) for name, value in case.get("set", {}).items()}
    )


def position(*hands, rules=STANDARD, played="", leader=Seat.SOUTH, **table):
    """Hands from north."""
    held = BySeat((seat, rules.deck.sort(parse_cards(hand))) for seat, hand in zip(rules.seats, hands, strict=True))
    now = Position(replace(Table.fresh(rules, leader), **table), held)
    for card in parse_cards(played):
        now = moves.must(moves.play(now, card))
    return now


def random_rules(rng):
    """A named set, or any mixture of options."""
    if rng.random() < 0.4:
        return rng.choice(list(NAMED_RULES.values()))
    options = {}
    for name, kind in OPTIONS.items():
        if isinstance(kind, Amount):
            amounts = [_USUAL.get(name, kind.low), _USUAL.get(name, rng.randint(kind.low, min(kind.high, 100)))]
            options[name] = str(rng.choice([*amounts, *kind.words] + ["off"] * kind.can_be_off + [0] * (kind.low == 0)))
        else:
            options[name] = rng.choice(kind.words if isinstance(kind, OneOf) else ["yes", "no"])
        if name in _MOSTLY_STANDARD and rng.random() < 0.6:
            del options[name]
    while True:
        try:
            return with_options(STANDARD, options)
        except Clash as clash:
            options[clash.options[0]] = clash.cure


def random_move(now, rng):
    seat, phase = now.actor, now.table.phase
    if seat in now.face_down:
        blind = [bid for bid in legal_bids(now.table, seat, hand=None) if bid.blind][:2]
        return moves.must(moves.bid(now, rng.choice(blind)) if blind and rng.random() < 0.3 else moves.look(now))
    if phase is Phase.DRAW:
        return moves.must(moves.draw(now, rng.random() < 0.5))
    if phase is Phase.BID:
        return moves.must(moves.bid(now, rng.choice(legal_bids(now.table, seat, now.hands[seat])[:5])))
    if phase is Phase.PASS:
        return moves.must(moves.pass_cards(now, rng.sample(now.hands[seat], now.cards_to_pass)))
    return moves.must(moves.play(now, rng.choice(now.legal_cards)))


def random_hand(seed, rules=None):
    """Every position of one hand, from the deal to the end."""
    rng = random.Random(seed)
    rules = rules or random_rules(rng)
    scores = tuple(rng.choice([0, -90, 120, 240]) for _ in rules.sides)
    bags = tuple(rng.randrange(rules.bag_limit or 10) for _ in rules.sides)
    positions = [deal(rules, str(seed), rng.choice(rules.seats), scores, bags, is_first_hand=seed % 4 == 3)]
    while positions[-1].turn:
        positions.append(random_move(positions[-1], rng))
    return positions


def random_ending(rng, rules, size, **table):
    """A short deal that is full of voids."""
    cards = rng.sample(rules.deck.cards, size * len(rules.seats))
    hands = [" ".join(cards[i :: len(rules.seats)]) for i in range(len(rules.seats))]
    return moves.enter(position(*hands, rules=rules, leader=rng.choice(rules.seats), **table), Phase.PLAY)
