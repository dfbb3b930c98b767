"""The house rules in force, under their headings."""

from operations.receipts.layout import joined
from schemas.answers import types
from schemas.words import Words
from scoring.rules import SETTINGS

_LISTED = {setting.name for setting in SETTINGS}


def rules_receipt(answer: types.RulesAnswer, words: Words) -> str:
    sections: dict[str, list[str]] = {}
    for rule in (*answer["hu"], *answer["tai"], *answer["house_rules"]):
        if rule["name"] in _LISTED:
            mark, name = " " if rule["value"] == rule["default"] else "*", rule["name"]
            line = words.say(
                "phrase.about", who=rule["label"], message=words.worth(name, rule["value"])
            )
            sections.setdefault(rule["group"], [rule["group"]]).append(f"{mark} {line}  [{name}]")
    return joined([words["receipt.rules"]], *sections.values())
