"""A lesson as a teacher shows it: one line of slides, card by card, with detours from it."""
