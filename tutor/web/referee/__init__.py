"""The referee's pages."""

from tutor.web.referee.views import blueprint

__all__ = ["blueprint"]
