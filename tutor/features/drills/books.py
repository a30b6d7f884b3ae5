"""The drills about whole books: who takes it, and who reneged?"""

from collections.abc import Callable

from tutor.course.model.lesson import Lesson
from tutor.engine.cards import Suit
from tutor.engine.moves import force
from tutor.engine.position import Position
from tutor.engine.rules import Rules
from tutor.engine.table import Book, winning_play
from tutor.features.drills.chance import as_dealt, find, one_step, pick, play_on, short_deal


def who_takes_it(rules: Rules, seed: str) -> Lesson:
    deck = rules.deck

    def make(seed: str) -> Position:
        return play_on(short_deal(rules, seed, 3, pick(rules.seats, seed), broken=True), len(rules.seats), seed)

    def spades(book: Book) -> int:
        return len(deck.in_suit((play.card for play in book), Suit.SPADES))

    def biggest_card_loses(book: Book) -> bool:
        return max(deck.rank_of(play.card) for play in book) > deck.rank_of(winning_play(book, deck).card)

    def case(holds: Callable[[Book], object]) -> Callable[[Position], object]:
        return lambda position: holds(position.table.finished[0])

    cases = [
        *[case(lambda book: not spades(book) and biggest_card_loses(book))] * 3,
        *[case(lambda book: spades(book) == 1 and not deck.is_spade(book[0].card) and biggest_card_loses(book))] * 2,
        case(lambda book: spades(book) > 1 and (len(book) == 2 or not deck.is_spade(book[0].card))),
        case(lambda book: deck.is_spade(book[0].card) and biggest_card_loses(book)),
        case(lambda book: len({deck.suit_of(play.card) for play in book}) == 1),
    ]
    if deck.top_spades:
        cases += [case(lambda book: spades(book) > 1 and any(play.card in deck.top_spades for play in book))] * 3
    end = find(make, cases, seed)
    return one_step(as_dealt(end, broken=True), end, task="winner")


def spot_the_renege(rules: Rules, seed: str) -> Lesson:
    """A hand with one renege. Every card is played, so the later books prove it and clear everyone else."""
    deck = rules.deck
    players = len(rules.seats)
    size = 3 if players == 4 else 4

    def make(seed: str) -> Position | None:
        start = short_deal(rules, seed, size, pick(rules.seats, seed), broken=True)
        before = pick([turn for turn in range((size - 1) * players) if turn % players], f"{seed}/turn")
        now = play_on(start, before, seed)
        if not (illegal := [card for card in now.hands[now.actor] if card not in now.legal_cards]):
            return None
        return play_on(force(now, pick(illegal, f"{seed}/card")), size * players - before - 1, seed)

    def off_suit_cards(end: Position | None) -> int:
        books = end.table.finished if end else ()
        return sum(deck.suit_of(play.card) is not deck.suit_of(book[0].card) for book in books for play in book)

    end = find(make, [lambda end: 2 <= off_suit_cards(end) <= 4], seed)
    assert end is not None
    paper = "Someone did not follow suit when they could."
    say = f"{paper} Tap the card that was the renege."
    hint = "Find each card that is not in the suit led. Did that player show the suit in a later book?"
    return one_step(as_dealt(end, broken=True), end, task="spot", say=say, paper=paper, hint=hint)
