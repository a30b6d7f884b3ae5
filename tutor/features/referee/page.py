"""A dispute as its template needs it: every answer and every card turned into a link."""

from collections.abc import Collection
from dataclasses import dataclass
from urllib.parse import urlencode

from tutor.course.frames import Button
from tutor.engine.options import rules_code
from tutor.engine.rules import Rules
from tutor.features.referee import replay
from tutor.features.referee.disputes import DISPUTES, Dispute, other_tables
from tutor.features.referee.outcomes import CardChoices, Facts, Outcome, Question, Ruling
from tutor.features.referee.typed import Box
from tutor.web.card_picker import Slot, card_picker
from tutor.web.form import Form
from tutor.web.links import Tab, links


def folder_of(dispute: Dispute) -> str:
    return "why/" if dispute.name == "card" else f"why/{dispute.name}/"


@dataclass(frozen=True)
class RefereePage:
    dispute: Dispute
    rules: Rules
    form: Form
    outcome: Outcome | None
    """What the referee says next. None when the form has mistakes that no question has a box for."""

    @property
    def facts(self) -> Facts:
        return {name: self.form.typed[name] for name in self.dispute.facts if name in self.form.typed}

    @property
    def question(self) -> Question | None:
        return self.outcome if isinstance(self.outcome, Question) else None

    @property
    def ruling(self) -> Ruling | None:
        return self.outcome if isinstance(self.outcome, Ruling) else None

    @property
    def other_tables(self) -> list[Button[Facts]]:
        return other_tables(self.dispute, self.rules, self.facts, self.ruling) if self.ruling else []

    @property
    def tabs(self) -> list[Tab]:
        query = self.afresh()
        return [Tab(each.subject, links().to(folder_of(each) + query), each is self.dispute) for each in DISPUTES]

    @property
    def examples(self) -> tuple[Button[Facts], ...]:
        return self.dispute.examples(self.rules)

    @property
    def _numbers_asked(self) -> Collection[str]:
        return self.question.numbers if self.question else ()

    @property
    def boxes(self) -> list[Box]:
        """The typed form's boxes: those that matter here and that the question lacks, and any with a mistake."""
        every = self.dispute.typed_form.boxes if self.dispute.typed_form else ()
        return [
            box
            for box in every
            if box.fact in self.form.errors or (box.matters(self.rules) and box.fact not in self._numbers_asked)
        ]

    @property
    def has_typed_mistake(self) -> bool:
        return any(box.fact in self.form.errors for box in self.boxes)

    @property
    def unplaced_errors(self) -> dict[str, str]:
        """Mistakes in facts that are only ever tapped, and so have no box to show them at."""
        placed = ("rules", *(box.fact for box in self.boxes), *self._numbers_asked)
        return {name: error for name, error in self.form.errors.items() if name not in placed}

    @property
    def other_way(self) -> Button[Facts] | None:
        """A renege is looked for by questions or by a replay. This starts whichever is not under way."""
        if self.dispute.name != "renege" or self.ruling:
            return None
        if replay.is_wanted(self.facts):
            return Button("Answer three questions instead", {})
        return Button("Replay the books instead, card by card", {"picking": "books"})

    @property
    def path(self) -> str:
        """Where the house-rules picker comes back to. It names rules only if this page's link did."""
        is_bare = not self.facts and "rules" not in self.form.typed
        return folder_of(self.dispute) + ("" if is_bare else self.href({}))

    @property
    def share(self) -> str:
        return self.href({"picking": ""})

    def afresh(self, facts: Facts | None = None) -> str:
        """The link to a dispute with only these facts."""
        fields = {**(facts or {})}
        fields.setdefault("rules", rules_code(self.rules))
        return "?" + urlencode({name: value for name, value in fields.items() if value})

    def href(self, changes: Facts) -> str:
        """The link to this dispute with some facts changed."""
        return self.afresh({**self.facts, **changes})

    def picker(self, choices: CardChoices) -> list[list[Slot]]:
        hrefs = {card: self.href(changes) for card, changes in choices.taps.items()}
        return card_picker(self.rules.deck, choices.shown, hrefs, choices.picked)
