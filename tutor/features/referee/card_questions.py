"""The next thing to ask about a card: only what the verdict rests on, and all of that."""

from tutor.coach.phrases import join, suit_word, suits, the
from tutor.course.frames import Button
from tutor.engine.cards import Card, Suit
from tutor.features.referee.card_claim import Claim
from tutor.features.referee.outcomes import CardChoices, Question, toggled, written, yes_or_no

SIDE_SUITS = (Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


def _which_card(claim: Claim) -> Question:
    cards = claim.rules.deck.cards
    possible = claim.hand if claim.whole else (card for card in cards if card not in claim.book)
    taps = {card: {"play": written([card]), "picking": "" if claim.book else "table"} for card in possible}
    return Question("Tap the card in question", picker=CardChoices(cards, taps))


def _which_book(claim: Claim, card: Card) -> Question:
    cards = claim.rules.deck.cards
    room = len(claim.rules.seats) - 1
    taps = {}
    for each in cards:
        book = toggled(claim.book, each)
        if each not in (card, *claim.listed) and len(book) <= room:
            taps[each] = {"table": written(book), "picking": "table" if len(book) < room else ""}
    picker = CardChoices(cards, taps, claim.book)
    if not claim.book:
        none = Button(f"None: {the(card)} was the lead", {"picking": ""})
        return Question("Which card was led?", "", (none,), picker)
    done = Button(f"No, {the(card)} came next", {"picking": ""}, primary=True)
    return Question(f"Any more before {the(card)}?", "", (done,), picker)


def _any_left(claim: Claim, wanted: tuple[Suit, ...], picking: str) -> Question | None:
    deck = claim.rules.deck
    held = tuple(card for card in claim.hand if deck.suit_of(card) in wanted)
    if picking != "hand" and (held or claim.knows_all(*wanted)):
        return None
    shown = tuple(card for card in deck.cards if deck.suit_of(card) in wanted)
    taps = {
        card: {"hand": written(toggled(claim.listed, card)), "picking": "hand"}
        for card in shown
        if card not in claim.book and (card in held or len(claim.hand) < claim.rules.hand_size)
    }
    names = join(map(suits, wanted), "or")
    if held:
        answer = Button("That's all of them", {"picking": ""}, primary=True)
    else:
        none = f"No {names}" if len(wanted) == 1 else "None: only spades"
        answer = Button(none, {"lacks": " ".join(map(suits, wanted)), "picking": ""})
    help_ = f"Tap each {suit_word(wanted[0]) if len(wanted) == 1 else 'one'} it holds."
    if deck.top_spades and wanted == (Suit.SPADES,):
        help_ += " Jokers count."
    return Question(f"Any {names} left in that hand?", help_, (answer,), CardChoices(shown, taps, held))


def _about_the_lead(claim: Claim, card: Card, picking: str) -> Question | None:
    rules, deck = claim.rules, claim.rules.deck
    if rules.first_lead == "lowest-club" and card != deck.lowest_club and not claim.broken:
        if claim.first_book is None:
            return Question("Was this the first book?", answers=yes_or_no("first", "Yes, the first", "No, a later one"))
        if claim.first_book:
            return None
    if not deck.is_spade(card) or rules.lead_spades == "anytime" or claim.broken:
        return None
    only_spades = claim.knows_all(*SIDE_SUITS) and all(map(deck.is_spade, claim.hand))
    if claim.broken is None and not claim.first_book and not only_spades:
        spade = "a spade or a joker" if deck.top_spades else "a spade"
        forced = ", or has had to lead one" if rules.forced_lead_breaks else ""
        help_ = f"They are broken once someone has played {spade} on another suit{forced}."
        return Question("Were spades broken?", help_, yes_or_no("broken", "Yes, broken", "No, not yet"))
    return _any_left(claim, SIDE_SUITS, picking)


def next_question(claim: Claim, picking: str) -> Question | None:
    """The next question, or None when a ruling can be given. `picking` names the cards still being tapped in."""
    card, deck = claim.card, claim.rules.deck
    if card is None:
        return _which_card(claim)
    if card not in claim.hand:
        return None
    if picking == "table":
        return _which_book(claim, card)
    if not claim.book:
        return _about_the_lead(claim, card, picking)
    led = deck.suit_of(claim.book[0])
    return None if deck.suit_of(card) is led else _any_left(claim, (led,), picking)
