"""The one exception that the library raises for its input."""

from schemas.answers.types import Finding
from schemas.words import printable


class RefusedError(ValueError):
    """A request that gets no answer. `errors` are the route's: a code, a pointer and a message."""

    def __init__(self, errors: list[Finding]) -> None:
        super().__init__(errors)
        self.errors = errors

    def __str__(self) -> str:
        return "\n".join(
            f"{printable(error['pointer'])}: {error['message']}".removeprefix(": ")
            for error in self.errors
        )
