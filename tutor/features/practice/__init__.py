"""Whole games against computer players, with a coach. A link holds the game, so the server keeps nothing.

Its modules load numpy, so import them only when a practice page is asked for.
"""
