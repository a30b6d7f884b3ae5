"""The rules of Spades: immutable states, pure moves, and rules as data."""
