"""CSV, out and in."""
