"""Positions that no game can reach. A short deal is judged only on what it claims of the rest of the hand."""

from collections.abc import Iterator
from dataclasses import dataclass

from tutor.coach.phrases import count, figure, join, the
from tutor.course.model.lesson import Step
from tutor.course.reading.deals import is_word
from tutor.course.reading.positions import CARRIED_KEYS, starts_a_hand
from tutor.course.reading.problems import Mistake
from tutor.course.tasks.spec import Spec
from tutor.engine.cards import Card, Suit
from tutor.engine.endings import Loss, LossRule, ending
from tutor.engine.position import Position
from tutor.engine.table import Phase, Table

_SIDE_SUITS = (Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


@dataclass(frozen=True)
class _EarlierBooks:
    """What a step says of the books before its deal."""

    books: int
    surely_played: frozenset[Card]
    maybe_played: frozenset[Card]
    is_whole: bool
    """Whether these books and the dealt cards make up a whole hand, so that each hand is known in full."""


def _earlier_books(position: Position, spec: Spec) -> _EarlierBooks:
    table, rules = position.table, position.rules
    cards_each, players = max(map(len, position.hands.values())), len(rules.seats)
    undealt = frozenset(rules.deck.cards).difference(*position.hands.values())
    has_discards = rules.players == "two-player"  # half of that deck is never played
    says_rest = is_word(spec.fields.get("gone"), "rest")
    books = table.books_played or (rules.hand_size - cards_each if says_rest else 0)
    is_whole = books + cards_each == rules.hand_size
    gone = frozenset() if says_rest and has_discards else table.gone
    surely = undealt if is_whole and not has_discards else gone
    return _EarlierBooks(books, surely, surely if books and len(surely) == books * players else undealt, is_whole)


def _holders(position: Position, suit: Suit) -> int:
    return sum(bool(position.rules.deck.in_suit(hand, suit)) for hand in position.hands.values())


def _has_a_hand_of_spades(position: Position) -> bool:
    return any(all(map(position.rules.deck.is_spade, hand)) for hand in position.hands.values())


def _of_unbroken_spades(position: Position, earlier: _EarlierBooks, spec: Spec) -> Iterator[Mistake]:
    rules = position.rules
    if not rules.forced_lead_breaks and _has_a_hand_of_spades(position):
        return
    line, mend = spec.line_of("spades_broken", "books", "gone"), "Add spades_broken: yes"
    others = sum(not rules.deck.is_spade(card) for card in earlier.maybe_played)
    if spades := rules.deck.in_suit(rules.deck.sort(earlier.surely_played), Suit.SPADES):
        played = the(spades[0]) if len(spades) == 1 else f"{len(spades)} spades"
        why = "it is gone" if len(spades) == 1 else "they are gone"
        why = why if position.table.gone.issuperset(spades) else f"nobody holds {'them' if spades[1:] else 'it'}"
        message = f"spades are not broken, yet {played} must have been played, since {why}."
        yield Mistake(line, message, f"{mend}, or deal every spade, or leave out `books` and `gone`.")
    elif earlier.books * len(rules.seats) > others:
        message = f"spades are not broken, but {count(earlier.books, 'book')} cannot be played without one."
        yield Mistake(line, message, f"{mend}, or lower `books`.")


def _of_broken_spades(position: Position, earlier: _EarlierBooks, spec: Spec) -> Iterator[Mistake]:
    rules, line = position.rules, spec.line_of("spades_broken")
    nobody_is_out = all(_holders(position, suit) == len(rules.seats) for suit in _SIDE_SUITS)
    if earlier.is_whole and not earlier.books:
        yield Mistake(line, "spades are broken, but no card has been played.", "Remove `spades_broken`.")
    elif not any(map(rules.deck.is_spade, earlier.maybe_played)):
        message = "spades are broken, but no spade has been played."
        yield Mistake(line, message, "Remove `spades_broken`, or let a spade be gone.")
    elif earlier.is_whole and nobody_is_out:
        message = "spades are broken, but nobody can have cut, since everyone still holds each of the other suits."
        yield Mistake(line, message, "Leave someone with none of a suit.")


def _of_following_suit(position: Position, earlier: _EarlierBooks, spec: Spec) -> Iterator[Mistake]:
    """Whoever still holds a suit played one each time that it was led, which limits how often it was."""
    deck = position.rules.deck
    played = {suit: len(deck.in_suit(earlier.maybe_played, suit)) for suit in Suit}
    if sum(played[suit] // max(_holders(position, suit), 1) for suit in Suit) < earlier.books:
        message = f"to play {count(earlier.books, 'book')} and leave these hands, someone must have reneged."
        mend = "A player who throws off has none of the suit led. Change which suits the players still hold."
        yield Mistake(spec.line_of("deal"), message, mend)


def _of_the_cards(position: Position, spec: Spec) -> Iterator[Mistake]:
    table, rules, earlier = position.table, position.rules, _earlier_books(position, spec)
    if len(earlier.surely_played) > earlier.books * len(rules.seats) and table.books_played:
        message = f"{len(table.gone)} cards are gone, which is too many for {count(earlier.books, 'book')}."
        yield Mistake(spec.line_of("gone"), message, "Raise `books`, or list fewer cards.")
        return
    if table.books_played and not table.books[table.leader]:
        winners = join((seat for seat, won in table.books.items() if won), "or")
        message = f"{table.leader.title()} leads, but has won no book. The winner of a book leads the next."
        yield Mistake(spec.line_of("leader", "books"), message, f"Make the `leader` {winners}, or change `books`.")
    if table.books_played and table.phase is Phase.BID:
        yield Mistake(spec.line_of("books"), "books have been won, but the bidding is not over.", "Remove `books`.")
    if table.renege:
        return
    lowest_club = rules.deck.lowest_club
    if rules.first_lead == "lowest-club" and earlier.books and lowest_club not in earlier.maybe_played:
        message = f"these rules start each hand with {the(lowest_club)}, but it has not been played."
        yield Mistake(spec.line_of("deal"), message, "Deal another club in its place.")
    if rules.lead_spades == "once-broken":
        yield from (_of_broken_spades if table.spades_broken else _of_unbroken_spades)(position, earlier, spec)
    yield from _of_following_suit(position, earlier, spec)


def _of_the_bids(table: Table, spec: Spec) -> Iterator[Mistake]:
    rules = table.rules
    if rules.bidding not in ("whiz", "mirror"):
        return
    spades = len(rules.deck.suits[Suit.SPADES])
    nil_hides_some = rules.bidding == "whiz" and table.nil_bidders
    some_are_unbid = table.still_to_bid or rules.players == "two-player" or nil_hides_some
    if table.total_bid > spades or (table.total_bid < spades and not some_are_unbid):
        game = rules.bidding.title()
        message = f"in {game} a bid is a number of spades, but these add up to {table.total_bid} of {spades}."
        yield Mistake(spec.line_of("bids"), message, "Change the `bids`.")


def _losses_by_sets(table: Table) -> Iterator[Loss]:
    for rule, counts, limit in (
        (LossRule.SETS, table.sets, table.rules.sets_lose),
        (LossRule.SETS_IN_A_ROW, table.sets_in_a_row, table.rules.sets_in_a_row_lose),
    ):
        yield from (Loss(side, rule) for side, sets in enumerate(counts) if limit and sets >= limit)


def _of_the_game(table: Table, spec: Spec) -> Iterator[Mistake]:
    rules, given = table.rules, [key for key in CARRIED_KEYS if key in spec.fields]
    if table.is_first_hand and (carried := [key for key in given if any(getattr(table, key))]):
        message = f"this is the first hand, so there are no `{carried[0]}` from before it."
        yield Mistake(spec.line_of(carried[0]), message, f"Remove `{carried[0]}` or `first_hand`.")
    if {"sets", "sets_in_a_row"} <= set(given) and any(map(int.__gt__, table.sets_in_a_row, table.sets)):
        yield Mistake(spec.line_of("sets_in_a_row"), "a side has more sets in a row than sets.", "Raise `sets`.")
    losses = tuple(_losses_by_sets(table))
    over = ending(rules, table.scores, losses)
    keys = [key for key in given if key in (("sets", "sets_in_a_row") if losses else ("scores",))]
    if over and over.winner is not None and keys:
        why = "with that many sets" if losses else f"at {' to '.join(map(figure, table.scores))}"
        mend = f"`{keys[0]}` are from before this hand. Change them, or the rules."
        yield Mistake(spec.line_of(keys[0]), f"{why} the game is over, so this hand would not be dealt.", mend)


def impossibilities(step: Step) -> Iterator[Mistake]:
    """Why a step's position cannot come up in a game. Each message finishes "This cannot happen: …"."""
    spec, position = step.task.spec, step.task.scene.before
    if position is None:
        return
    has_cards = any(position.hands.values())
    if has_cards and starts_a_hand(spec.fields) and "stock" not in spec.fields and not position.made_up:
        yield from _of_the_cards(position, spec)
    if "bids" in spec.fields:
        yield from _of_the_bids(position.table, spec)
    if position.table.bids or position.table.books_played or (has_cards and starts_a_hand(spec.fields)):
        yield from _of_the_game(position.table, spec)
