"""Which groups the tiles can make, and which facts hold of them. No value is known here."""
