"""`serve`: the app under waitress, with cookies for the visitor's things."""
