"""A file as rows of cells, and what one cell says."""
