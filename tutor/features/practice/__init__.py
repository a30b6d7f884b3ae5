"""Whole games against computer players, with a coach. A link holds the game, so the server keeps nothing.

All but views.py may load numpy, so import them only when a practice page is asked for.
"""
