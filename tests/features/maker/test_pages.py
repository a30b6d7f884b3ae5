"""Setting a position, playing it, and arranging the steps."""

import base64

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.features.maker.support import HANDS, MAKER, Author
from tests.sites import EVERY_TASK, steps
from tests.support import text_of
from tutor.features.maker.workbench import STAGES


def test_a_picked_card_is_placed_then_taken_back_and_a_typed_one_moves(author):
    author.fill({"seat": "north"})
    author.tap("give:KH")
    author.send("give:KH")
    assert author.step["deal"] == {"north": "KH"}
    author.fill({"seat": "east", "typed": "king of hearts"})
    assert author.step["deal"] == {"east": "KH"}
    author.tap("take:KH")
    assert author.step["deal"] == "none"


def test_dealing_the_rest_keeps_what_was_placed(author):
    author.fill({"seat": "west", "typed": "AH KH", "size": "13"})
    author.tap("rest")
    deal = {seat: cards.split() for seat, cards in author.step["deal"].items()}
    assert {"AH", "KH"} <= set(deal["west"])
    assert len(set().union(*deal.values())) == 52
    assert "at most 13" in author.fill({"typed": deal["east"][0]})


def test_a_slip_is_named_and_loses_nothing(author):
    assert '"ZZ" is not a card' in author.fill({"typed": "AH ZZ", "leader": "east"})
    assert (author.form.fields["typed"], author.step["leader"]) == ("AH ZZ", "east")
    assert "uneven: North has 0" in author.send("stage:play", typed="AH")
    assert (author.form.fields["stage"], author.step["deal"]) == ("deal", {"south": "AH"})


def test_new_rules_say_what_they_drop(author):
    author.fill({"typed": "2H AS", "bids:north": "nil", "scores:north-south": "40"})
    assert "no place for the 2♥" in author.fill({"rules": "jokers"})
    assert (author.lesson["rules"], author.step["deal"]) == ("jokers", {"south": "AS"})
    assert "seats or teams that these rules lack" in author.fill({"rules": "three-player"})
    assert author.step.keys() == {"id", "deal"}


def test_scores_bags_and_names_are_set_and_shown(playing):
    playing.tap("stage:deal")
    playing.fill({"scores:east-west": "-40", "bags:north-south": "8", "names:west": "Rosa"})
    assert (playing.step["scores"], playing.step["bags"]) == ({"east-west": "-40"}, {"north-south": "8"})
    assert "Rosa to play" in playing.tap("stage:play")
    playing.tap("stage:deal")
    playing.fill({"scores:east-west": "", "bags:north-south": "lots"})
    assert "scores" not in playing.step
    assert "lots" in text_of(playing.page.text.partition('id="flaws-bags"')[2].partition("</ul>")[0])


def test_keys_are_found_however_they_are_spelled(client):
    deal = "{N: 9H, e: [JH], South: king of hearts, w: 7H}"
    author = Author(client, steps(f"- {{id: a, Deal: {deal}, scores: {{NS: 10}}, bids: {{n: Nil}}}}"))
    assert [author.form.fields[f"set:{name}"] for name in ("scores:north-south", "bids:north")] == ["10", "nil"]
    author.fill({"scores:north-south": "20", "seat": "west", "typed": "2C"})
    assert author.step["scores"] == {"NS": "20"}
    assert author.step["Deal"] == {"N": "9H", "e": ["JH"], "South": "king of hearts", "w": "7H 2C"}


def test_an_illegal_card_is_explained_and_not_played(playing):
    assert "It is West's turn" in playing.tap("play:5H")
    assert "West led a heart" in playing.tap("play:AH", "play:5H", "play:3H", "play:2S")
    assert (playing.step["played"], playing.step["task"]) == ("AH 5H 3H", "watch")


def test_changing_the_first_lead_says_what_it_takes_back_and_is_undone_in_one_tap(playing):
    playing.tap("book", "stage:deal")
    before = playing.text
    assert "That took back 4 played cards" in playing.fill({"leader": "north"})
    assert "played" not in playing.step
    playing.tap("undo")
    assert playing.text == before


