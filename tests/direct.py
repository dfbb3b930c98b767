"""Call the service's operations without HTTP, where a test needs thousands of calls."""

from schemas.words import WORDS
from scoring.findings import RefusedError
from scoring.rules import DEFAULT_RULES
from service import operations


def _direct(operation):
    return lambda request: operation(request, DEFAULT_RULES, WORDS["en"])


score = _direct(operations.score)
settle = _direct(operations.settle)
match = _direct(operations.match)
waits = _direct(operations.waits)


def score_or_none(request):
    """None for a hand whose only fault is that it does not win."""
    try:
        return score(request)
    except RefusedError as refusal:
        if [fault.code for fault in refusal.faults] == ["not_a_winning_hand"]:
            return None
        raise


def figures(request):
    """The engine's answer in the oracle's terms."""
    answer = score_or_none(request)
    return answer and (
        answer["lazhi"]["applies"],
        answer["net"][answer["seat_wind"]],
        answer["tai"]["total"],
        answer["hu"]["subtotal"],
        answer["hu"]["total"],
    )
