"""The catalogue, and how a fault or a warning is put into words."""

import re
import shlex
import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from importlib.resources import files
from itertools import groupby
from typing import Any, NamedTuple

from schemas import limits
from schemas.notation.names import visible_name
from schemas.notation.spellings import CHINESE_NAMES
from scoring.findings import Finding, Path
from scoring.hand import CHOW
from scoring.legality import meld_of
from scoring.table.lawful import Move
from scoring.tiles import CODES, WIND_NAMES, Seat, Tile

LANGUAGES = ("en", "zh")
_MOST_TILES, _MOST_WAYS, _LONGEST_FLAGS = 12, 4, 400
_PLAIN_ARGUMENT = re.compile(r"[\w,./-]+")

# Control characters, line breaks and direction overrides: a terminal would obey them.
_UNPRINTABLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(lambda match: " " if match[0].isspace() else "\ufffd", text)


def primary_language(tag: str) -> str:
    """Return a tag's language: zh for zh-CN, zh_TW and ZH."""
    return tag.replace("_", "-").partition("-")[0].lower()


def shorten(text: str) -> str:
    return text if len(text) <= limits.ECHO else text[: limits.ECHO] + "…"


def pointer(path: Path) -> str:
    """A JSON Pointer. A key that is too long to be a real one is cut short."""
    steps = (shorten(str(step)).replace("~", "~0").replace("/", "~1") for step in path)
    return "".join(f"/{step}" for step in steps)


class _Hint(NamedTuple):
    """The `{hint:self_draw}` of a message, which names that field in brackets, or is left out."""

    template: str

    def __format__(self, name: str) -> str:
        return self.template.format(name=name)


