import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.features.referee.support import Visitor
from tutor.engine.rules import NAMED_RULES
from tutor.features.referee.disputes import DISPUTES
from tutor.features.referee.page import folder_of


@pytest.mark.parametrize(
    ("kind", "typed", "field", "cause"),
    [
        ("", {"play": "KX", "hand": "KH"}, "play", '"KX" is not a card'),
        ("", {"play": "KH 2H"}, "play", "is 2 cards"),
        ("", {"play": "KH", "table": "KH"}, "play", "K♥ appears twice"),
        ("", {"play": "KH", "hand": "4C 4C"}, "hand", "4♣ appears twice"),
        ("", {"play": "KH", "hand": "4C", "table": "4C"}, "hand", "4♣ appears twice"),
        ("", {"play": "KH", "hand": "BJ"}, "hand", "no jokers"),
        ("", {"play": "KH", "hand": "AKQJT98765432..."}, "hand", "this one has 14"),
        ("", {"play": "KH", "table": "2H 3H 4H 5H"}, "table", "only 4 cards"),
        ("winner/", {"book": "2H 3H 4H 5H 6H"}, "book", "only 4 cards"),
        ("winner/?rules=jokers", {"book": "2H 3H 4H 5H"}, "book", "2♥ is not in this deck"),
        ("bid/", {"bid": "14"}, "bid", "There are 13 books"),
        ("bid/?rules=kitchen-table", {"bid": "4", "partner": "nil"}, "partner", "no nil"),
        ("renege/", {"books": "2H 3H 4H 5H 6H"}, "books", "Book 1 has 5 cards"),
        ("renege/", {"books": "2H 3H 4H 5H\n2C 3C 4C\n2D"}, "books", "Book 2 has 3 cards"),
        ("renege/", {"books": "2H 3H 4H 5H\n2H"}, "books", "2♥ appears twice"),
        ("renege/", {"books": "2H", "names": "Ann, ann"}, "names", "Two players are called"),
        ("renege/", {"books": "2H", "names": "A B C D E"}, "names", "only 4 players"),
    ],
)
def test_the_impossible_is_named_at_its_field_and_kept(client, kind, typed, field, cause):
    visitor = Visitor(client, f"/why/{kind}").submit(typed)
    assert list(visitor.errors) == [field]
    assert cause in visitor.errors[field]
    assert typed.items() <= visitor.values().items()
    assert (visitor.response.status_code, visitor.find("coach")) == (400, None)


def test_an_unknown_rule_name_keeps_the_cards(client):
    visitor = Visitor(client, "/why/?rules=clasic&play=4S&table=9H&hand=KH")
    assert 'Did you mean "classic"?' in visitor.errors["rules"]
    assert visitor.submit().verdict == "Not allowed: follow suit"


def test_htmx_is_given_the_mistake_to_show(client):
    response = client.get("/why/?play=KX", headers={"HX-Request": "true"})
    assert response.status_code == 200
    assert "is not a card" in response.text
    assert "<html" not in response.text


def test_names_stay_text(client):
    visitor = Visitor(client, "/why/renege/").submit(
        {"books": "AH 5H 3S 9H 6H KH 4H 7H", "names": 'A, B, <i>"{{7}}, D'}
    )
    assert '<i>"{{7}} played the 6♥' in visitor.words
    visitor.tap("Yes")
    assert visitor.verdict == '<i>"{{7}} reneged in book 1'
    assert not list(visitor.page.all("i"))


_CARDS = st.lists(
    st.sampled_from(["2H", "2D", "2C", "2S", "AS", "BJ", "LJ", "KH", "9H", "4C", "9D", "/"]), max_size=5, unique=True
)
_WORDS = st.sampled_from(
    [
        "yes",
        "no",
        "table",
        "hand",
        "books",
        "more",
        "hearts",
        "nil",
        "blind nil",
        "2",
        "none",
        "−5",
        ",",
        "who",
        "spades",
        "clubs",
        "held",
        "game",
        "misdeal",
        "blind 6",
    ]
)
_CODES = st.sampled_from(
    [
        *NAMED_RULES,
        "jokers~first_lead.lowest-club",
        "classic~blind_nil_behind.50~min_team_bid.13",
        "~",
        "standard~first_book.lowest-clubs~blind_bid.6",
    ]
)


@pytest.mark.parametrize("dispute", DISPUTES, ids=lambda dispute: dispute.name)
@settings(max_examples=70)
@given(data=st.data())
def test_no_link_breaks_the_referee(app, dispute, data):
    values = _CARDS.map(" ".join) | _WORDS | st.text(max_size=8)
    facts = data.draw(st.fixed_dictionaries({"rules": _CODES}, optional=dict.fromkeys(dispute.facts, values)))
    response = app.test_client().get(f"/{folder_of(dispute)}", query_string=facts)
    assert response.status_code == (400 if "field-error" in response.text else 200)
