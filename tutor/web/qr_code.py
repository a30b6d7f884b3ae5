"""A link for another device's camera."""

from dataclasses import dataclass

from markupsafe import Markup

from tutor.ai.effort import in_turn
from tutor.web.addresses import is_for_this_computer_only

_LONGEST_QUICK = 400
"""In characters. The time to draw a code grows with its length."""


@dataclass(frozen=True)
class QrCode:
    address: str

    @property
    def is_for_this_computer_only(self) -> bool:
        return is_for_this_computer_only(self.address)

    def drawing(self, error: str | None = None) -> Markup:
        """The code as SVG. `error` is segno's level of error correction."""
        return in_turn(lambda: self._svg(error)) if len(self.address) > _LONGEST_QUICK else self._svg(error)

    def _svg(self, error: str | None) -> Markup:
        import segno  # few pages need it, and it is slow to load in a browser

        return Markup(segno.make_qr(self.address, error=error).svg_inline(omitsize=True, light="#fff"))
