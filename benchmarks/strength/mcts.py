"""Card play against OpenSpiel's MCTSBot, which sees every hand."""

import pyspiel

from benchmarks.strength.hands import lead_of
from tutor.coach.advice import Level, compare, computer_move
from tutor.engine.cards import RANKS, Card
from tutor.engine.decisions import apply_move
from tutor.engine.game import deal
from tutor.engine.moves import must
from tutor.engine.rules import Rules
from tutor.engine.seats import Seat
from tutor.engine.table import Phase
from tutor.engine.view import view_of

RULES = Rules(nil_books="count")
"""OpenSpiel's scoring."""
SIMULATIONS = 10_000
USUAL_EXPLORATION, SCALED_EXPLORATION = 2, 150
"""The bot's rewards are points, so it hardly explores with the usual constant. Both are measured."""
CARDS = [Card(rank + suit) for suit in "CDHS" for rank in RANKS]
FIRST_BID = 52
GAME = pyspiel.load_game("spades")


def _play(number: int, side: int, exploration: int) -> float:
    position = deal(RULES, f"mcts/{number}", Seat.NORTH)
    state = GAME.new_initial_state()
    for one_each in zip(*position.hands.values(), strict=True):
        for card in one_each:
            state.apply_action(CARDS.index(card))
    evaluator = pyspiel.RandomRolloutEvaluator(1, number)
    bot = pyspiel.MCTSBot(GAME, evaluator, exploration, SIMULATIONS, 1000, False, number, False)
    while seat := position.turn:
        view = view_of(position, seat)
        if position.table.phase is Phase.BID:
            bid = computer_move(view, Level.GENTLE)
            state.apply_action(FIRST_BID + bid.books)
            position = must(apply_move(position, bid))
            continue
        allowed = [CARDS[action] for action in state.legal_actions()]
        if len(allowed) == 1:
            card = allowed[0]
        elif RULES.side_index(seat) == side:
            card = next(option.move for option in compare(view) if option.move in allowed)
        else:
            card = CARDS[bot.step(state)]
        state.apply_action(CARDS.index(card))
        position = must(apply_move(position, card))
    return lead_of(position.table, side)


def duplicate(number: int, exploration: int) -> float:
    """The coach's lead a hand. Both sides use the rule of thumb's bids, and only cards that OpenSpiel allows."""
    return (_play(number, 0, exploration) + _play(number, 1, exploration)) / 2
