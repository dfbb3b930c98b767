"""The command's arguments, and its help."""

import argparse
from typing import Any

from operations.registry import DETAILS, OPERATIONS
from operations.version import __version__

_COMMANDS = {
    "score": (
        "score one seat's hand",
        'score "123m 456m 789s 5p 99p 22s" --meld CCC --seat south --caishen 5p '
        "--win 5m --self-draw",
    ),
    "settle": ("settle one deal", "settle deal.json --lang zh"),
    "match": ("keep a whole match", "match evening.json --format chat"),
    "waits": (
        "find which tiles win",
        'waits "123m 456m 789s 123p 24s CC" --seat south --caishen 5p',
    ),
    "advice": (
        "say what to keep, discard, kong or claim",
        'advice "123m 456m 789s 123p 24s CC W" --seat south --caishen 5p --seen "33s"',
    ),
    "season": ("add up matches and sheets", "season club.csv saved/*.json --alias 老王=王建国"),
}
SERVE_FLAGS = {
    "host": "the address to listen on (default 127.0.0.1; 0.0.0.0 for the whole network)",
    "port": "the port to listen on (default 8000)",
    "workers": "how many processes answer; one for each core (default 1)",
    "rules": "a TOML file of house rules",
    "lang": "en or zh, for requests that ask for neither (default en)",
}

_ON: dict[str, Any] = {"action": "store_const", "const": True}
_EACH: dict[str, Any] = {"action": "append"}
_ANY_HAND = ("score", "waits", "advice")
# Each sets the request's field that `dest` names.
_HAND_FLAGS: list[tuple[str, str, tuple[str, ...], str, dict[str, Any]]] = [
    ("--seat", "seat_wind", _ANY_HAND, "east (the dealer), south, west or north", {}),
    ("--caishen", "caishen", _ANY_HAND, "the turned tile, or none", {}),
    ("--meld", "melds", _ANY_HAND, "such as CCC, 123m or 暗杠东; once for each", _EACH),
    ("--flowers", "flowers", _ANY_HAND, "the flowers that were set aside", {}),
    ("--win", "winning_tile", ("score",), "the winning tile", {}),
    ("--self-draw", "self_draw", ("score",), "自摸", _ON),
    ("--special", "special", ("score",), "such as heavenly or kong_replacement", {}),
    ("--discarder", "discarder", _ANY_HAND, "the seat that discarded", {}),
    ("--liable", "liable", ("score",), "包牌: the seat that pays for all", {}),
    ("--extra-tai", "extra_tai", ("score",), "台 that the table agreed", {}),
    ("--lost", "won", ("score",), "a seat that did not win", {**_ON, "const": False}),
    ("--seen", "seen", ("waits", "advice"), "tiles known to be out", {}),
    ("--offered", "offered", ("advice",), "the tile that --discarder has just thrown", {}),
    ("--duanma", "duanma", _ANY_HAND, "断码 applies", _ON),
    ("--empty", "empty_seats", _ANY_HAND, "a seat at which nobody sits; once for each", _EACH),
]
HAND_FIELDS = [field for _, field, *_ in _HAND_FLAGS]


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="longgang",
        description="Scoring and settlement for Longgang mahjong.",
        epilog=f"example:\n  longgang {_COMMANDS['score'][1]}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"longgang {__version__}")
    commands = parser.add_subparsers(required=True, dest="command")
    for name, (purpose, example) in _COMMANDS.items():
        command = commands.add_parser(
            name,
            help=purpose,
            description=f"{purpose.capitalize()}, as POST /v1/{name} does.",
            epilog=f"example:\n  longgang {example}\n\n"
            "The exit status is 0, or 1 for a refusal, or 2 for wrong usage.",
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        command.set_defaults(parser=command)
        _add_arguments(name, command)

    rules = commands.add_parser("rules", help="print the house rules in force")
    rules.set_defaults(parser=rules)
    rules.add_argument("--format", choices=("json", "text"), default="text", help="default text")
    rules.add_argument("--lang", help="en or zh (default: LONGGANG_LANG, or en)")
    rules.add_argument("--rules", metavar="FILE", help="a TOML file of house rules")

    serve = commands.add_parser(
        "serve",
        help="run the service",
        epilog="Each flag overrides the LONGGANG_* variable of the same name.",
    )
    serve.set_defaults(parser=serve)
    for name, meaning in SERVE_FLAGS.items():
        serve.add_argument(f"--{name}", help=meaning)
    return parser


def _add_arguments(name: str, command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    if name == "season":
        add(
            "sources", nargs="*", metavar="FILE", help="saved matches, match requests or CSV sheets"
        )
        add("--alias", action="append", default=[], metavar="NAME=PLAYER", help="join two names")
    else:
        hand = "; or, with --seat, the concealed tiles" if name in _ANY_HAND else ""
        about = f"a JSON request (default: standard input){hand}"
        add("source", nargs="?", metavar="FILE|TILES" if hand else "FILE", help=about)
    add(
        "--format", choices=("json", *OPERATIONS[name].formats), default="text", help="default text"
    )
    if OPERATIONS[name].summary:
        add("--detail", choices=DETAILS, help="summary leaves out the entries")
    add("--lang", help="en or zh (default: LONGGANG_LANG, or en)")
    add("--encoding", help="of the input, such as gbk or big5, where it is not recognised")
    add("--rules", metavar="FILE", help="a TOML file of house rules (default: LONGGANG_RULES)")
    if name in _ANY_HAND:
        group = command.add_argument_group("for one hand, without JSON")
        for flag, field, commands, meaning, options in _HAND_FLAGS:
            if name in commands:
                metavar = None if "const" in options else flag[2:].upper()
                group.add_argument(flag, dest=field, help=meaning, metavar=metavar, **options)
