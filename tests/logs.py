"""Seeded logs of deals, paid by rules that a fit then has to find."""

import longgang
from scoring.rules import DEFAULT_RULES, SETTINGS
from tests.dealer import deal_by_tiles

_NUMBERS = {"cap": range(100, 1010, 10), "tai_chips": range(16), "duanma_tai_chips": range(21)}


def hidden_rules(rng, count):
    """Any settings, and any numbers that a table might use."""
    rules = DEFAULT_RULES
    for rule in rng.sample(SETTINGS, count):
        usual = {"hu": range(41), "tai": [*range(7), "lazhi"]}.get(rule.topic, rule.values)
        values = [v for v in _NUMBERS.get(rule.name, usual) if v in rule.values]
        rules = rules.with_setting(rule.name, rng.choice([v for v in values if v != rule.default]))
    return rules.changed


def paid_log(rng, rules, count, slips=0.0):
    """A slip moves some chips from one seat to another."""
    for number in range(count):
        deal = {**deal_by_tiles(rng, rules), "duanma": rng.random() < 0.2, "id": f"d{number}"}
        paid = longgang.settle(**deal, rules=rules)["net"]
        if int((number + 1) * slips) > int(number * slips):
            (payer, payee), chips = rng.sample(list(paid), 2), rng.choice([1, 2, 3, 5, 10, 20])
            paid |= {payer: paid[payer] - chips, payee: paid[payee] + chips}
        yield {**deal, "paid": paid}
