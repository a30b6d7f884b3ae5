import pytest

from tests.features.referee.support import CASES, Visitor, code_of
from tutor.engine.cards import label
from tutor.engine.options import parse_rules_code
from tutor.engine.rules import NAMED_RULES
from tutor.features.referee.disputes import DISPUTES
from tutor.features.referee.outcomes import Ruling
from tutor.web.form import Form


@pytest.mark.parametrize("case", CASES["winners"], ids=lambda case: case["why"])
def test_every_worked_book_typed_and_tapped(client, case):
    start = f"/why/winner/?rules={code_of(case)}"
    for visitor in (
        Visitor(client, start).submit({"book": case["book"]}),
        Visitor(client, start).tap(*case["book"].split()),
    ):
        assert visitor.verdict == f"The {label(case['winner'])} wins"
        assert visitor.reason.startswith(f"Player {case['book'].split().index(case['winner']) + 1} wins")


def test_the_deuce_is_said_to_win_at_other_tables(client):
    others = Visitor(client, "/why/winner/?book=AS+2S+5S+9S").find("other-tables")
    assert [link.text for link in others.all("a")] == ["The 2♠ wins if you play with joker-joker-deuce."]


@pytest.mark.parametrize(
    ("code", "taps", "verdict", "said"),
    [
        ("standard", ["Nil"], "Allowed", "Not allowed if you play with no nil."),
        ("standard", ["2"], "Allowed", "The ruling may change if you play with a board of 4."),
        ("standard", ["Blind nil"], "Not allowed: no blind nil here", "These rules have no blind nil."),
        ("kitchen-table", ["Nil"], "Not allowed: no nil here", "These rules have no nil bid."),
        ("kitchen-table", ["1", "2"], "Not allowed: too low a bid", "Allowed if you play with no board."),
        ("kitchen-table", ["2", "2"], "Allowed", "your team needs 4"),
        ("kitchen-table", ["1", "Not yet"], "Allowed", "Your partner must now bid at least 3"),
        ("classic", ["Blind nil", "Yes"], "Not allowed: too late to go blind", "before looking"),
        ("classic", ["Blind nil", "No"], "Allowed", "+200 or −200"),
        ("solo~min_team_bid.4", ["1"], "Allowed", "at least 1 book"),
    ],
)
def test_bids(client, code, taps, verdict, said):
    visitor = Visitor(client, f"/why/bid/?rules={code}").tap(*taps)
    assert visitor.verdict == verdict
    assert said in visitor.words


def test_a_blind_nil_may_depend_on_the_score(client):
    link = "/why/bid/?rules=classic~blind_nil_behind.100&bid=blind+nil&looked=no"
    assert Visitor(client, link).question == "How many points behind was that side?"
    assert Visitor(client, f"{link}&behind=100").verdict == "Allowed"
    assert "only 99 behind" in Visitor(client, f"{link}&behind=99").reason
    assert "not behind" in Visitor(client, f"{link}&behind=−40").reason


@pytest.mark.parametrize(
    ("code", "taps", "verdict"),
    [
        ("whiz", ["3", "3"], "Allowed"),
        ("whiz", ["4", "3"], "Not allowed"),
        ("whiz", ["Nil"], "Allowed"),
        ("mirror", ["Nil", "2"], "Not allowed"),
        ("mirror", ["Nil", "0"], "Allowed"),
        ("suicide", ["5", "4"], "Not allowed"),
        ("suicide", ["5", "Nil"], "Allowed"),
        ("suicide", ["Nil", "Nil"], "Not allowed"),
        ("suicide", ["3", "Not yet"], "Not allowed"),
        ("three-player", ["17"], "Allowed"),
        ("standard~blind_bid.6", ["Blind 6", "No", "Not yet"], "Allowed"),
        ("standard~blind_bid.6", ["Blind 6", "No", "3"], "Not allowed"),
        ("standard~blind_bid.6", ["Blind 7", "Yes"], "Not allowed"),
    ],
)
def test_a_bid_is_judged_only_once_what_it_rests_on_is_asked(client, code, taps, verdict):
    visitor = Visitor(client, f"/why/bid/?rules={code}")
    for words in taps:
        assert visitor.question
        visitor.tap(words)
    assert visitor.verdict.partition(":")[0] == verdict


@pytest.mark.parametrize("code", [*NAMED_RULES, "jokers~jokers.joker-joker-deuce-deuce~first_lead.lowest-club"])
def test_every_example_is_one_tap_from_a_ruling(code):
    rules = parse_rules_code(code)
    for dispute in DISPUTES:
        for example in dispute.examples(rules):
            assert isinstance(dispute.settle(rules, Form(example.to)), Ruling), example.label


@pytest.mark.parametrize(
    ("link", "verdict"),
    [
        ("?play=4S&table=9H+10H&lacks=hearts&rules=standard", "Allowed"),
        (
            "?play=AS&hand=AS+3H&whole=yes&broken=no&first=no&rules=classic~target.250",
            "Not allowed: spades aren't broken",
        ),
        ("winner/?book=AS+2S+5S+9S&rules=joker-joker-deuce", "The 2♠ wins"),
        ("bid/?bid=blind-nil&partner=none&looked=no&behind=120&rules=classic~blind_nil_behind.100", "Allowed"),
    ],
)
def test_links_already_shared_still_open(client, link, verdict):
    assert Visitor(client, f"/why/{link}").verdict == verdict


@pytest.mark.parametrize(
    ("link", "answer", "question"),
    [
        ("bid/?rules=classic&bid=blind-nil&looked=yes", "Cards seen", "Had the bidder seen the cards?"),
        ("bid/?rules=classic~blind_nil_behind.100&bid=blind-nil&looked=no&behind=40", "40 behind", "How many points"),
        ("bid/?rules=kitchen-table&bid=1&partner=none", "Partner: not yet", "What had the partner bid?"),
        ("?rules=standard~first_lead.lowest-club&play=9H&first=yes", "First book", "Was this the first book?"),
        ("?play=4S&table=9H&hand=6H", "In hand", "Any hearts left"),
    ],
)
def test_an_answer_that_decides_the_ruling_is_shown_and_can_be_changed(client, link, answer, question):
    assert Visitor(client, f"/why/{link}").tap(f"Change: {answer}").question.startswith(question)
