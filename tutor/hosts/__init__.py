"""Where the app runs: the app factory, the list of features, and one folder for each host."""
