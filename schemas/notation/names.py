"""When two players' names are one name, and when they only might be."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping

from schemas import limits
from scoring.findings import Finding, Path, found

# Besides format and control characters: fillers, joiners and variation selectors.
_BLANK = {0x34F, 0x115F, 0x1160, 0x2800, 0x3164, 0xFFA0, *range(0xFE00, 0xFE10)}


def normalized_name(name: str) -> str:
    """Return a name in the form in which two that look alike on a receipt are equal."""
    if len(name) > limits.NOTE:  # It is nobody's name, and piled-up accents take long to sort.
        return name
    return " ".join(unicodedata.normalize("NFC", name).split())


def find_player(name: str, players: Iterable[str]) -> str | None:
    seen = normalized_name(name)
    return next((player for player in players if normalized_name(player) == seen), None)


def visible_name(name: str) -> str:
    shown = (
        c for c in name if unicodedata.category(c) not in ("Cf", "Cc") and ord(c) not in _BLANK
    )
    return normalized_name("".join(shown))


def folded_name(name: str) -> str:
    """Return a name without its case, width or spacing."""
    if len(name) > limits.NOTE:
        return name
    return "".join(unicodedata.normalize("NFKC", visible_name(name)).casefold().split())


def exported_name(name: str) -> str:
    """What is left of a name or an id after an export, and a spreadsheet's trimming."""
    return visible_name(" ".join(name.replace("\ufffd", "").split()))


def name_warnings(places: Mapping[str, Path]) -> Iterator[Finding]:
    """Yield warnings of one match's odd names.

    They are no faults, since a stored match may have them.
    """
    earlier: dict[str, str] = {}
    for name, path in places.items():
        if not (shown := visible_name(name)):
            yield found("invisible_name", *path)
        elif earlier.setdefault(shown, name) != name:
            yield found("similar_names.invisible", *path, text=shown)


def look_of(name: str) -> str:
    """Return a name without its case, width, spacing or final stop, which are slips of typing."""
    return folded_name(name).rstrip(".,:;!。、") or name
