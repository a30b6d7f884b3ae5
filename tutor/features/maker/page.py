"""A workbench, made ready for templates/maker/."""

from dataclasses import dataclass, replace
from typing import NamedTuple
from urllib.parse import urlencode

from tutor.coach.diagram import Diagram
from tutor.coach.explanation import Explanation
from tutor.coach.illegal import explain_illegal_card
from tutor.coach.legal import explain_card
from tutor.coach.phrases import bid_word, capital, the
from tutor.coach.voice import Voice
from tutor.engine.bidding import legal_bids
from tutor.engine.cards import Card, Suit, label
from tutor.engine.seats import Seat
from tutor.engine.table import Table
from tutor.engine.view import view_of
from tutor.features.maker.codes import code_of
from tutor.features.maker.own_deal import OwnDeal
from tutor.features.maker.workbench import Workbench
from tutor.web.drawing import Drawing, Face, draw, face


class Slot(NamedTuple):
    """A card of the picker, and the initial of the seat that holds it."""

    face: Face
    holder: str


@dataclass(frozen=True)
class MakerPage:
    bench: Workbench

    @property
    def deal(self) -> OwnDeal:
        return self.bench.deal

    @property
    def code(self) -> str:
        return code_of(self.deal)

    @property
    def shared_code(self) -> str:
        return code_of(self.deal.finished())

    @property
    def query(self) -> str:
        bench = self.bench
        return "?" + urlencode({"deal": self.code, "stage": bench.stage, "seat": bench.seat, "size": bench.size})

    @property
    def picker(self) -> list[list[Slot]]:
        def slot(card: Card) -> Slot:
            holder, shown = self.deal.holder(card), face(card)._replace(href=card)
            if holder is None:
                return Slot(shown, "")
            return Slot(shown._replace(name=f"{shown.name}, held by {holder.title()}"), holder[0].upper())

        return [[slot(card) for card in self.deal.rules.deck.suits[suit]] for suit in Suit]

    @property
    def bid_choices(self) -> dict[str, str]:
        bids = legal_bids(Table.fresh(self.deal.rules), Seat.SOUTH, has_looked=False)
        return {"": "None"} | {str(bid): capital(bid_word(bid)) for bid in bids}

    @property
    def playable(self) -> dict[str, str]:
        """The hand of the seat whose turn it is, as labels by card."""
        position = self.deal.position
        return {card: label(card) for card in position.hands[position.turn]} if position.turn else {}

    @property
    def remarked(self) -> list[tuple[Card, str]]:
        """Each card played, the last one first, with its name."""
        return [(card, the(card)) for card in reversed(self.deal.line)]

    @property
    def coach(self) -> Explanation | None:
        deal, voice = self.deal, Voice(self.deal.rules, you=None)
        if self.bench.refusal:
            return explain_illegal_card(deal.position.table, self.bench.refusal, voice)
        if not deal.line:
            return None
        return explain_card(view_of(deal.positions[-2], Seat.SOUTH, deal.rules.seats), deal.line[-1], voice)

    @property
    def drawing(self) -> Drawing:
        rules = self.deal.rules
        diagram = Diagram(view_of(self.deal.position, Seat.SOUTH, rules.seats), Voice(rules, you=None))
        if self.bench.refusal:
            diagram = replace(diagram, lit=self.bench.refusal.allowed, tried=self.bench.refusal.card)
        return draw(diagram, {card: card for card in self.playable})
