"""The house-rules picker."""

from tutor.web.house_rules.views import blueprint

__all__ = ["blueprint"]
