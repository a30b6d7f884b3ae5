"""Keeping score as tables do."""

from copy import copy

import pytest

from tests.features.score_pad.support import Scorer, by_team, figures, hand, start
from tutor.engine.rules import NAMED_RULES

SHORT = "kitchen-table~first_hand.bids-itself~short_first_hand."
THREE = ("east", "south", "west")


def renege(seat, penalty=""):
    return {"renege": seat} | ({"penalty": penalty} if penalty else {})


@pytest.mark.parametrize(
    ("code", "typed", "totals"),
    [
        ("kitchen-table", by_team("6 5", "7 6"), [61, 51]),
        ("standard~first_hand.bids-itself", by_team("", "7 6"), [70, 60]),
        (SHORT + "set", by_team("", "10 3"), [100, -40]),
        ("standard~blind_bid.6", by_team("blind-6 5", "7 6"), [121, 51]),
        ("standard~blind_bid.6", hand("blind-6 nil - 5", "3 0 2 8"), [-60, 153]),
        ("standard~blind_bid.6", hand("blind-6 2 - 3", "3 3 4 3") | {"bid-south": ""}, [121, 51]),
        ("standard~bid_boston.200", by_team("13 2", "13 0"), [200, -20]),
        ("standard~renege.lose-three", by_team("6 7", "7 6") | renege("north"), [-60, -70]),
        ("standard", by_team("6 7", "7 6") | renege("north", "give-three"), [-60, 70]),
        ("standard~renege.set", by_team("3 4", "4 9") | renege("east"), [31, -40]),
        ("three-player", hand("6 nil 9", "8 0 9", THREE), [62, 100, 90]),
        ("suicide", hand("nil 6 6 nil", "0 7 6 0"), [160, 161]),
    ],
)
def test_a_hand_under_a_tables_own_rules(client, code, typed, totals):
    visitor = start(client, code).by("team" if "won-team-0" in typed else "player").submit(typed)
    assert figures(visitor, "total") == totals
    assert figures(visitor.tap("Correct hand 1").submit(), "total") == totals


@pytest.mark.parametrize(
    ("code", "typed", "field", "cause"),
    [
        ("standard", by_team("nil 5", "7 6"), "bid-team-0", "By player"),
        ("standard", by_team("6 5", "7 7"), "won", "add up to 14"),
        ("kitchen-table", by_team("6 3"), "bid-team-1", "at least 4"),
        ("standard", by_team("blind-6 5"), "bid-team-0", "may not bid blind 6"),
        ("standard", by_team("6 5", "7 6") | renege("north"), "penalty", "Choose the penalty"),
        ("suicide", hand("4 6 6 nil"), "bid-south", "both bid a number"),
    ],
)
def test_a_mistake_is_named_and_kept(client, code, typed, field, cause):
    visitor = start(client, code).by("team" if "won-team-0" in typed else "player").submit(typed)
    assert cause in visitor.errors[field]
    assert {name: text for name, text in typed.items() if text}.items() <= visitor.values().items()


@pytest.mark.parametrize("taps", [1, 2])
@pytest.mark.parametrize(("whom", "typed"), [("team", by_team("6 5", "7 6")), ("player", hand("3 2 3 3", "4 3 3 3"))])
def test_a_hand_thrown_in_by_a_slip_can_be_scored_after_all(client, whom, typed, taps):
    visitor = start(client).by(whom)
    for _ in range(taps):
        thrown = copy(visitor).press("Throw it in", typed)
    assert (figures(thrown, "total"), thrown.hands, set(thrown.boxes.values())) == ([0, 0], 1, {""})
    assert thrown.tap("Score it after all").boxes == typed
    assert (figures(thrown.submit(), "total"), thrown.hands) == ([61, 51], 1)


def test_a_scored_hand_that_is_thrown_in_keeps_its_figures_at_hand(client):
    visitor = start(client).by("team").submit(by_team("6 7", "7 6") | renege("north", "give-three"))
    visitor.tap("Correct hand 1").press("Throw it in")
    assert figures(visitor, "total") == [0, 0]
    assert figures(visitor.tap("Score it after all").submit(), "total") == [-60, 70]


