"""An audit: a summary, then what a fit found, then the first differences."""

import re
from collections import Counter

from operations.receipts.layout import footer, joined, signed
from schemas.answers import types
from schemas.answers.audit import setting_label
from schemas.words import Words, option_text, printable

SHOWN = 20


def audit_receipt(answer: types.AuditAnswer, words: Words) -> str:
    count, fit = answer["records"], answer.get("fit")
    sections = [[_summary(count, answer, words), *footer(answer["rules"], [], words)]]
    if hinted := answer["agree_under_duanma"]:
        sections.append([words.say("audit.under_duanma", count=hinted)])
    if fit:
        sections += _fit(count, fit, words)
    checked = fit or answer
    sections.append(_refusals(checked["refused"], words))
    if fit and fit["found"] and fit["disagree"]:
        sections.append([words["audit.slips"]])
    sections += [_disagreement(one, words) for one in checked["disagree"][:SHOWN]]
    return joined(*sections, _more(_disagreeing(count, checked), words))


def _disagreeing(count: int, checked: types.Checked) -> int:
    return count - checked["agree"] - len(checked["refused"])


def _summary(count: int, checked: types.Checked, words: Words, key: str = "audit.summary") -> str:
    figures = {"disagree": _disagreeing(count, checked), "refused": len(checked["refused"])}
    return words.say(key, count=count, agree=checked["agree"], **figures)


def _more(count: int, words: Words) -> list[str]:
    return [words.say("audit.more", count=count - SHOWN)] if count > SHOWN else []


def _fit(count: int, fit: types.Fit, words: Words) -> list[list[str]]:
    if not fit["found"]:
        return [[words["audit.no_fit"]]]
    changes = [words["audit.changes" if fit["changes"] else "audit.no_changes"]]
    changes += [_change(change, words) for change in fit["changes"]]
    sections = [changes + [_summary(count, fit, words, "audit.fitted")] * bool(fit["changes"])]
    if fit["mentioned"]:
        sections.append([words["audit.mentioned"], *(_change(c, words) for c in fit["mentioned"])])
    return [*sections, undecided(fit, words)]


def undecided(fit: types.Fit, words: Words) -> list[str]:
    lines = [
        f"  {setting_label(one['rule'], words)}  [{one['rule']}]"
        for one in fit["undecided"]
        if one["came_up"]
    ]
    never = [setting_label(one["rule"], words) for one in fit["undecided"] if not one["came_up"]]
    last = words.say("audit.never_came_up", labels=words["phrase.semicolon"].join(never))
    return [words["audit.undecided"]] * bool(lines) + lines + [last] * bool(never)


def _refusals(refused: list[types.RefusedRecord], words: Words) -> list[str]:
    """Return the lines about refused records.

    A field of the log's own is in every record, and is spoken of once.
    """
    strays = Counter(name for one in refused for name in {*map(_stray, one["problem"]["errors"])})
    common = sorted(name for name, count in strays.items() if name and count > 1)[:SHOWN]
    lines = [words.say("audit.stray", name=printable(n), count=strays[n]) for n in common]
    if common:
        lines.append(words.say("audit.ignore", way=option_text({"ignore_fields": common}, None)))
    others = [
        (one, errors)
        for one in refused
        if (errors := [e for e in one["problem"]["errors"] if _stray(e) not in common])
    ]
    lines += [
        printable(": ".join(filter(None, (_name(one, words), error["pointer"], error["message"]))))
        for one, errors in others[:SHOWN]
        for error in errors[:3]
    ]
    return lines + _more(len(others), words)


def _stray(error: types.Finding) -> str:
    field = re.fullmatch("(?:/seats/[^/]+)?/([^/]+)", error["pointer"])
    return field[1] if field and error["code"] == "unknown_field" else ""


def _change(change: types.Change, words: Words) -> str:
    explains = words.say("audit.explains", count=change["explains"])
    return f"  {change['label']}  [{change['rule']}]\n    {explains}"


def _name(one: types.Disagreement | types.RefusedRecord, words: Words) -> str:
    place = one.get("source") or words.say("audit.record", number=one["index"] + 1)
    return printable(place if one["id"] is None else f"{place} ({one['id']})")


def _disagreement(one: types.Disagreement, words: Words) -> list[str]:
    lines = [_name(one, words)]
    for difference in one["differences"]:
        kind, _, name = difference["field"].partition(".")
        label, shown = (
            (words[f"seat.{name}"], signed) if kind == "paid" else (words[f"column.{name}"], str)
        )
        figures = {key: shown(difference[key]) for key in ("recorded", "expected")}
        lines.append("  " + words.say("audit.difference", label=label, **figures))
    return lines + [f"  | {line}" for line in one["receipt"]]
