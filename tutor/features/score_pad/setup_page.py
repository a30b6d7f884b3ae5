"""The page that starts a game, or changes its names, dealer and target."""

from dataclasses import dataclass

from tutor.coach.option_words import OPTION_WORDS
from tutor.engine.clashes import Clash
from tutor.engine.options import option_text, with_options
from tutor.engine.rules import STANDARD, Rules
from tutor.engine.seats import Seat
from tutor.features.score_pad.page import PadPage, new_game_link
from tutor.features.score_pad.setup_form import STARTING_FIGURES
from tutor.web.links import Tab
from tutor.web.rules_in_force import HOUSE_RULES, visitors_rules


def _played_by(players: str, rules: Rules) -> Rules:
    """These rules for other players. An option that makes no sense for them gives way."""
    changes = {"players": players}
    while True:
        try:
            return with_options(rules, changes)
        except Clash as clash:
            option = next(name for name in clash.options if name not in changes)
            changes[option] = clash.cure if option == clash.options[0] else option_text(STANDARD, option)


@dataclass(frozen=True)
class SetupPage(PadPage):
    is_new: bool
    has_renege_to_add: bool = False

    def editing(self, part: int | str) -> str:
        return new_game_link(self.game.rules) if self.is_new else super().editing(part)

    @property
    def ways_to_play(self) -> list[Tab]:
        rules = self.game.rules
        return [
            Tab(title, new_game_link(_played_by(players, rules)), players == rules.players)
            for players, title in OPTION_WORDS["players"].answers.items()
        ]

    @property
    def dealers(self) -> dict[str, str]:
        return {seat.value: self.form.typed.get(seat, seat.title()) for seat in self.game.rules.seats}

    @property
    def side_labels(self) -> list[str]:
        rules = self.game.rules
        return [f"{'Team' if rules.has_partners else 'Player'} {number}" for number in range(1, len(rules.sides) + 1)]

    @property
    def name_labels(self) -> dict[Seat, str]:
        """Partners side by side."""
        rules = self.game.rules
        roles = (": player", ": partner") if rules.has_partners else ("",)
        return {
            seat: label + role
            for side, label in zip(rules.sides, self.side_labels, strict=True)
            for seat, role in zip(side, roles, strict=True)
        }

    @property
    def asks_for_sets(self) -> bool:
        return self.game.rules.counts_sets or bool(self.game.setup.sets)

    @property
    def other_rules(self) -> dict[str, str]:
        """Links to a new game under the last one's rules and under the visitor's own, where they differ from these."""
        offers = {"Use the last game's rules": self.last.rules} if self.last else {}
        if HOUSE_RULES.read():
            offers["Use your house rules"] = visitors_rules()
        return {label: new_game_link(rules) for label, rules in offers.items() if rules != self.game.rules}

    @property
    def is_part_way(self) -> bool:
        return any(name.partition("-")[0] in STARTING_FIGURES for name in self.form.typed)
