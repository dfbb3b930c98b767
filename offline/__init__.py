"""The page with no server: the third door on `operations`, and what a static site adds to `web`."""
