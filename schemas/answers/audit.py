"""What a fit found, in words."""

from collections.abc import Collection, Mapping

from schemas.answers import types
from schemas.words import Words
from scoring.audit.guess import PRESET, Guess
from scoring.audit.verdict import Verdict
from scoring.rules import RuleValue


def fit_answer(
    verdict: Verdict,
    checked: types.Checked,
    explains: Mapping[object, int],
    undecided: Mapping[str, list[RuleValue]],
    came_up: Collection[str],
    words: Words,
) -> types.Fit:
    guess = verdict.guess
    rules = guess.rules.changed
    if guess.given.overridden(rules) != guess.rules:  # A rule went back to its default.
        rules = {PRESET: "base", **rules}
    return {
        "found": verdict.found,
        "rules": rules,
        "changes": [_change(guess, name, explains[name], words) for name, _ in guess.changes],
        "mentioned": [_change(g, n, explains[n], words) for n, g in verdict.mentioned.items()],
        "undecided": [
            {"rule": name, "values": values, "came_up": name in came_up}
            for name, values in undecided.items()
        ],
        **checked,
    }


def _change(guess: Guess, name: str, explains: int, words: Words) -> types.Change:
    before, after = guess.before(name), dict(guess.changes)[name]
    if name == PRESET:
        label = words.say("receipt.preset", label=words[f"preset.{after}"])
    else:
        worths = {"before": words.worth(name, before), "after": words.worth(name, after)}
        label = words.say("audit.change", label=setting_label(name, words), **worths)
    return {"rule": name, "label": label, "from": before, "to": after, "explains": explains}


def setting_label(name: str, words: Words) -> str:
    """Return a setting's label.

    Both tables have a 自摸, so an entry whose label is shared says which it is.
    """
    label, (table, _, code) = words.label(name), name.rpartition(".")
    return words.say(f"audit.in_{table}", label=label) if table and code == "self_draw" else label
