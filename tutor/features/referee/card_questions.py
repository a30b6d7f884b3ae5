"""The next thing to ask about a card: only what the verdict rests on, and all of that."""

from tutor.coach.phrases import join, suit_word, suits, the
from tutor.course.frames import Button
from tutor.engine.cards import Card, Deck, Suit
from tutor.features.referee.card_claim import SIDE_SUITS, Claim
from tutor.features.referee.outcomes import CardChoices, Question, toggled, written, yes_or_no

_FIRST_BOOK = Question("Was this the first book?", answers=yes_or_no("first", "Yes, the first", "No, a later one"))


def _which_card(claim: Claim) -> Question:
    cards = claim.rules.deck.cards
    possible = claim.hand if claim.whole else (card for card in cards if card not in claim.book)
    taps = {card: {"play": written([card]), "lower": "", "picking": "" if claim.book else "table"} for card in possible}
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


def _not_what_they_seem(deck: Deck, wanted: tuple[Suit, ...]) -> str:
    deuce_is_spade = deck.is_disguised(Card("2D"))
    if deck.top_spades and wanted == (Suit.SPADES,):
        return "Jokers and the 2♦ count." if deuce_is_spade else "Jokers count."
    return "The 2♦ is a spade here." if deuce_is_spade and Suit.DIAMONDS in wanted else ""


def _any_left(claim: Claim, wanted: tuple[Suit, ...], picking: str) -> Question | None:
    deck = claim.rules.deck
    held = tuple(card for card in claim.hand if deck.suit_of(card) in wanted)
    if picking != "hand" and (claim.holds(*wanted) or claim.knows_all(*wanted)):
        return None
    wanted = tuple(suit for suit in wanted if suit not in claim.lacks) or wanted
    shown = tuple(card for card in deck.cards if deck.suit_of(card) in wanted)
    taps = {
        card: {"hand": written(toggled(claim.listed, card)), "picking": "hand"}
        for card in shown
        if card not in claim.book and (card in held or len(claim.hand) < claim.rules.hand_size)
    }
    names = join(map(suits, wanted), "or")
    one = suit_word(wanted[0]) if len(wanted) == 1 else "one"
    if held:
        answers = [Button("That's all of them", {"picking": ""}, primary=True)]
        help_ = f"Tap each {one} it holds."
    else:
        lacks = " ".join(suits(suit) for suit in Suit if suit in (*claim.lacks, *wanted))
        none = Button(f"No {names}" if len(wanted) == 1 else "None: only spades", {"lacks": lacks, "picking": ""})
        answers = [Button("Yes", {"has": " ".join(map(suits, wanted)), "picking": ""}), none]
        help_ = f"Just say so, or tap each {one} it holds."
    help_ = f"{help_} {_not_what_they_seem(deck, wanted)}".strip()
    return Question(f"Any {names} left in that hand?", help_, tuple(answers), CardChoices(shown, taps, held))


def _about_the_lead(claim: Claim, card: Card, picking: str) -> Question | None:
    rules, deck = claim.rules, claim.rules.deck
    if rules.first_lead == "lowest-club" and card != deck.lowest_club and not claim.broken:
        if claim.first_book is None:
            return _FIRST_BOOK
        if claim.first_book:
            return None
    if not deck.is_spade(card) or rules.lead_spades == "anytime" or claim.broken:
        return None
    if claim.broken is None and not claim.first_book and not claim.has_only_spades:
        spade = "a spade or a joker" if deck.top_spades else "a spade"
        forced = ", or has had to lead one" if rules.forced_lead_breaks else ""
        help_ = f"They are broken once someone has played {spade} on another suit{forced}."
        return Question("Were spades broken?", help_, yes_or_no("broken", "Yes, broken", "No, not yet"))
    return _any_left(claim, SIDE_SUITS, picking)


def _about_the_first_book(claim: Claim, card: Card, picking: str) -> Question | None:
    """Under a `first_book` rule, for a card that no other rule has already refused."""
    deck, lowest_clubs = claim.rules.deck, claim.rules.first_book == "lowest-clubs"
    if lowest_clubs and deck.suit_of(card) is Suit.CLUBS:
        named = deck.in_suit(claim.hand, Suit.CLUBS)
        if claim.has_lower_club is None and claim.lower_clubs and not any(deck.beats(card, each) for each in named):
            return Question(f"Any club lower than {the(card)} in that hand?", answers=yes_or_no("lower", "Yes", "No"))
        return None
    if lowest_clubs:
        tapping_clubs = picking if claim.holds(Suit.CLUBS) and Suit.CLUBS not in claim.lacks else ""
        if (question := _any_left(claim, (Suit.CLUBS,), tapping_clubs)) or claim.holds(Suit.CLUBS):
            return question
    return _any_left(claim, SIDE_SUITS, picking) if deck.is_spade(card) else None


def next_question(claim: Claim, picking: str) -> Question | None:
    """The next question, or None when a ruling can be given. `picking` names the cards still being tapped in."""
    card, deck = claim.card, claim.rules.deck
    if card is None:
        return _which_card(claim)
    if card not in claim.hand:
        return None
    if picking == "table":
        return _which_book(claim, card)
    rules, led = claim.rules, deck.suit_of(claim.book[0]) if claim.book else None
    follows = deck.suit_of(card) is led
    if follows and not (led is Suit.CLUBS and rules.first_book == "lowest-clubs"):
        return None
    if rules.first_book != "free" and claim.first_book is None and (claim.book or not claim.broken):
        return _FIRST_BOOK
    if led is not None and not follows:
        question = _any_left(claim, (led,), "" if led in claim.lacks else picking)
        if question or claim.holds(led):
            return question
    if rules.first_book != "free" and claim.first_book and (claim.book or rules.first_lead != "lowest-club"):
        return _about_the_first_book(claim, card, picking)
    return None if claim.book else _about_the_lead(claim, card, picking)
