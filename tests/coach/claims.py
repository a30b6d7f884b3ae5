"""Each sentence that the coach may say about a card, and what must be so for it to be true.

The checks use the bare cards and their own few lines of rules, not the engine's answers.
"""

import re
from functools import cache

from tests.coach.listeners import name_of
from tutor.engine.notation import parse_card

TOP = {"none": [], "big-little": ["BJ", "LJ"], "joker-joker-deuce": ["BJ", "LJ", "2S"]}
TOP["joker-joker-deuce-deuce"] = ["BJ", "LJ", "2D", "2S"]
CARD = r"(?:(?:10|\w)[♠♥♦♣]|(?:big|little) joker)"
NAMED = "North|East|South|West|[Yy]our partner"
PARTS = {
    "SEATS": f"((?:{NAMED}|[Yy]ou|, | and )+)",
    "SEAT": f"({NAMED}|[Yy]ou)",
    "OWNER": f"((?:{NAMED})'s|[Yy]our)",
    "CARD": f"({CARD})",
    "SUIT": "(spade|heart|club|diamond)",
    "HAS": "ha(?:s|ve)",
}


class Truth:
    """One card at one table. Each seat goes by the name that the listener should hear."""

    def __init__(self, now, card, voice):
        self.voice, self.seat = voice, now.actor
        self.rules, self.table = now.rules, now.table
        self.hands = {name_of(seat, voice): hand for seat, hand in now.hands.items()}
        self.me, self.card, self.hand = name_of(now.actor, voice), card, now.hands[now.actor]
        self.before = [(name_of(seat, voice), played) for seat, played in now.table.book]
        self.book = [*self.before, (self.me, card)]
        self.led = self.suit(self.book[0][1])
        order = [name_of(seat, voice) for seat in self.rules.seats] * 2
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

    def first_book_rule(self):
        return "free" if self.table.finished else self.rules.first_book

    def lowest_club_in_the_deck(self):
        if self.rules.players == "three-player":
            return "3C" if self.rules.jokers == "none" else "2C"
        usual = "2H-2C" if self.rules.jokers.endswith("deuce-deuce") else "2H-2D"
        out = usual if self.rules.removed == "usual" else self.rules.removed
        return "3C" if self.rules.jokers != "none" and "2C" in out else "2C"

    def lowest_club(self, hand=None):
        return min(self.held("club", hand), key=lambda card: "23456789TJQKA".index(card[0]), default=None)

    def legal_answers(self, hand):
        rule, following = self.first_book_rule(), self.held(self.led, hand)
        if rule == "lowest-clubs" and self.held("club", hand) and (self.led == "club" or not following):
            return {self.lowest_club(hand)}
        return set(following or (hand if rule == "free" else set(hand) - set(self.held("spade", hand)) or hand))

    def legal(self):
        if self.before:
            return self.legal_answers(self.hand)
        rule, club = self.first_book_rule(), self.lowest_club_in_the_deck()
        first = not self.table.finished and not self.table.spades_broken
        if self.rules.first_lead == "lowest-club" and first and club in self.hand:
            return {club}
        if rule == "lowest-clubs" and self.held("club"):
            return {self.lowest_club()}
        return set(self.hand if self.free and rule == "free" else set(self.hand) - set(self.held("spade")) or self.hand)

    def must_play_lowest_club(self, seat):
        return seat == self.me and self.first_book_rule() == "lowest-clubs" and self.legal() == {self.lowest_club()}

    def is_early_spade(self):
        return self.first_book_rule() != "free" and self.suit(self.card) == "spade" and self.card not in self.legal()

    def breaks(self):
        cut = self.led != "spade" if self.before else self.rules.forced_lead_breaks
        return self.suit(self.card) == "spade" and not self.free and cut

    def cuts(self):
        return not self.held(self.led) and self.suit(self.card) == "spade"

    def over_cuts(self):
        return self.cuts() and self.suit(self.best(self.before)[1]) == "spade" and self.best(self.book)[0] == self.me

    def plays(self, seat, card):
        return (seat, card) == self.book[-1]

    def leads(self, seat, card):
        return [(seat, card)] == self.book

    def follows(self, seat, suit):
        return seat == self.me and bool(self.before) and suit == self.led == self.suit(self.card)

    def lacks(self, seat, suit):
        return seat == self.me and suit == self.led and not self.held(suit)

    def has_only_spades(self, seat):
        return seat == self.me and self.held("spade") == list(self.hand)

    def stands(self, seat, card, names):
        return (seat, card) == self.best(self.book) and re.split(", | and ", names) == self.waiting

    def cannot_be_beaten(self):
        options = [card for seat in self.waiting for card in self.legal_answers(self.hands[seat])]
        return all(self.power(card) < self.power(self.best(self.book)[1]) for card in options)


