"""Over thousands of random positions, every sentence the coach says is recognised and checked.

It is heard by an onlooker, by the player and by the other seats, with some words not yet taught.
"""

import random
import re
from collections import Counter
from dataclasses import replace

import pytest

from tests.coach.claims import PATTERNS, Truth, cards_in, claim_in
from tests.coach.listeners import owner_of, slips_in, team_of, vocabularies
from tests.hands import random_ending, random_hand, random_rules
from tutor.coach.facts import card_facts
from tutor.coach.hindsight import explain_allowed, explain_caught
from tutor.coach.illegal import explain_illegal_card
from tutor.coach.legal import brief, explain_card
from tutor.coach.scores import explain_score
from tutor.coach.voice import Voice
from tutor.engine.bids import Bid
from tutor.engine.entry import reported_hand
from tutor.engine.moves import force
from tutor.engine.play import refuse_card
from tutor.engine.rules import Rules
from tutor.engine.scoring import score_hand
from tutor.engine.seats import BySeat
from tutor.engine.table import Phase
from tutor.engine.view import view_of

# The phrases in which the coach still says an untaught word. Each must be heard, so one that is mended has to go.
CARD_SLIPS = {
    "too early to lead a spade",
    "(^Lead|must lead) (the|any|one of) ",
    "only spades and leads? the",
    r"^A \w+ was led, and [\w ]+ played",
    r"^It was [\w' ]+ lead, and a \w+ may be led",
    "a spade may be led at any time",
    "^(You|Your partner|North|East|South|West) led the ",
    "must play the suit led",
    "^It was [\\w' ]+ lead, and [\\w ]+ had no clubs",
    "a spade may be led after the first book",
    "may lead one early",
    "still ha(s|ve) (other suits|another suit)",
}
BOOK_SLIPS = {"(made|make) the contract"}
SCORE_SLIPS = {"a (blind )?contract of", "bags? from nil books", "bags, and every", "off for bags", "by the mercy rule"}


def random_positions():
    for seed in range(60):
        yield from (now for now in random_hand(seed) if now.table.phase is Phase.PLAY)
    rng = random.Random(0)
    for _ in range(400):
        now = random_ending(rng, random_rules(rng), rng.randint(1, 3), gone=frozenset())
        while now.turn:
            yield now
            now = force(now, rng.choice(now.legal_cards))


@pytest.fixture(scope="module")
def positions():
    return list(random_positions())


@pytest.fixture(scope="module")
def hands():
    """Whole hands, from the first lead to the end."""
    hands = (hand for hand in map(random_hand, range(160)) if not hand[-1].table.is_thrown_in)
    return [[now for now in hand if now.table.phase in (Phase.PLAY, Phase.OVER)] for hand in hands]


@pytest.fixture(scope="module")
def untaught(site):
    return vocabularies(site, random.Random(3))


def voices(rules, untaught, rng):
    """An onlooker who knows every word, and a learner in any seat."""
    return Voice(rules, you=None), Voice(rules, rng.choice(rules.seats), rng.choice(untaught))


def explanation_of(now, card, voice):
    refusal = refuse_card(now.table, now.hands[now.actor], card)
    if refusal:
        return explain_illegal_card(now.table, refusal, voice)
    return explain_card(view_of(now, voice.you or now.actor), card, voice)


def other_sentences(now, card, voice):
    """The card in one sentence, and looked back on."""
    if refusal := refuse_card(now.table, now.hands[now.actor], card):
        caught = explain_caught(now.table, refusal, voice)
        return caught.headline, *caught.verdict
    return brief(card_facts(now.table, card), voice), *explain_allowed(now.table, card, voice)


def test_every_sentence_about_a_card_is_true(positions, untaught):
    rng, said, listeners, slips = random.Random(1), Counter(), Counter(), set()
    for now in positions:
        for card in sorted({rng.choice(now.hands[now.actor]), rng.choice(now.legal_cards)}):
            for voice in voices(now.rules, untaught, rng):
                truth, explanation = Truth(now, card, voice), explanation_of(now, card, voice)
                assert (explanation.tone != "illegal") == (card in truth.legal())
                assert 1 <= len(explanation.verdict) <= 3
                assert all(sentence.endswith(".") for sentence in explanation.verdict)
                if not voice.untaught & {"lead", "broken"}:
                    assert ("breaks spades" in explanation.text) == (card in truth.legal() and truth.breaks())
                sentences = (explanation.headline, *explanation.verdict, *other_sentences(now, card, voice))
                for sentence in sentences:
                    pattern, parts = claim_in(sentence)
                    assert PATTERNS[pattern](truth, *parts), (sentence, voice, now)
                    said[pattern] += 1
                slips |= slips_in(sentences, voice, now.table, CARD_SLIPS)
                listeners[truth.me if voice.you else "onlooker"] += 1
    assert said.keys() == PATTERNS.keys()
    assert slips == CARD_SLIPS
    assert said.total() > 60_000
    assert min(listeners[player] for player in ("onlooker", "you", "your partner", "East")) > 300


