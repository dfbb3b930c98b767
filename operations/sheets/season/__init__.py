"""Several sheets together: each evening counts once."""
