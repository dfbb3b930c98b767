"""Check one chunk of a log. All that goes in and out can be sent to another process."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from operations import deals
from operations.pacing import checkpoint
from operations.receipts.deal import score_sections, settle_sections
from schemas.answers import types
from schemas.answers.deal import score_answer, settle_answer
from schemas.answers.problems import problem_answer
from schemas.requests.audit import id_of, load_record
from schemas.requests.base import Data
from schemas.requests.context import Context
from schemas.words import Words
from scoring.audit.records import PaidRecord
from scoring.audit.verdict import Trial
from scoring.findings import FaultError
from scoring.rules import Rules
from scoring.table.deal import Settlement
from scoring.table.showdown import OneSeat, ScoredSeat


class LogEntry(NamedTuple):
    """A record that has not been read yet. `source` is its file and line."""

    number: int
    raw: Any
    source: str | None = None


class Plan(NamedTuple):
    """How each record is to be checked.

    `read` makes JSON of a `raw`. With `shown`, only so many disagreements are listed.
    """

    read: Callable[[Any], object]
    rules: Rules
    context: Context
    words: Words
    ignored: frozenset[str]
    shown: int | None = None
    trial: Trial | None = None

    def load(self, body: object) -> tuple[PaidRecord, Data]:
        return self.context.run(load_record, body, self.ignored)


def _nothing() -> types.Checked:
    return {"agree": 0, "agree_under_duanma": 0, "disagree": [], "refused": []}


@dataclass
class Findings:
    """What checking some records showed.

    `stubborn` are the entries that can be read, but do not agree with the fitted rules.
    """

    records: int = 0
    given: types.Checked = field(default_factory=_nothing)
    fitted: types.Checked = field(default_factory=_nothing)
    counts: Counter[object] = field(default_factory=Counter)
    stubborn: list[LogEntry] = field(default_factory=list)


def check(plan: Plan, entries: Sequence[LogEntry]) -> Findings:
    found, words = Findings(len(entries)), plan.words
    for entry in entries:
        checkpoint()
        body = None
        try:
            body = plan.read(entry.raw)
            loaded = _Loaded(entry, body, *plan.load(body))
        except FaultError as error:
            refused = _refusal(entry, body, error, words)
            found.given["refused"].append(refused)
            found.fitted["refused"].append(refused)
            continue
        _judge(loaded, plan.rules, found.given, plan)
        if plan.trial:
            agrees = _judge(loaded, plan.trial.verdict.guess.rules, found.fitted, plan)
            plan.trial.weigh(loaded.record, agrees, found.counts)
            found.stubborn += [] if agrees else [entry]
    return found


class _Loaded(NamedTuple):
    entry: LogEntry
    body: object
    record: PaidRecord
    data: Data


def _judge(loaded: _Loaded, rules: Rules, checked: types.Checked, plan: Plan) -> bool:
    """Add the record to `checked`, and say whether it agrees."""
    entry, body, record, data = loaded
    words = plan.words
    try:
        try:
            outcome = record.outcome(rules)
        except FaultError:
            # The operation itself gives the faults with the request's own spellings.
            run = deals.scored if isinstance(record.played, OneSeat) else deals.settled
            run(data, rules, words)
            raise
    except FaultError as error:
        checked["refused"].append(_refusal(entry, body, error, words))
        return False
    expected = record.figures(outcome)
    if expected == record.recorded:
        checked["agree"] += 1
        return True
    if data.keys().isdisjoint(("duanma", "chips")):
        checked["agree_under_duanma"] += record.under_duanma().agrees(rules)
    if plan.shown is None or len(checked["disagree"]) < plan.shown:
        names = [*(f"paid.{seat}" for seat in record.paid), *(f"stated.{n}" for n in record.stated)]
        listed: types.Disagreement = {
            "index": entry.number,
            "id": data.get("id"),
            "differences": [
                {"field": name, "recorded": recorded, "expected": ours}
                for name, recorded, ours in zip(names, record.recorded, expected, strict=True)
                if recorded != ours
            ],
            "receipt": _receipt(record, outcome, rules, words),
        }
        if plan.shown and entry.source:
            listed["source"] = entry.source
        checked["disagree"].append(listed)
    return False


def _receipt(
    record: PaidRecord, outcome: Settlement | ScoredSeat, rules: Rules, words: Words
) -> list[str]:
    if isinstance(outcome, Settlement):
        sections = settle_sections(settle_answer(outcome, None, [], words), words)
    else:
        assert isinstance(record.played, OneSeat)
        table = record.played.table._replace(rules=record.with_own_rules(rules))
        sections = score_sections(score_answer(outcome, table, [], words), words)
    return [line for section in sections for line in section]


def _refusal(entry: LogEntry, body: object, error: FaultError, words: Words) -> types.RefusedRecord:
    problem = problem_answer(422, error.faults, words)
    refused: types.RefusedRecord = {"index": entry.number, "id": id_of(body), "problem": problem}
    return {**refused, "source": entry.source} if entry.source else refused
