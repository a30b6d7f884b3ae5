"""Over thousands of random positions, every sentence the coach says is recognised and checked.

The checks use the bare cards and their own few lines of rules, not the engine's answers.
"""

import random
import re
from collections import Counter
from dataclasses import replace

from tests.hands import random_ending, random_hand, random_rules
from tutor.coach.illegal import explain_illegal_card
from tutor.coach.legal import explain_card
from tutor.coach.scores import explain_score
from tutor.coach.voice import Voice
from tutor.engine.moves import force
from tutor.engine.notation import parse_card
from tutor.engine.play import refuse_card
from tutor.engine.scoring import score_hand
from tutor.engine.seats import BySeat
from tutor.engine.table import Phase
from tutor.engine.view import view_of

TOP = {"none": [], "big-little": ["BJ", "LJ"], "joker-joker-deuce": ["BJ", "LJ", "2S"]}
TOP["joker-joker-deuce-deuce"] = ["BJ", "LJ", "2D", "2S"]
CARD = r"(?:(?:10|\w)[♠♥♦♣]|(?:big|little) joker)"
PARTS = {
    "SEAT": "(North|East|South|West)",
    "CARD": f"({CARD})",
    "SUIT": "(spade|heart|club|diamond)",
    "SEATS": "((?:North|East|South|West|, | and )+)",
}


def positions():
    for seed in range(60):
        yield from (now for now in random_hand(seed) if now.table.phase is Phase.PLAY)
    rng = random.Random(0)
    for _ in range(400):
        now = random_ending(rng, random_rules(rng), rng.randint(1, 3), gone=frozenset())
        while now.turn:
            yield now
            now = force(now, rng.choice(now.legal_cards))


class Truth:
    def __init__(self, now, card):
        self.rules, self.table, self.hands = now.rules, now.table, {str(s).title(): h for s, h in now.hands.items()}
        self.me, self.card, self.hand = now.actor.title(), card, now.hands[now.actor]
        self.before = [(seat.title(), played) for seat, played in now.table.book]
        self.book = [*self.before, (self.me, card)]
        self.led = self.suit(self.book[0][1])
        order = [seat.title() for seat in self.rules.seats] * 2
        self.waiting = order[order.index(self.me) + 1 :][: len(self.rules.seats) - len(self.book)]
        self.free = now.table.spades_broken or self.rules.lead_spades == "anytime"

    def suit(self, card):
        names = {"S": "spade", "H": "heart", "C": "club", "D": "diamond"}
        return "spade" if card in TOP[self.rules.jokers] else names[card[1]]

    def power(self, card):
        top = TOP[self.rules.jokers]
        rank = 100 - top.index(card) if card in top else "23456789TJQKA".index(card[0])
        return (2, rank) if self.suit(card) == "spade" else (1, rank) if self.suit(card) == self.led else (0, 0)

    def best(self, book):
        return max(book, key=lambda play: self.power(play[1]))

    def held(self, suit, hand=None):
        return [card for card in (self.hand if hand is None else hand) if self.suit(card) == suit]

    def legal(self):
        if self.before:
            return set(self.held(self.led) or self.hand)
        club = "3C" if self.rules.jokers.endswith("deuce-deuce") else "2C"
        first = not self.table.finished and not self.table.spades_broken
        if self.rules.first_lead == "lowest-club" and first and club in self.hand:
            return {club}
        return set(self.hand if self.free else set(self.hand) - set(self.held("spade")) or self.hand)

    def breaks(self):
        cut = self.led != "spade" if self.before else self.rules.forced_lead_breaks
        return self.suit(self.card) == "spade" and not self.free and cut

    def stands(self, seat, card, names):
        return (seat, card) == self.best(self.book) and re.split(", | and ", names) == self.waiting

    def cannot_be_beaten(self):
        options = [card for seat in self.waiting for card in self.held(self.led, self.hands[seat]) or self.hands[seat]]
        return all(self.power(card) < self.power(self.best(self.book)[1]) for card in options)


def cards_in(text):
    return {parse_card(found) for found in re.findall(CARD, text)}