def test_played_cards_wait_while_the_hands_are_uneven(playing):
    playing.tap("play:AH", "stage:deal", "take:7H", "give:9H")
    assert playing.step["played"] == "AH"


def test_a_remark_that_was_taken_back_is_not_shared(playing):
    playing.tap("play:AH")
    playing.fill({"notes:AH": "A private thought"})
    playing.tap("back", "play:6C")
    assert "private" not in playing.text


def test_a_sample_book_pauses_downloads_presents_and_prints(playing, tmp_path):
    playing.tap("play:AH", "book")
    playing.fill({"title": "<b>Mine</b>", "notes:7H": "No cut: it's too soon", "notes:AH": "High"})
    playing.tap("play:6C", "split", "stage:share")
    asked = [(step["task"], step["played"]) for step in playing.lesson["steps"]]
    assert asked == [("watch", "AH 5H 3H"), ("winner", "7H"), ("watch", "6C")]
    assert "<b>Mine" not in playing.page.text
    assert playing.post("download", {}).headers["Content-Disposition"] == 'attachment; filename="b-mine-b.yaml"'
    shown = playing.follow("present")
    assert "<b>Mine</b>" in text_of(shown) and "<b>You</b>" not in shown.text
    key = playing.client.get(playing.follow("print").request.path + "key.html")
    assert "West, with the A♥" in text_of(key) and "it's too soon" in text_of(key)
    playing.fill({"title": "Mine"})
    playing.assert_passes_check(tmp_path)


def test_steps_are_added_copied_moved_and_removed_with_ids_of_their_own(playing):
    playing.fill({"say": "One"})
    assert "goes on from step 1" in playing.tap("add")
    playing.tap("stage:ask")
    playing.fill({"say": "Two"})
    playing.tap("copy")
    playing.fill({"say": "Three"})
    playing.tap("move:earlier")
    assert [step["say"] for step in playing.lesson["steps"]] == ["One", "Three", "Two"]
    assert len({step["id"] for step in playing.lesson["steps"]}) == 3
    assert "Step 2 is removed" in playing.tap("remove")
    playing.tap("remove", "remove")
    assert [list(step) for step in playing.lesson["steps"]] == [["id"]]


def test_rewording_a_step_with_no_id_keeps_its_name(client):
    author = Author(client, steps("- say: Hello there"), stage="ask")
    name = author.post("preview", {}).location.rpartition("/")[2]
    author.fill({"say": "Goodbye"})
    assert name.startswith("hello-there-") and f"{author.step['id']}.html" == name


def test_hands_that_were_dealt_for_the_author_stay_once_a_card_is_played(author):
    assert "dealt for you" in author.fill({"typed": "A94.K62.J85.QT73"})
    author.tap("stage:play")
    in_sight = {action[5:] for action in author.form.buttons if action.startswith("play:")}
    west = author.page.text.partition('aria-label="West: cards"')[2].partition("</div>")[0]
    author.tap("play:KH")
    assert len(in_sight) == 52 and all(f'"{card}"' in west for card in author.step["deal"]["west"].split())


def test_cards_that_the_rules_have_swapped_are_not_changed_by_a_tap(client):
    text = "adapts: yes\nrules: jokers\n" + steps("- {id: a, deal: {north: 2H, east: 3H, south: 4H, west: 9H}}")
    author = Author(client, text, stage="play")
    assert "a tap would change the wrong one" in author.tap("book") and author.text == text
    author.tap("stage:deal")
    author.fill({"rules": "standard"})
    author.tap("stage:play", "book")
    assert author.step["played"] == "4H 9H 2H 3H"


def test_every_task_is_shown_and_kept(client):
    author = Author(client, EVERY_TASK)
    for number in range(1, len(author.lesson["steps"]) + 1):
        assert "Mend this" not in author.tap(f"step:{number}", "stage:deal", "stage:play", "stage:ask")
    assert author.text == EVERY_TASK


