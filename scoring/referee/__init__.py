"""A deal move by move: who may do what, what follows from it, and robots."""
