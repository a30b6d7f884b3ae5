"""`build`: the app's pages written out for a plain file host."""
