"""The answers that describe the service itself: its house rules and its tiles."""

from schemas.answers import types
from schemas.notation.spellings import (
    CHINESE_NAMES,
    ENGLISH_NAMES,
    NUMBERINGS,
    PINYIN_NAMES,
    RUNS,
    TENHOU_HONORS,
    TILE_NAMES,
    UNICODE,
)
from schemas.rule_examples import examples_of
from schemas.words import Words
from scoring.patterns import LAZHI, PATTERNS
from scoring.rules import HOUSE_RULES, PRESETS, TABLES, HouseRule, Rules
from scoring.tiles import (
    CODES,
    COPIES,
    FLOWERS,
    HONORS,
    OWN_FLOWERS,
    TILES,
    WHITE,
    WIND_NAMES,
    Tile,
    codes,
    is_major,
)
from scoring.wilds import caishen

_KINDS = ("characters", "dots", "bamboos")
_PATTERNS = {pattern.code: pattern for pattern in PATTERNS}


def rules_answer(rules: Rules, words: Words) -> types.RulesAnswer:
    return {
        "house_rules": [_house_rule(rule, rules, words) for rule in HOUSE_RULES],
        "hu": [_entry(entry, rules, words) for entry in TABLES["hu"]],
        "tai": [_tai_entry(entry, rules, words) for entry in TABLES["tai"]],
        "presets": [
            {"name": name, "label": words[f"preset.{name}"], "rules": preset.changed}
            for name, preset in PRESETS.items()
        ],
        "rules": rules.changed,
    }


def _described(rule: HouseRule, rules: Rules, words: Words) -> types.HouseRule:
    operation, request = examples_of(rule.name)[0]
    return {
        "name": rule.name,
        "label": words.label(rule.name),
        "meaning": words.meaning(rule.name),
        "group": words[f"group.{rule.topic}"],
        "default": rule.default,
        "value": rules.setting(rule.name),
        "example": request,
        "example_route": f"/v1/{operation}",
    }


def _house_rule(rule: HouseRule, rules: Rules, words: Words) -> types.HouseRule:
    answer, values = _described(rule, rules, words), rule.values
    if isinstance(values, range):
        answer["range"] = {"minimum": values[0], "maximum": values[-1], "step": values.step}
    else:
        answer["values"] = [{"value": v, "meaning": words.worth(rule.name, v)} for v in values]
    return answer


def _entry(entry: HouseRule, rules: Rules, words: Words) -> types.HuEntry:
    numbers = [value for value in entry.values if value != LAZHI]
    span: types.RuleRange = {"minimum": numbers[0], "maximum": numbers[-1], "step": 1}
    return {**_described(entry, rules, words), "code": entry.code, "range": span}  # type: ignore[typeddict-unknown-key]


def _tai_entry(entry: HouseRule, rules: Rules, words: Words) -> types.TaiEntry:
    pattern = _PATTERNS[entry.code]
    return {
        **_entry(entry, rules, words),
        "lazhi": LAZHI in entry.values,
        "doubles": pattern.doubles,
        "switch": pattern.switch,
    }


def tiles_answer(rules: Rules) -> types.TilesAnswer:
    return {"tiles": [_tile(tile) for tile in TILES], "rules": rules.changed}


def _flower_under(tile: Tile) -> types.RuleValues | None:
    if tile in FLOWERS:
        return {}
    return {"white_dragon": "flower"} if tile == WHITE else None


def _tile(tile: Tile) -> types.TileInfo:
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
    names = TILE_NAMES | ENGLISH_NAMES | PINYIN_NAMES
    spellings += [name for name, named in names.items() if named == tile]
    return {
        "code": CODES[tile],
        "name": CHINESE_NAMES[tile],
        "kind": kind,
        "major": tile not in FLOWERS and is_major(tile),
        "copies": COPIES[tile],
        "unicode": UNICODE[tile],
        "spellings": list(dict.fromkeys(spellings)),
        "tile_codes": {
            name: number
            for name, numbers in NUMBERINGS.items()
            for number, numbered in numbers.items()
            if numbered == tile
        },
        "flower_under": _flower_under(tile),
        "own_flower_of": next(
            (WIND_NAMES[s] for s, own in enumerate(OWN_FLOWERS) if tile in own), None
        ),
        "caishen": codes(sorted(caishen(tile))),
    }
