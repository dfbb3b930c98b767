"""The layouts of a table. Each only proposes a reading."""
