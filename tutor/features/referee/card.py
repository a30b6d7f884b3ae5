"""Was that card allowed?"""

from collections.abc import Iterator
from dataclasses import replace

from tutor.coach import topics
from tutor.coach.diagram import Diagram
from tutor.coach.explanation import Explanation, Tone, Topic
from tutor.coach.illegal import LOWEST_CLUBS, reported_card_refusal
from tutor.coach.legal import explain_card
from tutor.coach.phrases import capital, join, suit_word, suits, the
from tutor.coach.reneges import table_penalty
from tutor.coach.voice import Voice
from tutor.engine.cards import JOKERS, Card, Suit
from tutor.engine.play import lay, legal_cards
from tutor.engine.refusals import CardRefusal, CardRule
from tutor.engine.rules import Rules
from tutor.engine.seats import BySeat
from tutor.engine.table import Table
from tutor.engine.view import View
from tutor.features.referee.card_claim import SIDE_SUITS, Claim, read_claim
from tutor.features.referee.card_questions import next_question
from tutor.features.referee.outcomes import ALLOWED, NOT_ALLOWED, Outcome, Ruling, Told
from tutor.web.form import Form

_MOST_TOLD = 6
"""The cards of a hand that fit on one line of a phone."""


def _drawn(view: View, table: Table, hand: tuple[Card, ...]) -> View:
    """The view to draw. Nobody has said how many books were won or cards are held, so it must not tell."""
    books = Table.fresh(view.rules).books
    counts = BySeat(dict.fromkeys(view.rules.seats, 1))
    hands = BySeat({view.seat: view.rules.deck.sort(hand)})
    return replace(view, table=replace(table, books=books), hands=hands, counts=counts)


def _what_was_allowed(claim: Claim, table: Table) -> str:
    """Which cards could be played, in words that are true of the whole hand, however little of it was listed."""
    deck = claim.rules.deck
    led, only_club = table.suit_led, f"only {the(deck.lowest_club)}."
    first_book = claim.rules.first_book if claim.first_book else "free"
    if table.required_lead:
        return capital(only_club)
    if led is not None and claim.holds(led) and (first_book != "lowest-clubs" or led is not Suit.CLUBS):
        return f"Any {suit_word(led)} in the hand."
    if first_book == "lowest-clubs" and claim.holds(Suit.CLUBS):
        return "Only the lowest club in the hand."
    if claim.has_only_spades:
        said = "Any spade, since the hand had nothing else."
    elif first_book == "free" and (claim.book or table.may_lead_spades):
        said = "Any card in the hand."
    elif first_book == "lowest-clubs":
        others = join((suit_word(suit) for suit in SIDE_SUITS if suit not in (led, Suit.CLUBS)), "or")
        said = f"Any {others} in the hand."
        if not claim.knows_all(Suit.CLUBS):
            said = f"The lowest club in the hand. With no club, any {others}."
    else:
        said = f"Any {join((suit_word(suit) for suit in SIDE_SUITS if suit is not led), 'or')} in the hand."
        if claim.broken is None and not claim.first_book:
            said += " A spade too, once spades are broken."
    if claim.rules.first_lead == "lowest-club" and claim.first_book is None and not (claim.broken or claim.book):
        said += f" On the first book, {only_club}"
    return said


def _topic(claim: Claim, card: Card) -> Topic:
    deck = claim.rules.deck
    if card in JOKERS:
        return topics.JOKERS
    if not claim.book:
        return topics.BREAKING if deck.is_spade(card) else topics.WINNING
    return topics.TRUMP if deck.is_spade(card) and not deck.is_spade(claim.book[0]) else topics.FOLLOWING


def _allow(claim: Claim, card: Card, view: View, voice: Voice) -> Ruling:
    # Some of a hand proves nothing about the player's choice, unless the rest is known to be more spades.
    is_whole = claim.knows_all(*Suit) or (claim.has_only_spades and view.table.suit_led is not Suit.SPADES)
    explanation = explain_card(view, card, voice, whole_hand=is_whole)
    explanation = replace(explanation, tone=Tone.RIGHT, headline=ALLOWED, blocks=(), topic=_topic(claim, card))
    rest = tuple(each for each in claim.hand if each != card)
    after = replace(_drawn(view, lay(view.table, card), rest), turn=None)
    diagram = Diagram(after, voice, lit=(*claim.book[:1], card), arriving=1)
    notes = {"What was allowed": _what_was_allowed(claim, view.table)}
    # When no other card was named, a list of one would look like the only card allowed.
    legal = tuple(each for each in legal_cards(view.table, view.hand) if each in claim.hand)
    allowed = legal if rest or claim.whole else ()
    spades_may_be_free = not claim.book and claim.broken is None and not claim.first_book
    if claim.knows_all(*Suit) and legal == (card,) and (not spades_may_be_free or not rest):
        notes["What was allowed"] = f"Only {the(card)}. It was forced."
    return Ruling(ALLOWED, explanation, diagram, allowed, notes)


