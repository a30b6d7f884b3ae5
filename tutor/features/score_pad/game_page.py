"""The page of a game: its totals, the form for one entry, and the hands so far."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple
from urllib.parse import urlencode

from tutor.coach.phrases import capital, count
from tutor.coach.reneges import PENALTY_LABELS
from tutor.engine.renege import penalties
from tutor.features.score_pad.chart import Chart, chart_of
from tutor.features.score_pad.copies import has_entries_of, holds_all_of
from tutor.features.score_pad.hand_form import Column, columns_of, may_be_by_team
from tutor.features.score_pad.history import HistoryRow, history_row, renege_words
from tutor.features.score_pad.link import entry_code
from tutor.features.score_pad.pad import Adjustment, Entry, Pad, WrittenHand
from tutor.features.score_pad.page import PadPage, new_game_link
from tutor.features.score_pad.spade_count import miscount
from tutor.features.score_pad.totals import SideTotal, Totals, totals_of
from tutor.web.links import Tab


class Writing(NamedTuple):
    """The entry that the form is for."""

    place: int
    is_adjustment: bool = False
    by_team: bool = False

    @property
    def by(self) -> str:
        return "team" if self.by_team else "player"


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


class ThrownIn(NamedTuple):
    """A hand that was just thrown in, and what its form held, in case that was a slip."""

    place: int
    by: str
    figures: Mapping[str, str]

    @property
    def fields(self) -> dict[str, str]:
        """What a link needs to offer it back. The figures are packed, or they would fill the next hand's boxes."""
        return {"thrown": str(self.place), "by": self.by, "held": urlencode(self.figures)}


class Stale(NamedTuple):
    """A write that came from an older page, or from another copy of the game, and so was not made."""

    seen: Pad
    place: int | None = None
    """Where that page would have put it, if the kept game has such an entry there."""


class Doubt(NamedTuple):
    """A warning about bids that were saved all the same."""

    words: str
    place: int | None = None
    """The hand to correct, unless it is the one in the form."""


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
    thrown_in: ThrownIn | None = None

    @cached_property
    def totals(self) -> Totals:
        return totals_of(self.game)

    @cached_property
    def chart(self) -> Chart | None:
        return chart_of(self.totals.standings, self.game.rules.target)

    @cached_property
    def history(self) -> list[HistoryRow]:
        return [history_row(self.game, row) for row in reversed(self.totals.rows)]

    @property
    def doubt(self) -> Doubt | None:
        """A warning about the bids that were written last."""
        if self.is_correcting:
            return None
        if self.game.in_play.bids:
            words = miscount(self.game.rules, self.game.in_play.bids)
            return Doubt(words) if words else None
        if self.history and (last := self.history[0]).doubt:
            return Doubt(f"{last.title} is counted as written. {last.doubt}", last.row.place)
        return None

    def sets_of(self, side: SideTotal) -> str:
        """A side's sets, and how near they bring it to losing."""
        rules = self.game.rules
        if not (side.sets or rules.counts_sets):
            return ""
        words = count(side.sets, "set")
        if rules.sets_lose:
            words += f", out at {rules.sets_lose}"
        if rules.sets_in_a_row_lose and side.sets_in_a_row:
            words += f" · {side.sets_in_a_row} of {rules.sets_in_a_row_lose} in a row"
        return words

    @property
    def play_again(self) -> str:
        return new_game_link(self.game.rules)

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
    def is_further_on(self) -> bool:
        """Whether this is the kept game with more added, as when another phone hands it back."""
        kept = self.kept
        return kept is not None and len(self.game.entries) > len(kept.entries) and holds_all_of(self.game, kept)

    @property
    def stale_page_has_more(self) -> bool:
        return self.stale is not None and not has_entries_of(self.game, self.stale.seen)

    @property
    def undo_link(self) -> str:
        assert self.removed
        return f"{self.link}&{urlencode(self.removed.fields)}"

    @property
    def score_after_all_link(self) -> str:
        assert self.thrown_in
        place, by, figures = self.thrown_in
        return f"{self.editing(place)}&{urlencode({'by': by, **figures})}"

    @property
    def action(self) -> str:
        if self.writing.is_adjustment:
            return self.editing(self.writing.place if self.is_correcting else "adjust")
        return self._link_by(self.writing.by)

    @property
    def written_by(self) -> str:
        return self.writing.by

    def _link_by(self, whom: str) -> str:
        return f"{self.editing(self.writing.place)}&by={whom}"

    @property
    def ways_to_write(self) -> list[Tab]:
        ways = ("team", "player") if may_be_by_team(self.game) else ()
        return [Tab(f"By {whom}", self._link_by(whom), whom == self.writing.by) for whom in ways]

    @property
    def columns(self) -> list[Column]:
        """Partners side by side."""
        return sorted(columns_of(self.game, self.writing.by_team), key=lambda column: column.side)

    @property
    def rows(self) -> list[tuple[str, str, str]]:
        """Each row of boxes: its name, its heading, and what a box in it holds."""
        books = [("won", "Won", "books")]
        return [("bid", "Bid", "bid"), *books] if self.has_bids else books

    @property
    def has_bids(self) -> bool:
        return not self.game.bids_itself(self.writing.place)

    @property
    def status(self) -> str:
        """The line under the boxes, until static/score-pad.js has sums to put there."""
        if not self.has_bids:
            return "The first hand bids itself: just count the books"
        if self.game.in_play.bids and not self.is_correcting:
            return "The bids are saved"
        return f"Playing to {self.game.rules.target}"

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
    def only_penalty(self) -> str:
        """The penalty that starts out chosen, since there is no other."""
        first, *others = self.penalties
        return "" if others else first

    @property
    def asks_who_reneged(self) -> bool:
        asked = self.form.typed.get("renege", "none") != "none" and not self.saved_renege
        return asked or "penalty" in self.form.errors

    @property
    def opens_at_renege(self) -> bool:
        """Whether the referee sent the visitor here, or the penalty is all that is missing."""
        return self.form.typed.get("renege") == "ask" or self.form.errors.keys() == {"penalty"}

    def fault_of(self, row: str, key: str) -> str | None:
        """The name of the error that belongs to this box: its own, or its whole row's."""
        return next((name for name in (f"{row}-{key}", row) if name in self.form.errors), None)
