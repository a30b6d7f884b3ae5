"""Random hands beside OpenSpiel's.

It never breaks spades, so leads are compared only before we do; it caps a team's bid at 13; and a nil's books count.
"""

import random
from dataclasses import replace

import pyspiel

from tutor.engine import moves
from tutor.engine.bids import Bid
from tutor.engine.cards import RANKS
from tutor.engine.position import Position
from tutor.engine.rules import STANDARD
from tutor.engine.scoring import score_hand
from tutor.engine.seats import BySeat, Seat
from tutor.engine.table import Phase, Table

RULES = replace(STANDARD, nil_books="count")
SEATS = list(Seat)
FIRST_BID = 52


def test_following_winning_and_scoring_agree():
    game = pyspiel.load_game("spades", {"use_mercy_rule": False})
    for seed in range(300):
        rng, theirs = random.Random(seed), game.new_initial_state()
        names = {action: theirs.action_to_string(action) for action in range(52)}
        cards = {action: name[1] + name[0] for action, name in names.items()}
        assert {card[0] for card in cards.values()} == set(RANKS)
        order = rng.sample(range(52), 52)
        for action in order:
            theirs.apply_action(action)
        hands = BySeat((seat, RULES.deck.sort(cards[a] for a in order[i::4])) for i, seat in enumerate(SEATS))
        ours = Position(Table.fresh(RULES, SEATS[theirs.current_player()], Phase.BID), hands)
        while ours.table.phase is Phase.BID:
            books = rng.randint(0, 5)
            theirs.apply_action(FIRST_BID + books)
            ours = moves.must(moves.bid(ours, Bid(books)))
        while ours.turn:
            assert ours.turn is SEATS[theirs.current_player()]
            allowed = {cards[action]: action for action in theirs.legal_actions()}
            if ours.table.book or not ours.table.spades_broken:
                assert set(allowed) == set(ours.legal_cards)
            card = rng.choice(sorted(allowed))
            theirs.apply_action(allowed[card])
            ours = moves.must(moves.play(ours, card))
        assert [side.points for side in score_hand(ours.table).sides] == theirs.returns()[:2], seed
