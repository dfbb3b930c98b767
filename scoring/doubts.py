"""Doubts: what cannot have happened, or leaves the chips undecided.

Whoever notices one reports it as a finding, beside the chips that it would come to. This is the one
place that decides whether those chips are paid.
"""

from collections.abc import Sequence

from scoring.findings import FaultError, Finding

DOUBTS = frozenset(
    (
        "doubtful_win",
        "undeclared_three_caishen",
        "turned_tile_held",
        "unreplaced_flower",
        "wild_flower_set_aside",
        "at_cap_not_lazhi",
        "winning_tile_assumed",
        "identical_matches",
        "undated_matches",
    )
)


def decided(findings: Sequence[Finding], as_stated: bool) -> list[Finding]:
    """The warnings that go with a payment. Raises `FaultError` with its doubts, unless `as_stated`.

    Each doubt gains `paid_as_stated`, which says which of the two became of it.
    """
    marked = [
        finding._replace(args={**finding.args, "paid_as_stated": as_stated})
        if finding.code in DOUBTS
        else finding
        for finding in findings
    ]
    if not as_stated and (doubts := [finding for finding in marked if finding.code in DOUBTS]):
        raise FaultError(doubts)
    return marked
