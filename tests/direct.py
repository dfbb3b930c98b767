"""The library with whole requests, where a test needs thousands of calls."""

import longgang


def _direct(function):
    return lambda request: function(**request)


score, settle, match, waits, advice, play, season = map(
    _direct,
    (
        longgang.score,
        longgang.settle,
        longgang.match,
        longgang.waits,
        longgang.advice,
        longgang.play,
        longgang.season,
    ),
)


def score_or_none(request):
    """None for a hand whose only fault is that it does not win."""
    try:
        return score(request)
    except longgang.RefusedError as refusal:
        if [error["code"] for error in refusal.errors] == ["not_a_winning_hand"]:
            return None
        raise


def figures_of(answer):
    """The engine's answer in the oracle's terms."""
    return answer and (
        answer["lazhi"]["applies"],
        answer["net"][answer["seat_wind"]],
        answer["tai"]["total"],
        answer["hu"]["subtotal"],
        answer["hu"]["total"],
    )
