"""The operations on the house rules themselves."""

from typing import Any

from operations import deals
from operations.receipts.deal import next_deal, seat_names, table_facts, won_by
from operations.receipts.layout import signed, tiles
from operations.rules_file import rules_text
from schemas.answers import types
from schemas.answers.reference import rules_answer
from schemas.notation.reader import read_tiles
from schemas.requests.errors import load
from schemas.requests.house_rules import rules_of
from schemas.requests.melds import AnyMeld
from schemas.requests.rules import ExampleRequest, RulesRequest
from schemas.rule_examples import Example, examples_of
from schemas.words import Words
from scoring.findings import FaultError
from scoring.patterns import LAZHI
from scoring.rules import BY_NAME, HouseRule, Rules
from scoring.tiles import codes

_RULES, _EXAMPLE, _MELD = RulesRequest(), ExampleRequest(), AnyMeld()


def list_rules(_body: object, rules: Rules, words: Words) -> types.RulesAnswer:
    return rules_answer(rules, words)


def resolve(body: object, rules: Rules, words: Words) -> types.ResolvedRules:
    rules = rules_of(load(_RULES, body), rules)
    settings = {name: rules.setting(name) for name in BY_NAME}
    return {"rules": rules.changed, "settings": settings, "file": rules_text(rules, words)}


def example(body: object, rules: Rules, words: Words) -> types.ExampleAnswer:
    data = load(_EXAMPLE, body)
    rules, rule = rules_of(data, rules), BY_NAME[data["rule"]]
    first, *more = (_worked(one, rule, rules, words) for one in examples_of(rule.name))
    return {**first, "more": more, "rules": rules.changed}


def _worked(example: Example, rule: HouseRule, rules: Rules, words: Words) -> types.WorkedExample:
    operation, request = example
    return {
        "situation": _situation(request, words),
        "seats": _seats(request, words),
        "choices": [
            {
                "value": value,
                "meaning": words.worth(rule.name, value),
                "outcome": _outcome(
                    operation, request, rules.with_setting(rule.name, value), words
                ),
            }
            for value in _choices(rule, rules.setting(rule.name))
        ],
    }


def _choices(rule: HouseRule, current: Any) -> list[Any]:
    """Return the values to show: every word, or the default, the current number and a few more."""
    if isinstance(rule.values, tuple):
        return list(rule.values)
    wanted = {rule.default, current}
    if rule.topic == "tai":
        wanted |= {0, 1, 2, LAZHI}
    else:
        wanted |= {0, rule.default + 10} if rule.topic == "hu" else {2 * rule.default}
    return [value for value in rule.values if value in wanted]


def _outcome(operation: str, request: dict[str, Any], rules: Rules, words: Words) -> str:
    try:
        answer = getattr(deals, operation)(request, rules, words)
    except FaultError:
        return words["receipt.no_win"]
    names = seat_names(words)
    if operation == "waits":
        return words.say("receipt.waits", tiles=tiles((w["tile"] for w in answer["waits"]), words))
    nets = [f"{names[seat]} {signed(net)}" for seat, net in answer["net"].items() if net]
    parts = [words["phrase.comma"].join(nets)]
    if operation == "score":
        figures = words.say("receipt.figures", hu=answer["hu"]["total"], tai=answer["tai"]["paid"])
        parts.insert(0, words["receipt.lazhi_short"] if answer["lazhi"]["applies"] else figures)
    elif "next" in answer or not nets:
        parts += next_deal(
            names[answer["next_dealer"]], answer.get("next", {}).get("duanma"), words
        )
    return " · ".join(filter(None, parts))


def _situation(request: dict[str, Any], words: Words) -> str:
    if "draw" in request:
        return words["receipt.draw"]
    names, lines = seat_names(words), []
    deal: Any = dict.fromkeys(("discarder", "special", "self_draw", "caishen", "duanma")) | request
    if not request.keys().isdisjoint(("winner", "winning_tile", "hu")):
        deal["self_draw"] = not deal["discarder"]
        line = won_by(deal, names[request.get("winner") or request["seat_wind"]], names, words)
        if tile := request.get("winning_tile"):
            line = words.say("receipt.wins_on", outcome=line, tile=tiles([tile], words))
        lines.append(line)
    if chips := request.get("chips"):
        each = words["phrase.comma"].join(f"{names[seat]} {had}" for seat, had in chips.items())
        lines.append(words.say("receipt.had_chips", nets=each))
    return " · ".join([*lines, *table_facts(deal, words)])


def _seats(request: dict[str, Any], words: Words) -> list[types.ExampleSeat]:
    held = {request["seat_wind"]: request} if "seat_wind" in request else request.get("seats", {})
    seats: list[types.ExampleSeat] = []
    for seat, holding in held.items():
        label = words[f"seat.{seat}"]
        for figure in ("hu", "tai"):
            if figure in holding:
                label += " " + words.say(f"phrase.{figure}", count=holding[figure])
        hand, flowers = (read_tiles(holding.get(name, "")) for name in ("hand", "flowers"))
        melds = [_MELD.read(meld).tiles for meld in holding.get("melds", ())]
        seats.append(
            {"label": label, "tiles": [codes(lot) for lot in (hand, *melds, flowers) if lot]}
        )
    return seats
