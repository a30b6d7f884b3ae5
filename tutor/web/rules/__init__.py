"""The rules, the one-page sheet, the glossary and the questions, for the rules in force or for a named set."""

from tutor.web.rules.views import blueprint, static_paths

__all__ = ["blueprint", "static_paths"]
