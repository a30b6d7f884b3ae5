"""Makes the Python runtime that a built site runs in the browser."""
