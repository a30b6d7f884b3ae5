"""Words for a card that the rules refuse."""

from collections.abc import Iterable
from dataclasses import replace

from tutor.coach import topics
from tutor.coach.explanation import Explanation, Tone, Topic
from tutor.coach.phrases import join, suit_word, suits, the
from tutor.coach.voice import Voice
from tutor.engine.cards import JOKERS, Card, Deck
from tutor.engine.entry import refuse_reported_card
from tutor.engine.play import refuse_card
from tutor.engine.refusals import CardRefusal, CardRule
from tutor.engine.table import Table
from tutor.engine.view import View

_MOST_CARDS_NAMED = 4
LOWEST_CLUBS = "Under these rules, each player's lowest club goes on the first book."


def not_allowed(rule: str, topic: Topic, fact: str, effect: str = "") -> Explanation:
    return Explanation(Tone.ILLEGAL, f"Not allowed: {rule}", fact, effect, topic=topic)


def _counts_as_spade(cards: Iterable[Card], deck: Deck) -> str:
    """A reminder that one of these cards is a spade without looking like one. Empty if none is."""
    disguised = [card for card in cards if deck.is_disguised(card)]
    if not disguised:
        return ""
    if all(card in JOKERS for card in disguised):
        return "Jokers count as spades"
    if any(card in JOKERS for card in disguised):
        return "Jokers and the 2♦ count as spades"
    return "The 2♦ counts as a spade here"


def _instead(table: Table, allowed: tuple[Card, ...], voice: Voice) -> str:
    seat, deck = table.still_to_play[0], table.rules.deck
    verb = "play" if table.book else "lead"
    if not allowed:
        return ""
    if len(allowed) <= _MOST_CARDS_NAMED:
        choice = the(allowed, "or")
    else:
        kinds = list(dict.fromkeys(deck.suit_of(card) for card in allowed))
        choice = f"any {join(map(suit_word, kinds), 'or')}"
        if seat is voice.you:
            choice = f"one of your {join(map(suits, kinds), 'or')}"
    return f"{verb} {choice}." if seat is voice.you else f"{voice.seat(seat)} must {verb} {choice}."


def _broken_card_rule(table: Table, refusal: CardRefusal, voice: Voice) -> Explanation:
    deck, card, allowed = table.rules.deck, refusal.card, refusal.allowed
    who = voice.seat(table.still_to_play[0])
    so_wait = f"so {the(card)} has to wait."
    match refusal.rule:
        case CardRule.FOLLOW_SUIT:
            lead = table.book[0]
            led = deck.suit_of(lead.card)
            shown = (lead.card, *allowed) if card in JOKERS else (lead.card, *allowed, card)
            disguise = _counts_as_spade(shown, deck) or _counts_as_spade((card,), deck)
            began = "led" if voice.knows("lead") else "started with"
            held = suits(led) if len(allowed) > 1 else "one"
            cause = f"{voice.seat(lead.seat)} {began} a {suit_word(led)} and {who} still {who.verb('have')} {held}"
            rule = "follow suit" if voice.knows("follow suit") else f"play a {suit_word(led)}"
            return not_allowed(rule, topics.FOLLOWING, f"{disguise}." if disguise else "", f"{cause}, {so_wait}")
        case CardRule.SPADES_NOT_BROKEN:
            known = voice.knows("broken")
            cause = "nobody has broken spades yet" if known else "it is too early to lead a spade"
            disguise = _counts_as_spade((card,), deck)
            other = "other suits" if len(set(map(deck.suit_of, allowed))) > 1 else "another suit"
            rule = "spades aren't broken" if known else "no spades yet"
            fact = f"{disguise}, and {cause}." if disguise else f"{cause}."
            return not_allowed(rule, topics.BREAKING, fact, f"{who} still {who.verb('have')} {other}, {so_wait}")
        case CardRule.NO_SPADES_FIRST_BOOK:
            disguise = _counts_as_spade((card,), deck)
            rule = "these rules keep spades off the first book."
            fact = f"{disguise}, and {rule}" if disguise else rule
            effect = f"{who} still {who.verb('have')} another suit, {so_wait}"
            return not_allowed("no spades on the first book", topics.HOUSE_RULES, fact, effect)
        case CardRule.LOWEST_CLUB if allowed and allowed != (table.required_lead,):
            effect = f"{who.owner} lowest is {the(allowed)}, {so_wait}"
            return not_allowed("lowest club first", topics.HOUSE_RULES, LOWEST_CLUBS, effect)
        case CardRule.LOWEST_CLUB:
            rule = "Under these rules, the lowest club starts the first book."
            holder = f"{who.does('hold')} it, {so_wait}"
            effect = holder if allowed else f"Whoever holds {the(deck.lowest_club)} must lead it."
            return not_allowed("lowest club first", topics.HOUSE_RULES, rule, effect)
        case CardRule.NOT_IN_HAND:
            return not_allowed("not in the hand", topics.DEALING, f"{the(card)} is not in {who.owner} hand.")
        case CardRule.NOT_IN_DECK:
            cause = f"{the(card)} is taken out to make room for the jokers."
            if card in JOKERS:
                cause = f"These rules have no jokers, so {the(card)} is not in the deck."
            elif not deck.top_spades:
                cause = f"{the(card)} is taken out, so that three players get {table.rules.hand_size} cards each."
                return not_allowed("not in this deck", topics.DEALING, cause)
            return not_allowed("not in this deck", topics.JOKERS, cause)


def explain_illegal_card(table: Table, refusal: CardRefusal, voice: Voice) -> Explanation:
    """A refusal in words. It names cards in the player's hand, so it is for people who may see that hand."""
    instead = _instead(table, refusal.allowed, voice)
    return replace(_broken_card_rule(table, refusal, voice), advice=instead, proof=refusal.allowed, refusal=refusal)


def card_refusal(table: Table, hand: tuple[Card, ...], card: Card, voice: Voice) -> Explanation | None:
    """Why the next player, holding `hand`, may not play this card. None if they may."""
    refusal = refuse_card(table, hand, card)
    return explain_illegal_card(table, refusal, voice) if refusal else None


def reported_card_refusal(view: View, card: Card, voice: Voice) -> Explanation | None:
    """Like `card_refusal`, for a turn reported from a real table."""
    refusal = refuse_reported_card(view, card)
    return explain_illegal_card(view.table, refusal, voice) if refusal else None
