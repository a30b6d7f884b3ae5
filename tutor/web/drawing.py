"""Lays a diagram out for templates/table.html, the one component that draws every position."""

from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from tutor.coach.captions import Sheet, seat_caption, sheet_of, standing_captions, state_captions
from tutor.coach.diagram import Diagram
from tutor.coach.phrases import bid_word, capital, spoken
from tutor.coach.voice import Voice
from tutor.engine.cards import JOKERS, Card
from tutor.engine.seats import Seat
from tutor.engine.table import Book, Phase, Play, winning_play
from tutor.engine.view import View

_PLACES = {4: ("bottom", "left", "top", "right"), 3: ("bottom", "left", "right"), 2: ("bottom", "top")}
_ONE_ROW = 7
_SHORT_HAND = 5


class Face(NamedTuple):
    card: Card
    rank: str
    pip: str
    name: str
    mark: str = ""
    """How the card stands out, if it does: `lit`, `tried`, `picked` or `lit picked`."""
    href: str = ""

    @property
    def label(self) -> str:
        """What a screen reader says of it."""
        return ", ".join((self.name, *self.mark.replace("lit", "marked").split()))


Faces = tuple[Face, ...]


@cache
def face(card: Card) -> Face:
    if card in JOKERS:
        return Face(card, "Big" if card[0] == "B" else "Lil", "J", spoken(card))
    return Face(card, card[0].replace("T", "10"), card[1], spoken(card))


class Played(NamedTuple):
    face: Face
    place: str
    who: str
    tags: tuple[str, ...]
    arrival: int
    """Its turn to slide in, from 1. A card that was already there has 0."""


class Player(NamedTuple):
    place: str
    name: str
    caption: str
    has_turn: bool
    suits: tuple[Faces, ...]
    """A face-up hand."""
    call: tuple[int, str] | None = None
    """A bid that has only just been made: its turn to be heard, from 1, and its words."""
    role: str = ""
    """What stands before the caption, such as that this is a computer."""


class Drawing(NamedTuple):
    state: tuple[str, ...]
    standing: tuple[str, ...]
    players: list[Player]
    book: list[Played]
    waiting: tuple[str, str] | None
    """The place of the card to come, and its label."""
    rows: list[list[Played]]
    sheet: Sheet | None
    hand: list[list[Face]]
    hand_name: str
    backs: int
    stock: int
    stock_top: Face | None
    gone: list[Faces]
    swept: list[Played]
    """The book that is on its way to its winner."""
    swept_to: str

    @property
    def is_open(self) -> bool:
        """Whether any hand but the learner's lies face up."""
        return any(player.suits for player in self.players)

    @property
    def is_crowded(self) -> bool:
        """Whether a face-up hand is long enough to reach the labels round it."""
        return any(sum(map(len, player.suits)) > _SHORT_HAND for player in self.players)


class _Captions(NamedTuple):
    state: tuple[str, ...]
    standing: tuple[str, ...]
    seats: Mapping[Seat, str]


@lru_cache(maxsize=1024)
def _captions(view: View, voice: Voice, shows_last_book: bool) -> _Captions:
    """They are kept, since they take longer than all the rest, and marking a card does not change them."""
    seats = {seat: seat_caption(view, seat, voice) for seat in view.rules.seats}
    return _Captions(state_captions(view, voice, shows_last_book), standing_captions(view.table, voice), seats)


def draw(diagram: Diagram, hrefs: Mapping[str, str] | None = None) -> Drawing:
    """The diagram, laid out. `hrefs` makes cards into links, wherever on the table they lie."""
    hrefs = hrefs or {}
    view, voice = diagram.view, diagram.voice
    table, rules, deck = view.table, view.rules, view.rules.deck
    places = dict(zip(rules.clockwise_from(view.seat), _PLACES[len(rules.seats)], strict=True))
    marks = dict.fromkeys(diagram.lit, "lit") | {diagram.tried: "tried"}
    marks |= {card: "lit picked" if card in diagram.lit else "picked" for card in diagram.picked}
    calls = {seat: (turn, f"Bid {bid_word(table.bids[seat])}") for turn, seat in enumerate(diagram.new_bids, start=1)}

    def marked(card: Card) -> Face:
        plain = face(card)
        if card not in marks and card not in hrefs:
            return plain
        return Face(card, plain.rank, plain.pip, plain.name, marks.get(card, ""), hrefs.get(card, ""))

    def name(seat: Seat) -> str:
        return "You" if seat is voice.you else voice.name_of(seat)

    def by_suit(cards: tuple[Card, ...]) -> list[Faces]:
        """A group of faces for each suit. The cards must be sorted."""
        return [tuple(map(marked, held)) for _, held in groupby(cards, deck.suit_of)]

    def laid(book: Book, arriving: int, mark_winner: bool) -> list[Played]:
        tags: dict[Play, tuple[str, ...]] = dict.fromkeys(book, ())
        if book and not diagram.list_books:
            tags[book[0]] += ("led" if voice.knows("lead") else "first",)
        if mark_winner and len(book) > 1:
            tags[winning_play(book, deck)] += ("wins" if len(book) == len(rules.seats) else "winning",)
        first_new = max(len(book) - arriving, 0)
        return [
            Played(marked(play.card), places[play.seat], name(play.seat), tags[play], max(number - first_new, 0))
            for number, play in enumerate(book, start=1)
        ]

    book = () if diagram.list_books else diagram.book
    books = [each for each in (*table.finished, table.book) if each] if diagram.list_books else []
    turn = None if diagram.list_books else view.turn
    anyone_holds_cards = any(view.counts.values())
    has_cards = anyone_holds_cards or bool(book or books or view.stock_size or view.draws)
    captions = _captions(view, voice, bool(book) and not table.book)
    partner = voice.you and rules.partner_of(voice.you)
    players = []
    for seat, place in places.items():
        shown = tuple(by_suit(view.hands[seat])) if seat in view.hands and seat is not view.seat else ()
        title = f"{name(seat)} · partner" if seat is partner else name(seat)
        players.append(Player(place, title, captions.seats[seat], seat is turn, shown, calls.get(seat)))
    waiting = None
    if turn is not None and table.phase is Phase.PLAY and len(book) < len(rules.seats) and (book or hrefs):
        waiting = (places[turn], "Your turn" if turn is voice.you else "Next")
    hand = [marked(card) for card in view.hand]
    half = (len(hand) + 1) // 2 if len(hand) > _ONE_ROW else len(hand)
    on_show = {play.card for shown_book in (book, *books) for play in shown_book}
    return Drawing(
        state=captions.state,
        standing=captions.standing,
        players=players,
        book=laid(book, diagram.arriving, diagram.mark_winner),
        waiting=waiting,
        rows=[laid(row, 0, len(row) == len(rules.seats)) for row in books],
        sheet=None if has_cards else sheet_of(table, voice),
        hand=[row for row in (hand[:half], hand[half:]) if row],
        hand_name=capital(f"{voice.seat(view.seat).owner} hand"),
        backs=0 if view.has_looked else view.counts[view.seat],
        stock=view.stock_size if table.phase is Phase.DRAW else 0,
        stock_top=marked(view.stock_top) if view.stock_top else None,
        gone=by_suit(deck.sort(table.seen - on_show)) if anyone_holds_cards else [],
        swept=laid(diagram.swept, 0, mark_winner=False),
        swept_to=places[winning_play(diagram.swept, deck).seat] if diagram.swept else "",
    )
