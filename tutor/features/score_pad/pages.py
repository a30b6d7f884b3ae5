"""The pad's two pages, made ready for templates/score_pad/."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple
from urllib.parse import urlencode

from tutor.coach.option_words import OPTION_WORDS
from tutor.coach.phrases import capital
from tutor.coach.reneges import PENALTY_LABELS
from tutor.engine.clashes import Clash
from tutor.engine.options import option_text, rules_code, with_options
from tutor.engine.renege import penalties
from tutor.engine.rules import STANDARD, Rules
from tutor.features.score_pad.chart import Chart, chart_of
from tutor.features.score_pad.copies import has_entries_of, id_start
from tutor.features.score_pad.hand_form import Column, columns_of, may_be_by_team
from tutor.features.score_pad.history import HistoryRow, renege_words, told
from tutor.features.score_pad.link import entry_code, pad_query
from tutor.features.score_pad.pad import Adjustment, Entry, Pad, WrittenHand
from tutor.features.score_pad.setup_form import STARTING_FIGURES
from tutor.features.score_pad.totals import Totals, totals_of
from tutor.web.form import Form
from tutor.web.links import Tab


def link_to(game: Pad) -> str:
    return f"?{pad_query(game)}"


def _new_game(rules: Rules) -> str:
    return f"?rules={rules_code(rules)}"


def _played_by(players: str, rules: Rules) -> Rules:
    """These rules for other players. An option that makes no sense for them gives way."""
    changes = {"players": players}
    while True:
        try:
            return with_options(rules, changes)
        except Clash as clash:
            option = next(name for name in clash.options if name not in changes)
            changes[option] = clash.cure if option == clash.options[0] else option_text(STANDARD, option)


class Writing(NamedTuple):
    """The entry that the form is for."""

    place: int
    is_adjustment: bool = False
    by_team: bool = False


class Removed(NamedTuple):
    """An entry that was just taken out."""

    place: int
    entry: Entry

    @property
    def is_hand(self) -> bool:
        return isinstance(self.entry, WrittenHand)

    @property
    def fields(self) -> dict[str, str]:
        """What a link needs to offer it back."""
        note = {"note": self.entry.note} if isinstance(self.entry, Adjustment) else {}
        return {"undo": str(self.place), "was": entry_code(self.entry)} | note


class Stale(NamedTuple):
    """A write that came from an older page, or from another copy of the game, and so was not made."""

    seen: Pad
    place: int | None = None
    """Where that page would have put it, if the kept game has such an entry there."""


@dataclass(frozen=True)
class PadPage:
    game: Pad
    form: Form
    last: Pad | None
    """The game that this browser last wrote on."""

    link_to = staticmethod(link_to)

    @cached_property
    def link(self) -> str:
        return link_to(self.game)

    @property
    def id_start(self) -> str:
        return id_start(self.game)

    def editing(self, part: int | str) -> str:
        """The link that edits one part: an entry's place, `adjust`, `players` or `rules`."""
        return f"{self.link}&edit={part}"


@dataclass(frozen=True)
class SetupPage(PadPage):
    is_new: bool
    has_renege_to_add: bool = False

    def editing(self, part: int | str) -> str:
        return _new_game(self.game.rules) if self.is_new else super().editing(part)

    @property
    def ways_to_play(self) -> list[Tab]:
        rules = self.game.rules
        return [
            Tab(title, _new_game(_played_by(players, rules)), players == rules.players)
            for players, title in OPTION_WORDS["players"].answers.items()
        ]

    @property
    def dealers(self) -> dict[str, str]:
        return {seat.value: self.form.typed.get(seat, seat.title()) for seat in self.game.rules.seats}

    @property
    def last_rules_link(self) -> str | None:
        """A new game under the last one's rules, if they differ."""
        return _new_game(self.last.rules) if self.last and self.last.rules != self.game.rules else None

    @property
    def is_part_way(self) -> bool:
        return any(name.partition("-")[0] in STARTING_FIGURES for name in self.form.typed)


