"""The coach: facts from one seat's view, then words."""
