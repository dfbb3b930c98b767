"""The answers that describe the service itself: its house rules and its tiles."""

from schemas.answers import types
from schemas.notation.spellings import (
    CHINESE_NAMES,
    ENGLISH_NAMES,
    NUMBERINGS,
    RUNS,
    TENHOU_HONORS,
    TILE_NAMES,
    UNICODE,
)
from schemas.words import Words
from scoring.rules import HOUSE_RULES, PRESETS, HouseRule, Rules
from scoring.tiles import (
    CODES,
    FLOWERS,
    HONORS,
    OWN_FLOWERS,
    TILES,
    WIND_NAMES,
    Tile,
    codes,
    copies,
    is_major,
)
from scoring.wilds import caishen

_KINDS = ("characters", "dots", "bamboos")
GROUPS = {
    "counting": "doubling rounding minimum_hu value_pair no_caishen self_draw_on_pair",
    "lazhi": "cap lazhi_from lazhi_tai blessing_zeroes_others",
    "wilds": "double_caishen mixed_caishen loser_wilds white_dragon eight_flowers",
    "hands": "full_straight four_flowers little_four_winds eight_pairs human_win",
    "chips": "tai_chips dealer_doubles round_payments dealer_after_draw duanma_lasts "
    "duanma_tai_chips",
}
_GROUP_OF = {name: group for group, names in GROUPS.items() for name in names.split()}


def rules_answer(rules: Rules, words: Words) -> types.RulesAnswer:
    return {
        "house_rules": [_house_rule(rule, rules, words) for rule in HOUSE_RULES],
        "presets": [
            {"name": name, "label": words[f"preset.{name}"], "rules": preset.changed}
            for name, preset in PRESETS.items()
        ],
        "rules": rules.changed,
    }


def _house_rule(rule: HouseRule, rules: Rules, words: Words) -> types.HouseRule:
    key, values = f"rule.{rule.name}", rule.values
    answer: types.HouseRule = {
        "name": rule.name,
        "label": words[f"{key}.label"],
        "meaning": words[f"{key}.meaning"],
        "group": words[f"group.{_GROUP_OF[rule.name]}"],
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


def tiles_answer(rules: Rules) -> types.TilesAnswer:
    return {"tiles": [_tile(tile) for tile in TILES], "rules": rules.changed}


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
    spellings += [name for name, named in (TILE_NAMES | ENGLISH_NAMES).items() if named == tile]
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
        "own_flower_of": next(
            (WIND_NAMES[s] for s, own in enumerate(OWN_FLOWERS) if tile in own), None
        ),
        "caishen": codes(sorted(caishen(tile))),
    }
