"""Why a move is not lawful. `choices.py` has decided that it is not; this only finds the words."""

from scoring.hand import CHOW, CONCEALED_KONG
from scoring.legality import is_meld, meld_of, stray_flowers
from scoring.reading.distance import Distances, winning_tiles
from scoring.referee.position import End, LastDraw, Offered, Position, Turn
from scoring.table import lawful
from scoring.table.lawful import ADDED_KONG, DISCARD, IN_A_TURN, SELF_DRAW, WIN, Move, Offer
from scoring.tiles import Seat
from scoring.unseen import tiles_in_play
from scoring.wilds import wild_tiles

Why = tuple[str, dict[str, object]]  # A case of `unlawful_move`, and the facts that it tells.


def why_unlawful(position: Position, seat: Seat, move: Move) -> Why:
    match position.stage:
        case End(win, _, in_last_draw):
            if in_last_draw and win is None:
                return "drawn", {}
            assert win is not None
            return "over", {"other": win.seat}
        case LastDraw() if move.kind != SELF_DRAW:
            return "last_draw", {}
        case LastDraw(_, answers) | Offered(_, answers) if seat in answers:
            return "answered", {}
        case LastDraw():
            return _incomplete(position, seat)
        case Offered(offer):
            return _why_no_claim(position, seat, move, offer)
        case Turn() as turn:
            return _why_not_in_turn(position, seat, move, turn)


def _why_not_in_turn(position: Position, seat: Seat, move: Move, turn: Turn) -> Why:
    hand, (kind, tile) = position.players[seat].hand, move
    if kind not in IN_A_TURN:
        return "own_turn" if seat == turn.seat else "nothing_offered", {}
    if seat != turn.seat:
        return "out_of_turn", {"other": turn.seat}
    if turn.follows == "claim" and kind != DISCARD:
        return "only_discard", {}
    if tile is None:
        return _incomplete(position, seat)
    if tile not in hand.tiles:
        return "not_held", {"tiles": [tile]}
    if tile in wild_tiles(position.table.turned, seat):
        return "wild_thrown" if kind == DISCARD else "wild_melded", {"tile": tile}
    if kind == CONCEALED_KONG:
        return "not_four", {"tile": tile, "count": hand.tiles.count(tile)}
    return "no_pung" if kind == ADDED_KONG else "declined_kong", {"tile": tile}


def _incomplete(position: Position, seat: Seat) -> Why:
    hand, table = position.players[seat].hand, position.table
    if strays := stray_flowers(hand, seat, table):
        return "unreplaced_flower", {"tile": strays[0]}
    return "incomplete", {"count": Distances(hand, seat, table).as_held().steps + 1}


def _why_no_claim(position: Position, seat: Seat, move: Move, offer: Offer) -> Why:
    hand, table, (kind, lowest) = position.players[seat].hand, position.table, move
    facts: dict[str, object] = {"tile": offer.tile, "other": offer.seat}
    if seat == offer.seat:
        return "own_tile", facts
    if kind == WIN:
        return _why_no_win(position, seat, offer)
    if offer.kind == ADDED_KONG:
        return "only_win", facts
    assert lowest is not None
    assert kind in ("chow", "pung", "kong")
    meld = meld_of(kind, lowest)
    if kind == CHOW and not is_meld(meld):
        return "no_run", {"tile": lowest}
    if offer.tile not in meld.tiles:
        return "other_tile", facts
    if kind == CHOW and seat != table.seating.after(offer.seat):
        return "chow_seat", {"other": table.seating.after(offer.seat)}
    if wild := wild_tiles(table.turned, seat).intersection(meld.tiles):
        return "wild_melded", {"tile": min(wild)}
    if (kind, lowest) in lawful.melds_held(hand, seat, table, offer):
        return "no_discard_left", {}
    needed = list(meld.tiles)
    needed.remove(offer.tile)
    return "not_held", {"tiles": needed}


def _why_no_win(position: Position, seat: Seat, offer: Offer) -> Why:
    player, table = position.players[seat], position.table
    if lawful.wins_on(player.hand, seat, table, offer):
        thrown = offer.tile in player.thrown_since_draw
        return "own_discard" if thrown else "missed_win", {"tile": offer.tile}
    naturals = tiles_in_play(player.hand, seat, table) - wild_tiles(table.turned, seat)
    if waits := winning_tiles(player.hand, seat, table, sorted(naturals)):
        return "other_wait", {"tile": offer.tile, "tiles": waits}
    return "not_ready", {"tile": offer.tile}