def _without_naming_cards(claim: Claim, explanation: Explanation, refusal: CardRefusal) -> Explanation:
    """The refusal in words that rest on no card which nobody named."""
    named = tuple(card for card in explanation.proof if card in claim.hand)
    verb = "Play" if claim.book else "Lead"
    is_first_lead = not claim.book and claim.rules.first_lead == "lowest-club"
    if refusal.rule is CardRule.LOWEST_CLUB and not is_first_lead and not claim.knows_all(Suit.CLUBS):
        lower = "a lower one" if claim.rules.deck.suit_of(refusal.card) is Suit.CLUBS else "a club"
        effect = f"You have {lower}, so {the(refusal.card)} has to wait."
        return replace(explanation, fact=LOWEST_CLUBS, effect=effect, advice=f"{verb} your lowest club.", proof=named)
    if named == explanation.proof:
        return explanation
    advice = f"{verb} a card that is not a spade."
    if refusal.rule is CardRule.FOLLOW_SUIT:
        advice = f"Play a {suit_word(claim.rules.deck.suit_of(claim.book[0]))}."
    return replace(explanation, advice=advice, proof=named)


def _refuse(claim: Claim, explanation: Explanation, view: View, voice: Voice) -> Ruling:
    refusal = explanation.refusal
    assert refusal is not None
    explanation = _without_naming_cards(claim, explanation, refusal)
    outside_deck = refusal.rule is CardRule.NOT_IN_DECK
    notes = {}
    if outside_deck and not (claim.whole and claim.hand):
        explanation = replace(explanation, advice="", proof=())
    else:
        notes["What was allowed"] = _what_was_allowed(claim, view.table)
    if best := view.table.winning:
        notes["Who is winning"] = capital(f"{voice.card(best)}, so far.")
    # When clubs are led under `lowest-clubs`, that rule speaks first, even for a card that does not follow suit.
    led = view.table.suit_led
    is_off_suit = refusal.card in claim.hand and claim.rules.deck.suit_of(refusal.card) is not led
    if led is not None and is_off_suit and claim.holds(led):
        notes["If the card stays played"] = f"That is a renege. {table_penalty(claim.rules)}"
    diagram = Diagram(_drawn(view, view.table, claim.hand), voice).marking(explanation)
    shown = diagram if claim.hand or claim.book else None
    return Ruling(NOT_ALLOWED, explanation, shown, explanation.proof, notes, outside_deck=outside_deck)


def _rule(claim: Claim, card: Card) -> Ruling:
    rules, view = claim.rules, claim.view()
    # Unless it is known whether spades were broken, the coach keeps off the subject.
    cut = view.table.spades_broken and view.table.suit_led is not Suit.SPADES
    known = claim.broken is not None or claim.first_book or cut
    voice = Voice(rules, untaught=frozenset() if known else frozenset({"broken"}))
    if refused := reported_card_refusal(view, card, voice):
        return _refuse(claim, refused, view, voice)
    return _allow(claim, card, view, voice)


def _told(claim: Claim) -> Iterator[Told]:
    if claim.card:
        yield Told("In question", (claim.card,), {"play": "", "picking": ""})
    if claim.book:
        yield Told("On the table", claim.book, {"picking": "table"})
    elif claim.broken is not None:
        yield Told("Broken" if claim.broken else "Not broken", (), {"broken": ""})
    if claim.first_book is not None and (claim.rules.first_book != "free" or claim.rules.first_lead == "lowest-club"):
        yield Told("First book" if claim.first_book else "A later book", (), {"first": ""})
    if claim.listed and not claim.whole:
        label, cards = ("In hand", claim.listed) if len(claim.listed) <= _MOST_TOLD else ("The cards in hand", ())
        yield Told(label, cards, {"hand": "", "picking": ""})
    if claim.has:
        yield Told(f"Has {join((suits(suit) for suit in Suit if suit in claim.has), 'or')}", (), {"has": ""})
    if claim.has_lower_club is not None:
        yield Told("A lower club" if claim.has_lower_club else "No lower club", (), {"lower": ""})
    if claim.lacks:
        yield Told(f"No {join((suits(suit) for suit in Suit if suit in claim.lacks), 'or')}", (), {"lacks": ""})


def settle(rules: Rules, form: Form) -> Outcome:
    claim = read_claim(rules, form)
    if question := next_question(claim, form.typed.get("picking", "")):
        return replace(question, told=tuple(_told(claim)))
    assert claim.card is not None
    return replace(_rule(claim, claim.card), told=tuple(_told(claim)))
