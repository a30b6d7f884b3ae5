"""Reading YAML: from a file's bytes to cards, rules and positions, with every mistake reported at its line."""