def cards_in(text):
    return {parse_card(found) for found in re.findall(CARD, text)}


MINE = "OWNER CARD(?:, a spade here,)?"
DISGUISE = "(?:Jokers count as spades|The 2♦ counts as a spade here)"
LED = "(?:led|started with)"
BREAKS = "(, which breaks spades)?"
CLAIMS = {
    "It is OWNER lead, so SEAT picks? the suit": lambda t, a, b: a == b == t.me and not t.before,
    "SEAT HAS the lowest club and must lead it": lambda t, a: a == t.me and t.legal() == {t.card},
    "Under these rules, a spade may be led at any time": lambda t: (
        t.rules.lead_spades == "anytime" and t.rules.first_book == "free"
    ),
    "Under these rules, a spade may be led after the first book": lambda t: (
        t.rules.lead_spades == "anytime" and t.rules.first_book != "free" and t.table.finished
    ),
    "A SUIT was led, and SEAT must (?:follow suit|answer) with (your|their) only one": lambda t, s, a, whose: (
        t.follows(a, s) and t.held(s) == [t.card] and (whose == "you") == (a == "you")
    ),
    "SEAT HAS no SUITs, only spades, (and so|so you) must (?:cut|play one)": lambda t, a, s, so: (
        t.lacks(a, s) and t.has_only_spades(a) and t.cuts() and (so == "so you") == (a == "you")
    ),
    # Rules for the first book.
    "On the first book, SEAT must play the lowest club in hand": Truth.must_play_lowest_club,
    "It was OWNER lowest club, which these rules call for on the first book": Truth.must_play_lowest_club,
    "Under these rules, each player's lowest club goes on the first book": lambda t: t.must_play_lowest_club(t.me),
    "OWNER lowest is the CARD, so the CARD has to wait": lambda t, a, low, c: (
        t.must_play_lowest_club(a) and low == t.lowest_club() != c == t.card
    ),
    "SEAT HAS no club to lead, (?:and so|so you) may lead a SUIT": lambda t, a, s: (
        t.leads(a, t.card) and not t.held("club") and s == t.led
    ),
    "It was OWNER lead, and SEAT had no clubs": lambda t, a, b: a == b and t.leads(a, t.card) and not t.held("club"),
    "SEAT HAS no SUITs, (?:and so|so you) may play a (heart|club|diamond)": lambda t, a, led, s: (
        t.lacks(a, led) and set(t.held(s)) <= t.legal() and t.suit(t.card) == s
    ),
    "SEAT had no SUITs, and it was not a spade": lambda t, a, s: t.lacks(a, s) and not t.cuts(),
    f"(?:{DISGUISE}, and t|T)hese rules keep spades off the first book": Truth.is_early_spade,
    "Not allowed: no spades on the first book": Truth.is_early_spade,
    "SEAT played the CARD on the first book": lambda t, a, c: t.plays(a, c) and not t.table.finished,
    "SEAT played the CARD": Truth.plays,
    "(?:Spades are broken|A spade was played earlier), so SEAT may lead one": lambda t, a: (
        t.table.spades_broken and t.book == [(a, t.card)]
    ),
    "SEAT HAS only spades left, (and so|so you) must lead one": lambda t, a, so: (
        t.has_only_spades(a) and (so == "so you") == (a == "you")
    ),
    "A SUIT was led, and SEAT (?:follows? suit|plays? one too)": lambda t, s, a: t.follows(a, s),
    "SEAT HAS no SUITs, so any card is allowed": lambda t, a, s: t.lacks(a, s) and t.legal() == set(t.hand),
    "SEAT HAS no SUITs, (and so|so you) may (?:cut|play a spade)": lambda t, a, s, so: (
        t.lacks(a, s)
        and t.cuts()
        and (so == "so you") == (a == "you")
        and not (t.voice.you in (None, t.seat) and t.has_only_spades(a))  # a cut that is seen to be forced says so
    ),
    "Everyone must play a SUIT if they can": lambda t, s: t.suit(t.card) == s == t.led,
    "The CARD counts as a SUIT, so everyone must play one if they can": lambda t, c, s: t.suit(c) == s == t.led,
    f"{MINE} breaks spades": lambda t, a, c: t.leads(a, c) and t.breaks(),
    f"{MINE} does not break spades under these rules": lambda t, a, c: t.leads(a, c) and not t.breaks() and not t.free,
    "But a SUIT can't win a SUIT book(?:, not even the CARD)?": lambda t, s, led, c: (
        s == t.suit(t.card) and led == t.led and t.power(t.card)[0] == 0
    ),
    f"{MINE} (beats|over-cuts) OWNER CARD( and breaks spades)?": lambda t, a, c, verb, b, d, breaks: (
        (a, c) == t.best(t.book) == t.book[-1]
        and (b, d) == t.best(t.before)
        and bool(breaks) == (t.breaks() and "broken" not in t.voice.untaught)
        and (verb == "over-cuts") == (t.suit(d) == "spade" != t.led and "over-cut" not in t.voice.untaught)
    ),
    f"{MINE} is lower than OWNER CARD": lambda t, a, c, b, d: (
        t.plays(a, c) and t.suit(c) == t.suit(d) and (b, d) == t.best(t.book)
    ),
    f"{MINE} loses to OWNER CARD, since any spade beats any SUIT": lambda t, a, c, b, d, s: (
        t.plays(a, c) and t.suit(c) == s and t.suit(d) == "spade" and (b, d) == t.best(t.book)
    ),
    "SEATS still HAS to play, but OWNER CARD will win": lambda t, names, a, c: (
        t.stands(a, c, names) and t.cannot_be_beaten()
    ),
    "OWNER CARD is winning for now, but SEATS still HAS to play": lambda t, a, c, n: t.stands(a, c, n),
    "SEAT wins? with the CARD, the (only|highest) SUIT played": lambda t, a, c, how, s: (
        not t.waiting
        and (a, c) == t.best(t.book)
        and s == t.suit(c)
        and (how == "only") == (len(t.held(s, [card for _, card in t.book])) == 1)
    ),
    f"SEAT {LED} a SUIT and SEAT still HAS (one|\\w+s), so the CARD has to wait": lambda t, a, s, b, some, c: (
        (a, s, b, c) == (t.book[0][0], t.led, t.me, t.card) and t.held(s) and (some == "one") == (len(t.held(s)) == 1)
    ),
    f"(?:{DISGUISE}, and n|N)obody has broken spades yet": lambda t: not t.free,
    f"(?:{DISGUISE}, and i|I)t is too early to lead a spade": lambda t: not t.free and not t.before,
    "Jokers count as spades": lambda t: t.rules.jokers != "none",
    "(?:The 2♦ counts as a spade here|Jokers and the 2♦ count as spades)": lambda t: t.suit("2D") == "spade",
    "SEAT still HAS (?:other suits|another suit), so the CARD has to wait": lambda t, a, c: (
        t.plays(a, c) and t.held("spade") != list(t.hand)
    ),
    "Under these rules, the lowest club starts the first book": lambda t: t.rules.first_lead == "lowest-club",
    "SEAT holds? it, so the CARD has to wait": lambda t, a, c: len(t.legal()) == 1 and t.leads(a, c),
    f"({NAMED}) must (?:play|lead) (the .*)": lambda t, a, named: a == t.me and cards_in(named) == t.legal(),
    f"({NAMED}) must (?:play|lead) any (.*)": lambda t, a, named: (
        a == t.me and {c for c in t.hand if t.suit(c) in named} == t.legal()
    ),
    "(?:Play|Lead) (the .*)": lambda t, named: t.me == "you" and cards_in(named) == t.legal(),
    "(?:Play|Lead) one of your (.*)": lambda t, named: (
        t.me == "you" and {c for c in t.hand if t.suit(c) in named} == t.legal()
    ),
    "SEAT go(?:es)? first, with the CARD": Truth.leads,
    # Headlines.
    "Not allowed: follow suit": lambda t: t.held(t.led) and t.suit(t.card) != t.led,
    "Not allowed: play a SUIT": lambda t, s: t.held(s) and t.suit(t.card) != t.led == s,
    "Not allowed: (?:spades aren't broken|no spades yet)": lambda t: not t.free and not t.before and t.led == "spade",
    "Not allowed: lowest club first": lambda t: t.legal() == {t.lowest_club()},
    "That card was not allowed": lambda t: t.card not in t.legal(),
    # A card in one sentence.
    "SEAT plays? the CARD": Truth.plays,
    "SEAT leads? the CARD": Truth.leads,
    "SEAT follows? with the CARD": lambda t, a, c: t.plays(a, c) and t.follows(a, t.led),
    f"SEAT HAS only spades and leads? the CARD{BREAKS}": lambda t, a, c, breaks: (
        t.leads(a, c) and t.has_only_spades(a) and (t.breaks() or not breaks)
    ),
    "SEAT HAS no SUITs and throws? off the CARD": lambda t, a, s, c: t.plays(a, c) and t.lacks(a, s) and not t.cuts(),
    f"SEAT HAS no SUITs and plays? the CARD{BREAKS}": lambda t, a, s, c, breaks: (
        t.plays(a, c) and t.lacks(a, s) and (t.breaks() or not breaks)
    ),
    f"SEAT HAS no SUITs and (over-)?cuts? with the CARD{BREAKS}": lambda t, a, s, over, c, breaks: (
        t.plays(a, c) and t.lacks(a, s) and t.cuts() and bool(over) == t.over_cuts() and (t.breaks() or not breaks)
    ),
    # A card looked back on.
    "The CARD was allowed": lambda t, c: c == t.card and c in t.legal(),
    "A SUIT was led, and SEAT played one": lambda t, s, a: t.follows(a, s),
    "It was OWNER lead, and a SUIT may be led(?: at any time)?": lambda t, a, s: (
        t.leads(a, t.card) and s == t.led != "spade"
    ),
    "(?:Spades were broken|A spade had been played) by then": lambda t: t.table.spades_broken,
    "SEAT had only spades left": Truth.has_only_spades,
    "SEAT had no SUITs left, so any card would do": lambda t, a, s: t.lacks(a, s) and t.legal() == set(t.hand),
    "A SUIT was led, and SEAT played the CARD": lambda t, s, a, c: s == t.led and t.plays(a, c),
    "But SEAT still had (the .*)": lambda t, a, named: a == t.me and set() < cards_in(named) <= t.legal(),
    "(?:That is called a renege|You must play the suit led if you can)": lambda t: (
        t.held(t.led) and t.suit(t.card) != t.led
    ),
    "SEAT led the CARD": Truth.leads,
    "SEAT led the CARD (?:before spades were broken|too early)": lambda t, a, c: (
        t.leads(a, c) and t.led == "spade" and not t.free
    ),
    "Only a hand of nothing but spades may lead one early": lambda t: not t.free and not t.has_only_spades(t.me),
}
PATTERNS = {re.compile(re.sub("|".join(PARTS), lambda m: PARTS[m[0]], p) + r"\.?"): ok for p, ok in CLAIMS.items()}


def _as_fact(part):
    """A card as its code, and `Your` or `West's` as the seat's plain name."""
    if part and re.fullmatch(CARD, part):
        return parse_card(part)
    name = part and part.removesuffix("'s").replace("You", "you")
    return "you" if name == "your" else name


def verbs_agree(sentence):
    """`You play` and `West and East have`, but `West plays`."""
    seat, verb = (
        f"(?:{NAMED}|[Yy]ou)",
        r"(?:has|have|go(?:es)?|(?:pick|follow|play|win|hold|lead|throw|(?:over-)?cut)s?)\b",
    )
    found = re.findall(rf"({seat}(?: and {seat})?) (?:still )?({verb})(?: (?:no|only) \w+ and ({verb}))?", sentence)
    return all(
        each.endswith("s") != (subject.lower() == "you" or " and " in subject)
        for subject, *verbs in found
        for each in filter(None, verbs)
    )


@cache
def claim_in(sentence):
    """The pattern that a sentence fits, and the seats, cards and suits that it names."""
    match = next(filter(None, (pattern.fullmatch(sentence) for pattern in PATTERNS)), None)
    assert match, f"no check for: {sentence}"
    assert verbs_agree(sentence), sentence
    return match.re, [_as_fact(part) for part in match.groups()]
