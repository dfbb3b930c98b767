"""Faults and warnings in words, and errors as problem documents (RFC 9457)."""

from collections.abc import Iterable, Sequence

from schemas import limits
from schemas.answers import types
from schemas.answers.moves import waiting_answer
from schemas.words import Words, pointer
from scoring.findings import Finding, found
from scoring.tiles import codes


def finding_answer(finding: Finding, words: Words) -> types.Finding:
    answer: types.Finding = {
        "code": finding.code,
        "pointer": pointer(finding.path),
        "message": words.message(finding),
    }
    if (plain := words.message(finding, hints=False)) != answer["message"]:
        answer["plain"] = plain
    facts = finding.args
    if "paid_as_stated" in facts:
        answer["doubt"] = True
    if "outcomes" in facts:
        answer["by_winning_tile"] = by_winning_tile([finding])
    if "source" in facts:
        answer["source"] = facts["source"]
    if "distance" in facts:
        answer["distance"] = facts["distance"]
    if "waits" in facts:
        answer["waits"] = codes(facts["waits"])
    if "row" in facts:
        answer["row"] = facts["row"]
    if "worksheet" in facts:
        answer["worksheet"] = facts["worksheet"]
    if "letters" in facts:
        answer["column"] = facts["letters"]
    if facts.get("options"):
        answer["options"] = facts["options"]
        answer["readings"] = words.readings(facts)
    if "quote" in facts:
        answer["text"] = facts["quote"]
    if "waiting" in facts:
        answer["waiting"] = waiting_answer(facts["waiting"])
    return answer


def by_winning_tile(findings: Iterable[Finding]) -> list[types.TileOutcome]:
    """The outcomes that a `winning_tile_assumed` among these has, or none."""
    return [
        {"tiles": codes(tiles), "hu": hu, "tai": tai, "lazhi": lazhi, "chips": chips}
        for finding in findings
        for tiles, hu, tai, lazhi, chips in finding.args.get("outcomes", ())
    ]


def findings_answer(findings: Iterable[Finding], words: Words) -> list[types.Finding]:
    return [finding_answer(finding, words) for finding in findings]


def problem_answer(status: int, faults: Sequence[Finding], words: Words) -> types.Problem:
    if len(faults) > limits.ERRORS:
        detail = words.say("problem.many_faults", count=limits.ERRORS)
        faults = [*faults[: limits.ERRORS - 1], found("limit_exceeded.errors", most=limits.ERRORS)]
    else:
        key = "problem.one_fault" if len(faults) == 1 else "problem.faults"
        detail = words.say(key, count=len(faults))
    errors = findings_answer(faults, words)
    return {
        "type": "about:blank",
        "title": words[f"status.{status}"],
        "status": status,
        "detail": detail if status == 422 else errors[0]["message"],
        "errors": errors,
    }
