"""Classes, their pupils and their answers, kept in SQLite."""
