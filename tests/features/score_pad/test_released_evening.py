"""What a browser held after an evening with the first release. Never edit tests/data/release-1/at-the-table.json."""

import json

import pytest

from tests.features.score_pad.support import Scorer, figures, last_saved
from tests.support import DATA

RELEASED = json.loads((DATA / "release-1" / "at-the-table.json").read_text("utf-8"))


@pytest.fixture
def client(client):
    for cookie in RELEASED["cookies"]:
        client.set_cookie(cookie["name"], cookie["value"], path=cookie["path"])
    return client


@pytest.mark.parametrize("address", ["/score/", RELEASED["pad"]])
def test_the_pad_opens_at_the_hand_of_its_draft_and_goes_on(client, address):
    visitor = Scorer(client, address)
    assert figures(visitor, "total") == list(map(int, RELEASED["totals"]))
    draft, form = json.loads(RELEASED["local_storage"]["spades-tutor.score-draft.1"]), visitor.find("entry").attributes
    assert (form["data-hand"], form["data-players"]) == (draft["hand"], draft["players"])
    boxes = [f"{row}-{seat}" for row in ("bid", "won") for seat in form["data-seats"].split()]
    assert dict(zip(boxes, draft["values"], strict=True)) == RELEASED["boxes"]
    visitor.submit(RELEASED["boxes"] | {"won-south": "2", "won-east": "0", "won-west": "4"})
    assert (visitor.hands, figures(visitor, "total")) == (3, [-78, 260])
    assert "north=Zo%C3%AB" in last_saved(client)


def test_the_house_rules_still_hold(client):
    assert "Kitchen table, with games to 300, nil for 100 and blind nil for 200" in Scorer(client, "/why/").words


@pytest.mark.parametrize(("link", "verdict"), RELEASED["rulings"].items())
def test_a_ruling_is_the_same(client, link, verdict):
    visitor = Scorer(client, link)
    if "books=" in link:  # the first release took for granted that no book was left out
        visitor.tap("Yes, none is left out")
    assert visitor.verdict == verdict
