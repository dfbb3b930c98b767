"""A whole audit. The log is streamed, and a fit is found on a sample and confirmed on all."""

import random
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any, cast

from operations.audit.checking import Findings, LogEntry, Plan, check
from operations.pacing import checkpoint, paced
from schemas import limits
from schemas.answers import types
from schemas.answers.audit import fit_answer
from schemas.requests.audit import AuditRequest
from schemas.requests.base import Data
from schemas.requests.errors import load
from schemas.requests.house_rules import rules_of
from schemas.requests.request import inherited
from schemas.words import Words
from scoring.audit.evidence import Evidence
from scoring.audit.fit import refined, search
from scoring.audit.guess import Guess
from scoring.audit.moves import came_up
from scoring.audit.records import PaidRecord
from scoring.audit.verdict import Trial, undecided, verdict_on
from scoring.findings import FaultError
from scoring.rules import Rules

Log = Callable[[], Iterable[LogEntry]]  # A fit goes through it more than once.
Mapper = Callable[
    [Callable[[list[LogEntry]], Findings], Iterable[list[LogEntry]]], Iterable[Findings]
]
_CHUNK = 200
_STUBBORN = 150  # So many records that the fit leaves wrong are searched for rarer rules.
_REFITS = 2
_PASSES = 25  # A fit scores each record at least about so many times.
_AUDIT = AuditRequest()


def audit(body: object, rules: Rules, words: Words) -> types.AuditAnswer:
    data = load(_AUDIT, body)
    entries = [LogEntry(*pair) for pair in enumerate(data["records"])]
    plan = plan_of(data, lambda record: record, rules, words)
    fit = data.get("fit", False)
    return audit_log(lambda: entries if fit else paced(entries), plan, fit=fit)


def plan_of(options: Data, read: Callable[[Any], object], rules: Rules, words: Words) -> Plan:
    ignored = frozenset(options.get("ignore_fields", ()))
    return Plan(read, rules_of(options, rules), inherited(options), words, ignored)


def audit_log(log: Log, plan: Plan, *, fit: bool, mapper: Mapper = map) -> types.AuditAnswer:
    """Audit a whole log.

    `mapper` may spread the chunks over processes, so long as it keeps their order.
    """
    if fit:
        found, fitted = _fit(log, plan, mapper)
    else:
        found, fitted = _check_all(log, plan, mapper), None
    answer: Any = {"records": found.records, **found.given, "rules": plan.rules.changed}
    return cast(types.AuditAnswer, {**answer, "fit": fitted} if fitted else answer)


def _check_all(log: Log, plan: Plan, mapper: Mapper) -> Findings:
    whole = Findings()
    for part in mapper(partial(check, plan), _chunks(log())):
        whole.records += part.records
        whole.counts.update(part.counts)
        whole.stubborn += part.stubborn[: _STUBBORN - len(whole.stubborn)]
        for checked, more in ((whole.given, part.given), (whole.fitted, part.fitted)):
            checked["agree"] += more["agree"]
            checked["agree_under_duanma"] += more["agree_under_duanma"]
            checked["refused"] += more["refused"]
            room = None if plan.shown is None else plan.shown - len(checked["disagree"])
            checked["disagree"] += more["disagree"][:room]
    return whole


def _chunks(entries: Iterable[LogEntry]) -> Iterator[list[LogEntry]]:
    left = iter(entries)
    return iter(lambda: list(islice(left, _CHUNK)), [])


def _fit(log: Log, plan: Plan, mapper: Mapper) -> tuple[Findings, types.Fit]:
    sample, is_whole = _sample(log())
    least = _PASSES * len(sample)

    def confirmed(guess: Guess, evidence: Evidence) -> tuple[Findings, types.Fit, Guess]:
        verdict = verdict_on(guess, evidence)
        doubtful = undecided(verdict.guess, evidence) if verdict.found else {}
        rivals = {}
        if not is_whole:  # One other value of each rule is tried on all the records.
            doubtful = {name: [own, other] for name, (own, other, *_) in doubtful.items()}
            rivals = {name: other for name, (_, other) in doubtful.items()}
        trial = Trial(verdict, tuple(rivals.items()))
        found = _check_all(log, plan._replace(trial=trial), mapper)
        decided = {name for name, other in rivals.items() if found.counts[name, other]}
        doubtful = {name: values for name, values in doubtful.items() if name not in decided}
        shown = {name for name in doubtful if came_up(verdict.guess, name, evidence)}
        fitted = fit_answer(verdict, found.fitted, found.counts, doubtful, shown, plan.words)
        return found, fitted, verdict.guess

    evidence = Evidence(_records(sample, plan), lambda work: checkpoint(min(1, work / least)))
    found, fitted, guess = confirmed(search(Guess(plan.rules), evidence), evidence)
    for _ in range(0 if is_whole or not fitted["found"] else _REFITS):
        seen = {entry.number for entry in sample}
        fresh = [entry for entry in found.stubborn if entry.number not in seen]
        evidence.add(_records(fresh, plan))
        sample += fresh
        better = verdict_on(refined(guess, evidence), evidence)
        if not better.found or better.guess == guess:
            break
        found_again, refitted, refined_guess = confirmed(better.guess, evidence)
        if refitted["agree"] <= fitted["agree"]:
            break
        found, fitted, guess = found_again, refitted, refined_guess
    return found, fitted


def _sample(entries: Iterable[LogEntry]) -> tuple[list[LogEntry], bool]:
    """A fair sample that is always the same one, and whether it is the whole log."""
    sample: list[LogEntry] = []
    rng, count = random.Random(0), 0
    for count, entry in enumerate(entries, 1):
        if count <= limits.FIT_RECORDS:
            sample.append(entry)
        elif (place := rng.randrange(count)) < limits.FIT_RECORDS:
            sample[place] = entry
    return sorted(sample, key=lambda entry: entry.number), count == len(sample)


def _records(entries: Iterable[LogEntry], plan: Plan) -> list[PaidRecord]:
    records = []
    for entry in entries:
        with suppress(FaultError):  # It is listed when all the records are checked.
            records.append(plan.load(plan.read(entry.raw))[0])
    return records
