"""The rules, the one-page sheet, the glossary and the questions, for the rules in force or for a named set."""