MINE = "SEAT's CARD(?:, a spade here,)?"
CLAIMS = {
    "It is SEAT's lead, so SEAT picks the suit": lambda t, a, b: a == b == t.me and not t.before,
    "SEAT has the lowest club and must lead it": lambda t, a: a == t.me and t.legal() == {t.card},
    "Under these rules, a spade may be led at any time": lambda t: t.rules.lead_spades == "anytime",
    "Spades are broken, so SEAT may lead one": lambda t, a: t.table.spades_broken and t.book == [(a, t.card)],
    "SEAT has only spades left, and so may lead one": lambda t, a: a == t.me and t.held("spade") == list(t.hand),
    "A SUIT was led, and SEAT follows suit": lambda t, s, a: s == t.led == t.suit(t.card) and a == t.me,
    "SEAT has no SUITs, so any card is allowed": lambda t, a, s: a == t.me and s == t.led and not t.held(s),
    "SEAT has no SUITs, and so may cut": lambda t, a, s: s == t.led and not t.held(s) and t.power(t.card)[0] == 2,
    "Everyone must play a SUIT if they can": lambda t, s: t.suit(t.card) == s == t.led,
    "The CARD counts as a SUIT, so everyone must play one if they can": lambda t, c, s: t.suit(c) == s == t.led,
    f"{MINE} breaks spades": lambda t, a, c: t.breaks(),
    f"{MINE} does not break spades under these rules": lambda t, a, c: not t.breaks() and not t.free,
    "But a SUIT can't win a SUIT book(?:, not even the CARD)?": lambda t, s, led, c: (
        s == t.suit(t.card) and led == t.led and t.power(t.card)[0] == 0
    ),
    f"{MINE} (beats|over-cuts) SEAT's CARD( and breaks spades)?": lambda t, a, c, verb, b, d, breaks: (
        (a, c) == t.best(t.book) == t.book[-1]
        and (b, d) == t.best(t.before)
        and bool(breaks) == t.breaks()
        and (verb == "over-cuts") == (t.suit(d) == "spade" != t.led)
    ),
    f"{MINE} is lower than SEAT's CARD": lambda t, a, c, b, d: t.suit(c) == t.suit(d) and (b, d) == t.best(t.book),
    f"{MINE} loses to SEAT's CARD, since any spade beats any SUIT": lambda t, a, c, b, d, s: (
        t.suit(c) == s and t.suit(d) == "spade" and (b, d) == t.best(t.book)
    ),
    "SEATS still ha(?:s|ve) to play, but SEAT's CARD will win": lambda t, names, a, c: (
        t.stands(a, c, names) and t.cannot_be_beaten()
    ),
    "SEAT's CARD is winning for now, but SEATS still ha(?:s|ve) to play": lambda t, a, c, n: t.stands(a, c, n),
    "SEAT wins with the CARD, the (only|highest) SUIT played": lambda t, a, c, how, s: (
        not t.waiting
        and (a, c) == t.best(t.book)
        and s == t.suit(c)
        and (how == "only") == (len(t.held(s, [card for _, card in t.book])) == 1)
    ),
    "SEAT led a SUIT and SEAT still has (one|\\w+s), so the CARD has to wait": lambda t, a, s, b, some, c: (
        (a, s, b, c) == (t.book[0][0], t.led, t.me, t.card) and t.held(s) and (some == "one") == (len(t.held(s)) == 1)
    ),
    "(?:(?:Jokers count as spades|The 2♦ counts as a spade here), and n|N)obody has broken spades yet": lambda t: (
        not t.free
    ),
    "Jokers count as spades": lambda t: t.rules.jokers != "none",
    "(?:The 2♦ counts as a spade here|Jokers and the 2♦ count as spades)": lambda t: t.suit("2D") == "spade",
    "SEAT still has (?:other suits|another suit), so the CARD has to wait": lambda t, a, c: (
        t.held("spade") != list(t.hand)
    ),
    "Under these rules, the lowest club starts the first book": lambda t: t.rules.first_lead == "lowest-club",
    "SEAT holds it, so the CARD has to wait": lambda t, a, c: len(t.legal()) == 1 and c == t.card,
    "SEAT must (?:play|lead) (the .*)": lambda t, a, named: cards_in(named) == t.legal(),
    "SEAT must (?:play|lead) any (.*)": lambda t, a, named: {c for c in t.hand if t.suit(c) in named} == t.legal(),
}
PATTERNS = {
    re.compile(re.sub("SEATS|SEAT|CARD|SUIT", lambda m: PARTS[m[0]], p) + r"\."): ok for p, ok in CLAIMS.items()
}


