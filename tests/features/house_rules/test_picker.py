from dataclasses import replace
from urllib.parse import urlencode, urljoin

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.features.referee.support import Visitor
from tests.support import app_for
from tutor.coach.option_words import OPTION_WORDS
from tutor.engine.options import OPTIONS, parse_rules_code, with_options
from tutor.engine.rules import NAMED_RULES, STANDARD, Rules


def remembered(client):
    cookie = client.get_cookie("house-rules-1")
    return cookie and parse_rules_code(cookie.value)


def test_every_answer_is_remembered(client):
    visitor = Visitor(client, "/house-rules/")
    untouched = visitor.values()
    for option, words in OPTION_WORDS.items():
        for value in words.answers:
            client.post("/house-rules/", data=untouched | {option: value})
            assert remembered(client) == with_options(STANDARD, {option: value})


@pytest.mark.parametrize("number", range(len(NAMED_RULES)), ids=NAMED_RULES)
def test_a_named_set_is_two_taps(client, number):
    visitor = Visitor(client, "/house-rules/")
    visitor.go(visitor.find(f"set-{number + 1}").attributes["href"]).submit()
    assert remembered(client) == list(NAMED_RULES.values())[number]
    assert "Saved:" in visitor.words


def test_the_cookie_holds_a_rules_code_and_fills_the_form_again(client):
    Visitor(client, "/house-rules/").tap("Classic").submit({"target": "250", "mercy": "other", "mercy-other": "–150"})
    assert client.get_cookie("house-rules-1").value == "classic~target.250~mercy.-150"
    assert {"target": "250", "mercy-other": "-150"}.items() <= Visitor(client, "/house-rules/").values().items()
    for page in ("/why/", "/score/"):
        assert "Rules: Classic, with games to 250 and a mercy rule at −150" in Visitor(client, page).words


def test_the_sites_own_sets_are_offered(site):
    ours = Rules(target=350, boston_bonus=75)
    client = app_for(replace(site, named_rules={**NAMED_RULES, "aunt-may": ours})).test_client()
    visitor = Visitor(client, "/house-rules/?next=why/").tap("Aunt may").submit()
    assert remembered(client) == ours
    assert "Rules: Aunt may" in visitor.words


def test_it_returns_to_the_same_dispute_under_the_new_rules(client):
    visitor = Visitor(client, "/why/winner/?book=AS+2S+5S+9S&rules=standard")
    assert visitor.tap("Change the rules", "Joker-joker-deuce").submit().verdict == "The 2♠ wins"


@pytest.mark.parametrize(
    ("wanted", "location"),
    [
        ("rules/", "../rules/"),
        ("/drills/", "../drills/"),
        ("lessons/bags/one.html#top", "../lessons/bags/one.html#top"),
        ("why/?play=4S&rules=solo", "../why/?play=4S&rules=standard"),
        ("why/?play=\r\nX:1", "../why/?play=%0D%0AX%3A1"),
        *(
            (elsewhere, "../house-rules/?saved=yes")
            for elsewhere in (
                "//example.invalid",
                "https://example.invalid/",
                "../up/",
                "why/../../",
                "\\x",
                "a:b",
                "%2e%2e/",
            )
        ),
    ],
)
def test_next_stays_on_the_site(client, wanted, location):
    assert client.post("/house-rules/", data={"next": wanted}).location == location


@pytest.mark.parametrize(
    ("typed", "field", "cause"),
    [
        ({"target": "other", "target-other": "lots"}, "target", '"lots" is not a number'),
        ({"target": "other", "target-other": ""}, "target", "Type a number"),
        ({"mercy": "other", "mercy-other": "200"}, "mercy", "200 is not possible for this rule. Did you mean −200?"),
        ({"mercy": "other", "mercy-other": "0"}, "mercy", "from −10000 to −1."),
        ({"players": "two-player", "first_lead": "lowest-club"}, "first_lead", "may be out of play"),
    ],
)
def test_a_mistake_is_named_at_its_question_and_nothing_is_lost(client, typed, field, cause):
    typed = typed | {"jokers": "big-little"}
    visitor = Visitor(client, "/house-rules/?next=score/").submit(typed)
    assert cause in visitor.errors[field]
    assert (typed | {"next": "score/"}).items() <= visitor.values().items()
    assert remembered(client) is None


def test_an_unknown_name_is_named(client):
    assert 'Did you mean "jokers"?' in Visitor(client, "/house-rules/?rules=jokerz").errors["rules"]


def test_another_site_cannot_change_the_rules(client):
    response = client.post("/house-rules/", data={"target": "250"}, headers={"Sec-Fetch-Site": "cross-site"})
    assert (response.status_code, remembered(client)) == (400, None)


_FIELDS = st.sampled_from(["rules", "next", *OPTIONS, *(f"{name}-other" for name in OPTIONS)])


@given(
    st.dictionaries(_FIELDS, st.sampled_from(["other", "off", "3", "solo"]) | st.text(max_size=12), max_size=3),
    st.text(),
)
def test_no_form_breaks_the_picker_or_leaves_the_site(app, fields, wanted):
    response = app.test_client().post("/house-rules/?" + urlencode({"next": wanted}), data=fields)
    assert response.status_code in (303, 400)
    assert urljoin("http://127.0.0.1/base/house-rules/", response.location).startswith("http://127.0.0.1/base/")


@pytest.mark.parametrize(("origin", "secure"), [("https://example.org", True), ("http://localhost", False)])
def test_the_cookie_is_kept_to_https_where_the_site_is_on_it(client, origin, secure):
    client.post("/house-rules/", data={"target": "250"}, headers={"Origin": origin})
    assert client.get_cookie("house-rules-1").secure is secure
