"""A guess at a table's rules: where it starts, and what it changes."""

from functools import lru_cache
from typing import NamedTuple

from scoring.rules import PRESETS, SETTINGS, Rules, RuleValue

PRESET = "preset"
_ORDER = {name: place for place, name in enumerate((PRESET, *(rule.name for rule in SETTINGS)))}


class Guess(NamedTuple):
    """The given rules, with some changes.

    Each of `changes` is a setting's name and its value. Another preset is a change too.
    """

    given: Rules
    changes: tuple[tuple[str, RuleValue], ...] = ()

    @property
    def rules(self) -> Rules:
        return _rules_of(self)

    @property
    def start(self) -> Rules:
        return PRESETS.get(str(dict(self.changes).get(PRESET)), self.given)

    def changing(self, name: str, value: RuleValue) -> "Guess":
        """Return the guess with one more change.

        Going back to the value that it started from is no change.
        """
        if value == self.before(name):
            return self.undoing(name)
        changes = {**dict(self.changes), name: value}
        return Guess(
            self.given,
            tuple((one, changes[one]) for one in sorted(changes, key=_ORDER.__getitem__)),
        )

    def undoing(self, name: str) -> "Guess":
        return Guess(self.given, tuple((one, value) for one, value in self.changes if one != name))

    def before(self, name: str) -> RuleValue | None:
        """Return the value that a change is from. The rules that were given may be no preset."""
        if name == PRESET:
            return next((preset for preset, own in PRESETS.items() if own == self.given), None)
        value: RuleValue = self.start.setting(name)
        return value


@lru_cache(maxsize=512)
def _rules_of(guess: Guess) -> Rules:
    if not guess.changes:
        return guess.given
    *earlier, (name, value) = guess.changes
    if name == PRESET:
        return guess.start
    return Guess(guess.given, tuple(earlier)).rules.with_setting(name, value)
