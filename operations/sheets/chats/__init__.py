"""A chat as messages, and the results that they post."""