def test_nothing_said_depends_on_a_hidden_card(positions):
    rng, compared = random.Random(2), 0
    for now in positions[::3]:
        others = [seat for seat in now.hands if seat is not now.actor]
        pool = rng.sample(view_of(now, now.actor).unseen, sum(len(now.hands[seat]) for seat in others))
        redealt = {seat: now.rules.deck.sort(pool.pop() for _ in now.hands[seat]) for seat in others}
        twin = replace(now, hands=BySeat({**now.hands, **redealt}))
        card, voice = rng.choice(now.hands[now.actor]), Voice(now.rules, now.actor)
        explanation = explanation_of(now, card, voice)
        assert explanation == explanation_of(twin, card, voice)
        assert cards_in(explanation.text) <= {*now.hands[now.actor], *now.table.seen, "2D"}
        compared += 1
    assert compared > 1500


def test_what_a_book_means_is_borne_out_by_the_final_score(hands, untaught):
    rng, heard, slips = random.Random(4), Counter(), set()
    for hand in (hand for hand in hands if hand[-1].table.bids):
        rules, end = hand[0].rules, hand[-1].table
        for voice in voices(rules, untaught, rng):
            sentences = []
            for now, play in zip(hand, end.plays, strict=False):
                for block in explain_card(view_of(now, now.actor), play.card, voice).blocks:
                    if not block.rows and block.title.endswith("."):
                        sentences += [block.title, *block.lines]
            slips |= slips_in(sentences, voice, end, BOOK_SLIPS)
            for score in score_hand(end).sides:
                for claim, (pattern, times) in what_the_books_meant(score, end, voice).items():
                    assert len(re.findall(pattern, "\n".join(sentences), re.I | re.M)) == times, (pattern, voice, end)
                    heard[claim.split(":")[0], voice.you is None] += times
    assert all(heard.values())
    assert slips == BOOK_SLIPS


def what_the_books_meant(score, end, voice):
    """Each claim about one side, with its words and the number of times that it should have been made."""
    team, bid = team_of(score.side, voice), sum(end.bids[seat].books for seat in score.side)
    helping = [seat for seat in score.side if not end.bids[seat].is_nil or end.rules.nil_books == "count"]
    made = sum(end.books[seat] for seat in helping) >= bid
    expected = {
        "made": (f"^{team} ha(s|ve) made the contract of {bid}\\.", int(made and bid > 0)),
        "set": (f"^{team} can no longer make the contract", int(not made and bid <= len(end.finished))),
        "bag": (f"is (a bag|an extra book) for {team}\\.", score.tally.new_bags),
    }
    for seat in (seat for seat in score.side if end.bids[seat].is_nil):
        expected[f"nil failed: {seat}"] = (f"^{owner_of(seat, voice)} nil has failed", int(end.books[seat] > 0))
        expected[f"nil made: {seat}"] = (f"^{owner_of(seat, voice)} nil is made", int(end.books[seat] == 0))
    return expected


def test_the_working_adds_up_to_the_score(hands, untaught):
    rng, slips = random.Random(5), set()
    boston = reported_hand(Rules(boston_bonus=200), [Bid(4), Bid(1), Bid(5), Bid(1)], [6, 0, 7, 0])  # too rare to deal
    for table in [*(hand[-1].table for hand in hands), *[boston] * 20]:
        for voice in voices(table.rules, untaught, rng):
            said = explain_score(table, voice)
            slips |= slips_in(said.verdict, voice, table, SCORE_SLIPS)
            own_first = sorted(score_hand(table).sides, key=lambda score: voice.you not in score.side)
            for block, score in zip(said.blocks, own_first, strict=True):
                assert block.title.lower().startswith(f"{team_of(score.side, voice).lower()}: ")
                labels = [label for label, _ in block.rows]
                slips |= slips_in(labels, voice, table, SCORE_SLIPS)
                figures = [int(value.replace("−", "-") or 0) for _, value in block.rows]
                total = labels.index("This hand")
                assert sum(figures[:total]) == figures[total] == score.points
                for label, figure in zip(labels, figures, strict=True):
                    if product := re.search(r"(\d+) × (−?[12]0)", label):
                        assert int(product[1]) * int(product[2].replace("−", "-")) == figure
    assert slips == SCORE_SLIPS