def test_the_way_of_writing_carries_on_past_a_hand_with_a_nil(client):
    visitor = start(client).by("team").submit(by_team("6 5", "7 6"))
    assert "Ann and Cy bid 6 and won 7." in visitor.words
    assert visitor.by("player").submit(hand("nil 4 5 3", "0 4 5 4")).boxes.keys() == by_team("1 1").keys()


def test_saved_bids_travel_with_the_link_and_may_be_finished_by_team(client, app):
    shared = start(client).submit(hand("4 2 3 2")).address
    visitor = Scorer(app.test_client(), shared)
    assert (visitor.boxes, visitor.hands) == (hand("4 2 3 2"), 0)
    assert "Fill in Ann's books" in visitor.submit().errors["won-north"]
    assert figures(visitor.by("team").submit(by_team("", "8 5")), "total") == [71, 41]


def test_only_the_first_hand_played_bids_itself(client):
    visitor = start(client, SHORT + "scores").press("Throw it in")
    assert visitor.boxes.keys() == by_team("", "7 6").keys()
    assert "bid-team-0" in visitor.submit(by_team("", "7 6")).boxes
    assert "bid-team-0" in start(client, SHORT + "scores", **{"score-0": "70"}).boxes


def test_the_deal_moves_left_after_each_hand_but_not_an_adjustment(client):
    visitor = start(client, "kitchen-table~min_table_bid.11", dealer="south")
    dealers = [visitor.find("dealer").text]
    dealers.append(visitor.submit(by_team("6 5", "7 6")).find("dealer").text)
    dealers.append(visitor.submit(by_team("4 4")).find("dealer").text)
    assert "Thrown in, since the bids added up to only 8" in visitor.words
    dealers.append(visitor.press("Throw it in").find("dealer").text)
    visitor.tap("Adjust the score").submit({"side": "1", "way": "take", "points": "30", "note": "Talk"})
    assert [*dealers, visitor.find("dealer").text] == [f"{name} deals" for name in ("Cy", "Di", "Ann", "Bo", "Bo")]
    assert figures(visitor, "total") == [61, 21]
    assert visitor.tap("Names, dealer").submit({"dealer": "north"}).find("dealer").text == "Ann deals"


def test_sets_are_counted_and_can_lose_the_game(client):
    visitor = start(client, "kitchen-table~sets_lose.3", **{"sets-1": "1"}).submit(by_team("6 7", "7 6"))
    assert figures(visitor, "sets") == [0, 2]
    assert visitor.submit(by_team("6 7", "7 6")).verdict == "Game over"


def test_an_adjustment_can_end_the_game_undo_its_end_and_be_removed(client):
    visitor = start(client, "kitchen-table", target="100").submit(by_team("6 5", "7 6"))
    visitor.tap("Adjust the score").submit({"side": "0", "way": "add", "points": "40", "note": "<b>A_bet & more"})
    assert visitor.verdict == "Game over"
    visitor.tap("Adjust the score").submit({"side": "0", "way": "take", "points": "5", "note": "Fine"})
    assert (visitor.find("coach"), figures(visitor, "total")) == (None, [96, 51])
    assert figures(visitor.go(f"{visitor.address}&edit=2").press("Remove this adjustment"), "total") == [56, 51]
    assert "<b>A_bet & more" in visitor.press("Undo").find("adjustment-2").text


def test_the_referees_link_puts_a_renege_on_the_hand_in_play(client):
    assert "No game is on the pad yet" in Scorer(client, "/score/?renege=ask").words
    start(client, "kitchen-table").submit(by_team("6 7"))
    visitor = Scorer(client, "/score/?renege=ask&penalty=lose-three")
    assert "open" in visitor.find("mishaps").attributes
    assert "autofocus" in visitor.find("renege").attributes
    assert "Ann and Cy lose three books" in visitor.submit(renege("north")).find("saved-renege").text
    assert figures(visitor.submit(by_team("", "7 6")), "total") == [-60, -70]


