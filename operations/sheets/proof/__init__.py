"""The judge of a reading: it is proved, or it is asked about, or it is refused."""