def test_a_file_opens_as_it_was_saved_and_a_broken_one_opens_as_text(author):
    def upload(data):
        return author.send("upload", upload=base64.b64encode(data).decode())

    upload(steps("- say: Café  # mine\n  colour: red").encode("utf-16"))
    author.fill({"say": "Tea"})
    assert "# mine" in author.text and author.step["colour"] == "red"
    assert "also has colour" in author.words
    assert "on line 3" in upload(b"title: A\nsteps:\n  - say: a: b\n")
    author.fill({"text": "title: A\r\nsteps:\r\n  - say: b"})
    author.tap("step:1")
    assert author.form.fields["set:say"] == "b"


BOARD = '[Board "{}"]\n[Dealer "N"]\n[Deal "N:KQ2.943.AK2.AK98 JT8.JT5.QT97.J65 A94.K62.J85.QT73 7653.AQ87.643.42"]\n'


def test_a_pasted_hand_becomes_steps_and_a_refused_one_stays_in_its_box(playing, tmp_path):
    playing.tap("book", "stage:deal")
    playing.send("paste", pasted="N:KQ2.943 what?")
    assert (playing.form.fields["pasted"], len(playing.lesson["steps"])) == ("N:KQ2.943 what?", 1)
    assert "That holds 2 hands" in playing.send("paste", pasted=f"{BOARD.format(1)}\n{BOARD.format(2)}")
    assert "It is brought in" in playing.tap("paste")
    assert (playing.form.fields["step"], playing.form.fields["pasted"]) == ("2", "")
    playing.assert_passes_check(tmp_path)
    playing.tap("take:KS")
    assert playing.step["deal"]["north"].startswith("QS 2S")


ACTIONS = ["add", "copy", "remove", "move:earlier", "rest", "clear", "go-on", "book", "back", "split", "to-learner"]
ACTIONS += ["give:BJ", "take:AH", "play:AH", "accept:7H", "accept:2", "any:yes", "aim:no-bags", "goal:1,x", "goals"]
ACTIONS += ["preview", "download", "paste", "upload", "undo", "save", "step:9:x", "accept-all:nil 7H", "insist"]
ACTIONS += [f"task:{task}" for task in ("watch", "play", "winner", "bid", "choice", "score", "goal", "spot", "draw")]
FIELDS = [
    "say",
    "hint",
    "options",
    "notes:AH",
    "notes:",
    "bids:north",
    "books:x",
    "scores:north-south",
    "rules",
    "goal",
]
FIELDS += ["leader", "you", "show", "id", "answer", "gone", "stock", "recap", "title", "text", "names:east", "size"]
VALUES = [
    "",
    "west",
    "2",
    "nil",
    "AH",
    "rest",
    "two-player",
    "jokers",
    "a\nb",
    "steps: [{deal: [a], notes: b}]",
    "[",
    "{a}",
]
values = st.sampled_from(VALUES) | st.text(max_size=8)
forms = st.dictionaries(
    st.sampled_from([*(f"set:{name}" for name in FIELDS), "typed", "pasted", "step"]), values, max_size=3
)


@settings(max_examples=40)
@given(st.lists(st.tuples(st.sampled_from(ACTIONS), st.sampled_from(STAGES), forms), min_size=3, max_size=6))
def test_no_form_breaks_the_editor(app, changes):
    author = Author(app.test_client(), steps(f"- {{id: a, deal: {HANDS}, leader: west, played: AH}}"))
    for action, stage, form in changes:
        page = author.post(action, {**form, "stage": stage})
        assert page.status_code in (200, 303, 400, 403)
        if page.status_code == 200 and page.mimetype == "text/html":
            author.show(page)


@pytest.mark.parametrize("query", ["deal=2-AAAA", "deal=3-AAAA", "deal=x", "rules=nonsense"])
def test_a_bad_link_is_refused(client, query):
    assert client.get(f"{MAKER}?{query}").status_code == 400


def test_a_card_out_of_turn_is_refused_by_the_players_name(playing):
    playing.send(**{"set:names:west": "Rosa"})
    assert "It is Rosa's turn, and Rosa does not hold" in playing.tap("play:5H")
