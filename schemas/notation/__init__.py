"""How people write tiles, seats, melds and names."""
