"""One folder for each thing a user does, each with its model and its views."""
