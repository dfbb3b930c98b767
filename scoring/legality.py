"""Could these tiles be at a table? Every fault is reported, not only the first.

Paths are those of a whole deal: `("seats", seat, "hand")`, `("winning_tile",)`.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count
from typing import get_args

from scoring.findings import Finding, found
from scoring.hand import CHOW, PUNG, READY_SIZE, WINNING_SIZE, Hand, Meld, MeldKind, Table, Win
from scoring.tiles import COPIES, FLOWERS, OWN_FLOWERS, WHITE, Seat, Tile, starts_chow
from scoring.wilds import has_three_caishen, wild_tiles


def meld_of(kind: MeldKind, lowest: Tile) -> Meld:
    """The meld that starts at a tile. Where no chow can, it keeps that tile and is not valid."""
    if kind == CHOW:
        return Meld(kind, (lowest, lowest + 1, lowest + 2) if starts_chow(lowest) else (lowest,))
    return Meld(kind, (lowest,) * (3 if kind == PUNG else 4))


_MELDS = {
    meld
    for kind in get_args(MeldKind)
    for tile in range(FLOWERS.start)
    if len((meld := meld_of(kind, tile)).tiles) >= 3
}


def is_meld(meld: Meld) -> bool:
    return meld in _MELDS


def stray_flowers(hand: Hand, seat: Seat, table: Table) -> list[Tile]:
    """Flowers in the concealed hand that are not wild, and so should have been replaced."""
    if table.rules.flowers.isdisjoint(hand.tiles):
        return []
    return sorted(table.rules.flowers.intersection(hand.tiles) - wild_tiles(table.turned, seat))


def tile_faults(hand: Hand, seat: Seat, table: Table, *, complete: bool) -> Iterator[Finding]:
    """Yield a fault for each tile in the wrong place.

    A hand that is to be `complete` may hold no stray flower.
    """
    flowers, wild = table.rules.flowers, wild_tiles(table.turned, seat)
    for tile in stray_flowers(hand, seat, table):
        if tile == WHITE:
            yield found("tile_not_in_game", "seats", seat, "hand")
        elif complete:
            yield found("unreplaced_flower", "seats", seat, "hand", tile=tile)

    for index, meld in zip(hand.meld_places or count(), hand.melds, strict=False):
        if not wild.isdisjoint(meld.tiles):
            tile = min(wild.intersection(meld.tiles))
            yield found("wild_in_meld", "seats", seat, "melds", index, tile=tile)
        elif WHITE in meld.tiles and WHITE in flowers:
            yield found("tile_not_in_game", "seats", seat, "melds", index)
        if not is_meld(meld):
            yield found(
                f"invalid_meld.{meld.kind}", "seats", seat, "melds", index, tiles=meld.tiles
            )

    if not flowers.issuperset(hand.flowers):
        for tile in sorted(set(hand.flowers) - flowers):
            key = "tile_not_in_game.as_flower" if tile == WHITE else "invalid_value.not_a_flower"
            yield found(key, "seats", seat, "flowers", tile=tile)


def size_fault(hand: Hand, seat: Seat, table: Table, case: str, sizes: range) -> Finding:
    """Say how many tiles there are and, where one usual slip explains it, which."""
    place = ("seats", seat, "hand")
    facts = {"size": hand.size, "concealed": len(hand.tiles), "melds": len(hand.melds)}
    if _repeats_melds(hand) and hand.size - len(hand.melded) in sizes:
        return found("wrong_tile_count.melds_in_hand", *place, **facts)
    wild = wild_flowers_set_aside(hand, seat, table)
    if any(hand.size + more + 1 in sizes for more in range(len(wild))):
        return found("wrong_tile_count.wild_flower", *place, tiles=wild, **facts)
    return found(f"wrong_tile_count.{case}", *place, **facts)


def winner_size_faults(hand: Hand, win: Win, table: Table) -> Iterator[Finding]:
    size = hand.size
    if size > WINNING_SIZE or (
        size < WINNING_SIZE and not has_three_caishen(hand.tiles, table.turned)
    ):
        smallest = WINNING_SIZE if win.tile is None else READY_SIZE
        yield size_fault(hand, win.seat, table, "winner", range(smallest, WINNING_SIZE + 1))


def loser_faults(hand: Hand, seat: Seat, table: Table, *, last_draw: bool) -> Iterator[Finding]:
    """Yield the faults of a seat that did not win.

    In 分张, the `last_draw`, every seat takes one tile and keeps it, even a flower.
    """
    most, case = (WINNING_SIZE, "last_draw") if last_draw else (READY_SIZE, "loser")
    strays = stray_flowers(hand, seat, table) if last_draw else []
    yield from tile_faults(hand.without(strays[0]) if strays else hand, seat, table, complete=False)
    if hand.size > most:
        yield size_fault(hand, seat, table, case, range(most + 1))
    if hand.extra_tai:
        yield found("invalid_value.winners_tai", "seats", seat, "extra_tai")


def wild_flowers_set_aside(hand: Hand, seat: Seat, table: Table) -> list[Tile]:
    return sorted(wild_tiles(table.turned, seat).intersection(hand.flowers))


def copy_faults(hands: Mapping[Seat, Hand], table: Table) -> Iterator[Finding]:
    """Yield a fault for each tile of which the seats together hold more than the set has."""
    tiles: list[Tile] = []
    unnamed = 0
    for hand in hands.values():
        tiles += hand.every_tile
        unnamed += hand.flower_count
    for tile in _in_excess(tiles):
        places = [
            (seat, field, held.count(tile))
            for seat, hand in hands.items()
            for field, held in (
                ("hand", hand.tiles),
                ("melds", hand.melded),
                ("flowers", hand.flowers),
            )
            if tile in held
        ]
        last_seat = max(seat for seat, _, _ in places)
        field = next(field for seat, field, _ in places if seat == last_seat)
        repeated = any(tile in h.melded and _repeats_melds(h) for h in hands.values())
        key = "too_many_copies.melds_in_hand" if repeated else "too_many_copies"
        facts = {"tile": tile, "count": tiles.count(tile), "most": COPIES[tile], "places": places}
        yield found(key, "seats", last_seat, field, **facts)
    if unnamed:
        yield from _flower_count_faults(hands, Counter(tiles), unnamed, table)


def seen_faults(hand: Hand, seen: tuple[Tile, ...]) -> Iterator[Finding]:
    """Yield a fault for each tile of which the hand and `seen` have more than the set has."""
    held = hand.every_tile
    for tile in _in_excess([*held, *seen]):
        if held.count(tile) <= COPIES[tile]:  # Otherwise the hand alone is at fault.
            facts = {"held": held.count(tile), "count": seen.count(tile), "most": COPIES[tile]}
            yield found("too_many_copies.seen", "seen", tile=tile, **facts)


def _in_excess(tiles: list[Tile]) -> list[Tile]:
    left, excess = list(COPIES), []
    for tile in tiles:
        left[tile] -= 1
        if left[tile] == -1:
            excess.append(tile)
    return sorted(excess)


def _flower_count_faults(
    hands: Mapping[Seat, Hand], named: Counter[Tile], unnamed: int, table: Table
) -> Iterator[Finding]:
    left = {flower: max(0, COPIES[flower] - named[flower]) for flower in table.rules.flowers}
    for seat, hand in hands.items():
        not_own = sum(copies for flower, copies in left.items() if flower not in OWN_FLOWERS[seat])
        most = max(0, min(not_own, sum(left.values()) - (unnamed - hand.flower_count)))
        if hand.flower_count > most:
            facts = {"count": hand.flower_count, "most": most}
            yield found("too_many_copies.flower_count", "seats", seat, "flower_count", **facts)


def _repeats_melds(hand: Hand) -> bool:
    """Return whether all the melds' tiles are in the concealed hand as well."""
    return bool(hand.melds) and Counter(hand.melded) <= Counter(hand.tiles)


def turned_tile_held(hands: Mapping[Seat, Hand], table: Table) -> Iterator[Finding]:
    """A doubt at the seat that holds one copy more than is in play."""
    turned, seen = table.turned, 0
    for seat, hand in hands.items():
        if turned is not None and (turned in hand.tiles or turned in hand.flowers):
            seen += hand.tiles.count(turned) + hand.flowers.count(turned)
            if seen == COPIES[turned]:
                field = "hand" if turned in hand.tiles else "flowers"
                yield found("turned_tile_held", "seats", seat, field, tile=turned)
