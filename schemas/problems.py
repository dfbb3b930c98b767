"""Errors as problem documents (RFC 9457)."""

from collections.abc import Sequence
from typing import Any

from schemas import limits
from schemas.words import Words, shorten
from scoring.findings import Finding, Path, found


def pointer(path: Path) -> str:
    """A JSON Pointer. A key that is too long to be a real one is cut short."""
    steps = (shorten(str(step)).replace("~", "~0").replace("/", "~1") for step in path)
    return "".join(f"/{step}" for step in steps)


def finding_answer(finding: Finding, words: Words) -> dict[str, Any]:
    return {
        "code": finding.code,
        "pointer": pointer(finding.path),
        "message": words.message(finding),
    }


def problem_answer(status: int, faults: Sequence[Finding], words: Words) -> dict[str, Any]:
    if len(faults) > limits.ERRORS:
        detail = words.say("problem.many_faults", count=limits.ERRORS)
        faults = [*faults[: limits.ERRORS - 1], found("limit_exceeded.errors", most=limits.ERRORS)]
    else:
        key = "problem.one_fault" if len(faults) == 1 else "problem.faults"
        detail = words.say(key, count=len(faults))
    errors = [finding_answer(fault, words) for fault in faults]
    return {
        "type": "about:blank",
        "title": words[f"status.{status}"],
        "status": status,
        "detail": detail if status == 422 else errors[0]["message"],
        "errors": errors,
    }
