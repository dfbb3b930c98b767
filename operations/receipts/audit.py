"""An audit: a summary, then what a fit found, then the first differences."""

from operations.receipts.layout import footer, joined, signed
from schemas.answers import types
from schemas.answers.audit import setting_label
from schemas.words import Words, printable

SHOWN = 20


def audit_receipt(answer: types.AuditAnswer, words: Words) -> str:
    count, fit = answer["records"], answer.get("fit")
    sections = [[_summary(count, answer, words), *footer(answer["rules"], [], words)]]
    if fit:
        sections += _fit(count, fit, words)
    checked = fit or answer
    refused = [line for one in checked["refused"][:SHOWN] for line in _refusal(one, words)]
    sections.append(refused + _more(len(checked["refused"]), words))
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
    if fit["undecided"]:
        sections.append(
            [words["audit.undecided"], *("  " + line for line in undecided(fit, words))]
        )
    return sections


def undecided(fit: types.Fit, words: Words) -> list[str]:
    return [f"{setting_label(one['rule'], words)}  [{one['rule']}]" for one in fit["undecided"]]


def _change(change: types.Change, words: Words) -> str:
    explains = words.say("audit.explains", count=change["explains"])
    return f"  {change['label']}  [{change['rule']}]\n    {explains}"


def _name(one: types.Disagreement | types.RefusedRecord, words: Words) -> str:
    place = one.get("source") or words.say("audit.record", number=one["index"] + 1)
    return printable(place if one["id"] is None else f"{place} ({one['id']})")


def _refusal(one: types.RefusedRecord, words: Words) -> list[str]:
    return [
        printable(": ".join(filter(None, (_name(one, words), error["pointer"], error["message"]))))
        for error in one["problem"]["errors"][:3]
    ]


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
