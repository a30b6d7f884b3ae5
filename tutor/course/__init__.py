"""Lessons: from YAML to proved, playable steps."""
