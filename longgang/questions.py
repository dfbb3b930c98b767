"""In a terminal, `longgang season` asks its questions instead of stopping at them."""

import sys
from argparse import Namespace

from longgang.arguments import SHEET_FLAGS, build_parser
from longgang.season_command import add_up
from schemas.answers import types
from schemas.words import Words, option_flags, printable, shell_text
from scoring.findings import FaultError, Finding
from scoring.rules import Rules


def add_up_asking(given: Namespace, rules: Rules, words: Words) -> types.SeasonAnswer:
    """Return the season, and say which command gives it with no question. Raises `FaultError`."""
    arguments = list(given.arguments)
    while True:
        try:
            answer = add_up(given, rules, words)
        except FaultError as error:
            flags = _answer_to(error.faults, words) if _can_ask(given) else None
            if not flags:
                raise
            # The flags go before a "--", after which all is a file.
            end = arguments.index("--") if "--" in arguments else len(arguments)
            arguments[end:end] = flags
            answered = build_parser(words).parse_args(arguments)
            for name in (*SHEET_FLAGS, "day_first"):
                setattr(given, name, getattr(answered, name))
            continue
        if arguments != given.arguments:
            _say(words.say("usage.same_result", command=shell_text(["longgang", *arguments])))
        return answer


def _can_ask(given: Namespace) -> bool:
    reads_files = bool(given.sources) and "-" not in given.sources
    return reads_files and all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))


def _answer_to(faults: list[Finding], words: Words) -> list[str] | None:
    """Ask the first question, if nothing else is wrong. Return the chosen flags, or None."""
    if any(fault.code != "unclear_sheet" for fault in faults):
        return None
    facts = faults[0].args
    ways = [option_flags(options, facts["file"]) for options in facts["options"]]
    _say(printable(f"{facts['source']}: {words.message(faults[0], hints=False)}"))
    for number, (reading, flags) in enumerate(zip(words.readings(facts), ways, strict=True), 1):
        _say(f"  {number}. {reading} ({shell_text(flags)})")
    numbers = {str(number): flags for number, flags in enumerate(ways, 1)}
    while True:
        _say(words.say("usage.choose", count=len(ways)), end=" ")
        typed = sys.stdin.readline().strip()
        if not typed or typed in numbers:
            return numbers.get(typed)


def _say(text: str, end: str = "\n") -> None:
    print(text, end=end, file=sys.stderr, flush=True)
