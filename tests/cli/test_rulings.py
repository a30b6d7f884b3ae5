"""`why`, `score`, `replay` and `advise`."""

import json

import pytest

from tests.hands import CASES, TABLE_CASES, why_of
from tests.support import run

POSITION = """
deal: {north: 9H, east: JH, south: KH, west: 7H}
gone: rest
leader: west
spades_broken: yes
bids: {north: 3, east: nil, south: 4, west: 2}
books: {north: 4, east: 0, south: 3, west: 5}
scores: {north-south: 120, east-west: -40}
bags: {north-south: 9, east-west: 0}
"""
SHORT = "deal: {north: 9H 4C, east: JH QC, south: KH AC, west: 7H 6C}\nleader: west\n"


def answer(*arguments):
    result = run(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def rule_flags(case):
    changes = [f"--set={option}={value}" for option, value in case.get("set", {}).items()]
    return ["--rules", case.get("rules", "standard"), *changes]


@pytest.mark.parametrize("case", CASES["plays"], ids=why_of)
def test_why(case):
    flags = ["--hand", case["hand"], "--table", case.get("table", ""), *["--broken"] * case.get("broken", False)]
    for card in case["hand"].split():
        ruling = answer("why", *flags, "--play", card, *rule_flags(case))
        assert ruling["legal"] == (card in case["legal"]) == (ruling["rule"] is None)
        assert set(ruling["legal_cards"]) == set(case["legal"].split())


@pytest.mark.parametrize(
    ("arguments", "rule"),
    [
        (["--hand", "king of hearts; 4♠", "--table", "9♥️", "--play", "4s"], "follow-suit"),
        (["--hand", "A.K..", "--play", "AS"], "spades-not-broken"),
        (["--hand", "2C KH", "--play", "KH", "--first-book", "--set", "first_lead=lowest-club"], "lowest-club"),
        (["--hand", "2C KH", "--play", "KH", "--set", "first_lead=lowest-club"], None),
        (["--hand", "3C KH", "--play", "KH", "--first-book", "--set", "first_lead=lowest-club"], "lowest-club"),
        (["--hand", "AK4.AT.932.J7652", "--play", "AH", "--set", "first_lead=lowest-club"], "lowest-club"),
        (["--hand", "2C", "--play", "KH"], "not-in-hand"),
        (["--hand", "2C", "--play", "2C", "--rules", "three-player"], "not-in-deck"),
        (["--hand", "2S 9D", "--table", "AC", "--play", "2S", "--set", "first_book=no-spades"], None),
        (
            ["--hand", "AK4.AT7652.9432.", "--table", "AC", "--play", "4S", "--set", "first_book=no-spades"],
            "no-spades-first-book",
        ),
        (["--hand", "3C KC", "--play", "KC", "--first-book", "--set", "first_book=lowest-clubs"], "lowest-club"),
        (["--hand", "2C big joker", "--play", "BJ"], "not-in-deck"),
        (["--hand", "2H", "--play", "2H", "--rules", "jokers"], "not-in-deck"),
    ],
)
def test_why_names_the_rule(arguments, rule):
    assert answer("why", *arguments)["rule"] == rule


@pytest.mark.parametrize("case", CASES["scores"], ids=why_of)
def test_score(case):
    flags = [f"--{key}={','.join(map(str, case[key]))}" for key in ("bids", "books", "scores", "bags") if key in case]
    result = answer("score", *flags, *rule_flags(case))
    assert [side["points"] for side in result["sides"]] == case["points"]
    assert [side["bags"] for side in result["sides"]] == case["bags_after"]
    assert result["winner"] == case.get("winner")


@pytest.mark.parametrize("case", TABLE_CASES["scores"], ids=why_of)
def test_score_at_real_tables(case):
    flags = [f"--{key}={','.join(map(str, case[key]))}" for key in ("bids", "books", "scores") if key in case]
    result = answer("score", *flags, *rule_flags(case), *case.get("args", "").split())
    found = {
        "points": [side["points"] for side in result["sides"]],
        "bags_after": [side["bags"] for side in result["sides"]],
    }
    assert all(found[key] == case[key] for key in found if key in case)
    assert result["winner"] == case.get("winner")


@pytest.mark.parametrize("case", TABLE_CASES["plays"], ids=why_of)
def test_why_on_the_first_book(case):
    for card in case["hand"].split():
        flags = ["--hand", case["hand"], "--table", case["table"], "--first-book", "--play", card]
        ruling = answer("why", *flags, *rule_flags(case))
        assert ruling["legal"] == (card in case["legal"])
        assert set(ruling["legal_cards"]) == set(case["legal"].split())


def test_score_gives_the_sets_to_carry_on():
    result = answer("score", "--bids", "8,5", "--books", "7,6", "--sets", "1,2", "--sets-in-a-row", "0,2")
    assert [(side["sets"], side["sets_in_a_row"]) for side in result["sides"]] == [(2, 1), (2, 0)]


def test_a_hand_that_is_thrown_in_needs_no_books():
    assert answer("score", "--bids", "2,2,nil,3", "--set", "min_table_bid=10")["thrown_in"]


def test_a_blind_contract_beside_the_other_teams_nil():
    result = answer("score", "--bids", "blind 6, nil, -, 5", "--books", "4,0,3,6", "--set", "blind_bid=6")
    assert [side["points"] for side in result["sides"]] == [121, 151]


def test_why_calls_a_forced_cut_forced():
    assert "only spades, so you must cut" in run("why", "--hand", "4S 9S", "--table", "7H", "--play", "4S").output
    assert "so you may cut" in run("why", "--hand", "4S 9D", "--table", "7H", "--play", "4S").output


def test_score_for_people():
    output = run("score", "--bids", "4, 3, 3, 3", "--books", "4 3 4 2", "--scores", "−40,–10").output
    assert "North and South: +71" in output
    assert "New score (it was −10)" in output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("why --hand KH,KH --play KH", "The K♥ appears twice"),
        ("why --hand KH --table KH --play KH", "The K♥ appears twice"),
        ("why --hand KH --table 2C,3C,4C,5C --play KH", "A book has only 4 cards"),
        ("why --hand KH --play 1H", '"1H" is not a card'),
        ("why --hand KH,BJ --play KH", "not in this deck"),
        ("why --hand KH --play KH --rules jokerz", 'Did you mean "jokers"?'),
        ("why --hand KH --play KH --set target", "has no value"),
        ("why --hand KH --play KH --broken --first-book", "cannot be broken"),
        ("score --bids 4,3,3,14 --books 4,3,4,2", '"14" is not a bid'),
        ("score --bids 4,3,3 --books 4,3,4,2", "needs 4 bids"),
        ("score --bids 4,3,3,3 --books 4,3,4,3", "add up to 14"),
        ("score --bids 4,3,3,nil --books 4,3,4,2 --rules kitchen-table", "no nil bid"),
        ("score --bids 1,3,1,3 --books 4,3,4,2 --rules kitchen-table", "at least 4"),
        ("score --bids 4,3,3,3 --books 4,3,4,2 --bags 0,-1", "not possible for the bags"),
        ("score --bids nil,5 --books 7,6", "needs both players' figures"),
        ("score --bids nil,3,4,3 --books 7,6", "North bid nil"),
        ("score --bids 3,5 --books 7,6 --rules kitchen-table", "at least 4"),
        ("score --bids 6,5 --books 7,6 --rules solo", "needs 4 bids"),
        ("score --bids blind-6,5 --books 7,6", "no blind bids"),
        ("score --bids blind-5,5 --books 7,6 --set blind_bid=6", "at least 6"),
        ("score --bids blind-6,3,2,2 --books 7,6 --set blind_bid=6", "the partner makes no bid"),
        ("score --bids 4,nil,4,5 --books 4,0,4,5 --rules suicide", "both bid a number"),
        ("score --bids 3,nil,nil,5 --books 8,0,0,5 --rules suicide", "at least 4"),
        ("score --bids 6,5 --books 7,6 --renege north", "--set renege=lose-three"),
        ("score --bids 6,5,5 --books 7,6,4 --rules three-player --set renege=set --renege north", "Nobody sits north"),
        ("score --bids 6,5 --books 7,6 --first-hand --set first_hand=bids-itself", "it has no bids"),
        ("score --books 7,6 --set first_hand=bids-itself", "add --first-hand"),
        ("score --books 7,6 --first-hand", "Missing option '--bids'"),
        ("score --bids 6,5", "Missing option '--books'"),
        ("score --bids 6,5 --books 7,6 --sets 1", "needs 2 counts of sets"),
        ("score --bids 6,5 --books 7,6 --rules classic --set bidding=whiz", "Use blind_nil: off"),
        ("replay no-such-file.yaml", "does not exist"),
    ],
)
def test_the_impossible_is_exit_2(arguments, cause):
    result = run(*arguments.split())
    assert result.exit_code == 2
    assert cause in result.stderr


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "position.yaml").write_text(text, "utf-8")
        return tmp_path / "position.yaml"

    return save


