from itertools import pairwise
from random import Random
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.features.referee.support import CASES, code_of
from tests.features.score_pad.support import FAMILY, SEATS, Scorer, by_team, figures, hand, start
from tests.support import run
from tutor.engine.options import parse_rules_code
from tutor.engine.rules import NAMED_RULES


@pytest.mark.parametrize("case", CASES["scores"], ids=lambda case: case["why"])
def test_every_worked_score_through_the_forms(client, case):
    before = {f"score-{side}": score for side, score in enumerate(case.get("scores", []))}
    before |= {f"bags-{side}": bags for side, bags in enumerate(case.get("bags", []))}
    seats = parse_rules_code(code_of(case)).seats
    visitor = Scorer(client, f"/score/?rules={code_of(case)}").submit(before)
    visitor.by("player").submit(hand(" ".join(case["bids"]), " ".join(case["books"]), seats))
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
    assert visitor.tap("Correct hand 1").boxes == hand("2 2 2 2", "5 2 4 2")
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
    latest = Scorer(client, first).submit(hand("4 3 3 3", "4 3 4 2")).address
    Scorer(client, "/score/?pad=1&rules=solo&north=Zed")
    assert figures(Scorer(client, "/score/"), "total") == [71, -60]
    assert Scorer(client, first).tap("Open that one").address == latest


def test_changing_the_rules_scores_the_game_again_and_loses_no_hand(client):
    visitor = start(client).submit(hand("nil 4 5 3", "0 4 5 4")).submit(hand("4 3 3 3", "4 3 4 2"))
    visitor.change_rules("standard~nil.50")
    assert figures(Scorer(client, "/score/"), "total") == [171, 11]
    assert visitor.change_rules("kitchen-table").verdict == "Hand 1 breaks these rules"
    assert figures(visitor.tap("Correct it").submit({"bid-north": "1"}), "total") == [11, 11]
    assert "need a new game" in visitor.change_rules("two-player").errors["rules"]
    assert figures(visitor.tap("Back to the last game"), "total") == [11, 11]


LINK = (
    "pad=1&rules=classic~target.250&north=Ann&east=Bo&south=Cy&west=Zo%C3%AB&scores=-20.10&bags=8.0"
    "&hands=4.3.0.3-4.4.0.5_b.4.5.4-0.4.5.4"
)


def test_a_version_1_link_and_cookie_open_whole(client):
    assert figures(Scorer(client, f"/score/?{LINK}"), "total") == [370, 153]
    client.set_cookie("score-pad-1", LINK, path="/score")
    visitor = Scorer(client, "/score/")
    assert (figures(visitor, "total"), visitor.find("dealer")) == ([370, 153], None)
    its_id = client.get_cookie("score-pad-1.id", path="/score").value
    assert figures(visitor.tap("Correct hand 2").submit({"bid-north": "nil"}), "total") == [270, 153]
    assert client.get_cookie("score-pad-1.id", path="/score").value == its_id


VERSION_2 = (
    "pad=2&id=0a1b2c3d&rules=standard~blind_bid.6&north=Ann&east=Bo&south=Cy&west=Di&day=2026-12-25&dealer=west"
    "&note-3=Table+talk&playing=4.5-&hands=b6.5-7.6_-x_a1.-30_6.7-7.6-north.lose-three"
)
PACKED = (
    "pad=2&id=0a1b2c3d&rules=standard~blind_bid.6&packed="
    "eNoVzT0OwyAMhuHdp-gFjBLSkMlDf47QHTnCaqIiUwFVy-0btk_PN7yact3oogrCpdI1QUmfQ24NvnLAfYfAjexgHY4W7QxBOEqm"
    "_oKmKjjRg9cop8rxBe_Ibdcnnc2MsLGGQqs79mKcx5_n0eA0eGeWLqi9bmIqgnXLIn_WaC0d"
)


@pytest.mark.parametrize("link", [VERSION_2, PACKED])
def test_version_2_keeps_its_format(client, link):
    visitor = Scorer(client, f"/score/?{link}")
    assert (figures(visitor, "total"), visitor.find("dealer").text) == ([61, -49], "Cy deals")
    assert visitor.boxes == by_team("4 5")
    assert next(visitor.page.all(data_share=True)).attributes["href"] == f"?{VERSION_2}"


