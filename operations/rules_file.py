"""A club's own house rules, from a TOML file and to one."""

import json
import tomllib
from collections.abc import Mapping
from pathlib import Path

from marshmallow import fields

from operations.decoding import decode
from schemas.requests.base import Object
from schemas.requests.errors import load
from schemas.requests.house_rules import HouseRules, rules_of
from schemas.requests.values import Integer
from schemas.words import WORDS, Words
from scoring.findings import FaultError, Finding
from scoring.rules import BY_NAME, DEFAULT_RULES, TABLES, Rules

VERSIONS = (1,)
_LARGEST = 1 << 16


class _RulesFile(Object):
    version = Integer(VERSIONS, required=True)
    rules = fields.Nested(HouseRules)


def load_rules(path: str, words: Words = WORDS["en"]) -> Rules:
    """Return the rules of a file.

    Raises `ValueError` with a line for each fault, naming the file, the key and its values.
    """
    try:
        with Path(path).open("rb") as file:
            content = file.read(_LARGEST + 1)
        if len(content) <= _LARGEST:
            return rules_of(load(_RulesFile(), tomllib.loads(decode(content))), DEFAULT_RULES)
        lines = [words.say("rules_file.too_large", most=_LARGEST)]
    except OSError as error:
        lines = [words.say("rules_file.unreadable", reason=error.strerror)]
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        lines = [words.say("rules_file.not_toml", reason=error)]
    except FaultError as error:
        lines = [
            f"{'.'.join(map(str, fault.path)) or 'encoding'}: {_message(fault, words)}"
            for fault in error.faults
        ]
    raise ValueError("\n".join(f"{path}: {line}" for line in lines))


def _message(fault: Finding, words: Words) -> str:
    if fault.code == "invalid_encoding":
        return words["rules_file.encoding"]
    if fault.code == "missing_field":
        return words.say("rules_file.version", version=VERSIONS[-1])
    if fault.code == "unknown_field":
        key = fault.path[-1]
        if key == "starting_chips":
            return words["rules_file.starting_chips"]
        if key in TABLES:
            return words.say("rules_file.section", section=f"rules.{key}")
        for section, name in (("rules", key), *((f"rules.{t}", f"{t}.{key}") for t in TABLES)):
            if name in BY_NAME or name == "preset":
                return words.say("rules_file.section", section=section)
    return words.message(fault)


def rules_text(rules: Rules, words: Words, notes: Mapping[str, str] = {}, head: str = "") -> str:
    """A commented file that `load_rules` reads as these rules. `notes` go by a rule's name."""
    comments = [words["receipt.rules_file"], *head.splitlines()]
    lines = [
        *(f"# {line}".rstrip() for line in comments),
        f"version = {VERSIONS[-1]}",
        "",
        "[rules]",
    ]
    changed = rules.changed
    scalars = {name: value for name, value in changed.items() if name not in TABLES}
    for table, values in (("", scalars), *((name, changed.get(name)) for name in TABLES)):
        if table and values:
            lines += ["", f"[rules.{table}]"]
        for code, value in (values or {}).items():
            name = f"{table}.{code}".lstrip(".")
            said = words.say(
                "phrase.about", who=words.label(name), message=words.worth(name, value)
            )
            lines += [f"# {comment}" for comment in (said, notes.get(name)) if comment]
            lines.append(f"{code} = {json.dumps(value)}")
    return "\n".join(lines) + "\n"
