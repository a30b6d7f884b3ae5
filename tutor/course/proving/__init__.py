"""Proving lessons: setting each step in every position that it can meet, and walking its states."""
