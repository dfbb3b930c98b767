"""Check records of what was really paid, and fit rules to them."""
