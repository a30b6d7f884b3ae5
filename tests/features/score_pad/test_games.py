"""/score/games/, and the file that games are exported to."""

import json

import pytest

from tests.features.score_pad.support import Scorer, hand, last_saved, start

FIRST_LINE = "Spades Tutor games, format 1"
GAME = "pad=2&id=0a1b2c3d&rules=standard&north=Ann&hands=6.5-7.6"
LONGER, OTHER_WAY = f"{GAME}_4.4-7.6", f"{GAME}_5.5-7.6"


def import_file(client, lines, kept=()):
    """What the page is told, and the games that it is told to keep."""
    fields = {"text": "\r\n".join(lines), "score-pad-1": list(kept)}
    reply = client.post("/score/import", data=fields, headers={"HX-Request": "true"})
    page, _, changes = reply.text.partition("<!--changes ")
    return page, {change["id"]: change["value"] for change in json.loads(changes.removesuffix("-->") or "[]")}


def test_without_javascript_the_one_game_is_listed_exported_deleted_and_brought_back(client):
    start(client).submit(hand("4 3 3 3", "4 3 4 2"))
    game, visitor = last_saved(client), Scorer(client, "/score/").tap("All your games")
    assert "Ann and Cy 71 Bo and Di −60 1 hand so far" in visitor.find("games").text
    assert "keeps only the last game" in visitor.words
    assert client.get("/score/export").text == f"{FIRST_LINE}\n{game}\n"
    visitor.press("Delete")
    assert client.get_cookie("score-pad-1", path="/score") is None
    visitor.press("Undo")
    assert last_saved(client) == game


@pytest.mark.parametrize(
    ("kept", "line", "outcome", "to_keep"),
    [
        ([], GAME, "added", {"0a1b2c3d": GAME}),
        ([GAME], GAME, "here", {}),
        ([LONGER], GAME, "here", {}),
        ([GAME], LONGER, "updated", {"0a1b2c3d": LONGER}),
    ],
)
def test_a_file_only_ever_adds(client, kept, line, outcome, to_keep):
    page, changes = import_file(client, [FIRST_LINE, line], kept)
    assert (f'data-outcomes="{outcome}"' in page, changes) == (True, to_keep)


def test_a_copy_that_differs_is_kept_beside_the_other_once(client):
    [(its_id, copy)] = import_file(client, [FIRST_LINE, OTHER_WAY], [LONGER])[1].items()
    assert (its_id != "0a1b2c3d", copy.replace(its_id, "0a1b2c3d")) == (True, OTHER_WAY)
    assert import_file(client, [FIRST_LINE, OTHER_WAY], [LONGER, f"{copy}_4.4-6.7"])[1] == {}
    corrected = copy.replace("6.5-", "7.5-")
    assert import_file(client, [FIRST_LINE, OTHER_WAY], [LONGER, corrected])[1].keys().isdisjoint({"0a1b2c3d", its_id})


def test_an_import_brings_the_cookie_up_to_date_too(client):
    client.set_cookie("score-pad-1", GAME, path="/score")
    import_file(client, [FIRST_LINE, LONGER], [GAME])
    assert last_saved(client) == LONGER


@pytest.mark.parametrize(
    ("lines", "cause", "games"),
    [
        (["Dear Ann", GAME], "not a file of games", 0),
        (["Spades Tutor games, format 2", GAME], "newer", 0),
        ([FIRST_LINE, f"{GAME}_4.4", GAME], "Line 2 was left out.", 1),
    ],
)
def test_a_bad_file_names_the_cause(client, lines, cause, games):
    page, changes = import_file(client, lines)
    assert (cause in page, len(changes)) == (True, games)


def test_the_released_cookie_is_listed_and_handed_to_the_page(client):
    client.set_cookie("score-pad-1", "pad=1&rules=standard&north=Ann", path="/score", httponly=True)
    assert "Set-Cookie" not in client.get("/score/games/").headers  # it would be a second cookie, for that folder
    assert "Ann and South" in client.post("/score/list", headers={"HX-Request": "true"}).text
    assert not client.get_cookie("score-pad-1", path="/score").http_only


def test_a_finished_game_is_as_long_as_the_hands_that_counted(client):
    client.set_cookie("score-pad-1", LONGER.replace("standard", "standard~target.60"), path="/score")
    assert "Finished, after 1 hand " in Scorer(client, "/score/games/").find("games").text