def test_the_longest_game_fits_behind_nginx_and_then_says_it_is_full(client):
    """nginx gives a reply's headers 4,096 bytes, and a request's first line 8,192. Random figures pack worst."""
    chance = Random(1)
    names = {seat: "".join(chr(chance.randrange(0x20000, 0x2A000)) for _ in range(20)) for seat in SEATS}

    def any_hand():
        cuts = [0, *sorted(chance.choices(range(14), k=3)), 13]
        bids = chance.choices(range(1, 14), k=4)
        return f"{'.'.join(map(str, bids))}-{'.'.join(str(b - a) for a, b in pairwise(cuts))}"

    rules = "classic~target.10000~set_cost.nothing~bag_points.0~bag_limit.off~nil.150~lead_spades.anytime"
    game = {"pad": 1, "rules": rules, **names, "hands": "_".join(any_hand() for _ in range(99))}
    client.set_cookie("score-pad-1", urlencode(game), path="/score")
    visitor = Scorer(client, "/score/")
    assert header_bytes(visitor.response) < 4000
    action = visitor.find("entry").attributes["action"].removeprefix("./")
    reply = client.post(f"/score/{action}", data=hand("3 3 3 3", "4 3 3 3"), headers={"Origin": "https://localhost"})
    assert (reply.status_code, header_bytes(reply) < 4000) == (303, True)
    visitor.go("/score/")
    assert max(len(link.attributes["href"]) for link in visitor.page.all("a")) < 4000
    assert all(name in visitor.words for name in names.values())
    assert "holds 100 hands" in visitor.submit(hand("3 3 3 3", "4 3 3 3")).errors["won"]


def test_a_pad_that_is_full_of_notes_says_so_and_keeps_what_was_typed(client):
    chance, visitor = Random(1), start(client)
    for _ in range(12):
        note = "".join(chr(chance.randrange(0x20000, 0x2A000)) for _ in range(40))
        if visitor.tap("Adjust the score").submit({"side": "0", "way": "add", "points": "1", "note": note}).errors:
            break
    assert "This pad is full" in visitor.errors["note"]
    assert visitor.values()["note"] == note
    action = visitor.tap("Cancel", "Correct this adjustment").find("adjustment").attributes["action"]
    assert header_bytes(client.post(f"/score/{action[2:]}", data={"remove": "yes"})) < 4000


def header_bytes(response):
    return sum(len(f"{name}: {value}\r\n") for name, value in response.headers) + len(WAITRESS_ADDS)


WAITRESS_ADDS = "HTTP/1.1 303 SEE OTHER\r\nDate: Fri, 25 Dec 2026 14:00:00 GMT\r\nServer: waitress\r\n\r\n"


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
    visitor = start(client, code).by("player").submit(typed)
    assert list(visitor.errors) == [field]
    assert cause in visitor.errors[field]
    assert (visitor.boxes, visitor.find("hands")) == (typed, None)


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
    assert f"{odd} and Cy" in Scorer(client, "/score/").find("standings").text
    assert not list(visitor.page.all("em"))
    visitor.tap("Names, dealer").submit({"north": "Al"})
    assert "Al bid 4 and won 4." in visitor.words


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("pad=3", "newer version"),
        ("pad=1&north=Ann", "It names no rules."),
        ("pad=1&rules=clasic", 'Did you mean "classic"'),
        ("pad=1&rules=standard&hands=4.3.3", "cut short"),
        ("pad=1&rules=standard&hands=4.3.3.3-4.3.4", "needs 4 counts of books"),
        ("pad=2&id=a&rules=standard&packed=eNoLSM", "cut short"),
        ("pad=2&id=a&rules=standard&hands=6.5-7.6-north.fine", "not a penalty"),
    ],
)
def test_a_damaged_link_says_what_is_wrong(client, link, cause):
    assert cause in Scorer(client, f"/score/?{link}").find("problem").text


_WORDS = ["1", "3", "nil", "-5", "rules", "players", "adjust", "team", "north", "game", "give-three", "blind 6", "-"]
_CODES = ["4.3.3.3-4.3.4.2", "b.0-6.7", "99.-99", "a0.5", "-x", "--west.game", "-7.6", "n.n-7.6"]
_JUNK = st.sampled_from([*_WORDS, *_CODES]) | st.text(max_size=6)
_FIELDS = [*hand("1 1 1 1"), *by_team("1 1"), *SEATS, "target", "score-0", "bags-1", "remove", "renege", "penalty"]
_FIELDS += ["throw-in", "save", "instead", "separate", "dealer", "side", "points", "day"]
_IN_LINKS = ["pad", "hands", "scores", "bags", "edit", "north", "by", "playing", "undo", "was", "packed", "sets"]


@settings(max_examples=100)
@given(
    st.sampled_from(list(NAMED_RULES)),
    st.dictionaries(st.sampled_from(_IN_LINKS), _JUNK, max_size=3),
    st.none() | st.dictionaries(st.sampled_from(_FIELDS), _JUNK, max_size=3),
)
def test_no_link_form_or_cookie_breaks_the_pad(app, code, link, form):
    client, link = app.test_client(), {"pad": "1", "rules": code} | link
    client.set_cookie("score-pad-1", urlencode(link), path="/score")
    assert client.get("/score/").status_code == 200
    response = client.open("/score/", query_string=link, method="GET" if form is None else "POST", data=form)
    assert response.status_code in (200, 303, 400, 409)
    assert not response.location or client.get(f"/score/{response.location[2:]}").status_code == 200
