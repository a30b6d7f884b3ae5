"""The score pad's page."""

from tutor.web.score_pad.views import blueprint

__all__ = ["blueprint"]
