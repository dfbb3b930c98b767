"""Every bound on input, in one place."""

BODY_BYTES = 1 << 20
DEPTH = 32
ENTRIES = 500  # hands in a batch, or entries in a match
TILES = 64  # in one field
TILE_TEXT = 1024  # characters that spell them
MELDS = 16
TILE_MAP = 1024
TILE_NUMBER = 2**31 - 1
TRANSFER_PAYMENTS = 12
NAME = 40
NOTE = 200
ID = 100
ID_NUMBER = 2**53 - 1  # JavaScript reads no larger integer exactly
HU = 1_000_000
TAI = 20
FLOWER_COUNT = 12
CHIPS = 1_000_000_000
ERRORS = 100
ECHO = 40  # characters of the input that an error repeats
