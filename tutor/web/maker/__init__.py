"""Make your own: a teacher places cards, plays a line and shares it."""

from tutor.web.maker.views import blueprint

__all__ = ["blueprint"]
