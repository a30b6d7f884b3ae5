"""Words for legal cards: why each was allowed, what it did, and where the book stands."""

from collections.abc import Sequence

from tutor.coach.books import book_blocks, who_won
from tutor.coach.explanation import Block, Explanation, Tone
from tutor.coach.facts import (
    Action,
    CardFacts,
    card_facts,
    has_only_spades,
    is_lowest_club_due,
    is_unbeatable,
    keeps_spades_off,
)
from tutor.coach.phrases import capital, join, suit_word, suits, the
from tutor.coach.voice import Voice
from tutor.engine.cards import Card
from tutor.engine.play import lay
from tutor.engine.rules import Rules
from tutor.engine.table import Table
from tutor.engine.view import View


def when_spades_lead(rules: Rules) -> str:
    """When a spade may be led, under rules that need no breaking."""
    return "at any time" if rules.first_book == "free" else "after the first book"


def _why_forced(table: Table, facts: CardFacts, hand: Sequence[Card], voice: Voice) -> str:
    """Why the player had no real choice. Empty if they had one, or if their hand is unknown and nothing proves it."""
    who, card, led = voice.seat(facts.play.seat), facts.play.card, facts.suit_led
    so_must = "so you must" if facts.play.seat is voice.you else "and so must"
    if facts.action is Action.LED_LOWEST_CLUB:
        return f"{who.does('have')} the lowest club and must lead it."
    if is_lowest_club_due(table, card):
        return f"On the first book, {who} must play the lowest club in hand."
    if facts.action is Action.FOLLOWED:
        follow = "follow suit" if voice.knows("follow suit") else "answer"
        whose = "your" if facts.play.seat is voice.you else "their"
        is_only_one = len(table.rules.deck.in_suit(hand, led)) == 1
        return f"A {suit_word(led)} was led, and {who} must {follow} with {whose} only one." if is_only_one else ""
    if not has_only_spades(table, card, hand):
        return ""
    if not table.book:
        return f"{who.does('have')} only spades left, {so_must} lead one."
    return f"{who.does('have')} no {suits(led)}, only spades, {so_must} {'cut' if voice.knows('cut') else 'play one'}."


def _why_allowed(table: Table, facts: CardFacts, voice: Voice) -> str:
    who, led = voice.seat(facts.play.seat), facts.suit_led
    has_none = f"{who.does('have')} no {suits(led)}"
    so_may = "so you may" if facts.play.seat is voice.you else "and so may"
    match facts.action:
        case Action.LED if keeps_spades_off(table) and table.rules.first_book == "lowest-clubs":
            return f"{who.does('have')} no club to lead, {so_may} lead a {suit_word(led)}."
        case Action.LED:
            return f"It is {who.owner} lead, so {who.does('pick')} the suit."
        case Action.LED_SPADE if voice.rules.lead_spades == "anytime":
            return f"Under these rules, a spade may be led {when_spades_lead(voice.rules)}."
        case Action.LED_SPADE if voice.knows("broken"):
            return f"Spades are broken, so {who} may lead one."
        case Action.LED_SPADE:
            return f"A spade was played earlier, so {who} may lead one."
        case Action.FOLLOWED if voice.knows("follow suit"):
            return f"A {suit_word(led)} was led, and {who.does('follow')} suit."
        case Action.FOLLOWED:
            return f"A {suit_word(led)} was led, and {who.does('play')} one too."
        case Action.THREW_OFF if keeps_spades_off(table):
            return f"{has_none}, {so_may} play a {suit_word(table.rules.deck.suit_of(facts.play.card))}."
        case Action.THREW_OFF:
            return f"{has_none}, so any card is allowed."
        case _:
            return f"{has_none}, {so_may} {'cut' if voice.knows('cut') else 'play a spade'}."


