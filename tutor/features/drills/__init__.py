"""Endless generated exercises."""