@dataclass(frozen=True)
class GamePage(PadPage):
    writing: Writing
    kept: Pad | None = None
    """This game as it is kept, if the host can see that."""
    removed: Removed | None = None
    stale: Stale | None = None
    is_trial: bool = False
    """Whether it is being looked at under other rules, and has not been kept that way."""
    was_sent_twice: bool = False

    @cached_property
    def totals(self) -> Totals:
        return totals_of(self.game)

    @cached_property
    def chart(self) -> Chart | None:
        return chart_of(self.totals.standings, self.game.rules.target)

    @property
    def history(self) -> list[HistoryRow]:
        return [told(self.game, row) for row in reversed(self.totals.rows)]

    @property
    def number(self) -> int:
        """The hand being written."""
        return self.game.hand_number(self.writing.place)

    @property
    def is_correcting(self) -> bool:
        return self.writing.place < self.game.next_place

    @property
    def takes_a_hand(self) -> bool:
        was_typed = bool(self.form.errors or (self.stale and self.form.typed))
        goes_on = not (self.totals.is_won or self.totals.stuck_at)
        return not self.is_trial and (self.is_correcting or was_typed or goes_on)

    @property
    def is_out_of_date(self) -> bool:
        """Whether Back, or an old link, shows the kept game at another point."""
        return self.kept is not None and self.kept != self.game

    @property
    def stale_page_has_more(self) -> bool:
        return self.stale is not None and not has_entries_of(self.game, self.stale.seen)

    @property
    def undo_link(self) -> str:
        assert self.removed
        return f"{self.link}&{urlencode(self.removed.fields)}"

    @property
    def action(self) -> str:
        if self.writing.is_adjustment:
            return self.editing(self.writing.place if self.is_correcting else "adjust")
        return self._written_by("team" if self.writing.by_team else "player")

    def _written_by(self, whom: str) -> str:
        return f"{self.editing(self.writing.place)}&by={whom}"

    @property
    def ways_to_write(self) -> list[Tab]:
        ways = (("team", True), ("player", False)) if may_be_by_team(self.game) else ()
        return [Tab(f"By {whom}", self._written_by(whom), by_team == self.writing.by_team) for whom, by_team in ways]

    @property
    def columns(self) -> list[Column]:
        """Partners side by side."""
        return sorted(columns_of(self.game, self.writing.by_team), key=lambda column: column.side)

    @property
    def rows(self) -> list[tuple[str, str, str]]:
        """Each row of boxes: its name, its heading, and what a box in it holds."""
        books = [("won", "Won", "books")]
        return books if self.game.bids_itself(self.writing.place) else [("bid", "Bid", "bid"), *books]

    @property
    def dealer(self) -> str:
        seat = self.game.dealer_of(self.number)
        return capital(self.game.voice.seat(seat).name) if seat else ""

    @property
    def saved_code(self) -> str:
        """The saved bids, so that a draft can tell whether it was typed over these or over older ones."""
        return entry_code(self.game.in_play)

    @property
    def saved_renege(self) -> str:
        return "" if self.is_correcting else renege_words(self.game, self.game.in_play)

    @property
    def sides(self) -> dict[str, str]:
        return {str(index): standing.name for index, standing in enumerate(self.totals.standings)}

    @property
    def who_reneged(self) -> dict[str, str]:
        sides = zip(self.game.rules.sides, self.totals.standings, strict=True)
        return {"none": "Nobody"} | {side[0].value: standing.name for side, standing in sides}

    @property
    def penalties(self) -> dict[str, str]:
        """The rules' own, and any other that is already chosen."""
        rules, chosen = self.game.rules, self.form.typed.get("penalty")
        possible = penalties(replace(rules, renege="ask"))
        return {each: PENALTY_LABELS[each] for each in possible if each in (*penalties(rules), chosen)}

    @property
    def asks_who_reneged(self) -> bool:
        asked = self.form.typed.get("renege", "none") != "none" and not self.saved_renege
        return asked or "penalty" in self.form.errors

    def fault_of(self, row: str, key: str) -> str | None:
        """The name of the error that belongs to this box: its own, or its whole row's."""
        return next((name for name in (f"{row}-{key}", row) if name in self.form.errors), None)
