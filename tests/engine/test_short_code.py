import random
import re
from dataclasses import replace

import pytest

from tests.engine.longest_rules import LONGEST_RULES
from tests.hands import random_rules
from tutor.engine.option_values import Amount, OneOf, YesNo
from tutor.engine.options import OPTIONS, parse_rules_code, short_rules_code
from tutor.engine.rules import NAMED_RULES, STANDARD
from tutor.engine.typed import InputError

# Links hold places in these lists. Add to the end of a list, and never change what is there.
STORED_ORDER = {
    "players": ("partners", "solo", "two-player", "three-player"),
    "jokers": ("none", "big-little", "joker-joker-deuce", "joker-joker-deuce-deuce"),
    "target": Amount,
    "mercy": Amount,
    "nil": Amount,
    "nil_books": ("bags", "count", "ignored", "unpaid-bags"),
    "blind_nil": Amount,
    "blind_nil_pass": Amount,
    "blind_nil_behind": Amount,
    "bag_points": Amount,
    "bag_limit": Amount,
    "bag_penalty": Amount,
    "set_cost": ("bid", "missed", "nothing"),
    "min_team_bid": Amount,
    "ten_for_200": YesNo,
    "boston_bonus": Amount,
    "lead_spades": ("once-broken", "anytime"),
    "forced_lead_breaks": YesNo,
    "first_lead": ("left-of-dealer", "lowest-club"),
    "renege": ("ask", "give-three", "lose-three", "set", "game"),
    "sets_lose": Amount,
    "sets_in_a_row_lose": Amount,
    "blind_bid": Amount,
    "bid_boston": Amount,
    "ten_made": Amount,
    "ten_missed": Amount,
    "first_hand": ("bid", "bids-itself"),
    "short_first_hand": ("scores", "set", "loses"),
    "min_table_bid": Amount,
    "misdeal": ("off", "no-spades", "no-faces", "either"),
    "removed": ("usual", "2H-2D", "2H-2C", "2D-2C"),
    "nil_pass": Amount,
    "first_book": ("free", "no-spades", "lowest-clubs"),
    "bidding": ("free", "whiz", "mirror", "suicide"),
}


def test_options_and_words_keep_their_places():
    today = [(name, kind.words if isinstance(kind, OneOf) else type(kind)) for name, kind in OPTIONS.items()]
    assert today == list(STORED_ORDER.items()), "A new option or word goes last, both in Rules and in STORED_ORDER."


@pytest.mark.parametrize(
    ("short", "ordinary"),
    [
        ("short1.0", "standard"),
        ("short1.00jrg", "standard~target.250"),
        ("short1.200100jm6", "solo"),
        ("short1.0300100000000a2", "kitchen-table"),
        ("short1.000000000000000000000002", "standard~bid_boston.wins"),
        ("short1.000000000000000000000005", "standard~bid_boston.1"),
        (
            "short1.000t3000003000000012",
            "standard~mercy.-100~bag_points.-1~forced_lead_breaks.no~first_lead.lowest-club",
        ),
    ],
)
def test_stored_codes_keep_their_meaning(short, ordinary):
    assert parse_rules_code(short) == parse_rules_code(ordinary)
    assert short_rules_code(parse_rules_code(ordinary)) == short


def test_nothing_is_lost_and_every_code_is_safe_in_a_file_name():
    rng = random.Random(1)
    every_target = (replace(STANDARD, target=amount, mercy=-amount) for amount in range(1, 10_001, 7))
    for rules in (LONGEST_RULES, *NAMED_RULES.values(), *every_target, *(random_rules(rng) for _ in range(300))):
        assert re.fullmatch(r"short1\.[0-9a-z]+", code := short_rules_code(rules))
        assert parse_rules_code(code) == rules


@pytest.mark.parametrize(
    "code",
    ["short1.", "short2.0", "short1.00j", "short1.5", "short1.0~nil.off", "short1." + "0" * 99, "short1.00zzzzzzzzz0"],
)
def test_a_code_that_cannot_be_read_says_so(code):
    with pytest.raises(InputError, match="damaged, or is from a newer"):
        parse_rules_code(code)


@pytest.mark.parametrize("code", ["short1.001", "short1.002", "short1.3000000000000000002"])
def test_a_short_code_cannot_hold_impossible_rules(code):
    with pytest.raises(InputError, match=r"for target|With two players"):
        parse_rules_code(code)