def _what_it_did(facts: CardFacts, voice: Voice) -> str:
    deck, card, led = voice.rules.deck, facts.play.card, facts.suit_led
    disguised = deck.is_disguised(card)
    mine = voice.card(facts.play) + (", a spade here," if disguised else "")
    breaks = " and breaks spades" if facts.breaks_spades and voice.knows("broken") else ""
    if facts.was_winning is None:
        if facts.action is Action.FORCED_SPADE_LEAD and not facts.breaks_spades and voice.knows("broken"):
            return f"{mine} does not break spades under these rules."
        if breaks:
            return f"{mine} breaks spades."
        if disguised:
            return f"{the(card)} counts as a spade, so everyone must play one if they can."
        return f"Everyone must play a {suit_word(led)} if they can."
    best = voice.card(facts.was_winning)
    if facts.action is Action.THREW_OFF:
        even = f", not even {the(card)}" if deck.rank_of(card) > max(deck.rank_of(facts.was_winning.card), 10) else ""
        return f"But a {suit_word(deck.suit_of(card))} can't win a {suit_word(led)} book{even}."
    if facts.winning == facts.play:
        verb = "over-cuts" if facts.action is Action.OVER_CUT and voice.knows("over-cut") else "beats"
        return f"{mine} {verb} {best}{breaks}."
    if deck.suit_of(card) is deck.suit_of(facts.was_winning.card):
        return f"{mine} is lower than {best}."
    return f"{mine} loses to {best}, since any spade beats any {suit_word(led)}."


def _where_it_stands(view: View, facts: CardFacts, voice: Voice) -> str:
    others = facts.still_to_play
    names = join(voice.seat(seat).name for seat in others)
    to_play = f"{names} still {'have' if len(others) > 1 else voice.seat(others[0]).verb('have')} to play"
    top = voice.card(facts.winning)
    if is_unbeatable(view, facts.play.card):
        return f"{to_play}, but {top} will win."
    return f"{top} is winning for now, but {to_play}."


def brief(facts: CardFacts, voice: Voice) -> str:
    """One sentence, for a card that is not the main event."""
    who, card = voice.seat(facts.play.seat), the(facts.play.card)
    has_none = f"{who.does('have')} no {suits(facts.suit_led)} and"
    if facts.action is Action.FORCED_SPADE_LEAD:
        said = f"{who.does('have')} only spades and {who.verb('lead')} {card}"
    elif facts.was_winning is None:
        said = f"{who.does('lead' if voice.knows('lead') else 'play')} {card}"
    elif facts.action is Action.FOLLOWED:
        said = f"{who.does('follow')} with {card}" if voice.knows("follow suit") else f"{who.does('play')} {card}"
    elif facts.action is Action.THREW_OFF and voice.knows("throw off"):
        said = f"{has_none} {who.verb('throw')} off {card}"
    elif facts.action in (Action.CUT, Action.OVER_CUT) and voice.knows(facts.action):
        said = f"{has_none} {who.verb(facts.action)} with {card}"
    else:
        said = f"{has_none} {who.verb('play')} {card}"
    return capital(said + (", which breaks spades." if facts.breaks_spades and voice.knows("broken") else "."))


def recount(table: Table, cards: Sequence[Card], voice: Voice) -> tuple[Table, tuple[str, ...]]:
    """The table after these legal cards, and a sentence for each card and for each book they finish."""
    lines = []
    for card in cards:
        lines.append(brief(card_facts(table, card), voice))
        table = lay(table, card)
        if not table.book:
            lines.append(who_won(table.finished[-1], voice))
    return table, tuple(lines)


def explain_card(
    view: View, card: Card, voice: Voice, replies: Sequence[Card] = (), whole_hand: bool = True
) -> Explanation:
    """The next card, as the seat that has `view` sees it. `replies` are the cards that then followed.

    Without `whole_hand`, the view holds only some of the player's cards, so they prove nothing about a choice.
    """
    facts = card_facts(view.table, card)
    hand = view.hands.get(facts.play.seat, ()) if whole_hand else ()
    after, lines = recount(lay(view.table, card), replies, voice)
    if finished := after.finished[len(view.table.finished) :]:
        outcome = who_won(finished[0], voice)
    elif replies and after.winning:
        outcome = f"{voice.card(after.winning)} is winning for now."
    else:
        outcome = _where_it_stands(view, facts, voice)
    blocks = book_blocks(view.table, after, voice)
    if replies:
        blocks += (Block("What came next", lines),)
    who = voice.seat(facts.play.seat)
    if voice.knows("lead"):
        fact = _why_forced(view.table, facts, hand, voice) or _why_allowed(view.table, facts, voice)
        effect = _what_it_did(facts, voice)
    else:
        fact = _what_it_did(facts, voice) if view.table.book else f"{who.does('go')} first, with {the(card)}."
        effect = ""
    verb = "lead" if voice.knows("lead") and not view.table.book else "play"
    return Explanation(Tone.INFO, capital(f"{who.does(verb)} {the(card)}"), fact, effect, outcome, blocks=blocks)
