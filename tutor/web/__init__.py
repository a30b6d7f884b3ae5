"""The web app: a factory, and one thin blueprint for each family of pages."""
