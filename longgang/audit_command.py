"""`longgang audit`: files are streamed through a process for each core."""

import io
import sys
import tempfile
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import ExitStack
from functools import partial
from itertools import chain, islice
from typing import Any, BinaryIO

from tqdm import tqdm

from longgang.inputs import exit_refused, opened, read_request
from longgang.logs import LogFile, read_entry
from longgang.outputs import exit_unwritten, write
from longgang.processes import cores, in_pool
from operations.audit.auditing import audit_log, plan_of
from operations.audit.checking import Findings, LogEntry
from operations.receipts.audit import SHOWN, undecided
from operations.registry import OPERATIONS
from operations.rules_file import rules_text
from schemas.answers import types
from schemas.requests.audit import AuditRequest
from schemas.requests.errors import load
from schemas.requests.house_rules import rules_of
from schemas.requests.rules import RulesRequest
from schemas.words import Words, printable
from scoring.findings import FaultError
from scoring.rules import Rules

DISAGREES = 3
PROCESS_LOST = 71  # It is EX_OSERR, and says nothing of the records.


def audit(given: Namespace, rules: Rules, words: Words) -> types.AuditAnswer:
    if given.jobs is not None and given.jobs < 1:
        given.parser.error(words["usage.jobs"])
    with ExitStack() as stack:
        logs = [_log(source, given, words, stack) for source in given.sources or [None]]
        request = _request([log for log, _ in logs], given, words)
        options = load(AuditRequest(), {**request, "records": []})
        plan = plan_of(options, read_entry, rules, words)
        plan = plan._replace(shown=SHOWN if given.format == "text" else None)

        def entries() -> Iterator[LogEntry]:
            records = chain.from_iterable(log.whole or again() for log, again in logs)
            return (LogEntry(index, raw, source) for index, (source, raw) in enumerate(records))

        total = sum(1 for _ in entries()) if sys.stderr and sys.stderr.isatty() else None
        mapper = partial(_spread, jobs=given.jobs or cores(), total=total)
        try:
            answer = audit_log(entries, plan, fit=options.get("fit", False), mapper=mapper)
        except BrokenExecutor:
            given.parser.exit(PROCESS_LOST, words["usage.process_lost"] + "\n")
    if not answer["records"]:  # Otherwise a failed export would pass an app's CI.
        sys.exit(words["usage.no_records"])
    if given.write_rules:
        _write_rules(answer, plan.rules, given.write_rules, words)
    return answer


def status_of(answer: types.AuditAnswer) -> int:
    return 0 if answer.get("fit", answer)["agree"] == answer["records"] else DISAGREES


def _log(
    source: str | None, given: Namespace, words: Words, stack: ExitStack
) -> tuple[LogFile, Callable[[], Iterable[tuple[str, object]]]]:
    """The file, and a way to go through its lines again. A pipe is copied, to allow that."""
    copy: Any = None
    with opened(source, given, words) as file:
        if source in (None, "-") or not file.seekable():
            copy = _copy_of(file, stack, words)
        try:
            log = LogFile(printable(source or "-"), copy or file, given.encoding)
        except FaultError as error:
            exit_refused(error.faults, words, source)

    def again() -> Iterator[tuple[str, object]]:
        if log.whole is None and copy:
            yield from log.lines(copy)
        elif log.whole is None:
            with opened(source, given, words) as file:
                yield from log.lines(file)

    return log, again


def _copy_of(file: BinaryIO, stack: ExitStack, words: Words) -> Any:
    try:
        # With no buffer, a write that fails is not tried again when the file is closed.
        unbuffered = stack.enter_context(tempfile.TemporaryFile(buffering=0))  # noqa: SIM115
        while chunk := file.read(1 << 20):
            while chunk:
                chunk = chunk[unbuffered.write(chunk) :]
        unbuffered.seek(0)
    except OSError as error:
        exit_unwritten(words["usage.copy"], error, words)
    return io.BufferedReader(unbuffered)


def _request(logs: list[LogFile], given: Namespace, words: Words) -> dict[str, Any]:
    request: dict[str, Any] = {}
    for log in logs:
        if any(request.get(key, value) != value for key, value in log.options.items()):
            given.parser.error(words.say("usage.differs", name=log.name))
        request |= log.options
    if given.tile_codes:
        request["tile_codes"] = given.tile_codes
    if given.ignore_fields:
        request["ignore_fields"] = [name.strip() for name in given.ignore_fields.split(",")]
    if given.tile_map:
        request["tile_map"] = read_request(given.tile_map, given, OPERATIONS["audit"], words)
    return {**request, "fit": True} if given.fit or given.write_rules else request


def _spread(
    check: Callable[[list[LogEntry]], Findings],
    chunks: Iterable[list[LogEntry]],
    *,
    jobs: int,
    total: int | None,
) -> Iterator[Findings]:
    """In order. With a `total` there is a terminal, and a progress bar on it."""
    chunks = iter(chunks)
    first = list(islice(chunks, 3))
    spread = partial(in_pool, jobs=jobs) if jobs > 1 and len(first) > 2 else map
    with tqdm(total=total, disable=total is None, leave=False, unit="") as bar:
        for findings in spread(check, chain(first, chunks)):
            bar.update(findings.records)
            yield findings


def _write_rules(answer: types.AuditAnswer, given: Rules, path: str, words: Words) -> None:
    fit = answer["fit"]
    if not fit["found"]:
        print(words.say("usage.not_written", name=printable(path)), file=sys.stderr)
        return
    rules = rules_of(load(RulesRequest(), {"rules": fit["rules"]}), given)
    notes = {c["rule"]: words.say("audit.explains", count=c["explains"]) for c in fit["changes"]}
    head = [words.say("audit.written", count=answer["records"], agree=fit["agree"])]
    if fit["undecided"]:
        head += ["", *undecided(fit, words)]
    write(rules_text(rules, words, notes, "\n".join(head)).encode(), path, words)
