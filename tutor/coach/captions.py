"""The few words written on the table itself."""

from typing import NamedTuple

from tutor.coach.facts import is_out_of_reach, tally_of
from tutor.coach.phrases import bid_word, capital, count, figure
from tutor.coach.voice import Voice
from tutor.engine.bids import NO_BID
from tutor.engine.seats import Seat, Side
from tutor.engine.table import Phase, Table
from tutor.engine.view import View


def state_captions(view: View, voice: Voice, shows_last_book: bool) -> tuple[str, ...]:
    table = view.table
    if table.is_thrown_in:
        return ("Thrown in",)
    if table.phase not in (Phase.PLAY, Phase.OVER):
        return ({Phase.DRAW: "The draw", Phase.BID: "Bidding", Phase.PASS: "The pass"}[table.phase],)
    captions = []
    size = view.rules.hand_size
    book_is_whole = len(table.book) == len(view.rules.seats)
    is_whole_hand = table.books_played + max(view.counts.values()) + book_is_whole == size
    if is_whole_hand and voice.knows("lead"):
        captions.append(f"Book {min(table.books_played + (not shows_last_book), size)} of {size}")
    has_breaking = view.rules.lead_spades == "once-broken" and voice.knows("broken")
    if table.phase is Phase.PLAY and has_breaking and not table.had_illegal_card:  # an illegal spade breaks nothing
        captions.append("Spades broken" if table.spades_broken else "Spades not broken")
    return tuple(captions)


def seat_caption(view: View, seat: Seat, voice: Voice) -> str:
    table = view.table
    won, bid = table.books[seat], table.bids.get(seat)
    if table.phase in (Phase.DRAW, Phase.BID, Phase.PASS):
        drawn = count(view.counts[seat], "card") if table.phase is Phase.DRAW else ""
        return f"bid {bid_word(bid)}" if bid else drawn
    if bid is None or NO_BID in (table.bids.get(each) for each in view.rules.side_of(seat)):
        return f"won {won}" if won else ""
    if bid.is_nil:
        return f"{bid_word(bid)}, won {won}" if won else bid_word(bid)
    return f"{won} of {bid.books}"


def _sides_from(table: Table, voice: Voice) -> list[tuple[int, Side]]:
    """Each side with its index, the listener's first."""
    return sorted(enumerate(table.rules.sides), key=lambda pair: voice.you not in pair[1])


def _initial(seat: Seat, voice: Voice) -> str:
    """As many letters of a player's name as tell it from the others."""
    name, others = voice.name_of(seat), [voice.name_of(other) for other in voice.rules.seats if other is not seat]
    starts = (name[:size] for size in range(1, len(name)))
    return next((start for start in starts if not any(other.startswith(start) for other in others)), name)


def _short_name(side: Side, voice: Voice) -> str:
    if len(side) == 1:
        return capital(voice.seat(side[0]).name)
    if voice.you is None:
        return "–".join(_initial(seat, voice) for seat in side)
    return "We" if voice.you in side else "They"


def standing_captions(table: Table, voice: Voice) -> tuple[str, ...]:
    """What each side still needs, and its score and bags from earlier hands."""
    sides = _sides_from(table, voice)
    captions = []
    for _, side in sides:
        standing = tally_of(table, side) if len(side) > 1 and table.phase is not Phase.OVER else None
        if standing and standing.contract:
            name = _short_name(side, voice)
            state = f"need {standing.needs}" if standing.needs else f"made {standing.contract}"
            captions.append(f"{name} {'are set' if is_out_of_reach(standing, table) and voice.knows('set') else state}")
    if table.bids_itself and table.phase is not Phase.OVER:
        captions.append("No bids: 10 a book")
    for what, values, known in (
        ("Score", table.scores, True),
        ("Bags", table.bags, voice.knows("bag")),
        ("Sets", table.sets, bool(table.rules.sets_lose)),
        ("Sets in a row", table.sets_in_a_row, bool(table.rules.sets_in_a_row_lose)),
    ):
        if known and any(values) and len(sides) > 2:
            names = {index: "You" if voice.you in side else _initial(side[0], voice) for index, side in sides}
            captions.append(f"{what}: " + ", ".join(f"{names[index]}\u00a0{figure(values[index])}" for index in names))
        elif known and any(values):
            captions.append(f"{what} " + " to ".join(figure(values[index]) for index, _ in sides))
    return tuple(captions)


class SheetSide(NamedTuple):
    name: str
    before: str
    rows: list[tuple[str, str, int]]
    """A player's name, bid and books."""


Sheet = list[SheetSide]


def sheet_of(table: Table, voice: Voice) -> Sheet:
    """A hand with no cards to show, as it would stand on a score pad."""
    bids = {seat: bid_word(bid) for seat, bid in table.bids.items()}
    sheet = []
    for index, side in _sides_from(table, voice):
        before = [f"score {figure(table.scores[index])}"] if any(table.scores) else []
        before += [count(table.bags[index], "bag")] if any(table.bags) and voice.knows("bag") else []
        seats = sorted(side, key=lambda seat: seat is not voice.you)
        rows = [(capital(voice.seat(seat).name), bids.get(seat, "–"), table.books[seat]) for seat in seats]
        sheet.append(SheetSide(capital(voice.side(side).name), ", ".join(before), rows))
    return sheet
