"""Did someone renege? Three questions that anyone at the table can answer, or else the replay, card by card."""

from functools import partial

from tutor.coach import topics
from tutor.coach.explanation import Explanation, Tone
from tutor.coach.illegal import LOWEST_CLUBS
from tutor.coach.phrases import capital, join, suit_word, suits
from tutor.coach.reneges import table_penalty
from tutor.engine.cards import BIG_JOKER, Card, Deck, Suit
from tutor.engine.rules import Rules
from tutor.features.referee import replay
from tutor.features.referee.interview import Interview
from tutor.features.referee.outcomes import Outcome, Ruling
from tutor.features.referee.penalty import PUT_ON_PAD, wrong_call
from tutor.web.form import Form

FACTS = ("led", "played", "since", "next")

_DEUCE = Card("2D")
_SUITS = {suits(suit): suit for suit in Suit}


def _kinds(deck: Deck) -> dict[str, str]:
    """The kinds of card that a player would tell apart, in words. Those that name no suit count as spades."""
    kinds = {name: f"a {suit_word(suit)}" for name, suit in _SUITS.items()}
    if BIG_JOKER in deck:
        kinds["joker"] = "a joker"
    if deck.is_disguised(_DEUCE):
        kinds |= {"diamonds": "a diamond (not the 2♦)", "deuce": "the 2♦"}
    return kinds


def _suit_of(kind: str) -> Suit:
    return _SUITS.get(kind, Suit.SPADES)


def _reminder(*kinds: str) -> str:
    """Says which of these kinds are spades without looking it."""
    if "deuce" in kinds:
        return "Jokers and the 2♦ count as spades here." if "joker" in kinds else "The 2♦ counts as a spade here."
    return "Jokers count as spades." if "joker" in kinds else ""


def _since(interview: Interview, kinds: dict[str, str], led: Suit) -> str:
    """The kind of card that the player has shown since, or `held`, or `no`."""
    answers = {kind: f"Yes, {words}" for kind, words in kinds.items() if _suit_of(kind) is led}
    if led is Suit.DIAMONDS and "deuce" in kinds:
        answers["deuce"] = "Only the 2♦"
    help_ = f"Count only this hand, after that book. {_reminder(*answers)}".strip()
    answers |= {"held": "No, but they still hold one", "no": "No"}
    return interview.ask("since", f"Have they played a {suit_word(led)} since?", answers, help_, "Since: {}")


def _first_book_note(rules: Rules, led: Suit, played: Suit) -> dict[str, str]:
    """What a rule for the first book could still have against a card that is no renege."""
    clubs_are_due = rules.first_book == "lowest-clubs" and (led is Suit.CLUBS or played is not led)
    sentences = [LOWEST_CLUBS] if clubs_are_due else []
    if rules.first_book != "free" and played is Suit.SPADES and led is not Suit.SPADES:
        sentences.append("Only a hand of nothing but spades may cut on it.")
    return {"If that was the first book": " ".join(sentences)} if sentences else {}


def _ruling(tone: Tone, finding: str, *sentences: str, notes: dict[str, str]) -> Ruling:
    said = Explanation(tone, finding, *sentences, topic=topics.FOLLOWING)
    return Ruling(finding, said, notes=notes, offer=PUT_ON_PAD if tone is Tone.ILLEGAL else None)


def _check(rules: Rules, interview: Interview) -> Ruling:
    kinds = _kinds(rules.deck)
    labels = {kind: capital(words) for kind, words in kinds.items()}
    lead = interview.ask("led", "Which suit was led?", labels, "Think of the book where they did not follow.", "{} led")
    played = interview.ask("played", "What did that player play on it?", labels, told="{} played")
    led, one = _suit_of(lead), f"a {suit_word(_suit_of(lead))}"
    happened = f"{kinds[lead]} was led, and they played {kinds[played]}."
    first_book = _first_book_note(rules, led, _suit_of(played))
    if _suit_of(played) is led:
        follows = "That follows suit."
        return _ruling(Tone.RIGHT, "No renege", happened, _reminder(lead, played), follows, notes=first_book)
    since = _since(interview, kinds, led)
    if since != "held" and (since == "no" or _suit_of(since) is not led):
        watch = join((words for kind, words in kinds.items() if _suit_of(kind) is led), "or")
        notes = {"Watch for": capital(f"{watch} from that player, before this hand ends. That would prove a renege.")}
        notes["Before you call it"] = wrong_call(rules)
        notes |= first_book
        why = f"That is allowed with no {suits(led)}, and they have shown none."
        return _ruling(Tone.RIGHT, "No renege so far", happened, why, _reminder(lead, played, since), notes=notes)
    if since == "held":
        proof = f"They still hold {one}, so they had to follow suit."
        if not interview.yes("next", "Has the next book been led?", "Yes, play went on", "No, not led yet"):
            custom = f"By custom, they may take it back and play {one}. Anyone who played after them may change too."
            notes = {"The usual remedy": custom, "If it stays played": f"That is a renege. {table_penalty(rules)}"}
            return _ruling(Tone.WRONG, "Not allowed, but caught in time", happened, proof, notes=notes)
    else:
        proof = f"Later they played {kinds[since]}, so they could have followed suit."
    reminder = _reminder(lead, played, since)
    return _ruling(
        Tone.ILLEGAL, "That is a renege", happened, proof, reminder, notes={"The penalty": table_penalty(rules)}
    )


def settle(rules: Rules, form: Form) -> Outcome:
    if replay.is_wanted(form.typed):
        return replay.settle(rules, form)
    return Interview(form, FACTS).conduct(partial(_check, rules))
