"""The command's arguments, and its help."""

import argparse
from typing import Any, NoReturn

from operations.registry import DETAILS, LISTINGS, OPERATIONS
from operations.version import __version__
from schemas.requests.season import ORDERS
from schemas.words import Words, printable

_EXAMPLES = {
    "score": 'score "123m 456m 789s 5p 99p 22s" --meld CCC --seat south --caishen 5p '
    "--win 5m --self-draw",
    "settle": "settle deal.json --lang zh",
    "match": "match evening.json --format chat",
    "waits": 'waits "123m 456m 789s 123p 24s CC" --seat south --caishen 5p',
    "advice": 'advice "123m 456m 789s 123p 24s CC W" --seat south --caishen 5p --seen "33s"',
    "play": "play deal.json",
    "season": "season club.xlsx saved/*.json --alias 老王=王建国 --output season.xlsx",
    "audit": "audit log.jsonl --fit --write-rules club.toml",
    "rules": "rules --rules club.toml",
    "serve": "serve --port 8080",
}
SERVE_FLAGS = ("host", "port", "workers", "rules", "lang")
# Each sets the sheet's field of its name. Those in the plural take several, with commas between.
SHEET_FLAGS = {
    "players": "NAMES",
    "values": "KIND",
    "starting_chips": "N",
    "year": "YEAR",
    "worksheets": "NAMES",
    "layout": "LAYOUT",
    "header_row": "ROW",
    "skip_rows": "ROWS",
    "keep_rows": "ROWS",
    "skip_columns": "COLUMNS",
    "keep_columns": "COLUMNS",
    "prefer_rows": "ROWS",
    "prefer_columns": "COLUMNS",
    "fees": "HEADINGS",
    "losses": "HEADINGS",
}

_ON: dict[str, Any] = {"action": "store_const", "const": True}
_OFF: dict[str, Any] = {"action": "store_const", "const": False}
_EACH: dict[str, Any] = {"action": "append"}
_ANY_HAND = ("score", "waits", "advice")
# Each flag sets the request's field that follows it.
_HAND_FLAGS: list[tuple[str, str, tuple[str, ...], dict[str, Any]]] = [
    ("--seat", "seat_wind", _ANY_HAND, {}),
    ("--caishen", "caishen", _ANY_HAND, {}),
    ("--meld", "melds", _ANY_HAND, _EACH),
    ("--flowers", "flowers", _ANY_HAND, {}),
    ("--win", "winning_tile", ("score",), {}),
    ("--self-draw", "self_draw", ("score",), _ON),
    ("--special", "special", ("score", "advice"), {}),
    ("--discarder", "discarder", _ANY_HAND, {}),
    ("--liable", "liable", ("score",), {}),
    ("--extra-tai", "extra_tai", ("score",), {}),
    ("--lost", "won", ("score",), _OFF),
    ("--seen", "seen", ("waits", "advice"), {}),
    ("--offered", "offered", ("advice",), {}),
    ("--duanma", "duanma", _ANY_HAND, _ON),
    ("--empty", "empty_seats", _ANY_HAND, _EACH),
]
HAND_FIELDS = [field for _, field, *_ in _HAND_FLAGS]


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """It may repeat an argument, which a terminal must not obey."""
        super().error("\n".join(map(printable, message.split("\n"))))


class _Group:
    """Arguments under one heading, whose help is in the catalogue under their own names."""

    def __init__(self, parser: Parser, heading: str, words: Words) -> None:
        self.group, self.words = parser.add_argument_group(words[f"help.{heading}"]), words

    def add(self, *flags: str, about: str = "", **options: Any) -> None:
        key = about or flags[-1].lstrip("-").replace("-", "_")
        self.group.add_argument(*flags, help=self.words[f"help.{key}"], **options)


def build_parser(words: Words) -> Parser:
    def described(purpose: str, example: str, *more: str) -> dict[str, Any]:
        return {
            "description": purpose[0].upper() + purpose[1:],
            "epilog": "\n".join([words["help.example"], f"  longgang {example}", "", *more]),
            "formatter_class": argparse.RawDescriptionHelpFormatter,
            "add_help": False,
        }

    parser = Parser(prog="longgang", **described(words["help.about"], _EXAMPLES["score"]))
    commands = parser.add_subparsers(title=words["help.commands"], required=True, dest="command")
    options = _Group(parser, "options", words)
    options.add("-h", "--help", action="help")
    options.add("--version", action="version", version=f"longgang {__version__}")
    options.add("--lang", dest="first_lang", metavar="LANG")
    for name, example in _EXAMPLES.items():
        notes = ["serve_flags"] if name == "serve" else ["statuses"]
        notes += {"audit": ["audit_status"], "season": ["one_file"]}.get(name, [])
        purpose, more = words[f"help.{name}"], [words[f"help.{note}"] for note in notes]
        command = commands.add_parser(name, help=purpose, **described(purpose, example, *more))
        command.set_defaults(parser=command)
        _add_arguments(name, command, words)
    return parser


def _add_arguments(name: str, command: Parser, words: Words) -> None:
    source, options = _Group(command, "input", words), _Group(command, "options", words)
    options.add("-h", "--help", action="help")
    options.add("--lang")
    options.add("--rules", metavar="FILE", about="rules_file")
    if name == "serve":
        for flag in ("--host", "--port", "--workers"):
            options.add(flag)
        return
    operation = (OPERATIONS | LISTINGS)[name]
    options.add("--format", choices=("json", *operation.formats))
    options.add("--output", metavar="FILE")
    if operation.summary:
        options.add("--detail", choices=DETAILS)
    if name in ("score", "settle", "match", "season"):
        options.add("--as-stated", **_ON)
    if name == "season":
        source.add("sources", nargs="*", metavar="FILE")
        _add_season(options, _Group(command, "sheets", words))
    elif name == "audit":
        source.add("sources", nargs="*", metavar="FILE", about="logs")
        options.add("--fit", **_ON)
        options.add("--write-rules", metavar="FILE")
        options.add("--jobs", type=int)
        source.add("--tile-codes", metavar="NAME")
        source.add("--tile-map", metavar="FILE")
        source.add("--ignore-fields", metavar="NAMES")
    elif name in _ANY_HAND:
        source.add("source", nargs="?", metavar="FILE|TILES", about="request_or_tiles")
        hand = _Group(command, "one_hand", words)
        for flag, field, commands, more in _HAND_FLAGS:
            if name in commands:
                hand.add(
                    flag, dest=field, metavar=None if "const" in more else flag[2:].upper(), **more
                )
    elif name in OPERATIONS:
        source.add("source", nargs="?", metavar="FILE", about="request")
    if name in OPERATIONS:
        source.add("--encoding")


def _add_season(options: _Group, sheets: _Group) -> None:
    options.add("--alias", action="append", default=[], metavar="NAME=PLAYER")
    options.add("--title")
    options.add("--from", metavar="DATE")
    options.add("--to", metavar="DATE")
    options.add("--settled-to", metavar="DATE")
    options.add("--order", choices=ORDERS)
    for name, metavar in SHEET_FLAGS.items():
        sheets.add(f"--{name.replace('_', '-')}", metavar=metavar, **_EACH)
    sheets.add("--day-first", **_ON)
    sheets.add("--month-first", dest="day_first", **_OFF)
