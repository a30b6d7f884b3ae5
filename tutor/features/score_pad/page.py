"""What the pad's two pages share."""

from dataclasses import dataclass
from functools import cached_property

from tutor.engine.options import rules_code
from tutor.engine.rules import Rules
from tutor.features.score_pad.copies import id_start
from tutor.features.score_pad.link import pad_query
from tutor.features.score_pad.pad import Pad
from tutor.web.form import Form


def link_to(game: Pad) -> str:
    return f"?{pad_query(game)}"


def new_game_link(rules: Rules) -> str:
    return f"?rules={rules_code(rules)}"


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