def test_replay_scores_a_finished_hand(saved):
    result = answer("replay", saved(POSITION + "played: 7H 9H JH KH"))
    assert [move["seat"] for move in result["moves"]] == ["west", "north", "east", "south"]
    assert result["winners"] == ["south"]
    assert [(side["points"], side["total"], side["bags"]) for side in result["sides"]] == [(-29, 91, 0), (123, 83, 3)]


def test_replay_stops_after_an_illegal_card(saved):
    result = answer("replay", saved(SHORT + "played: 7H 4C JH"))
    assert [(move["legal"], move["rule"]) for move in result["moves"]] == [(True, None), (False, "follow-suit")]
    assert "sides" not in result


@pytest.mark.parametrize("command", ["replay", "advise"])
def test_a_broken_position_names_its_file_and_line(saved, command):
    result = run(command, saved(SHORT + "playd: 7H"))
    assert result.exit_code == 1
    assert 'position.yaml:3: error: "playd" is not a key' in result.stderr


def test_advise_a_card_and_a_bid(saved):
    card = answer("advise", saved(SHORT.replace("AC", "2H") + "played: 7H 9H JH"))
    assert (card["seat"], card["move"], card["ranked"]) == ("south", "KH", ["KH", "2H"])
    deal = "deal: {north: AKQ2.J9.AK2.AK98, east: JT8.KT5.QT97.J65, south: 3.6432.6543.7432, west: 97654.AQ87.J8.QT}"
    bid = answer("advise", saved(deal + "\nleader: west\nbids: {west: 3, north: 7, east: 2}"))
    assert (bid["seat"], bid["move"]) == ("south", "nil")
    assert answer("advise", saved(deal + "\nleader: north"))["move"] in range(6, 10)
