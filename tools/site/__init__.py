"""Builds the static site: `python -m tools.site FOLDER [--rules FILE]`. It needs Node.js."""
