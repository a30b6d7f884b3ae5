"""`replay`, `advise` and `import`, on hands from elsewhere."""

import json

import pytest
import yaml

from tests.records import DEAL, LIN, LOG, PBN, RENEGE, as_log, as_pbn, played_out
from tests.sites import CONTENT, write_site
from tests.support import run
from tutor.engine.rules import NAMED_RULES, Rules
from tutor.engine.seats import Seat


@pytest.fixture
def saved(tmp_path):
    def save(text, name="hand.txt", encoding="utf-8"):
        (tmp_path / name).write_text(text, encoding)
        return tmp_path / name

    return save


def answer(*arguments):
    result = run(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def imported(path, *options):
    """The lesson, which has passed `check --strict`."""
    out = path.with_name("lesson.yaml")
    for result in (run("import", path, "--out", out, *options), run("check", "--strict", out)):
        assert result.exit_code == 0, result.output
    return yaml.safe_load(out.read_text("utf-8"))


@pytest.mark.parametrize(
    ("text", "name", "encoding"), [(PBN, "a.yaml", "utf-8-sig"), (LIN, "a.pbn", "ascii"), (LOG, "a.yml", "utf-16")]
)
def test_replay_goes_by_content_not_by_name(saved, text, name, encoding):
    result = answer("replay", saved(text, name, encoding))
    assert (len(result["moves"]), result["winners"], result["names"]["north"]) == (10, ["north", "west"], "Quinn")


def test_a_position_with_no_cards_is_still_scored(saved):
    text = "bids: {n: 3, e: 3, s: 3, w: 3}\nbooks: {n: 4, e: 3, s: 3, w: 3}"
    assert [side["points"] for side in answer("replay", saved(text))["sides"]] == [61, 60]


def test_replay_can_keep_going_past_a_renege(saved):
    legal = [
        [move["legal"] for move in answer("replay", saved(RENEGE), *more)["moves"]] for more in ((), ["--keep-going"])
    ]
    assert legal == [[True] * 6 + [False], [True] * 6 + [False] + [True] * 3]


@pytest.mark.parametrize("text", [f'[Deal "{DEAL}"]\n[Play "S"]\nSA', f"rules: classic\ndeal: {DEAL}\nplayed: AS"])
def test_rules_and_set_override_the_files(saved, text):
    assert answer("replay", saved(text))["moves"][0]["rule"] == "spades-not-broken"
    changed = answer("replay", saved(text), "--rules", "solo", "--set", "Lead Spades=anytime")
    assert (changed["moves"][0]["legal"], changed["rules"]) == (True, "solo~lead_spades.anytime")
    assert "is not in this deck" in run("replay", saved(text), "--rules", "jokers", "--set", "removed=2H 2C").stderr
    assert run("replay", saved(text), "--set", "bidding=whiz", "--set", "nil=off").exit_code == 2


def test_advice_needs_only_the_hand_to_move_and_is_the_same_with_the_rest(saved):
    known = "leader: west\nbids: {west: 4, north: 3, east: nil, south: 3}\nplayed: 2C QC TC\n"
    alone = answer("advise", saved(known + "deal: {south: AK3.Q97.K82.J643}"))
    assert alone | {"assumed": []} == answer("advise", saved(f"{known}deal: {DEAL}"))
    assert answer("advise", saved("deal: {south: KH 2H}\nleader: east\nplayed: 7H"))["seat"] == "south"


def test_no_advice_is_given_on_made_up_cards(saved):
    result = run("advise", saved("deal: {north: AK3.Q97.K82.J643}"))
    assert (result.exit_code, "South's cards are not given" in result.stderr) == (1, True)


def test_a_mistake_shows_its_line(saved):
    result = run("import", saved(LOG.replace("Ruth 10♦", "Ruth 9♦")))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "hand.txt:7: error: Ruth plays the 9♦" in result.stderr
    assert "7 | Book 2" in result.stderr


def test_a_lesson_keeps_first_names_only(saved):
    text = run("import", saved(PBN)).stdout
    assert yaml.safe_load(text)["title"] == "Board 4 with Ola, Pim, Quinn and Ruth"
    assert not [word for word in ("Nordmann", "55501", "devries", "Okafor", "Adler", "90210") if word in text]


def test_import_writes_over_no_other_file(saved):
    mine = saved("title: Mine", "lesson.yaml")
    assert run("import", saved(DEAL), "--out", mine).exit_code == 2
    assert mine.read_text() == "title: Mine"


@pytest.mark.parametrize("is_inside", [False, True], ids=["written into it", "run in it"])
def test_a_lesson_takes_its_sites_words_and_rules(saved, tmp_path, monkeypatch, is_inside):
    club = write_site(tmp_path / "club", content=CONTENT + "words: {book: trick}\nrules: {base: standard, target: 300}")
    log = saved("Book: AH 2C\nBo: 2H 3C\nCy: 3H 4C\nDi: 4H 5C\n1. Book AH, Bo 2H, Cy 3H, Di 4H (won by Bo)")
    if is_inside:
        monkeypatch.chdir(club)
        text = run("import", log).stdout
    else:
        result = run("import", log, "--out", out := club / "lessons" / "Last night.yaml")
        assert "gives trick 1 to Bo" in result.stderr and "add last-night to a unit" in result.stdout
        text = out.read_text("utf-8")
    assert yaml.safe_load(text)["rules"] == {"base": "standard", "target": "300"}
    assert "Trick 1. You lead." in text and "Book's seat" in text and "book" not in text.replace("id: book", "")


def test_a_deal_alone_asks_each_seat_to_bid(saved):
    steps = imported(saved(f'[Dealer "W"]\n[Deal "{DEAL}"]'))["steps"]
    assert [step["id"] for step in steps] == ["bid-north", "bid-east", "bid-south", "bid-west", "the-deal"]
    assert "any" not in [step.get("answer") for step in steps]


def test_a_renege_is_a_card_to_spot_and_the_hand_goes_on(saved):
    steps = imported(saved(RENEGE), "--you", "pim")["steps"]
    assert [step.get("task") for step in steps] == ["bid", None, "watch", "spot", "watch"]
    assert {step["you"] for step in steps} == {"west"}


@pytest.mark.slow
def test_a_whole_hand_has_a_bid_books_a_score_and_cards_to_try_again(saved):
    steps = imported(saved(as_pbn(*played_out(2), bids="3 3 3 3")))["steps"]
    assert {step.get("task") for step in steps} == {None, "bid", "watch", "winner", "score", "play"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "options"),
    [
        (as_pbn(*played_out(1, slips=(5, 6, 7, 20)), bids="3 nil 3 3"), ()),
        (as_pbn(*played_out(1, slips=(5,)), bids="3 3 3 3"), ("--set", "renege=set")),
        (as_pbn(*played_out(4, cards=30, slips=(1, 2, 3)), hidden=(Seat.EAST, Seat.WEST)), ()),
        (
            as_pbn(*played_out(6, Rules(first_lead="lowest-club"), cards=9), bids="2 Blind Nil 4 3"),
            ("--set", "first_lead=lowest-club"),
        ),
        (as_log(*played_out(7, NAMED_RULES["three-player"], cards=10)), ()),
        (as_log(*played_out(8), hidden=tuple(Seat)), ()),
        ("North: 9H 4C\nEast: JH QC\nSouth: KH 2S\nWest: 7H 6C\nBook 1: W 7H, N 9H", ()),
        ("deal: {south: AK3.Q97.K82.J643}\nleader: west", ()),
    ],
    ids=["reneges", "penalty", "hidden hands", "lowest club", "three players", "play alone", "an ending", "one hand"],
)
def test_every_kind_of_hand_makes_a_lesson_that_passes_check(saved, text, options):
    assert imported(saved(text), *options)["steps"]


def test_a_position_that_does_not_fit_the_sites_rules_takes_the_standard_ones(tmp_path, monkeypatch):
    monkeypatch.chdir(write_site(tmp_path, content=f"{CONTENT}rules: three-player\n"))
    deal = 'deal: "N:KQ2.943.AK2.AK98 JT8.JT5.QT97.J65 A94.K62.J85.QT73 7653.AQ87.643.42"'
    (tmp_path / "deal.yaml").write_text(deal)
    result = run("import", "deal.yaml")
    assert result.exit_code == 0
    assert "# This does not fit your rules, so the standard ones are used." in result.stdout
    assert "rules: standard" in result.stdout
