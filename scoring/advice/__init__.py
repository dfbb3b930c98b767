"""Advice during play: the waits, and what to do next."""
