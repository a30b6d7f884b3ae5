"""The pad's two forms: who is playing, and one hand."""

from dataclasses import replace
from functools import partial

from tutor.coach.illegal_bids import refused_bids
from tutor.coach.phrases import bid_word, figure
from tutor.engine.entry import parse_bags, parse_books, parse_score, reported_hand
from tutor.engine.notation import parse_bid
from tutor.engine.options import OPTIONS
from tutor.engine.seats import BySeat
from tutor.engine.table import Table
from tutor.engine.typed import InputError
from tutor.features.score_pad.pad import MOST_HANDS, Pad, WrittenHand
from tutor.features.score_pad.totals import totals_of
from tutor.web.form import Form, parse_player


def setup_fields(game: Pad) -> dict[str, str]:
    fields = {seat.value: name for seat, name in game.names.items()} | {"target": str(game.rules.target)}
    for what, values in (("score", game.scores), ("bags", game.bags)):
        fields |= {f"{what}-{index}": figure(value) for index, value in enumerate(values) if value}
    return fields


def read_setup(game: Pad, form: Form) -> Pad:
    """The same hands, with the names, target and starting score that were typed."""
    rules = game.rules
    names = BySeat[str]()
    unnamed = [seat.value for seat in rules.seats if seat not in form.typed]
    for seat in rules.seats:
        with form.at(seat):
            if name := parse_player(form.typed.get(seat, ""), [*names.values(), *unnamed]):
                names = names.put(seat, name)
    target = form.read("target", lambda text: OPTIONS["target"].parse(text, "the target")) or rules.target
    sides = range(len(rules.sides))
    scores = tuple(form.read(f"score-{side}", parse_score) or 0 for side in sides)
    bags = tuple(form.read(f"bags-{side}", lambda text: parse_bags(text, rules)) or 0 for side in sides)
    form.check()
    return Pad(replace(rules, target=int(target)), names, game.hands, scores, bags)


def hand_fields(game: Pad, number: int) -> dict[str, str]:
    fields: dict[str, str] = {}
    for hand in game.hands[number - 1 : number]:
        for seat, bid, books in zip(game.rules.seats, hand.bids, hand.books, strict=True):
            fields |= {f"bid-{seat}": bid_word(bid), f"won-{seat}": str(books)}
    return fields


def read_hand(game: Pad, number: int, form: Form) -> Pad:
    """The game with this hand added or corrected."""
    rules = game.rules
    bids, books = {}, []
    for seat in rules.seats:
        owner = game.voice.seat(seat).owner
        if bid := form.read(f"bid-{seat}", partial(parse_bid, rules=rules), f"Fill in {owner} bid."):
            bids[seat] = bid
        if (won := form.read(f"won-{seat}", partial(parse_books, rules=rules), f"Fill in {owner} books.")) is not None:
            books.append(won)
    before = totals_of(replace(game, hands=game.hands[: number - 1]))
    scores = tuple(standing.totals[-1] for standing in before.standings)
    for seat, why in refused_bids(replace(Table.fresh(rules), bids=BySeat(bids), scores=scores), game.voice):
        form.errors[f"bid-{seat}"] = why
    with form.at("won"):
        if number > MOST_HANDS:
            raise InputError(f"A pad holds {MOST_HANDS} hands.", "Start a new game from this score.")
        if len(bids) == len(books) == len(rules.seats):
            reported_hand(rules, list(bids.values()), books)
    form.check()
    return game.with_hand(number, WrittenHand(tuple(bids.values()), tuple(books)))
