"""What release 1.0.0 left in a learner's browser, and showed of it, is in tests/data/release-1/learner.json.

Never edit that file. tests/browser/test_released_record.py opens the part that needs scripts.
"""

import json
import re

import pytest
import yaml

from tests.features.practice.support import Visitor
from tests.support import DATA, text_of

LEARNER = json.loads((DATA / "release-1" / "learner.json").read_text("utf-8"))
COOKIE, GAME, MADE_DEAL = LEARNER["cookie"], LEARNER["game"], LEARNER["made_deal"]


def cards_in(page):
    return set(re.findall(r'data-card="(..)"', page))


@pytest.fixture
def returning(client):
    client.set_cookie(COOKIE["name"], COOKIE["value"], path=COOKIE["path"])
    return client


def test_a_game_in_its_second_hand_has_the_same_cards_and_score(returning):
    assert GAME["summary"] in text_of(returning.get("/practice/"))
    learner = Visitor(returning, "").tap("resume")
    assert " ".join(learner.hand.view.hand) == GAME["hand"]
    assert " ".join(card for _, card in learner.hand.table.book) == GAME["book"]
    assert GAME["standing"].replace(" ", "") in text_of(learner.response).replace(" ", "")
    assert "You bid 3 and won 2 books" in text_of(returning.get(f"/practice/review?{COOKIE['value']}&hand=1"))


def test_that_game_goes_on_and_is_saved(returning):
    Visitor(returning, "").tap("resume", "card-3D")
    resumed = Visitor(returning, "").tap("resume").hand
    assert (resumed.number, " ".join(resumed.view.hand)) == (2, GAME["hand"].replace(" 3D", ""))


def test_a_made_deal_is_the_same_lesson(client):
    assert yaml.safe_load(client.get(MADE_DEAL["download"]).text) == yaml.safe_load(MADE_DEAL["yaml"])
    assert cards_in(client.get(MADE_DEAL["present"]).text) == set(MADE_DEAL["cards"].split())
    assert "Zoë's ace" in text_of(client.get(MADE_DEAL["worksheet"]))
    assert "4 steps, ready to use" in text_of(client.get(MADE_DEAL["maker"]))