class Words(dict[str, str]):
    """The catalogue in one language."""

    def __init__(self, language: str, entries: Mapping[str, str]) -> None:
        super().__init__(entries)
        self.language = language

    # There is one for each language, and tables of labels are cached by it.
    __hash__ = object.__hash__  # type: ignore[assignment]

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle only the language, for a process pool."""
        return Words, (self.language, dict(self))

    def __missing__(self, key: str) -> str:
        raise KeyError(f"Add `{key}`, with `en` and `zh`, to a catalogue in schemas/words/")

    def say(self, key: str, **args: object) -> str:
        return self[key].format_map(args)

    def label(self, rule: str) -> str:
        """Return the label of a house rule, or of an entry such as `tai.half_flush`."""
        table, _, code = rule.rpartition(".")
        return self[{"": f"rule.{code}.label", "hu": rule, "tai": f"pattern.{code}"}[table]]

    def meaning(self, rule: str) -> str:
        return self[f"entry.{rule}" if "." in rule else f"rule.{rule}.meaning"]

    def worth(self, rule: str, value: object) -> str:
        """What this value of a rule or an entry means."""
        if rule.startswith("tai.") and value in (0, "lazhi"):
            return self["phrase.lazhi" if value else "phrase.not_played"]
        if "." in rule:
            return self.say(f"phrase.{rule.partition('.')[0]}", count=value)
        if type(value) is int:
            return self.get(f"rule.{rule}.value.{value}", str(value))
        return self[f"rule.{rule}.value.{str(value).lower()}"]

    def tile(self, tile: Tile) -> str:
        return self.say("phrase.tile", code=CODES[tile], name=CHINESE_NAMES[tile])

    def tiles(self, tiles: Sequence[Tile]) -> str:
        names = CODES if self.language == "en" else CHINESE_NAMES
        return " ".join(names[tile] for tile in tiles) or self["phrase.no_tiles"]

    def seat(self, seat: int, players: Sequence[str | None] | None = None) -> str:
        return printable(players[seat] or "") if players else self[f"seat.{WIND_NAMES[seat]}"]

    def move(self, kind: str, *tiles: Tile | None) -> str:
        """Return a move in words.

        With several tiles, it is any one of those moves. A chow is shown whole.
        """
        groups = [meld_of(CHOW, t).tiles if kind == CHOW else [t] for t in tiles if t is not None]
        between = self["phrase.or"] if kind == CHOW else " "
        return self.say(f"move.{kind}", tiles=between.join(map(self.tiles, groups))).strip()

    def lawful(self, waiting: Mapping[Seat, Sequence[Move]]) -> str:
        said = []
        for seat, moves in waiting.items():
            kinds = groupby(moves, key=lambda move: move.kind)
            each = [self.move(kind, *(move.tile for move in own)) for kind, own in kinds]
            said.append(
                self.say("phrase.may", who=self.seat(seat), moves=self["phrase.comma"].join(each))
            )
        return self["phrase.semicolon"].join(said)

    def message(self, finding: Finding, *, hints: bool = True) -> str:
        """Return a finding in words.

        Without `hints` it leaves out the API's names, for a player.
        """
        args = {name: self._arg(name, value, finding) for name, value in finding.args.items()}
        args["hint"] = _Hint(self["phrase.hint"] if hints else "")
        if "shape" in args:
            args["shape"] = self.say(f"phrase.{args['shape']}", **args)
        key = f"finding.{finding.key}"
        has_plain = not hints and f"{key}.plain" in self
        text = self.say(f"{key}.plain" if has_plain else key, **args)
        if (frame := f"finding.{finding.code}.frame") in self:
            text = self.say(frame, **args, reason=text)
        for name in args:
            more = f"finding.{finding.code}.with_{name}"
            if more in self and not has_plain:
                text += self.say(more, **args)
        if "paid_as_stated" in args:
            text += self.say(
                "phrase.as_stated" if args["paid_as_stated"] else "phrase.doubt", **args
            )
        if hints and finding.args.get("options"):
            given = zip(self.readings(finding.args), finding.args["options"], strict=True)
            ways = [
                self.say(
                    "phrase.about", who=reading, message=option_text(way, finding.args["file"])
                )
                for reading, way in given
            ]
            text += self.say(
                "phrase.options", ways=self["phrase.semicolon"].join(ways[:_MOST_WAYS])
            )
        place = self.place(finding.args) or _seat_of(finding)
        return self.say("phrase.about", who=place, message=text) if place else text

    def readings(self, facts: Mapping[str, Any]) -> list[str]:
        """Return what each of a finding's `options` means."""
        said = []
        for key, options in zip(facts["ways"], facts["options"], strict=True):
            values = next((value for value in options.values() if isinstance(value, list)), [])
            places = printable(shorten(self["phrase.comma"].join(values).replace("$", "")))
            said.append(self.say(f"way.{key}", places=places))
        return said

    def place(self, facts: Mapping[str, Any]) -> str:
        """Return a place in a sheet, by whichever of `worksheet`, `row` and `letters` are given."""
        within = ""
        if facts.get("letters"):
            within = self.say("phrase.cell" if facts.get("row") else "phrase.column", **facts)
        elif facts.get("row"):
            within = self.say("phrase.row", **facts)
        if not facts.get("worksheet"):
            return within
        name = printable(shorten(facts["worksheet"]))
        return self.say("phrase.worksheet" + "_and" * bool(within), worksheet=name, within=within)

    def _arg(self, name: str, value: Any, finding: Finding) -> object:
        """Return a message's argument in words. Its name says what kind of thing it is."""
        match name:
            case "tile":
                return self.tile(value)
            case "tiles" | "flowers":
                return self.tiles(value[:_MOST_TILES]) + "…" * (len(value) > _MOST_TILES)
            case "outcomes":
                return self["phrase.semicolon"].join(
                    self.say("phrase.outcome", tiles=self.tiles(one.tiles), chips=one.chips)
                    for one in value
                )
            case "twin":
                return " ".join(filter(None, (printable(value.get("name", "")), self.place(value))))
            case "move":
                return self.move(*value)
            case "lawful":
                return self.lawful(value)
            case "other" if isinstance(value, Seat):
                return self.seat(value)
            case "seat":
                return self.seat(value, finding.players)
            case "special":
                return self[f"special.{value}"]
            case "place":
                return printable(value) if isinstance(value, str) else pointer(value)
            case "character":
                shown = value.isprintable() and visible_name(value)
                return f'"{value}"' if shown else f"U+{ord(value):04X}"
            case "text" | "worksheet" | "name" | "dealer" | "expected":
                return printable(shorten(value))
            case "quote" | "twin_quote":
                return printable(value)
            case "value" | "id":
                return self._value(value)
            case "choices":
                if isinstance(value, Mapping) and self.language == "zh":
                    value = [f"{own}（{word}）" if own else word for word, own in value.items()]
                return self["phrase.comma"].join(printable(str(choice)) for choice in value)
            case "known":
                return self._suggestion(finding.args["text"], value)
            case "places":
                return self["phrase.comma"].join(
                    self.say(f"phrase.in_{field}", count=n, who=self.seat(seat, finding.players))
                    for seat, field, n in value
                )
        return value

    def _value(self, value: object) -> str:
        if isinstance(value, str):
            return f'"{printable(shorten(value))}"'
        if isinstance(value, list | dict):
            return self["phrase.a_list" if isinstance(value, list) else "phrase.an_object"]
        if isinstance(value, int) and abs(value) > 10**limits.ECHO:
            return self["phrase.a_huge_number"]
        return "null" if value is None else printable(shorten(str(value).lower()))

    def _suggestion(self, name: str, known: Sequence[str]) -> str:
        if not known:
            return ""
        name = name[: limits.ECHO].lower()
        whole_word = [k for k in known if len(name) > 3 and name in k.split("_")]
        if near := get_close_matches(name, known, n=1, cutoff=0.75) or whole_word:
            return self.say("phrase.did_you_mean", name=near[0])
        return self.say("phrase.fields_are", names=self["phrase.comma"].join(known))


