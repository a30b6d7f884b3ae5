"""Who the coach is talking to: what to call each seat, and which words are not yet taught."""

from dataclasses import dataclass

from tutor.coach.phrases import join
from tutor.coach.vocabulary import as_written
from tutor.engine.cards import label
from tutor.engine.rules import Rules
from tutor.engine.seats import BySeat, Seat, Side
from tutor.engine.table import Play

_IRREGULAR = {"have": "has", "are": "is", "go": "goes", "do": "does", "pass": "passes", "reach": "reaches"}


@dataclass(frozen=True)
class Subject:
    """A player or team in a sentence. `str()` is its name, in lower case unless it is a proper name."""

    name: str
    owner: str
    """The possessive: `your`, `West's`."""
    plural: bool = False

    def __str__(self) -> str:
        return self.name

    def verb(self, plain: str) -> str:
        return plain if self.plural else _IRREGULAR.get(plain, plain + "s")

    def does(self, plain: str) -> str:
        """The subject with its verb: `you win`, `West wins`."""
        return f"{self.name} {self.verb(plain)}"


_YOU = Subject("you", "your", plural=True)


@dataclass(frozen=True)
class Voice:
    rules: Rules
    you: Seat | None = Seat.SOUTH
    """The listener's seat. With None, every seat is spoken of by name."""
    untaught: frozenset[str] = frozenset()
    """The words to avoid, in lower case."""
    names: BySeat[str] = BySeat()  # noqa: RUF009 - immutable
    at_strong_table: bool = False
    """Whether the other seats play as well as the coach, in which case it states no measured odds."""
    top_card: str = "this card"
    """What to call the top card of the stock. Once the draw has moved on, it needs its name."""

    def knows(self, term: str) -> bool:
        return term.lower() not in self.untaught

    def _given_name(self, seat: Seat) -> str:
        return as_written(self.names[seat]) if seat in self.names else ""

    def name_of(self, seat: Seat) -> str:
        """What a seat is called in a label, whoever is listening: `Rosa`, or else `North`."""
        return self._given_name(seat) or seat.title()

    def placed(self, seat: Seat) -> str:
        """The name with its seat, for people who must find their places: `Rosa (North)`."""
        return f"{self.name_of(seat)} ({seat.title()})" if seat in self.names else seat.title()

    def seat(self, seat: Seat) -> Subject:
        if seat is self.you:
            return _YOU
        is_partner = self.you is not None and self.rules.partner_of(self.you) is seat
        name = self._given_name(seat) or ("your partner" if is_partner else seat.title())
        return Subject(name, f"{name}'s")

    def card(self, play: Play) -> str:
        """A played card with its owner: `your K♥`, `West's big joker`."""
        return f"{self.seat(play.seat).owner} {label(play.card)}"

    def team(self, seat: Seat) -> Subject:
        return self.side(self.rules.side_of(seat))

    def side(self, side: Side) -> Subject:
        if len(side) == 1:
            return self.seat(side[0])
        if self.you is not None:
            name = "your team" if self.you in side else "the other team"
            return Subject(name, f"{name}'s")
        name = join(self.seat(seat).name for seat in side)
        return Subject(name, f"{name}'s", plural=True)
