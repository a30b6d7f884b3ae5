"""The pad's two pages, made ready for templates/score_pad/."""

from dataclasses import dataclass
from functools import cached_property

from tutor.coach.option_words import OPTION_WORDS
from tutor.engine.options import rules_code, with_options
from tutor.engine.rules import Rules
from tutor.features.score_pad.chart import Chart, chart_of
from tutor.features.score_pad.pad import Pad, pad_query
from tutor.features.score_pad.totals import Totals, totals_of
from tutor.web.form import Form
from tutor.web.links import Tab


def _new_game(rules: Rules) -> str:
    return f"?rules={rules_code(rules)}"


@dataclass(frozen=True)
class PadPage:
    game: Pad
    form: Form
    saved: Pad | None
    """The game that this browser last wrote on."""

    @cached_property
    def link(self) -> str:
        return f"?{pad_query(self.game)}"

    @property
    def saved_link(self) -> str | None:
        return None if self.saved is None else f"./?{pad_query(self.saved)}"

    @property
    def new_game(self) -> str:
        return _new_game(self.game.rules)

    def editing(self, part: int | str) -> str:
        """The link that edits one part: a hand's number, `players` or `rules`."""
        return f"{self.link}&edit={part}"


@dataclass(frozen=True)
class SetupPage(PadPage):
    is_new: bool

    def editing(self, part: int | str) -> str:
        return self.new_game if self.is_new else super().editing(part)

    @property
    def ways_to_play(self) -> list[Tab]:
        rules = self.game.rules
        ways = []
        for players, title in OPTION_WORDS["players"].answers.items():
            first_lead = "left-of-dealer" if players == "two-player" else rules.first_lead
            other = with_options(rules, {"players": players, "first_lead": first_lead})
            ways.append(Tab(title, _new_game(other), players == rules.players))
        return ways

    @property
    def is_part_way(self) -> bool:
        return any(name.startswith(("score-", "bags-")) for name in self.form.typed)


@dataclass(frozen=True)
class GamePage(PadPage):
    number: int
    """The hand being written."""

    @cached_property
    def totals(self) -> Totals:
        return totals_of(self.game)

    @cached_property
    def chart(self) -> Chart | None:
        return chart_of(self.totals.standings, self.game.rules.target)

    @property
    def is_correcting(self) -> bool:
        return self.number <= len(self.game.hands)

    @property
    def takes_a_hand(self) -> bool:
        return self.is_correcting or bool(self.form.errors) or not (self.totals.is_won or self.totals.stuck_at)

    @property
    def is_out_of_date(self) -> bool:
        """Whether Back, or an old link, shows the saved game's players at another point."""
        saved = self.saved
        return saved is not None and saved.names == self.game.names and pad_query(saved) != pad_query(self.game)

    def fault_of(self, row: str, seat: str) -> str | None:
        """The name of the error that belongs to this box: its own, or its whole row's."""
        return next((name for name in (f"{row}-{seat}", row) if name in self.form.errors), None)
