"""Combinations of options that make no sense, each with the reason."""

from collections.abc import Iterator

from tutor.engine.cards import DECKS, Suit
from tutor.engine.rules import Rules
from tutor.engine.typed import InputError


class Clash(InputError):
    """Options that cannot go together. Setting the first of `options` to `cure` ends the clash."""

    def __init__(self, cause: str, option: str, cure: str, *others: str) -> None:
        super().__init__(cause, f"Use {option}: {cure}.")
        self.options = (option, *others)
        self.cure = cure


def _of_players(rules: Rules) -> Iterator[Clash]:
    if rules.players == "two-player" and rules.first_lead == "lowest-club":
        cause = "With two players the lowest club may be out of play, so it cannot be the first lead."
        yield Clash(cause, "first_lead", "left-of-dealer", "players")
    if rules.players == "two-player" and rules.misdeal != "off":
        yield Clash("Two players draw their own cards, so there is no misdeal.", "misdeal", "off", "players")
    if len(rules.sides) > 2 and rules.renege == "give-three":
        cause = "With more than two sides, there is no one side to hand three books to."
        yield Clash(cause, "renege", "lose-three", "players")


def _of_the_deck(rules: Rules) -> Iterator[Clash]:
    if rules.jokers == "none" or rules.removed == "usual":
        return
    if rules.players == "three-player":
        cause = "Three players with jokers use all 54 cards, so none is taken out."
        yield Clash(cause, "removed", "usual", "players", "jokers")
    if "2D" in rules.removed and "2D" in DECKS[rules.jokers].top_spades:
        yield Clash("The 2♦ is a spade in this deck, and no spade is taken out.", "removed", "usual", "jokers")


def _of_bidding(rules: Rules) -> Iterator[Clash]:
    if rules.min_table_bid > rules.hand_size:
        cause = f"A hand has only {rules.hand_size} books, so the table cannot be made to bid {rules.min_table_bid}."
        yield Clash(cause, "min_table_bid", str(rules.hand_size), "players")
    if rules.bidding == "free":
        return
    game = rules.bidding.title()
    if rules.bidding == "suicide" and not rules.has_partners:
        yield Clash("In Suicide one partner bids nil, so it needs teams.", "players", "partners", "bidding")
    if rules.nil is None:
        yield Clash(f"In {game} a player may have to bid nil, so it needs nil.", "nil", "100", "bidding")
    if rules.blind_nil is not None:
        yield Clash(f"{game} has no blind bids, so it cannot have blind nil.", "blind_nil", "off", "bidding")
    if rules.blind_bid is not None:
        yield Clash(f"{game} has no blind bids, so it cannot have a blind contract.", "blind_bid", "off", "bidding")
    if rules.bidding != "suicide" and rules.board:
        cause = f"In {game} your spades set your bid, so a team cannot be made to bid {rules.board}."
        yield Clash(cause, "min_team_bid", "0", "bidding")
    spades = len(rules.deck.suits[Suit.SPADES])
    if rules.bidding != "suicide" and rules.min_table_bid > spades:
        cause = f"In {game} the bids add up to {spades} at most, so every hand would be thrown in."
        yield Clash(cause, "min_table_bid", "0", "bidding")


def clash_in(rules: Rules) -> Clash | None:
    """The first reason why these rules cannot be played, if there is one."""
    return next((clash for check in (_of_players, _of_the_deck, _of_bidding) for clash in check(rules)), None)
