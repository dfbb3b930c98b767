"""The faults, questions and warnings of one worksheet, each with its place."""

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

from operations.sheets.account.overrules import Options, Overrules
from operations.sheets.account.roles import Roles
from operations.sheets.cells.dates import year_in
from operations.sheets.cells.grid import Cell, Spot, Worksheet
from operations.sheets.cells.headings import kind_of
from operations.sheets.cells.numbers import read_number
from schemas import limits
from schemas.notation.names import folded_name
from schemas.requests.season import Sheet
from scoring.findings import Finding, found


class Way(NamedTuple):
    """One answer: the key of its words, and the options that give it."""

    key: str
    options: Options


class Notes:
    def __init__(self, sheet: Sheet, worksheet: Worksheet) -> None:
        self.options, self.file, self.worksheet = sheet.options, sheet.file, worksheet
        self.overrules = Overrules(sheet.options, worksheet)
        self.roles = Roles(worksheet)
        self.roles.set_aside(self.overrules.skipped, "skipped")
        self.fees = set(map(folded_name, sheet.options.fees))
        self.year = year_in(worksheet.name or "") or sheet.options.year
        self.faults: list[Finding] = []
        self.questions: list[Finding] = []
        self.warnings: dict[str, Finding] = {}
        self.asked: set[Spot] = set()

    def draft(self) -> "Notes":
        """Return empty notes for trying one reading. `adopt` keeps them."""
        draft = copy(self)
        draft.roles, draft.faults, draft.questions = Roles(self.worksheet), [], []
        draft.warnings, draft.asked, draft.roles.headings = {}, set(), self.roles.headings
        return draft

    def adopt(self, draft: "Notes") -> None:
        self.year = draft.year
        self.roles.take(draft.roles)
        self.asked |= draft.asked
        self.faults += draft.faults
        self.questions += draft.questions
        self.warnings = draft.warnings | self.warnings

    def place(self, spot: Spot) -> dict[str, object]:
        """Return a spot as the facts of a finding."""
        place = {"worksheet": self.worksheet.name, "row": spot.row, "letters": spot.letters}
        return {name: value for name, value in place.items() if value}

    def fault(self, key: str, spot: Spot, *ways: Way, **facts: object) -> None:
        if len(self.faults) <= limits.ERRORS:
            self.faults.append(self.offering(found(key, **facts, **self.place(spot)), *ways))

    def line_fault(self, key: str, spot: Spot, line: Sequence[Spot], **facts: object) -> None:
        """Note a fault that leaving its line out would mend, unless that has been done."""
        if not self.overrules.skips(line):
            self.fault(key, spot, self.skipping(line), **facts)

    def ask(self, key: str, spots: Sequence[Spot], *ways: Way, **facts: object) -> None:
        """Note a question about these spots. The likeliest way comes first."""
        self.asked.update(spots)
        if len(self.questions) <= limits.ERRORS:
            question = found(key, quote=self.roles.quote(spots), **facts, **self.place(spots[0]))
            self.questions.append(self.offering(question, *ways))

    def ask_if_it_counts(
        self, key: str, spots: Sequence[Spot], no: str = "skip", yes: str = "keep", **facts: object
    ) -> None:
        """Ask, unless an option has said. `no` and `yes` are the keys of the answers' words."""
        if not self.overrules.names(spots):
            self.ask(key, spots, self.skipping(spots, no), self.keeping(spots, yes), **facts)

    def warn(self, key: str, spot: Spot, **facts: object) -> None:
        """Note something that moves nobody's chips, at the first place only."""
        if key not in self.warnings:
            self.warnings[key] = found(key, **facts, **self.place(spot))

    def skipping(self, spots: Sequence[Spot], key: str = "skip") -> Way:
        return Way(key, self.overrules.option("skip", spots))

    def keeping(self, spots: Sequence[Spot], key: str = "keep") -> Way:
        return Way(key, self.overrules.option("keep", spots))

    def number(self, cell: Cell, line: Sequence[Spot]) -> int:
        """Return a cell's figure, or else 0 with a fault that offers to skip its line."""
        number = read_number(cell.text)
        if number is None or abs(number) > limits.CHIPS:
            is_unsaved = cell.text.startswith("=")
            key = "invalid_sheet.unsaved" if is_unsaved else "invalid_sheet.not_a_number"
            self.line_fault(key, cell.spot, line, text=cell.text)
            return 0
        return number

    def is_fee(self, heading: str) -> bool:
        return kind_of(heading) == "fee" or (bool(self.fees) and folded_name(heading) in self.fees)

    def offering(self, finding: Finding, *ways: Way) -> Finding:
        """Return the finding with these ways past it, after any that it has."""
        options = [*finding.args.get("options", ()), *(way.options for way in ways)]
        keys = [*finding.args.get("ways", ()), *(way.key for way in ways)]
        facts = {"options": options, "ways": keys, "file": self.file} if ways else {}
        return finding._replace(args={**finding.args, **facts})
