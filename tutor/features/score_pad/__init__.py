"""A whole game kept on a score pad: what was written down, and what it adds up to."""
