"""The live class: pupils' phones, their answers and homework, kept in SQLite."""
