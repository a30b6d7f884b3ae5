"""The maker's one form: what a submission does to the deal."""

import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from tutor.coach.explanation import Explanation
from tutor.coach.illegal import card_refusal
from tutor.coach.phrases import bid_word, the
from tutor.course.reading.deals import seat_at
from tutor.engine.notation import parse_bid, parse_card, parse_cards
from tutor.engine.options import parse_rules_code
from tutor.engine.rules import Rules
from tutor.engine.seats import Seat
from tutor.engine.typed import InputError, parse_number
from tutor.features.maker import edits
from tutor.features.maker.own_deal import OwnDeal

STAGES = {"deal": "Deal", "play": "Play", "share": "Share"}
USUAL_SIZE = 4


@dataclass
class Workbench:
    deal: OwnDeal
    stage: str = "deal"
    seat: Seat = Seat.SOUTH
    """Who gets the cards that are picked."""
    size: int = USUAL_SIZE
    problems: list[str] = field(default_factory=list)
    unsaved: Mapping[str, str] = field(default_factory=dict)
    """A form that was refused in part, so that what was typed can be shown again."""
    refusal: Explanation | None = None

    @contextmanager
    def _trying(self, form: Mapping[str, str] | None = None) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.problems.append(str(error))
            self.unsaved = {**self.unsaved, **(form or {})}

    def go_to(self, stage: str) -> None:
        with self._trying():
            if stage in STAGES:
                if stage != "deal":
                    self.deal.require_dealt()
                self.stage = stage

    def choose(self, values: Mapping[str, str]) -> None:
        self.go_to(values.get("stage", ""))
        self.seat = next((seat for seat in self.deal.rules.seats if seat == values.get("seat")), Seat.SOUTH)
        with self._trying():
            size = values.get("size", str(USUAL_SIZE))
            self.size = parse_number(size, 1, self.deal.rules.hand_size, "the cards each")

    def submit(self, form: Mapping[str, str]) -> None:
        """Apply the form. Each part of it is taken on its own, so that one slip loses nothing else."""
        if self.stage == "deal":
            self._set_up(form)
            self._place(form)
        elif self.stage == "play":
            self._write(form)
            self._play(form)
        if not self.problems:
            self.go_to(form.get("go", ""))

    def change_rules(self, rules: Rules) -> None:
        before = self.deal
        self.deal = edits.with_rules(before, rules)
        self.seat = self.seat if self.seat in rules.seats else Seat.SOUTH
        if lost := [card for hand in before.hands.values() for card in hand if not self.deal.holder(card)]:
            self.problems.append(f"These rules have no place for {the(lost)}. Your browser's Back undoes this.")
        self.size = min(self.size, rules.hand_size)
        lost_bids = [seat for seat in before.named_bids if seat not in self.deal.named_bids]
        self.problems += [f"{seat.title()}'s bid is not possible under these rules." for seat in lost_bids]

    def _set_up(self, form: Mapping[str, str]) -> None:
        rules = self.deal.rules
        self.deal = replace(self.deal, spades_broken="broken" in form)
        with self._trying():
            bids = {seat: parse_bid(text, rules) for seat in rules.seats if (text := form.get(f"bid-{seat}"))}
            self.deal = edits.with_bids(self.deal, bids, seat_at(form.get("leader", self.deal.leader), rules))
        with self._trying():
            if code := form.get("house"):
                self.change_rules(parse_rules_code(code))

    def _place(self, form: Mapping[str, str]) -> None:
        with self._trying(form):
            self.deal = edits.give(self.deal, self.seat, parse_cards(form.get("typed", "")))
        with self._trying():
            if "card" in form:
                self.deal = edits.pick(self.deal, self.seat, parse_card(form["card"]))
            elif form.get("do") == "rest":
                self.deal = edits.deal_the_rest(self.deal, self.size, secrets.token_hex(8))
            elif form.get("do") == "clear":
                self.deal = edits.clear_cards(self.deal)
        self.size = max(self.size, self.deal.size)
        self._drop_bids_that_the_cards_forbid()

    def _drop_bids_that_the_cards_forbid(self) -> None:
        before, self.deal = self.deal, edits.with_rules(self.deal, self.deal.rules)
        for seat, bid in before.named_bids.items():
            if seat not in self.deal.named_bids:
                whose = f"{seat.title()}'s bid of {bid_word(bid)}"
                self.problems.append(f"{whose} does not fit these cards, so it is cleared.")

    def _write(self, form: Mapping[str, str]) -> None:
        deal = self.deal = replace(self.deal, pauses="pauses" in form)
        remarks = {card: form[f"remark-{card}"] for card in deal.line if f"remark-{card}" in form}
        with self._trying(form):
            self.deal = edits.with_words(deal, form.get("title", ""), form.get("opening", ""), remarks)

    def _play(self, form: Mapping[str, str]) -> None:
        position = self.deal.position
        if self.problems:
            return
        with self._trying():
            if "card" in form and position.turn:
                card = parse_card(form["card"])
                self.refusal = card_refusal(position.table, position.hands[position.turn], card, self.deal.voice)
                self.deal = self.deal if self.refusal else edits.play_on(self.deal, [card])
            elif form.get("do") == "back":
                self.deal = edits.take_back(self.deal)
            elif form.get("do") == "book":
                self.deal = edits.play_the_book(self.deal)
