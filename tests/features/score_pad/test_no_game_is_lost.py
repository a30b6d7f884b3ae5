"""Old pages, second tabs, double taps and friends' links."""

import pytest

from tests.features.score_pad.support import Scorer, figures, hand, last_saved, start

HANDS = [hand("4 3 3 3", "4 3 4 2"), hand("3 3 3 3", "3 3 3 4"), hand("2 4 2 4", "2 4 3 4")]
ANOTHER = hand("1 5 1 5", "1 5 2 5")
FRIEND = "/score/?pad=1&rules=standard&north=Zed&hands=3.3.3.3-4.3.3.3"


@pytest.fixture
def pages(client):
    """The addresses of one game after no hand, then one, two and three."""
    visitor = start(client)
    return [visitor.address, *(visitor.submit(each).address for each in HANDS)]


def kept(client):
    return Scorer(client, "/score/")


def test_back_twice_and_a_new_hand_drops_nothing_and_asks(client, pages):
    before = last_saved(client)
    visitor = Scorer(client, pages[1]).submit(ANOTHER)
    assert (last_saved(client), visitor.hands, visitor.boxes) == (before, 3, ANOTHER)
    assert "Nothing was saved yet" in visitor.find("moved-on").text
    assert figures(visitor.press("Score this hand"), "total") == [193, 181]
    assert kept(client).hands == 4


def test_the_hand_from_an_old_page_may_take_its_old_place_instead(client, pages):
    visitor = Scorer(client, pages[1]).submit(ANOTHER).press("Replace hand 2")
    assert (visitor.hands, figures(visitor, "total")) == (3, [133, 120])


@pytest.mark.parametrize("number", [0, 2])
def test_a_hand_that_is_sent_twice_counts_once(client, pages, number):
    before = last_saved(client)
    assert "counts only once" in Scorer(client, pages[number]).submit(HANDS[number]).words
    assert last_saved(client) == before


def test_an_old_page_corrects_removes_renames_and_changes_rules_on_the_whole_game(client, pages):
    assert Scorer(client, pages[1]).tap("Names, dealer").submit({"north": "Al"}).hands == 3
    assert Scorer(client, pages[1]).tap("Correct hand 1").submit({"bid-north": "5"}).hands == 3
    visitor = Scorer(client, pages[1]).change_rules("standard~bag_points.0")
    assert (visitor.hands, figures(visitor, "total")) == (3, [180, 80])
    assert "Al and Cy" in visitor.words


def test_an_old_page_does_not_remove_a_hand_that_has_changed(client, pages):
    kept(client).tap("Correct hand 1").submit({"bid-north": "5"})
    visitor = Scorer(client, pages[1]).tap("Correct hand 1").press("Remove this hand")
    assert (visitor.response.status_code, kept(client).hands) == (409, 3)


def test_an_old_page_of_an_older_game_is_checked_against_the_copy_that_it_posts(client, pages):
    posted = {"score-pad-1": last_saved(client)}
    start(client, north="Zoe")
    visitor = Scorer(client, pages[1]).press("Score this hand", ANOTHER | posted)
    assert (visitor.response.status_code, visitor.hands) == (409, 3)


@pytest.mark.parametrize("number", [1, 3])
def test_removing_a_hand_can_be_undone_and_neither_happens_twice(client, pages, number):
    before = last_saved(client)
    correcting = kept(client).tap(f"Correct hand {number}").address
    for _ in range(2):
        removed = Scorer(client, correcting).press("Remove this hand")
        assert removed.hands == 2
    for _ in range(2):
        Scorer(client, removed.address).press("Undo")
        assert last_saved(client) == before


def test_undo_keeps_the_hands_that_were_scored_since(client, pages):
    removed = kept(client).tap("Correct hand 2").press("Remove this hand").address
    kept(client).submit(ANOTHER)
    assert figures(Scorer(client, removed).press("Undo"), "total") == [193, 181]


def test_one_of_two_equal_hands_can_be_removed_and_put_back(client):
    visitor = start(client).submit(ANOTHER).submit(ANOTHER).tap("Correct hand 2").press("Remove this hand")
    assert (visitor.hands, visitor.press("Undo").hands) == (1, 2)


def test_change_on_a_friends_link_saves_nothing_until_asked(client, pages):
    own = last_saved(client)
    visitor = Scorer(client, FRIEND).change_rules("standard~bag_points.0")
    assert (figures(visitor, "total"), last_saved(client)) == ([60, 60], own)
    assert "keeps only one game" in visitor.words
    visitor.press("Keep it this way")
    assert "Zed" in kept(client).words


def test_a_friends_copy_that_went_another_way_becomes_a_separate_game(client, app, pages):
    own = last_saved(client)
    theirs = Scorer(app.test_client(), pages[1]).submit(ANOTHER).address
    visitor = Scorer(client, theirs).submit(HANDS[0])
    assert last_saved(client) == own
    assert visitor.press("Keep that page as a separate game").hands == 2
    assert last_saved(client).split("&")[1] != own.split("&")[1]


def test_a_friends_copy_that_is_further_on_is_carried_on(client, app, pages):
    theirs = Scorer(app.test_client(), pages[3]).submit(ANOTHER).address
    assert Scorer(client, theirs).submit(HANDS[0]).hands == 5


def test_a_game_that_is_handed_back_further_on_can_be_kept_as_it_stands(client, app, pages):
    theirs = Scorer(app.test_client(), pages[3]).submit(ANOTHER).address
    visitor = Scorer(client, theirs)
    assert kept(client).hands == 3
    visitor.press("Keep it")
    assert theirs.endswith(last_saved(client))
    assert Scorer(client, pages[1]).find("further-on") is None


def test_an_old_page_does_not_wipe_the_saved_bids(client, pages):
    kept(client).submit(hand("1 5 1 5"))
    assert Scorer(client, pages[3]).tap("Correct hand 1").submit({"bid-north": "5"}).boxes == hand("1 5 1 5")


def test_a_new_game_follows_the_house_rules_and_offers_the_last_ones(client, pages):
    client.set_cookie("house-rules-1", "joker-joker-deuce")
    visitor = kept(client).tap("New game")
    assert "keeps only one game" in visitor.words
    assert "rules=standard" in Scorer(client, visitor.address).tap("Use the last game's rules").address
    assert "rules=joker-joker-deuce" in visitor.submit().tap("Settle a dispute").address
