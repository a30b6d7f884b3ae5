"""A built site's tools: the same app, run in the visitor's browser on Pyodide. static/browser/ is its other half."""
