import random
import re

import pytest

from tests.hands import random_rules
from tests.sites import CONTENT, write_site
from tests.support import app_for, run, text_of
from tutor.course.site.loader import load_site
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
    "renege": ("lose-three", "the side that reneged loses three books"),
    "sets_lose": ("3", "when its count reaches 3"),
    "sets_in_a_row_lose": ("2", "its sets in a row reach 2"),
    "blind_bid": ("6", "whole contract, which must be at least 6"),
    "bid_boston": ("wins", "bids all 13 books and makes it wins the game"),
    "ten_made": ("150", "scores 150 instead"),
    "ten_missed": ("150", "missing a contract of 10 or more costs 150"),
    "first_hand": ("bids-itself", "Nobody bids"),
    "short_first_hand": ("set", "is set, as if it had bid 4"),
    "min_table_bid": ("11", "less than 11, the hand is thrown in"),
    "misdeal": ("no-faces", "dealt no ace, king, queen, jack or joker"),
    "removed": ("2H-2C", "take out the 2♥ and 2♣"),
    "nil_pass": ("1", "a nil bidder passes 1 of their cards"),
    "first_book": ("lowest-clubs", "must play their lowest club"),
    "bidding": ("whiz", "exactly that number, or nil"),
}
BASES = {
    "ten_made": "kitchen-table",
    "ten_missed": "kitchen-table",
    "short_first_hand": "kitchen-table~first_hand.bids-itself",
    "removed": "jokers",
    "bidding": "standard",
}


@pytest.mark.parametrize("option", OPTIONS)
def test_changing_any_option_changes_the_rules_and_the_sheet_to_match(client, option):
    value, words = CHANGES[option]
    base = f"?rules={BASES.get(option, 'classic')}"
    changed = f"{base}~{option}.{value}"
    assert words not in text_of(client.get(f"/rules/{base}"))
    assert words in text_of(client.get(f"/rules/{changed}"))
    sheets = [client.get(f"/rules/sheet/{query}").text for query in (base, changed)]
    assert len({re.search(r'class="house-sheet".*signatures', sheet, re.DOTALL)[0] for sheet in sheets}) == 2


def test_examples_are_worked_by_the_engine(client):
    assert "That comes to +71." in text_of(client.get("/rules/"))
    assert "That comes to +70." in text_of(client.get("/rules/?rules=standard~bag_points.0"))
    assert "wins with the little joker" in text_of(client.get("/rules/jokers/"))


def test_three_players_have_their_own_deck_and_examples(client):
    text = text_of(client.get("/rules/three-player/"))
    assert "17 to each player" in text
    assert "Here is a hand, scored." in text
    assert not re.search(r"\b(13|52) (books|cards|to)", text)
    assert "18 to each player" in text_of(client.get("/rules/?rules=three-player~jokers.big-little"))


def test_mirror_shows_no_example_whose_bids_could_not_be_the_spades(client):
    assert "bags from earlier hands catch up" in text_of(client.get("/rules/"))
    assert "bags from earlier hands catch up" not in text_of(client.get("/rules/mirror/"))


def test_the_pages_read_whole_under_any_rules(client):
    rng = random.Random(1)
    for code in (rules_code(random_rules(rng)) for _ in range(25)):
        for page in ("", "sheet/", "questions/"):
            text = text_of(client.get(f"/rules/{page}?rules={code}"))
            assert "Rules: " in text
            assert "wherever the rules below say otherwise" not in text
            assert not re.search(r"\{\w+\}|(scores|loses|has|to|cost|very) off\b|\bNone\b|the \.", text), (code, page)


def test_rules_pages_and_drills_follow_the_visitors_rules(client):
    client.set_cookie("house-rules-1", "kitchen-table")
    assert "Rules: Kitchen table" in text_of(client.get("/rules/"))
    assert "/kitchen-table/" in client.get("/drills/").text
    assert "Rules: Solo" in text_of(client.get("/rules/?rules=solo"))


def test_a_site_with_its_own_text_and_its_own_whiz_still_passes_and_hides_no_rule(tmp_path):
    own = "named_rules: {whiz: {target: 300}}\nrules_text: [{title: Ours, parts: ['Play to {target}.']}]\n"
    folder = write_site(tmp_path, content=CONTENT + own)
    assert run("check", folder).exit_code == 0
    client = app_for(load_site(folder), data=tmp_path / "data").test_client()
    assert "Play to 300." in (whiz := text_of(client.get("/rules/whiz/")))
    assert "This game is played with" not in whiz
    assert "This game is played with Mirror bidding." in text_of(client.get("/rules/mirror/"))


def test_suicide_is_not_told_that_either_partner_may_win_the_books(client):
    assert "does not matter which partner" in text_of(client.get("/rules/standard/"))
    assert "does not matter which partner" not in text_of(client.get("/rules/suicide/"))
    assert "their books do not help your bid" in text_of(client.get("/rules/suicide/questions/"))


def test_a_first_hand_with_no_bids_has_a_leader_and_no_bags(client):
    query = "?rules=standard~first_hand.bids-itself"
    assert "Whoever would have bid first leads." in text_of(client.get(f"/rules/sheet/{query}"))
    assert "each book scores 10, and none is a bag" in text_of(client.get(f"/rules/questions/{query}"))