def test_a_renege_that_costs_the_game_needs_no_books(client):
    visitor = start(client, "standard~renege.game", **{"score-0": "300"}).submit(renege("north"))
    assert visitor.verdict == "Game over"
    assert "Bo and Di win" in visitor.reason


@pytest.mark.parametrize("name", NAMED_RULES)
def test_every_way_to_play_can_be_started_from_every_named_set(client, name):
    for title in [tab.text for tab in next(Scorer(client, f"/score/?rules={name}").find("main").all("nav")).all("a")]:
        assert Scorer(client, f"/score/?rules={name}").tap(title).submit().find("entry")


@pytest.mark.parametrize(
    ("code", "hands", "doubt"),
    [
        ("mirror", "4.3.3.3-4.3.3.3", ""),
        ("mirror", "4.3.0.3-4.4.0.5", "add up to 10, but the deck has 13 spades"),
        ("mirror", "7.7-7.6", "add up to 14, but the deck has 13 spades"),
        ("mirror~jokers.big-little", "8.7-7.6", ""),
        ("mirror~jokers.joker-joker-deuce-deuce", "8.7-7.6", "add up to 15, but the deck has 16 spades"),
        ("mirror~players.three-player", "4.4.4-6.6.5", "add up to 12, but the deck has 13 spades"),
        ("mirror~players.two-player", "4.3-7.6", ""),
        ("mirror~players.two-player", "7.7-7.6", "add up to 14, but the deck has 13 spades"),
        ("whiz", "4.3.0.3-4.4.0.5", ""),
        ("whiz", "4.3.2.3-4.4.0.5", "add up to 12, but the deck has 13 spades"),
        ("whiz", "7.4.0.3-4.4.0.5", "add up to 14, but the deck has 13 spades"),
        ("standard", "7.7-7.6", ""),
    ],
)
def test_bids_that_cannot_count_the_spades_are_scored_with_a_warning(client, code, hands, doubt):
    visitor = Scorer(client, f"/score/?pad=2&id=1&rules={code}&hands={hands}")
    assert any(figures(visitor, "total"))
    assert ("Bids in doubt" in visitor.words) == bool(visitor.find("doubt")) == bool(doubt)
    assert doubt in visitor.find("hand-1").text


def test_doubtful_bids_are_saved_with_a_warning_until_they_are_corrected(client):
    visitor = start(client, "mirror").submit(hand("4 3 3 2"))
    assert visitor.boxes == hand("4 3 3 2")
    assert "add up to 12" in visitor.find("doubt").text
    visitor.submit(hand("4 3 3 2", "4 3 3 3")).tap("Correct the bids").submit({"bid-west": "3"})
    assert (visitor.hands, visitor.find("doubt")) == (1, None)


@pytest.mark.parametrize(
    ("books", "penalty", "said"),
    [
        ("3.10", "give-three", "North and South hand over three books."),
        ("2.11", "give-three", "up to three books, and North and South won only 2."),
        ("1.6.1.5", "lose-three", "up to three books, and North and South won only 2."),
        ("0.13", "lose-three", "up to three books, and North and South won none."),
        ("2.11", "set", "North and South are set."),
    ],
)
def test_a_renege_is_never_said_to_take_more_books_than_were_won(client, books, penalty, said):
    visitor = Scorer(client, f"/score/?pad=2&id=1&rules=standard&hands=4.9-{books}-south.{penalty}")
    assert said in visitor.find("hand-1").text


def test_playing_again_keeps_the_games_rules_and_offers_the_house_rules(client):
    client.set_cookie("house-rules-1", "jokers")
    visitor = start(client, "kitchen-table", target="50").submit(by_team("6 4", "9 4")).tap("Play again")
    assert "rules=jokers" in Scorer(client, visitor.address).tap("Use your house rules").address
    assert "rules=kitchen-table~target.50&north=Ann" in visitor.submit().address
