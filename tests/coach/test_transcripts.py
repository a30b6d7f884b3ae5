"""What the coach says of each card, bid and score in tests/data/coach.yaml, word for word.

`make transcripts` rewrites the words in __snapshots__.
"""

from dataclasses import replace

import pytest
import yaml

from tests.hands import position
from tests.support import DATA
from tutor.coach.bids import explain_bid
from tutor.coach.hindsight import explain_allowed, explain_breaking, explain_caught
from tutor.coach.illegal import explain_illegal_card
from tutor.coach.illegal_bids import bid_refusal
from tutor.coach.legal import explain_card, recount
from tutor.coach.scores import explain_score
from tutor.coach.voice import Voice
from tutor.engine.entry import reported_hand, reported_renege
from tutor.engine.notation import parse_bid, parse_cards
from tutor.engine.options import parse_rules_code
from tutor.engine.play import refuse_card
from tutor.engine.rules import STANDARD
from tutor.engine.seats import BySeat, Seat
from tutor.engine.table import Table
from tutor.engine.view import view_of

CASES = yaml.safe_load((DATA / "coach.yaml").read_text("utf-8"))


def words(said):
    about = ", ".join(filter(None, [said.tone, said.topic and said.topic.lesson, *said.proof]))
    blocks = (" | ".join([block.text, *map(" ".join, block.rows)]) for block in said.blocks)
    return [f"{said.headline} ({about})", *said.verdict, *blocks]


def bids_in(case):
    return [parse_bid(str(bid), STANDARD) for bid in case.get("bids", [])]


def position_of(case, rules):
    table = {"bids": BySeat(zip(rules.seats, bids_in(case), strict=False)), "spades_broken": "broken" in case}
    table |= {"books": BySeat(zip(rules.seats, case["books"], strict=True))} if "books" in case else {}
    table |= {"bags": tuple(case["bags"])} if "bags" in case else {}
    leader = Seat(case.get("leader", "south"))
    return position(*case["hands"], rules=rules, played=case.get("played", ""), leader=leader, **table)


def of_a_card(now, card, voice):
    """As it is played, in one sentence, and looked back on."""
    if refusal := refuse_card(now.table, now.hands[now.actor], card):
        refused, caught = (explain(now.table, refusal, voice) for explain in (explain_illegal_card, explain_caught))
        return [*words(refused), *words(caught)]
    view = view_of(now, Seat.SOUTH)
    looked_back_on = explain_allowed(now.table, card, voice, view.hands.get(now.actor, ()))
    return [*words(explain_card(view, card, voice)), recount(now.table, [card], voice)[1][0], " ".join(looked_back_on)]


def transcript(case):
    rules = parse_rules_code(case.get("rules", "standard"))
    voice = Voice(
        rules, None if "onlooker" in case else Seat.SOUTH, frozenset(map(str.lower, case.get("untaught", [])))
    )
    if "card" in case:
        return of_a_card(position_of(case, rules), case["card"], voice)
    if "book" in case:
        now = position_of(case, rules)
        card, *replies = parse_cards(case["book"])
        return [block.text for block in explain_card(view_of(now, Seat.SOUTH), card, voice, replies).blocks[:-1]]
    if "breaking" in case:
        return words(explain_breaking(Table.fresh(rules, Seat.SOUTH), parse_cards(case["breaking"]), voice))
    if "bid" in case:
        table = replace(Table.fresh(rules), bids=BySeat(zip(rules.seats, bids_in(case), strict=False)))
        bid = parse_bid(str(case["bid"]), STANDARD)
        hand = parse_cards(case["hand"]) if "hand" in case else None
        return words(bid_refusal(table, Seat.SOUTH, bid, hand, voice) or explain_bid(table, Seat.SOUTH, bid, voice))
    before = {key: case[key] for key in ("scores", "sets", "sets_in_a_row", "is_first_hand") if key in case}
    renege = reported_renege(rules, Seat(case["renege"])) if "renege" in case else None
    return words(explain_score(reported_hand(rules, bids_in(case), case["books"], **before, renege=renege), voice))


@pytest.mark.parametrize("name", CASES)
def test_the_coachs_words(name, snapshot):
    assert "\n".join(transcript(CASES[name])) == snapshot
