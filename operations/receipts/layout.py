"""What every receipt is made of. Lines are short, and figures line up."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from schemas.answers import types
from schemas.notation.spellings import CHINESE_NAMES
from schemas.words import Words, printable
from scoring.rules import DEFAULT_RULES, PRESETS, SETTINGS
from scoring.tiles import CODES

_CHINESE = dict(zip(CODES, CHINESE_NAMES, strict=True))


def tiles(codes: Iterable[str], words: Words, between: str = " ") -> str:
    return between.join(_CHINESE[code] if words.language == "zh" else code for code in codes)


def signed(amount: int) -> str:
    return f"{amount:+}" if amount else "0"


@lru_cache(maxsize=4096)
def width(text: str) -> int:
    """Return the width on screen, where a Chinese character takes two columns."""
    from wcwidth import wcswidth  # Its tables are large, and the page never needs them.

    return wcswidth(text)


def table(rows: Sequence[Sequence[str]], alignment: str) -> list[str]:
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        cells = []
        for cell, room, side in zip(row, widths, alignment, strict=True):
            padding = " " * (room - width(cell))
            cells.append(padding + cell if side == ">" else cell + padding)
        lines.append(("  " + "  ".join(cells)).rstrip())
    return lines


def joined(*sections: Sequence[str]) -> str:
    return "\n\n".join("\n".join(section) for section in sections if section) + "\n"


def footer(rules: types.RuleValues, warnings: list[types.Finding], words: Words) -> list[str]:
    """The house rules, as the nearest preset and what differs from it; then the warnings."""
    in_force = DEFAULT_RULES.overridden(rules)
    differences = {
        preset: [s.name for s in SETTINGS if in_force.setting(s.name) != own.setting(s.name)]
        for preset, own in PRESETS.items()
    }
    nearest = min(differences, key=lambda preset: len(differences[preset]))
    lines = [words.say("receipt.preset", label=words[f"preset.{nearest}"])] * (nearest != "base")
    for name in differences[nearest]:
        meaning = words.worth(name, in_force.setting(name))
        lines.append(words.say("receipt.rule", label=words.label(name), meaning=meaning))
    return lines + [words.say("receipt.warning", message=_sourced(w, words)) for w in warnings]


def _sourced(warning: types.Finding, words: Words) -> str:
    if "source" not in warning:
        return warning["message"]
    return words.say("phrase.about", who=printable(warning["source"]), message=warning["message"])
