"""Finding a deal in which a lesson's idea comes up. Gentle computers play every seat until it does."""

import secrets
from dataclasses import replace

from tutor.coach.advice import Level, compare, computer_move
from tutor.engine.cards import Card
from tutor.engine.options import parse_rules_code
from tutor.engine.rules import STANDARD, Rules
from tutor.engine.seats import Seat
from tutor.engine.table import Phase
from tutor.engine.typed import InputError
from tutor.engine.view import view_of
from tutor.features.practice.game import YOU, Game, Hand
from tutor.features.practice.ideas import IDEAS, Idea
from tutor.features.practice.occasions import Occasion
from tutor.features.practice.practice import UNPLAYED, Practice, Settings
from tutor.web.thinking import Thinker

_HARMLESS = ("jokers", "target", "mercy", "ten_for_200", "boston_bonus", "renege", "ten_made", "ten_missed")
"""The house rules that no idea depends on, which are kept from the learner's own."""
_SHORTEST_GAME = 250
_OPENERS = STANDARD.clockwise_from(Seat.WEST)
MOST_DEALS = 20_000


def _rules_for(idea: Idea, own: Rules) -> Rules:
    if idea.rules:
        return parse_rules_code(idea.rules)
    if not own.has_partners or own.target < _SHORTEST_GAME:
        return STANDARD
    return replace(STANDARD, **{name: getattr(own, name) for name in _HARMLESS})


def _dealt(idea: Idea, rules: Rules, seed: str, tries: int) -> Game:
    """West opens hand 1, so that the learner bids last, and the deal moves left with each number."""
    usual_opener = _OPENERS[tries % len(_OPENERS)] if idea.books else Seat.WEST
    number = 1 + _OPENERS.index(idea.opener or usual_opener)
    scores = tuple(rules.target - short for short in idea.scores or ())
    bags = (rules.bag_limit - idea.bags_from_penalty, 0) if idea.bags_from_penalty and rules.bag_limit else ()
    if bags:
        scores = (100 + bags[0], 100)  # bags come with points
    sets = (idea.sets, idea.sets) if idea.sets else ()
    return Game.dealt(rules, seed, number, scores, bags, sets)


def _comes_up(idea: Idea, hand: Hand) -> bool:
    """Whether the learner's decision here is one to sit down at."""
    table = hand.table
    if idea.books is None:
        is_the_time = table.phase is not Phase.PLAY
    else:
        is_the_time = table.phase is Phase.PLAY and table.books_played + 1 in idea.books
    here = Occasion(hand.view)
    if not (is_the_time and idea.comes_up(here)):
        return False
    return idea.is_followed is None or bool(idea.is_followed(here, compare(hand.view)[0].move))


def _is_hopeless(idea: Idea, hand: Hand) -> bool:
    table = hand.table
    if idea.books is None:
        return YOU in table.bids or table.phase is Phase.PLAY
    if table.nil_bidders and not idea.has_nils:
        return True
    has_wrong_bids = table.total_bid not in idea.total_bid or (idea.has_nils and not table.nil_bidders)
    return table.phase is Phase.PLAY and (has_wrong_bids or table.books_played >= idea.books[-1])


def _played_until_it_comes_up(idea: Idea, hand: Hand, opening_lead: Card | None) -> Hand | None:
    while (seat := hand.position.turn) and not _is_hopeless(idea, hand):
        if seat is YOU and _comes_up(idea, hand):
            return replace(hand, given=len(hand.moves))
        if opening_lead and opening_lead in hand.position.legal_cards and hand.table.is_first_lead:
            hand = hand.after(opening_lead)
        else:
            hand = hand.after(computer_move(view_of(hand.position, seat), Level.GENTLE))
    return None


def _tried(idea: Idea, hand: Hand) -> Hand | None:
    hands = {seat: Occasion(view_of(hand.position, seat)) for seat in hand.table.rules.seats}
    if not idea.is_promising(hands):
        return None
    if idea.opening_suit is None:
        return _played_until_it_comes_up(idea, hand, None)
    leads = hands[hand.table.opener].held(idea.opening_suit(hands[YOU]))
    is_low_lead = len(leads) >= 2 and all(card[0].isdigit() for card in leads)
    return _played_until_it_comes_up(idea, hand, leads[-1]) if is_low_lead else None


def game_showing(idea: Idea, rules: Rules, think: Thinker, seed: str) -> Game | None:
    """A game that stands where the idea comes up. Each deal is a thought of its own, so others get their turn."""
    for tries in range(MOST_DEALS):
        game = _dealt(idea, rules, f"{seed}x{tries}", tries)
        if hand := think(_tried, idea, game.hand):
            return game.at(hand)
    return None


def deal_for(name: str, own: Rules, settings: Settings, think: Thinker, seed: str = "") -> Practice:
    """A side game on an idea, under the learner's own rules as far as they suit it."""
    idea = IDEAS[name]
    if game := game_showing(idea, _rules_for(idea, own), think, seed or secrets.token_hex(4)):
        return Practice(game, settings, UNPLAYED, name)
    raise InputError("No deal with this idea turned up this time.", "Reload the page to look again.")
