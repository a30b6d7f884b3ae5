"""Trying each legal card in the same deals."""

import numpy as np

from tutor.ai import endgame, thumb
from tutor.ai.bits import decode, encode
from tutor.ai.reading import bids_of, blind_of, likely_deals, model_for, plays_to_bids, start, will_be_scored
from tutor.ai.trials import Trial, Trials
from tutor.ai.worth import worth
from tutor.engine.cards import Card
from tutor.engine.decisions import Move
from tutor.engine.play import legal_cards
from tutor.engine.view import View

LEAD_DEALS, REPLY_DEALS = 450, 250
"""Fixed work, never a clock, keeps advice repeatable. A lead changes more of what follows, so it needs more deals."""
THUMB_CARE = 3
"""The rule of thumb is this much quicker than the fitted player, so it gets more deals."""
EXACT_BOOKS = 3
EXACT_BOOKS_FACE_UP = 6


def is_searched(view: View) -> bool:
    """Whether few enough books are left to search them exactly."""
    return len(view.hand) <= (EXACT_BOOKS_FACE_UP if view.sees_every_hand else EXACT_BOOKS)


def equal_cards(view: View) -> list[tuple[Card, ...]]:
    """The legal cards, highest first, in runs that no card still in play separates."""
    deck, table = view.rules.deck, view.table
    legal = legal_cards(table, view.hand)
    out_of_play = table.seen - {table.winning.card} if table.winning else table.seen
    out_of_play |= {drawn.discarded for drawn in view.draws}
    runs: list[tuple[Card, ...]] = []
    for suit in deck.suits.values():
        touching = False
        for card in suit:
            if card in legal:
                runs.append((*runs.pop(), card) if touching else (card,))
            touching = card in legal or (touching and card in out_of_play)
    return runs


def thumb_card(view: View) -> Card:
    rules = view.rules
    legal = legal_cards(view.table, view.hand)
    if len(legal) == 1:
        return legal[0]
    hands = np.zeros((len(rules.seats), 4, 1), np.uint16)
    hands[rules.seats.index(view.seat)] = encode(view.hand, rules.deck)
    return decode(thumb.choose(start(view, hands, bids_of(view.table), len(view.hand))), rules.deck)[0]


def try_cards(view: View, care: int = 1) -> Trials:
    table, deck, left = view.table, view.rules.deck, len(view.hand)
    runs = equal_cards(view)
    bids, blind, whole = bids_of(table), blind_of(table), will_be_scored(view)
    wanted = REPLY_DEALS if table.book or is_searched(view) else LEAD_DEALS
    if not plays_to_bids(view) and not is_searched(view):
        care *= THUMB_CARE
    deals = likely_deals(view, wanted * care, care)
    playout = start(view, deals.hands, bids, left).take(np.tile(np.arange(len(deals)), len(runs)))
    if view.sees_every_hand:
        playout.live &= np.bitwise_or.reduce(deals.hands)
    playout.lay(np.hstack([encode(run[-1:], deck) for run in runs]).repeat(len(deals), axis=1))

    solved = None
    if is_searched(view):
        solved = endgame.solve(playout, lambda ending: worth(table, bids, ending, blind, whole))
    books, winners = (solved.books, solved.winners) if solved else (playout.finish(model_for(view)), playout.winners)
    trials: dict[Move, Trial] = {}
    for run, won, cards in zip(runs, np.split(books, len(runs), 1), np.split(winners, len(runs), 1), strict=True):
        trials |= dict.fromkeys(reversed(run), Trial(bids, blind, won, deals.hands, cards))
    return Trials(view, trials, deals.weights, whole)
