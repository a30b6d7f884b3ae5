"""Disputes at a real table: from what has been told so far to the next question, or to a ruling."""
