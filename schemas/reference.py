"""The answers that describe the service itself: its house rules and its tiles."""

from typing import Any

from schemas.spellings import (
    CHINESE_NAMES,
    ENGLISH_NAMES,
    NUMBERINGS,
    RUNS,
    TENHOU_HONORS,
    UNICODE,
    WORDS,
)
from schemas.words import Words
from scoring.rules import HOUSE_RULES, HouseRule, Rules
from scoring.tiles import CODES, FLOWERS, HONORS, TILES, Tile, copies, is_major

_KINDS = ("characters", "dots", "bamboos")


def rules_answer(rules: Rules, words: Words) -> dict[str, Any]:
    return {
        "house_rules": [_house_rule(rule, rules, words) for rule in HOUSE_RULES],
        "rules": rules.changed,
    }


def _house_rule(rule: HouseRule, rules: Rules, words: Words) -> dict[str, Any]:
    key, values = f"rule.{rule.name}", rule.values
    answer = {
        "name": rule.name,
        "label": words[f"{key}.label"],
        "meaning": words[f"{key}.meaning"],
        "default": rule.default,
        "value": getattr(rules, rule.name),
    }
    if isinstance(values, range):
        answer["range"] = {"minimum": values[0], "maximum": values[-1], "step": values.step}
    else:
        answer["values"] = [
            {"value": value, "meaning": words[f"{key}.value.{str(value).lower()}"]}
            for value in values
        ]
    return answer


def tiles_answer(rules: Rules) -> dict[str, Any]:
    return {"tiles": [_tile(tile) for tile in TILES], "rules": rules.changed}


def _tile(tile: Tile) -> dict[str, Any]:
    if tile in FLOWERS:
        kind = "flower"
    elif tile in HONORS:
        kind = "honor"
    else:
        kind = _KINDS[tile // 9]
    spellings = [CODES[tile], CHINESE_NAMES[tile]]
    if tile in TENHOU_HONORS:
        spellings.append(f"{TENHOU_HONORS.index(tile) + 1}z")
    for mark, run in RUNS.items():
        if tile in run and not mark.isascii():
            spellings += [rank + mark for rank in (CODES[tile][0], CHINESE_NAMES[tile][0])]
    spellings += [name for name, named in (WORDS | ENGLISH_NAMES).items() if named == tile]
    return {
        "code": CODES[tile],
        "name": CHINESE_NAMES[tile],
        "kind": kind,
        "major": tile not in FLOWERS and is_major(tile),
        "copies": copies(tile),
        "unicode": UNICODE[tile],
        "spellings": list(dict.fromkeys(spellings)),
        "tile_codes": {
            name: number
            for name, numbers in NUMBERINGS.items()
            for number, numbered in numbers.items()
            if numbered == tile
        },
    }
