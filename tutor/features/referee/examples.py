"""The disputes that come up most. Each can be ruled on under any rules, with nothing left to ask."""

from tutor.course.frames import Button
from tutor.engine.cards import Card
from tutor.engine.rules import Rules
from tutor.features.referee.outcomes import Facts, written


def _card(label: str, play: str, hand: str, table: str = "", **facts: str) -> Button[Facts]:
    return Button(label, {"play": play, "table": table, "hand": hand, "whole": "yes", "first": "no", **facts})


def of_cards(rules: Rules) -> tuple[Button[Facts], ...]:
    with_jokers = (
        _card("Led a joker early", "LJ", "LJ 8S 7H 4C", broken="no"),
        _card("Held back a joker", "9D", "BJ 6H 9D", "5S", broken="yes"),
    )
    return (
        _card("Cut while holding the suit", "4S", "4S KH 6H 8C", "9H"),
        _card("Led a spade early", "AS", "AS 9S 7H 4C", broken="no"),
        *(with_jokers if rules.deck.top_spades else ()),
        _card("Cut on the first book", "3S", "3S QH 9D", rules.deck.lowest_club, first="yes"),
        _card("Had only spades to lead", "9S", "KS 9S 4S", broken="no"),
        _card("Could have cut, and didn't", "5C", "KS 8H 5C", "AD"),
        _card("Could have won, and didn't", "3H", "KH 3H 5C", "9H"),
    )


def of_books(rules: Rules) -> tuple[Button[Facts], ...]:
    books = {
        "An ace of another suit": "9H AC 7H 8H",
        "A low spade against an ace": "AH 3S KH 4H",
        "The deuce against the ace": "AS 2S 5S 9S",
        **({"Both jokers": "LJ BJ AS 2S"} if rules.deck.top_spades else {}),
    }
    size = len(rules.seats)
    return tuple(Button(label, {"book": written(map(Card, book.split()[:size]))}) for label, book in books.items())


def of_bids(rules: Rules) -> tuple[Button[Facts], ...]:
    if rules.bidding == "suicide":
        both_nil = Button("Both partners bid nil", {"bid": "nil", "partner": "nil"})
        return Button("Neither partner bid nil", {"bid": "4", "partner": "4"}), both_nil
    if rules.bidding != "free":
        nil = Button("Nil with 2 spades", {"bid": "nil", "spades": "2"})
        return Button("Bid 4 with 3 spades", {"bid": "4", "spades": "3"}), nil
    low = Button("A team bid of 3", {"bid": "1", "partner": "2"})
    high = Button("A team bid of 14", {"bid": "7", "partner": "7"})
    late = Button("Blind nil after looking", {"bid": "blind-nil", "looked": "yes"})
    return (low, late, high) if rules.has_partners else (late,)


def of_reneges(rules: Rules) -> tuple[Button[Facts], ...]:
    joker = Button("Held back a joker", {"led": "spades", "played": "hearts", "since": "joker"})
    return (
        Button("Cut hearts, then played one", {"led": "hearts", "played": "spades", "since": "hearts"}),
        *((joker,) if rules.deck.top_spades else ()),
        Button("Cut, and no heart since", {"led": "hearts", "played": "spades", "since": "no"}),
    )
