"""Check that the account of a win agrees with itself, and with the tiles or the count."""

from collections.abc import Iterator

from scoring.findings import Finding, found
from scoring.hand import (
    ALWAYS_DRAWN,
    BLESSINGS,
    EARTHLY,
    HEAVENLY,
    HUMAN,
    KONG_REPLACEMENT,
    ROBBED_KONG,
    WINNING_SIZE,
    Count,
    Hand,
    Table,
    Win,
)
from scoring.table.payments import needs_discarder
from scoring.tiles import DEALER, Seat
from scoring.wilds import wild_tiles
from scoring.worth.winner import possible_winning_tiles


def win_faults(win: Win, table: Table) -> Iterator[Finding]:
    if win.discarder == win.seat:
        yield found("contradictory_win.own_discard", "discarder", seat=win.seat)
    if win.liable == win.seat:
        yield found("contradictory_win.liable_won", "liable", seat=win.seat)
    elif win.liable is not None and win.liable in table.seating.empty_seats:
        yield found("contradictory_win.liable_absent", "liable")
    elif needs_discarder(win, table) and win.special not in ALWAYS_DRAWN:
        yield found("missing_field.who_pays", "discarder")
    if win.discarder is not None:
        if win.self_draw:
            yield found("contradictory_win.drawn_and_discarded", "discarder")
        elif win.special == EARTHLY and win.discarder != DEALER:
            yield found("contradictory_win.earthly_discarder", "discarder", seat=DEALER)
    if win.special == HEAVENLY:
        if win.seat != DEALER:
            yield found("contradictory_win.heavenly_seat", "special", seat=win.seat)
        if not win.self_draw:
            yield found("contradictory_win.heavenly_discard", "self_draw")
    elif win.special == HUMAN:
        if not table.rules.human_win:
            yield found("invalid_value.human_off", "special")
        elif win.seat == DEALER:
            yield found("contradictory_win.human_seat", "special", seat=win.seat)
    elif win.special in ALWAYS_DRAWN:
        if not win.self_draw:
            yield found("contradictory_win.special_discarded", "self_draw", special=win.special)
    elif win.special is not None:
        if win.special == EARTHLY and win.seat == DEALER:
            yield found("contradictory_win.earthly_seat", "special", seat=win.seat)
        if win.self_draw:
            yield found("contradictory_win.special_drawn", "self_draw", special=win.special)
    if not win.self_draw and win.tile in wild_tiles(table.turned, win.seat):
        yield found("wild_discarded", "winning_tile", tile=win.tile)


def winning_hand_faults(hand: Hand, win: Win, table: Table) -> Iterator[Finding]:
    if win.special in BLESSINGS and hand.melds:
        yield found("contradictory_win.blessing_meld", "special", special=win.special)
    if win.special == KONG_REPLACEMENT and not _took_a_replacement(hand):
        yield found("contradictory_win.nothing_replaced", "special")
    if win.tile is None:
        if (
            hand.size == WINNING_SIZE
            and hand.tiles
            and not possible_winning_tiles(hand, win, table)
        ):
            if win.special == ROBBED_KONG:
                yield found("contradictory_win.nothing_robbed", "special")
            else:  # Only wild cards are concealed.
                yield found("wild_discarded", "self_draw", tile=min(hand.tiles))
    elif win.tile not in hand.tiles:
        yield found("winning_tile_not_in_hand", "winning_tile", tile=win.tile)
    elif win.special == ROBBED_KONG and hand.every_tile.count(win.tile) > 1:
        yield found("contradictory_win.robbed_tile_held", "winning_tile", tile=win.tile)


def _took_a_replacement(hand: Hand) -> bool:
    return bool(hand.flowers or hand.flower_count) or any(len(m.tiles) == 4 for m in hand.melds)


def count_faults(count: Count, seat: Seat, win: Win | None, table: Table) -> Iterator[Finding]:
    """Yield the faults of a count. `win` is None for a seat that did not win."""
    if win is None:
        if count.hu is None:
            yield found("missing_field", "seats", seat, "hu", field="hu")
        for field in ("tai", "lazhi", "three_identical_caishen"):
            if getattr(count, field):
                yield found("invalid_value.winner_only", "seats", seat, field, field=field)
        return
    if count.hu is None:
        if not (count.lazhi or count.three_identical_caishen or win.special in BLESSINGS):
            yield found("missing_field.winner_hu", "seats", seat, "hu")
    elif count.hu < (base := table.rules.hu_table["base"]):
        yield found("invalid_value.winner_hu", "seats", seat, "hu", least=base, hu=count.hu)
    if count.three_identical_caishen and not table.caishen_are_identical:
        place = ("seats", seat, "three_identical_caishen")
        yield found("contradictory_win.flower_caishen", *place, tile=table.turned)
