"""Faults of the HTTP request itself, as opposed to what it says."""

from scoring.findings import FaultError, Finding


class HttpError(FaultError):
    def __init__(self, status: int, *faults: Finding) -> None:
        super().__init__(faults)
        self.status = status