def explanation_of(now, card, voice):
    refusal = refuse_card(now.table, now.hands[now.actor], card)
    if refusal:
        return explain_illegal_card(now.table, refusal, voice)
    return explain_card(view_of(now, now.actor), card, voice)


def test_every_sentence_about_a_card_is_true():
    rng, said = random.Random(1), Counter()
    for now in positions():
        for card in {rng.choice(now.hands[now.actor]), rng.choice(now.legal_cards)}:
            truth, explanation = Truth(now, card), explanation_of(now, card, Voice(now.rules, you=None))
            assert (explanation.tone != "illegal") == (card in truth.legal())
            assert 1 <= len(explanation.verdict) <= 3
            assert ("breaks spades" in explanation.text) == (card in truth.legal() and truth.breaks())
            for sentence in explanation.verdict:
                match = next(filter(None, (pattern.fullmatch(sentence) for pattern in PATTERNS)), None)
                assert match, f"no check for: {sentence}"
                parts = [parse_card(part) if part and re.fullmatch(CARD, part) else part for part in match.groups()]
                assert PATTERNS[match.re](truth, *parts), (sentence, now)
                said[match.re] += 1
    assert said.keys() == PATTERNS.keys()
    assert said.total() > 15_000


def test_nothing_said_depends_on_a_hidden_card():
    rng, compared = random.Random(2), 0
    for now in list(positions())[::3]:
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


def test_what_a_book_means_is_borne_out_by_the_final_score():
    heard = Counter()
    for seed in range(150):
        hand = [now for now in random_hand(seed) if now.table.phase in (Phase.PLAY, Phase.OVER)]
        rules, end = hand[0].rules, hand[-1].table
        voice, text = Voice(rules, you=None), ""
        for now, play in zip(hand, end.plays, strict=False):
            blocks = explain_card(view_of(now, now.actor), play.card, voice).blocks
            text += " ".join(block.text for block in blocks if not block.rows and block.title.endswith("."))
        for score in score_hand(end).sides:
            team, bid = voice.side(score.side).name, sum(end.bids[seat].books for seat in score.side)
            helping = [seat for seat in score.side if end.bids[seat].books or rules.nil_books == "count"]
            made = sum(end.books[seat] for seat in helping) >= bid
            expected = {
                f"{team} ha(s|ve) made the contract of {bid}\\.": int(made and bid > 0),
                f"{team} can no longer make the contract": int(not made and bid <= 13),
                f"is a bag for {team}\\.": score.tally.new_bags,
            }
            for seat in (seat for seat in score.side if end.bids[seat].is_nil):
                expected[f"{seat.title()}'s nil has failed"] = int(end.books[seat] > 0)
                expected[f"{seat.title()}'s nil is made"] = int(end.books[seat] == 0)
            for pattern, times in expected.items():
                assert len(re.findall(pattern, text)) == times, (seed, pattern)
                heard[pattern.split()[-2]] += times
    assert all(heard.values())


def test_the_working_adds_up_to_the_score():
    for seed in range(150):
        table = random_hand(seed)[-1].table
        blocks = explain_score(table, Voice(table.rules, you=None)).blocks
        for block, score in zip(blocks, score_hand(table).sides, strict=True):
            labels = [label for label, _ in block.rows]
            figures = [int(value.replace("−", "-")) for _, value in block.rows]
            total = labels.index("This hand")
            assert sum(figures[:total]) == figures[total] == score.points
            for label, figure in zip(labels, figures, strict=True):
                if product := re.search(r"(\d+) × (−?10)", label):
                    assert int(product[1]) * int(product[2].replace("−", "-")) == figure
