"""Scoring and settlement for 龙港麻将, the 16-tile mahjong of Longgang, Wenzhou.

Each function takes its route's fields as keywords, and returns what the route returns. The names
here and in `longgang.types` are public; the subpackages are not.
"""

from longgang.errors import RefusedError
from longgang.library import advice, audit, match, play, score, season, settle, waits
from operations.version import __version__

__all__ = [
    "RefusedError",
    "__version__",
    "advice",
    "audit",
    "match",
    "play",
    "score",
    "season",
    "settle",
    "waits",
]
