"""Many requests in one. Each one's own `rules` and tile numbering override the batch's."""

from schemas import limits
from schemas.requests.base import Unread
from schemas.requests.request import Request


class BatchRequest(Request):
    """Many hands. A hand's own `rules` and tile numbering override the batch's."""

    hands = Unread("Score requests.", "ScoreRequest", most=limits.ENTRIES)


class SettleBatchRequest(Request):
    """Many deals. A deal's own `rules` and tile numbering override the batch's."""

    deals = Unread("Settle requests.", "SettleRequest", most=limits.ENTRIES)
