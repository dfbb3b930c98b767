"""Who pays whom: over one deal, a match and a season."""
