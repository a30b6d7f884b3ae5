from dataclasses import replace
from urllib.parse import urlencode, urljoin

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.features.referee.support import Visitor
from tests.support import app_for, text_of
from tutor.coach.option_words import OPTION_WORDS
from tutor.coach.rule_words import options_that_matter, set_title
from tutor.engine.clashes import Clash
from tutor.engine.options import OPTIONS, differences, parse_rules_code, with_options
from tutor.engine.rules import NAMED_RULES, Rules


def remembered(client):
    cookie = client.get_cookie("house-rules-1")
    return cookie and parse_rules_code(cookie.value)


def redrawn(visitor, typed=()):
    """The page after "Update the questions", which is what a script does after every answer."""
    return visitor.submit({**dict(typed), "redraw": "yes"})


def on_show(visitor):
    return {each.attributes["id"] for each in visitor.page.all("fieldset") if "hidden" not in each.attributes}


def test_every_answer_is_remembered_or_refused_with_the_reason(client):
    switched_on = "jokers~blind_nil.200~ten_for_200.yes~min_team_bid.4~first_hand.bids-itself"
    base, untouched = parse_rules_code(switched_on), Visitor(client, f"/house-rules/?rules={switched_on}").values()
    for option, words in OPTION_WORDS.items():
        for value in words.answers:
            response = client.post("/house-rules/", data=untouched | {option: value})
            try:
                wanted = with_options(base, {option: value})
            except Clash as clash:
                assert clash.cause in text_of(response)
            else:
                assert not differences(remembered(client), wanted).keys() & set(options_that_matter(wanted)), option


@pytest.mark.parametrize("name", NAMED_RULES)
def test_a_named_set_is_two_taps_and_ends_in_its_sheet(client, name):
    visitor = Visitor(client, "/house-rules/").tap(set_title(name)).submit()
    assert remembered(client) == NAMED_RULES[name]
    assert f"Saved: {set_title(name)}" in visitor.words
    assert visitor.find("qr-code")


def test_few_questions_are_on_show_and_every_option_has_one(client):
    visitor = Visitor(client, "/house-rules/")
    folded = {each.attributes["id"] for fold in visitor.page.all("details") for each in fold.all("fieldset")}
    assert OPTIONS.keys() - folded == {"jokers", "nil", "min_team_bid", "target"}
    assert not list(visitor.page.all("details", open=True))


def test_answers_outlast_a_change_of_set_and_the_rest_follow_the_set(client):
    visitor = redrawn(Visitor(client, "/house-rules/").tap("Kitchen table"), {"target": "250", "min_team_bid": "4"})
    assert {"target": "250", "jokers": "joker-joker-deuce", "nil": "off"}.items() <= visitor.values().items()
    assert "These answers are kept: games to 250." in visitor.words
    redrawn(visitor.tap("Classic")).submit()
    assert remembered(client) == parse_rules_code("classic~target.250~min_team_bid.4")


def test_saved_answers_are_kept_too_until_the_set_is_taken_as_it_is(client):
    client.set_cookie("house-rules-1", "classic~target.250")
    visitor = redrawn(Visitor(client, "/house-rules/").tap("Jokers"))
    assert visitor.find("chosen").text == "Jokers, with games to 250"
    visitor.submit({"reset": "yes"}).submit()
    assert remembered(client) == NAMED_RULES["jokers"]


def test_a_set_answers_the_question_that_it_is_named_after(client):
    Visitor(client, "/house-rules/").tap("Joker-joker-deuce").submit({"jokers": "big-little"})
    assert remembered(client) == NAMED_RULES["joker-joker-deuce"]


def test_a_question_with_no_meaning_is_put_away_and_its_answer_is_not_saved(client):
    visitor = Visitor(client, "/house-rules/")
    assert {"min_team_bid", "ten_made", "removed"} & on_show(visitor) == {"min_team_bid"}
    redrawn(visitor.tap("Solo"), {"min_team_bid": "4", "ten_for_200": "yes"})
    assert {"min_team_bid", "ten_made", "removed"} & on_show(visitor) == {"ten_made"}
    visitor.submit()
    assert remembered(client) == parse_rules_code("solo~ten_for_200.yes")


def test_a_question_that_the_game_settles_is_put_away(client):
    questions = {"blind_nil", "blind_bid", "min_team_bid"}
    assert questions <= on_show(Visitor(client, "/house-rules/"))
    assert not questions & on_show(Visitor(client, "/house-rules/?rules=whiz"))


def test_a_senseless_combination_is_unfolded_with_its_reason(client):
    visitor = Visitor(client, "/house-rules/").tap("Whiz").submit({"blind_nil": "200"})
    assert "Whiz has no blind bids" in visitor.errors["blind_nil"]
    assert "blind_nil" in on_show(visitor)
    assert [fold for fold in visitor.page.all("details", open=True) if list(fold.all(id="blind_nil"))]
    visitor.submit({"blind_nil": "off"})
    assert remembered(client) == NAMED_RULES["whiz"]


@pytest.mark.parametrize(
    "link",
    [
        "/score/?pad=1&rules=classic&north=Ann&hands=4.3.3.3-4.3.3.3",
        "/score/?pad=1&rules=kitchen-table&north=Ann&hands=4.3.3.3-4.3.3.3",
        "/why/winner/?book=AS+2S+5S+9S&rules=classic",
        "/why/winner/?book=AS+2S+5S+9S&rules=kitchen-table",
        "/rules/sheet/?rules=classic",
        "/rules/jokers/",
        "/drills/?rules=classic",
    ],
)
def test_changing_a_friends_link_leaves_the_visitors_own_rules(client, link):
    client.set_cookie("house-rules-1", "kitchen-table")
    visitor = Visitor(client, link).tap("Change the rules").submit({"target": "250"})
    assert "games to 250" in visitor.words
    assert remembered(client) == NAMED_RULES["kitchen-table"]
    Visitor(client, link).tap("Change the rules").submit({"target": "250", "mine": "yes"})
    assert remembered(client).target == 250


@pytest.mark.parametrize("path", ["/why/", "/rules/", "/drills/", "/score/"])
def test_changing_ones_own_rules_saves_them(client, path):
    Visitor(client, path).tap("Change the rules").submit({"target": "250"})
    assert remembered(client) == Rules(target=250)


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
            (elsewhere, "../rules/sheet/?rules=standard&saved=yes")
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


_FIELDS = st.sampled_from(
    ["rules", "next", "start", "drawn", "given", *OPTIONS, *(f"{name}-other" for name in OPTIONS)]
)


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


@pytest.mark.parametrize(
    ("code", "title"),
    [
        ("standard~ten_for_200.yes", "Standard, with ten for 200"),
        ("standard~ten_for_200.yes~ten_made.150", "Standard, with ten for 150"),
        ("kitchen-table~ten_made.120", "Kitchen table, with ten for 120"),
    ],
)
def test_the_prize_for_ten_is_called_by_what_it_pays(client, code, title):
    visitor = Visitor(client, f"/house-rules/?rules={code}")
    assert visitor.find("chosen").text == title
    assert visitor.find("unusual-4").text.lower() == title.partition(", with ")[2]
