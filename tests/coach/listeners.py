"""Who hears the coach: the names that they expect for each seat, and the words that they must not hear."""

import re
from functools import cache

FORMS = {
    "lead": "leads?|leading|led",
    "follow suit": "follow(s|ed|ing)?",
    "cut": "(?<!over-)cut(s|ting)?",
    "over-cut": "over-cut(s|ting)?",
    "throw off": "(throws?|threw|thrown|throwing) off",
    "broken": "broken?|break(s|ing)?",
    "bag": "bags?",
    "set": "sets?",
    "nil": "nils?",
    "boston": "boston",
    "renege": "reneg(es?|ed|ing)",
}


def vocabularies(site, rng):
    """Sets of untaught words: each one that the bundled course uses, and as many random ones."""
    real = list(dict.fromkeys(step.task.scene.voice.untaught for lesson in site.course for step in lesson.steps))
    return real + [frozenset(rng.sample(list(FORMS), rng.randint(1, len(FORMS)))) for _ in real]


def name_of(seat, voice):
    if seat == voice.you:
        return "you"
    partners = ({"north", "south"}, {"east", "west"}) if len(voice.rules.sides[0]) == 2 else ()
    return "your partner" if {seat, voice.you} in partners else seat.title()


def owner_of(seat, voice):
    return "your" if seat == voice.you else f"{name_of(seat, voice)}'s"


def team_of(side, voice):
    if len(side) == 1 or voice.you is None:
        return " and ".join(name_of(seat, voice) for seat in side)
    return "your team" if voice.you in side else "the other team"


@cache
def _any_of(words):
    return re.compile(rf"\b({'|'.join(FORMS.get(word, f'{word}s?') for word in sorted(words))})\b", re.IGNORECASE)


def untaught_in(text, voice, table):
    """Where the text has an untaught word. A joker in the deck and a nil that was bid have no other name."""
    words = voice.untaught
    if table.rules.jokers != "none":
        words -= {"joker", "jokers"}
    if any(bid.is_nil for bid in table.bids.values()):
        words -= {"nil", "nils", "blind nil"}
    return [match.span() for match in _any_of(words).finditer(text)] if words else []


def slips_in(texts, voice, table, known):
    """Which of the `known` phrases hold the untaught words of these texts. A word outside them fails the test."""
    found = set()
    for text in texts:
        for start, end in untaught_in(text, voice, table):
            around = {slip for slip in known for m in re.finditer(slip, text) if m.start() <= start and end <= m.end()}
            assert around, f'"{text[start:end]}" is not yet taught: {text}'
            found |= around
    return found
