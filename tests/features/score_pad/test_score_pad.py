from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.features.referee.support import CASES, Visitor, code_of
from tests.support import run
from tutor.engine.options import parse_rules_code
from tutor.engine.rules import NAMED_RULES

SEATS = ("north", "east", "south", "west")
FAMILY = dict(zip(SEATS, ("Ann", "Bo", "Cy", "Di"), strict=True))


def start(client, code="standard", **setup):
    return Visitor(client, f"/score/?rules={code}").submit(FAMILY | setup)


def hand(bids, books, seats=SEATS):
    rows = {"bid": bids.split(), "won": books.split()}
    return {f"{row}-{seat}": value for row in rows for seat, value in zip(seats, rows[row], strict=True)}


def figures(visitor, kind, within="standings"):
    found = visitor.find(within).all(**{"class": kind})
    return [int(each.text.split()[0].replace("−", "-")) for each in found]


@pytest.mark.parametrize("case", CASES["scores"], ids=lambda case: case["why"])
def test_every_worked_score_through_the_forms(client, case):
    before = {f"score-{side}": score for side, score in enumerate(case.get("scores", []))}
    before |= {f"bags-{side}": bags for side, bags in enumerate(case.get("bags", []))}
    seats = parse_rules_code(code_of(case)).seats
    visitor = Visitor(client, f"/score/?rules={code_of(case)}").submit(before)
    visitor.submit(hand(" ".join(case["bids"]), " ".join(case["books"]), seats))
    points = list(map(int, case["points"]))
    assert figures(visitor, "points", "hand-1") == points
    assert figures(visitor, "total") == [int(before.get(f"score-{side}", 0)) + won for side, won in enumerate(points)]
    assert figures(visitor, "bags") == list(map(int, case["bags_after"]))
    winners = [str(side) for side, each in enumerate(visitor.find("standings").all("li")) if each.attributes]
    assert winners == list(case.get("winner", ""))
    flags = [f"--{name}={','.join(case[name])}" for name in ("bids", "books", "scores", "bags") if name in case]
    flags += [f"--set={name}={value}" for name, value in case.get("set", {}).items()]
    printed = " ".join(run("score", "--rules", case.get("rules", "standard"), *flags).output.split())
    working = [row.text for row in visitor.find("hand-1").all("th")]
    assert working
    assert all(line in printed for line in working)


def test_a_correction_flows_through_later_hands_and_their_bags(client):
    visitor = start(client).submit(hand("2 2 2 2", "5 2 4 2")).submit(hand("2 2 2 2", "5 2 4 2"))
    assert (figures(visitor, "total"), figures(visitor, "bags")) == ([-10, 80], [0, 0])
    assert visitor.tap("Correct hand 1").values() == hand("2 2 2 2", "5 2 4 2")
    visitor.submit({"bid-north": "3"})
    assert (figures(visitor, "total"), figures(visitor, "bags")) == ([99, 80], [9, 0])
    assert len(list(visitor.find("standings").all("i", **{"class": "full"}))) == 9
    assert figures(visitor.tap("Correct hand 2").submit({"remove": "yes"}), "total") == [54, 40]


def test_a_correction_that_ends_the_game_early_keeps_the_later_hands(client):
    visitor = start(client, target="100").submit(hand("5 1 4 1", "6 1 5 1")).submit(hand("1 3 1 3", "1 6 0 6"))
    visitor.tap("Correct hand 1").submit({"bid-south": "5"})
    assert visitor.reason == "Ann and Cy reach 100 and win the game with 101."
    assert "Not counted, since the game ended at hand 1." in visitor.words
    assert figures(visitor.tap("Correct hand 1").submit({"bid-south": "4"}), "total") == [72, 86]


def test_a_tie_plays_on_and_mercy_ends_it(client):
    visitor = start(client, **{"score-0": "460", "score-1": "450"}).submit(hand("3 3 3 4", "3 3 3 4"))
    assert (visitor.verdict, bool(visitor.find("entry"))) == ("A tie", True)
    visitor = start(client, **{"score-0": "−150", "score-1": "–10"}).submit(hand("3 3 3 3", "2 4 3 4"))
    assert visitor.reason == "Ann and Cy fall to −210, so Bo and Di win by the mercy rule."
    assert visitor.find("entry") is None
    assert FAMILY.items() <= visitor.tap("Play again").values().items()


def test_the_game_is_remembered_and_looking_at_another_does_not_replace_it(client):
    first = start(client).address
    latest = Visitor(client, first).submit(hand("4 3 3 3", "4 3 4 2")).address
    Visitor(client, "/score/?pad=1&rules=solo&north=Zed")
    assert figures(Visitor(client, "/score/"), "total") == [71, -60]
    assert Visitor(client, first).tap("Open that one").address == latest


def test_changing_the_rules_scores_the_game_again_and_loses_no_hand(client):
    visitor = start(client).submit(hand("nil 4 5 3", "0 4 5 4")).submit(hand("4 3 3 3", "4 3 4 2"))
    visitor.tap("Change the rules").submit({"nil": "50"})
    assert figures(Visitor(client, "/score/"), "total") == [171, 11]
    visitor.tap("Change the rules", "Kitchen table").submit()
    assert visitor.verdict == "Hand 1 breaks these rules"
    assert figures(visitor.tap("Correct it").submit({"bid-north": "1"}), "total") == [11, 11]
    visitor.tap("Change the rules", "Two-player").submit()
    assert "need a new game" in visitor.errors["rules"]
    assert figures(visitor.tap("Back to that game"), "total") == [11, 11]


