"""龙港麻将: the game itself. Standard library only, no I/O, and codes instead of words."""
