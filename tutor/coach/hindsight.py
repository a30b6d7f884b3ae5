"""Words for cards looked back on, once the books are on the table."""

from collections.abc import Sequence

from tutor.coach import topics
from tutor.coach.explanation import Explanation, Tone
from tutor.coach.facts import Action, card_facts, has_only_spades, is_lowest_club_due, keeps_spades_off
from tutor.coach.illegal import LOWEST_CLUBS
from tutor.coach.legal import when_spades_lead
from tutor.coach.phrases import capital, suit_word, suits, the
from tutor.coach.voice import Voice
from tutor.engine.cards import Card
from tutor.engine.play import lay
from tutor.engine.refusals import CardRefusal, CardRule
from tutor.engine.table import Table

_MOST_CARDS_NAMED = 3


def explain_caught(table: Table, refusal: CardRefusal, voice: Voice) -> Explanation:
    """An illegal card that was played all the same. `table` is from before it."""
    who, card = voice.seat(table.still_to_play[0]), the(refusal.card)
    held = f"But {who} still had {the(refusal.allowed[:_MOST_CARDS_NAMED])}."
    if refusal.rule is CardRule.NO_SPADES_FIRST_BOOK:
        verdict = (f"{who} played {card} on the first book.", held, "These rules keep spades off the first book.")
        topic = topics.HOUSE_RULES
    elif refusal.rule is CardRule.LOWEST_CLUB and refusal.allowed != (table.required_lead,):
        verdict = (f"{who} played {card}.", held, LOWEST_CLUBS)
        topic = topics.HOUSE_RULES
    elif table.suit_led is not None:
        name = "That is called a renege." if voice.knows("renege") else "You must play the suit led if you can."
        verdict = (f"A {suit_word(table.suit_led)} was led, and {who} played {card}.", held, name)
        topic = topics.FOLLOWING
    elif refusal.rule is CardRule.LOWEST_CLUB:
        verdict = (f"{who} led {card}.", held, "Under these rules, the lowest club starts the first book.")
        topic = topics.HOUSE_RULES
    else:
        early = "before spades were broken" if voice.knows("broken") else "too early"
        verdict = (f"{who} led {card} {early}.", held, "Only a hand of nothing but spades may lead one early.")
        topic = topics.BREAKING
    headline = "That card was not allowed"
    return Explanation(Tone.ILLEGAL, headline, *verdict, topic=topic, proof=refusal.allowed, refusal=refusal)


def explain_allowed(table: Table, card: Card, voice: Voice, hand: Sequence[Card] = ()) -> tuple[str, str]:
    """Why a card that someone suspected was legal. `table` is from before it, as is `hand`, if it is known in full."""
    facts = card_facts(table, card)
    who = voice.seat(facts.play.seat)
    match facts.action:
        case _ if is_lowest_club_due(table, card) and card != table.required_lead:
            why = f"It was {who.owner} lowest club, which these rules call for on the first book."
        case Action.FOLLOWED:
            why = f"A {suit_word(facts.suit_led)} was led, and {who} played one."
        case Action.LED_LOWEST_CLUB:
            why = "Under these rules, the lowest club starts the first book."
        case _ if has_only_spades(table, card, hand):
            why = f"{who} had only spades left."
        case Action.LED if keeps_spades_off(table) and table.rules.first_book == "lowest-clubs":
            why = f"It was {who.owner} lead, and {who} had no clubs."
        case Action.LED:
            clubs_first = table.rules.first_lead == "lowest-club" or table.rules.first_book == "lowest-clubs"
            when = "" if clubs_first else " at any time"
            why = f"It was {who.owner} lead, and a {suit_word(facts.suit_led)} may be led{when}."
        case Action.LED_SPADE if table.rules.lead_spades == "anytime":
            why = f"Under these rules, a spade may be led {when_spades_lead(table.rules)}."
        case Action.LED_SPADE:
            why = "Spades were broken by then." if voice.knows("broken") else "A spade had been played by then."
        case _ if keeps_spades_off(table):
            why = f"{who} had no {suits(facts.suit_led)}, and it was not a spade."
        case _:
            why = f"{who} had no {suits(facts.suit_led)} left, so any card would do."
    return capital(f"{the(card)} was allowed."), capital(why)


def explain_breaking(table: Table, cards: Sequence[Card], voice: Voice) -> Explanation:
    """Whether these legal cards broke spades. `table` is from before them, with spades not broken."""
    fact, outcome = "Nobody played a spade, so spades are not broken.", ""
    proof: tuple[Card, ...] = ()
    for card in cards:
        facts = card_facts(table, card)
        who = voice.seat(facts.play.seat)
        forced = f"{who} had only spades and led {the(card)}."
        if facts.breaks_spades:
            cut = f"{who} had no {suits(facts.suit_led)} and played {the(card)}."
            fact = cut if table.book else forced
            outcome, proof = "That broke spades.", (card,)
            break
        if facts.action is Action.FORCED_SPADE_LEAD:
            fact, outcome, proof = forced, "Under these rules, that does not break spades.", (card,)
        elif facts.action is Action.THREW_OFF and not proof:
            fact = f"{who} threw off {the(card)}, but that is not a spade."
            outcome, proof = "So spades are not broken.", (card,)
        table = lay(table, card)
    return Explanation(Tone.INFO, "Breaking spades", fact, outcome=outcome, topic=topics.BREAKING, proof=proof)
