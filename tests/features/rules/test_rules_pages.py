import random
import re

import pytest

from tests.hands import random_rules
from tests.support import text_of
from tutor.engine.options import OPTIONS, rules_code

CHANGES = {
    "players": ("solo", "with no partners"),
    "jokers": ("joker-joker-deuce-deuce", "take out the 2♥ and 2♣"),
    "target": ("250", "has 250 or more"),
    "mercy": ("-150", "fallen to −150 or below"),
    "nil": ("off", "the lowest bid is 1"),
    "nil_books": ("count", "count toward the team's contract"),
    "blind_nil": ("150", "A blind nil scores 150"),
    "blind_nil_pass": ("2", "passes 2 of their cards"),
    "blind_nil_behind": ("100", "at least 100 points behind"),
    "bag_points": ("0", "A bag scores 0"),
    "bag_limit": ("5", "Each time a side has 5"),
    "bag_penalty": ("50", "it loses 50 points"),
    "set_cost": ("missed", "10 for each book it was short"),
    "min_team_bid": ("4", "The board is 4"),
    "ten_for_200": ("yes", "scores 200 instead"),
    "boston_bonus": ("100", "It scores 100 extra"),
    "lead_spades": ("anytime", "lead a spade at any time"),
    "forced_lead_breaks": ("no", "does not break spades"),
    "first_lead": ("lowest-club", "Whoever holds the 2♣ must lead it"),
}


@pytest.mark.parametrize("option", OPTIONS)
def test_changing_any_option_changes_the_rules_and_the_sheet_to_match(client, option):
    value, words = CHANGES[option]
    changed = f"?rules=classic~{option}.{value}"
    assert words not in text_of(client.get("/rules/classic/"))
    assert words in text_of(client.get(f"/rules/{changed}"))
    sheets = [client.get(f"/rules/sheet/{query}").text for query in ("?rules=classic", changed)]
    assert len({re.search(r'class="house-sheet".*signatures', sheet, re.DOTALL)[0] for sheet in sheets}) == 2


def test_examples_are_worked_by_the_engine(client):
    assert "That comes to +71." in text_of(client.get("/rules/"))
    assert "That comes to +70." in text_of(client.get("/rules/?rules=standard~bag_points.0"))
    assert "wins with the little joker" in text_of(client.get("/rules/jokers/"))


def test_the_pages_read_whole_under_any_rules(client):
    rng = random.Random(1)
    for code in (rules_code(random_rules(rng)) for _ in range(25)):
        for page in ("", "sheet/", "questions/"):
            text = text_of(client.get(f"/rules/{page}?rules={code}"))
            assert "Rules: " in text
            assert not re.search(r"\{\w+\}|(scores|loses|has|to|cost|very) off\b|\bNone\b|the \.", text), (code, page)


def test_rules_pages_and_drills_follow_the_visitors_rules(client):
    client.set_cookie("house-rules-1", "kitchen-table")
    assert "Rules: Kitchen table" in text_of(client.get("/rules/"))
    assert "/kitchen-table/" in client.get("/drills/").text
    assert "Rules: Solo" in text_of(client.get("/rules/?rules=solo"))
