"""A field that a schema takes must have somewhere to go. These tests name the place."""

import pytest

from schemas.requests.entries import AgreedPayment, MatchEntry
from schemas.requests.holdings import HoldingFields, WinFields
from schemas.requests.match import MatchRequest, WholeMatch
from schemas.requests.season import SheetOptions, SheetSource
from schemas.requests.settle import DealFields
from scoring.hand import Count, Hand, Win
from scoring.table import match
from scoring.table.deal import Deal
from scoring.table.payments import Payment
from scoring.table.records import Heading
from tests.contract import SPEC
from tests.servers import ROOT

ENTRIES = (match.Played, Deal, match.Result, match.Transfer, match.Rebuy, match.Entry)
OF_A_MATCH = "players starting_chips starting_chips_by_player deals tile_codes tile_map "
# Each schema, what it is built into, and the fields that its builder reads by hand.
HOMES = [
    (HoldingFields, (Hand, Count), "hand"),
    (WinFields, (Win,), "caishen winning_tile"),
    (DealFields, (Deal,), "caishen draw as_stated"),
    (MatchEntry, ENTRIES, "caishen draw type seats players as_entered"),
    (AgreedPayment, (Payment,), ""),
    (MatchRequest, (Heading, WholeMatch), OF_A_MATCH + "format version started copy_of"),
    (SheetSource, (SheetOptions,), "sheet file"),
]


def source(*folders):
    return "".join(p.read_text("utf-8") for name in folders for p in (ROOT / name).rglob("*.py"))


@pytest.mark.parametrize(("schema", "homes", "by_hand"), HOMES)
def test_every_field_is_built_into_something(schema, homes, by_hand):
    homeless = schema().load_fields.keys() - {
        *by_hand.split(),
        *(n for h in homes for n in h._fields),
    }
    places = " or ".join(f"{home.__module__}.{home.__name__}" for home in homes)
    assert not homeless, f"Add {homeless}, with a default, to {places}"


def test_a_plain_match_has_every_field_of_a_match():
    written = (ROOT / "schemas/answers/plain.py").read_text("utf-8")
    fields = MatchRequest().load_fields.keys() & WholeMatch._fields
    lost = [name for name in fields if f'"{name}"' not in written]
    assert not lost, f"Write {lost} in `plain_match`, in schemas/answers/plain.py"


def test_every_other_field_of_a_request_is_read():
    code = source("schemas/requests", "operations")
    built = {name for schema, _, _ in HOMES for name in schema().load_fields}
    requests = [s for name, s in SPEC["components"]["schemas"].items() if name.endswith("Request")]
    names = {name for request in requests for name in request["properties"]} - built
    unread = [name for name in names if f'"{name}"' not in code]
    assert len(names) > 15
    assert not unread, f"Read {unread} from the loaded data, in its operation in operations/"