LINK = (
    "pad=1&rules=classic~target.250&north=Ann&east=Bo&south=Cy&west=Zo%C3%AB&scores=-20.10&bags=8.0"
    "&hands=4.3.0.3-4.4.0.5_b.4.5.4-0.4.5.4"
)


def test_the_link_and_the_cookie_keep_their_format(client, app):
    visitor = start(client, "classic", west="Zoë", target="250", **{"score-0": "-20", "score-1": "10", "bags-0": "8"})
    visitor.submit(hand("4 3 nil 3", "4 4 0 5")).submit(hand("blind-nil 4 5 4", "0 4 5 4"))
    link = LINK.replace("&", f"&id={client.get_cookie('score-pad-1.id', path='/score').value}&", 1)
    assert next(visitor.page.all(data_share=True)).attributes["href"] == f"?{link}"
    assert client.get_cookie("score-pad-1", path="/score").value == link
    assert figures(Visitor(app.test_client(), f"/score/?{LINK}"), "total") == [370, 153]


def test_the_longest_game_fits_in_a_cookie_and_then_says_it_is_full(client):
    names = {seat: "🂡" * 19 + chr(0x1F0A2 + index) for index, seat in enumerate(SEATS)}
    game = {"pad": 1, "rules": "classic~set_cost.nothing", **names, "hands": "_".join(["13.13.13.13-10.1.1.1"] * 99)}
    visitor = Visitor(client, f"/score/?{urlencode(game)}").submit(hand("13 13 13 13", "10 1 1 1"))
    assert len(client.get_cookie("score-pad-1", path="/score").value) < 3600
    assert "holds 100 hands" in visitor.submit(hand("3 3 3 3", "4 3 3 3")).errors["won"]


@pytest.mark.parametrize(
    ("code", "typed", "field", "cause"),
    [
        ("standard", hand("14 3 3 3", "4 3 3 3"), "bid-north", "There are 13 books"),
        ("standard", hand("4 3 3 3", "4 3 3 2"), "won", "add up to 12"),
        ("standard", hand("4 3 3 3", "4 3 −1 7"), "won-south", "-1 is not possible"),
        ("standard", hand("4 3 3 3", "4 3 3 3") | {"won-west": ""}, "won-west", "Fill in Di's books"),
        ("kitchen-table", hand("4 nil 3 4", "4 3 3 3"), "bid-east", "no nil"),
        ("kitchen-table", hand("1 3 2 3", "4 3 3 3"), "bid-south", "at least 4"),
        ("classic~blind_nil_behind.100", hand("blind-nil 3 2 3", "4 3 3 3"), "bid-north", "100 points behind"),
    ],
)
def test_an_impossible_hand_is_named_at_its_field_and_kept(client, code, typed, field, cause):
    visitor = start(client, code).submit(typed)
    assert list(visitor.errors) == [field]
    assert cause in visitor.errors[field]
    assert (visitor.values(), visitor.find("hands")) == (typed, None)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"west": "ann"}, "Two players are called"),
        ({"west": "x" * 21}, "too long"),
        ({"target": "0"}, "0 is not possible"),
        ({"bags-1": "10"}, "from 0 to 9"),
    ],
)
def test_a_mistake_in_the_setup_is_named_and_kept(client, typed, cause):
    visitor = start(client, **typed)
    assert cause in visitor.errors[next(iter(typed))]
    assert (FAMILY | typed).items() <= visitor.values().items()


def test_names_stay_text_and_can_be_changed(client):
    odd = '<em>"K♥&pad=2;{{7}}'
    visitor = start(client, north=odd).submit(hand("4 3 3 3", "4 3 4 2"))
    assert f"{odd} and Cy" in Visitor(client, "/score/").find("standings").text
    assert not list(visitor.page.all("em"))
    visitor.tap("Names and target").submit({"north": "Al"})
    assert "Al bid 4 and won 4." in visitor.words


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("pad=2", "newer version"),
        ("pad=1&north=Ann", "It names no rules."),
        ("pad=1&rules=clasic", 'Did you mean "classic"'),
        ("pad=1&rules=standard&hands=4.3.3", "cut short"),
        ("pad=1&rules=standard&hands=4.3.3.3-4.3.4", "needs 4 counts of books"),
    ],
)
def test_a_damaged_link_says_what_is_wrong(client, link, cause):
    assert cause in Visitor(client, f"/score/?{link}").find("problem").text


_JUNK = st.sampled_from(["1", "3", "nil", "-5", "rules", "players", "4.3.3.3-4.3.4.2", "b.0-6.7", "99.-99"]) | st.text(
    max_size=6
)
_FIELDS = [*hand("1 1 1 1", "1 1 1 1"), *SEATS, "target", "score-0", "bags-1", "remove"]


@settings(max_examples=100)
@given(
    st.sampled_from(list(NAMED_RULES)),
    st.dictionaries(st.sampled_from(["pad", "hands", "scores", "bags", "edit", "north"]), _JUNK, max_size=2),
    st.none() | st.dictionaries(st.sampled_from(_FIELDS), _JUNK, max_size=3),
)
def test_no_link_form_or_cookie_breaks_the_pad(app, code, link, form):
    client, link = app.test_client(), {"pad": "1", "rules": code} | link
    client.set_cookie("score-pad-1", urlencode(link), path="/score")
    assert client.get("/score/").status_code == 200
    response = client.open("/score/", query_string=link, method="GET" if form is None else "POST", data=form)
    assert response.status_code in (200, 303, 400)
    assert not response.location or client.get(f"/score/{response.location[2:]}").status_code == 200
