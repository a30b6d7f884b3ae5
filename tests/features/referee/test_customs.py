import pytest

from tests.features.referee.support import Visitor
from tutor.engine.options import parse_rules_code
from tutor.features.referee import customs
from tutor.features.referee.outcomes import Question
from tutor.web.form import Form


def _rulings(rules, facts):
    outcome = customs.settle(rules, Form(facts))
    if isinstance(outcome, Question):
        return [ruling for answer in outcome.answers for ruling in _rulings(rules, facts | answer.to)]
    return [outcome]


@pytest.mark.parametrize("code", ["standard", "two-player", "three-player", "kitchen-table~misdeal.either"])
@pytest.mark.parametrize("about", ["turn", "shown", "misdeal", "rebid", "talk"])
def test_where_custom_decides_it_says_so_and_gives_the_remedy(code, about):
    rulings = _rulings(parse_rules_code(code), {"about": about})
    by_custom = [ruling for ruling in rulings if ruling.finding.startswith("By custom")]
    assert by_custom
    assert all("custom decides" in each.explanation.text and each.notes["The usual remedy"] for each in by_custom)
    assert about in ("misdeal", "shown") or by_custom == rulings


@pytest.mark.parametrize(
    ("code", "taps", "verdict"),
    [
        ("standard", ["A hand with no spades"], "No new deal"),
        ("standard~misdeal.no-faces", ["A hand with no spades"], "No new deal"),
        ("standard~misdeal.no-spades", ["A hand with no spades", "No"], "They may have a new deal"),
        ("standard~misdeal.either", ["No aces", "Yes"], "Too late for a new deal"),
        ("jokers~misdeal.either", ["No aces", "Yes"], "No new deal"),
    ],
)
def test_a_poor_hand_goes_by_the_tables_rule(client, code, taps, verdict):
    assert Visitor(client, f"/why/?rules={code}").tap("Other", "A misdeal", *taps).verdict == verdict


@pytest.mark.parametrize(
    ("code", "facts", "verdict"),
    [
        ("standard", "score-1=499&score-2=-199", "Nobody has won yet"),
        ("standard", "score-1=500&score-2=499", "Your team wins the game"),
        ("standard", "score-1=510&score-2=520", "The other team wins the game"),
        ("standard", "score-1=510&score-2=510", "Nobody has won yet"),
        ("standard", "score-1=−200&score-2=10", "The other team wins the game"),
        ("classic", "score-1=−200&score-2=10", "Nobody has won yet"),
        ("three-player", "score-1=10&score-2=505&score-3=20", "Player 2 wins the game"),
        ("standard~sets_lose.3", "score-1=510&score-2=20&sets-1=3&sets-2=2", "The other team wins the game"),
        ("standard~sets_in_a_row_lose.2", "score-1=30&score-2=20&run-1=2&run-2=2", "Your team wins the game"),
        ("standard~renege.game", "score-1=510&score-2=20&reneged=1", "The other team wins the game"),
        ("standard~bid_boston.wins", "score-1=130&score-2=400&boston=1", "Your team wins the game"),
    ],
)
def test_who_has_won(client, code, facts, verdict):
    assert Visitor(client, f"/why/other/?about=game&over=yes&{facts}&rules={code}").verdict == verdict


@pytest.mark.parametrize(
    "code",
    [
        "standard~sets_lose.3",
        "standard~sets_in_a_row_lose.2",
        "standard~renege.game",
        "standard~bid_boston.wins",
        "kitchen-table~first_hand.bids-itself~short_first_hand.loses",
    ],
)
def test_no_winner_is_named_from_the_scores_alone_when_a_side_can_lose_outright(client, code):
    assert Visitor(client, f"/why/other/?about=game&over=yes&score-1=510&score-2=20&rules={code}").question


def test_a_mistyped_score_is_named_and_both_are_kept(client):
    typed = {"score-1": "510", "score-2": "lots"}
    visitor = Visitor(client, "/why/other/").tap("Who has won", "Yes").submit(typed)
    assert '"lots" is not a number' in visitor.errors["score-2"]
    assert typed.items() <= visitor.values().items()
    assert visitor.submit({"score-2": "20"}).verdict == "Your team wins the game"


def test_an_answer_that_does_not_fit_is_named_and_can_be_given_again(client):
    visitor = Visitor(client, "/why/other/?about=talk&what=lead")
    assert '"lead" is not an answer' in visitor.errors["what"]
    assert visitor.tap("Answer again").question == "What was said?"
