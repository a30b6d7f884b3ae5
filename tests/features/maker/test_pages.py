import html
import re
from urllib.parse import urljoin

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import run, text_of
from tutor.engine.rules import NAMED_RULES
from tutor.features.maker.codes import deal_from_code

MAKER = "/teach/make/"


class Teacher:
    """Fills the form in as a browser without JavaScript would."""

    def __init__(self, client):
        self.client, self.page = client, client.get(MAKER)

    def field(self, name):
        return html.unescape(re.search(rf'name="{name}" value="([^"]*)"', self.page.text)[1])

    @property
    def deal(self):
        return deal_from_code(self.field("deal"))

    def post(self, form):
        page = self.client.post(MAKER, data=form)
        return self.client.get(urljoin(MAKER, page.location)) if page.location else page

    def send(self, **form):
        form = {"deal": self.field("deal"), "stage": self.field("stage"), "size": "2", **form}
        self.page = self.post(form)
        assert self.page.status_code == 200
        return text_of(self.page)


@pytest.fixture
def teacher(client):
    return Teacher(client)


@pytest.fixture
def playing(teacher):
    for seat, cards in {"north": "5H 8D", "east": "3H QC", "south": "2S 7H", "west": "AH 6C"}.items():
        teacher.send(seat=seat, typed=cards, leader="west")
    teacher.send(go="play")
    return teacher


def test_a_picked_card_is_placed_then_taken_back_and_a_typed_one_moves(teacher):
    teacher.send(seat="north", card="KH")
    assert teacher.deal.holder("KH") == "north"
    teacher.send(seat="east", typed="king of hearts")
    assert (teacher.deal.hands["north"], teacher.deal.hands["east"]) == ((), ("KH",))
    teacher.send(seat="north", card="KH")
    assert teacher.deal.holder("KH") is None


def test_dealing_the_rest_keeps_what_was_placed(teacher):
    teacher.send(seat="west", typed="AH KH", do="rest", size="13")
    assert {"AH", "KH"} <= set(teacher.deal.hands["west"])
    assert len({card for hand in teacher.deal.hands.values() for card in hand}) == 52
    assert "at most 13" in teacher.send(seat="west", typed=teacher.deal.hands["east"][0])


def test_a_slip_is_named_and_loses_nothing(teacher):
    assert '"ZZ" is not a card' in teacher.send(typed="AH ZZ", leader="east")
    assert (teacher.field("typed"), teacher.deal.leader) == ("AH ZZ", "east")
    assert "uneven: North has 0" in teacher.send(typed="AH", go="play")
    assert (teacher.field("stage"), teacher.deal.holder("AH")) == ("deal", "south")


def test_new_rules_say_what_they_drop(teacher):
    said = teacher.send(typed="2H AS", house="kitchen-table", **{"bid-north": "nil"})
    assert "North's bid is not possible" in said
    teacher.send(house="standard", typed="2H AS")
    assert "no place for the 2♥" in teacher.send(house="jokers")
    assert (teacher.deal.rules, teacher.deal.hands["south"]) == (NAMED_RULES["jokers"], ("AS",))


def test_an_illegal_card_is_explained_and_not_played(playing):
    for card in ("AH", "5H", "3H"):
        playing.send(card=card)
    assert "West led a heart" in playing.send(card="2S")
    assert playing.deal.line == ("AH", "5H", "3H")


def test_what_was_taken_back_is_not_shared(playing):
    playing.send(card="AH")
    playing.send(do="back", **{"remark-AH": "A private thought"})
    playing.send(card="6C")
    playing.send(go="share")
    shared = deal_from_code(re.search(r"teach/made/([^/]+)/", playing.page.text)[1])
    assert (shared.played, shared.remarks) == (("6C",), ())


def test_the_download_passes_a_strict_check_and_the_other_links_work(playing, client, tmp_path):
    playing.send(card="AH")
    playing.send(do="book")
    playing.send(go="share", title="<b>Mine</b>", pauses="on", **{"remark-7H": "No cut: it's *too* soon"})
    assert "<b>Mine" not in playing.page.text
    saved = client.get(MAKER + re.search(r'href="(download[^"]+)"', playing.page.text)[1])
    assert saved.headers["Content-Disposition"] == 'attachment; filename="b-mine-b.yaml"'
    (tmp_path / "mine.yaml").write_bytes(saved.data)
    assert run("check", "--strict", tmp_path / "mine.yaml").exit_code == 0
    code = re.search(r"teach/made/([^/]+)/", playing.page.text)[1]
    assert "<b>Mine</b>" in text_of(client.get(f"/teach/made/{code}/"))
    assert "West, with the A♥" in text_of(client.get(f"/teach/paper/made/{code}/key.html"))


NAMES = [
    "stage",
    "go",
    "seat",
    "size",
    "card",
    "typed",
    "do",
    "house",
    "leader",
    "bid-north",
    "bid-west",
    "title",
    "opening",
    "remark-AH",
    "deal",
]
VALUES = [
    "deal",
    "play",
    "share",
    "west",
    "13",
    "0",
    "AH",
    "BJ",
    "rest",
    "clear",
    "back",
    "book",
    "two-player",
    "kitchen-table",
    "nil",
    "blind-nil",
    "1-AAAA",
]


@settings(max_examples=30)
@given(st.lists(st.dictionaries(st.sampled_from(NAMES), st.sampled_from(VALUES) | st.text(max_size=8)), max_size=3))
def test_no_form_or_link_breaks_the_maker(app, forms):
    teacher = Teacher(app.test_client())
    teacher.send(do="rest")
    for form in forms:
        form = {"deal": teacher.field("deal"), **form}
        for path in (MAKER, f"{MAKER}download"):
            assert teacher.client.get(path, query_string=form).status_code in (200, 400)
        page = teacher.post(form)
        assert page.status_code in (200, 400)
        teacher.page = page if page.status_code == 200 else teacher.page
