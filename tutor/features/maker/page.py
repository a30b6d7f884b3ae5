"""A workbench, made ready for templates/maker/."""

from dataclasses import dataclass
from urllib.parse import urlencode

from tutor.coach.diagram import Diagram
from tutor.coach.explanation import Explanation
from tutor.coach.legal import explain_card
from tutor.coach.phrases import bid_word, capital, the
from tutor.engine.bidding import legal_bids
from tutor.engine.cards import Card, label
from tutor.engine.seats import Seat
from tutor.engine.table import Table
from tutor.engine.view import view_of
from tutor.features.maker.codes import code_of
from tutor.features.maker.own_deal import OwnDeal
from tutor.features.maker.workbench import Workbench
from tutor.web.card_picker import Slot, card_picker
from tutor.web.drawing import Drawing, draw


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
        deck = self.deal.rules.deck
        holders = {card: seat for seat, hand in self.deal.hands.items() for card in hand}
        return card_picker(deck, deck.cards, {card: card for card in deck.cards}, holders=holders)

    @property
    def bid_choices(self) -> dict[str, str]:
        bids = legal_bids(Table.fresh(self.deal.rules), Seat.SOUTH, hand=None)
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
        deal = self.deal
        if self.bench.refusal or not deal.line:
            return self.bench.refusal
        return explain_card(view_of(deal.positions[-2], Seat.SOUTH, deal.rules.seats), deal.line[-1], deal.voice)

    @property
    def drawing(self) -> Drawing:
        diagram = Diagram(view_of(self.deal.position, Seat.SOUTH, self.deal.rules.seats), self.deal.voice)
        return draw(diagram.marking(self.bench.refusal), {card: card for card in self.playable})
