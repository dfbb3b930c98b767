"""During play: the distance from ready, the waits, and what to do next."""
