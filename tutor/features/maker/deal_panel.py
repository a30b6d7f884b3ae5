"""What the editor shows under Deal: the hands so far, the deck to pick from, and the other ways to start a step."""

from dataclasses import dataclass
from functools import cached_property

from tutor.engine.rules import Rules
from tutor.features.maker import dealing, opening
from tutor.features.maker.draft import LessonDraft
from tutor.features.maker.idea_steps import ideas_for
from tutor.web.card_picker import Slot, card_picker
from tutor.web.rules_in_force import rules_in_force


@dataclass(frozen=True)
class DealPanel:
    draft: LessonDraft
    pasted: str

    @cached_property
    def goes_on(self) -> bool:
        return dealing.goes_on(self.draft)

    @property
    def could_go_on(self) -> bool:
        """Whether the step starts a new hand, where it might go on from the step before."""
        return self.draft.index > 0 and self.draft.has("deal", "books")

    @cached_property
    def hands(self) -> dealing.Hands:
        return dealing.hands_of(self.draft)

    @property
    def picker(self) -> list[list[Slot]]:
        deck = self.draft.rules.deck
        holders = {card: seat for seat, hand in self.hands.items() for card in hand}
        actions = {card: f"{'take' if card in holders else 'give'}:{card}" for card in deck.cards}
        return card_picker(deck, deck.cards, actions, holders=holders)

    @property
    def deals_the_empty_hands(self) -> bool:
        """Whether the step is sound though some seats have no cards, since the loader makes theirs up."""
        return bool(self.draft.scene) and isinstance(self.draft.get("deal"), dict) and not all(self.hands.values())

    @property
    def rule_sets(self) -> list[Rules]:
        return list(dict.fromkeys([*self.draft.site.named_rules.values(), rules_in_force(), self.draft.rules]))

    @property
    def has_figures(self) -> bool:
        return self.draft.has("books", "scores", "bags")

    @property
    def card_boxes(self) -> dict[str, str]:
        """The label of each box for cards that are in no hand, by its key."""
        gone = {"gone": "Cards seen in earlier books"} if self.draft.has("gone") or not self.goes_on else {}
        return gone | ({"stock": "The stock, top card first"} if self.draft.has("stock") else {})

    @cached_property
    def ideas(self) -> dict[str, str]:
        return ideas_for(self.draft.lesson_rules)

    @cached_property
    def hands_to_choose_from(self) -> dict[int, str]:
        """Their titles by number, if the pasted text holds several."""
        titles = opening.hands_in(self.pasted)
        return dict(enumerate(titles, start=1)) if len(titles) > 1 else {}
