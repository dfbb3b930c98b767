"""The engine's results as plain dicts, in reading order. `types.py` describes them."""