def option_flags(way: Mapping[str, Any], file: str | None) -> list[str]:
    """Return the command's arguments that say the same as these fields of a sheet."""
    flags = []
    for name, value in way.items():
        flag = "--" + name.replace("_", "-")
        if isinstance(value, bool):
            flags.append(flag if value else "--month-first")
        else:
            values = value if isinstance(value, list) else [value]
            flags += [flag, ",".join(f"{file}!{one}" if file else one for one in values)]
    return flags


def shell_text(arguments: Iterable[str]) -> str:
    shown = map(printable, arguments)
    return " ".join(one if _PLAIN_ARGUMENT.fullmatch(one) else shlex.quote(one) for one in shown)


def option_text(way: Mapping[str, Any], file: str | None) -> str:
    flags = shell_text(option_flags(way, file))
    flags = flags if len(flags) <= _LONGEST_FLAGS else flags[:_LONGEST_FLAGS] + "…"
    return f"`{'`, `'.join(way)}` (`{flags}`)"


def _seat_of(finding: Finding) -> str:
    """In a match, the player whose tiles or count a finding is about."""
    steps = finding.path[:-1]
    if finding.players and "seats" in steps:
        return printable(str(finding.path[steps.index("seats") + 1]))
    return ""


def _entries(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Mapping[str, str]]]:
    if "en" in table or "zh" in table:
        yield prefix[:-1], table
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _entries(value, f"{prefix}{name}.")


_CATALOGUE = {
    key: entry
    for part in ("labels", "requests", "game", "play", "receipts", "rules", "sheets", "command")
    for key, entry in _entries(tomllib.loads((files(__name__) / f"{part}.toml").read_text("utf-8")))
}
WORDS = {
    language: Words(language, {key: entry[language] for key, entry in _CATALOGUE.items()})
    for language in LANGUAGES
}
