"""Finds the puzzles in tutor/features/puzzles/puzzles.json. docs/coach.md says how."""
