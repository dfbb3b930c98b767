"""Why a move is not lawful, from what its own seat can see. `choices.py` decides that it is not."""

from scoring.hand import CHOW, CONCEALED_KONG
from scoring.legality import is_meld, meld_of, stray_flowers
from scoring.reading.distance import Distances, winning_tiles
from scoring.referee.position import End, LastDraw, Offered, Turn
from scoring.referee.views import View
from scoring.table import lawful
from scoring.table.lawful import ADDED_KONG, DISCARD, IN_A_TURN, SELF_DRAW, WIN, Move, Offer
from scoring.unseen import tiles_in_play
from scoring.wilds import wild_tiles

Why = tuple[str, dict[str, object]]  # A case of `unlawful_move`, and the facts that it tells.


def why_unlawful(view: View, move: Move) -> Why:
    match view.stage:
        case End(win, _, in_last_draw):
            if in_last_draw and win is None:
                return "drawn", {}
            assert win is not None
            return "over", {"other": win.seat}
        case LastDraw() if move.kind != SELF_DRAW:
            return "last_draw", {}
        case LastDraw(_, answers) if answers:
            return "answered", {}
        case LastDraw():
            return _incomplete(view)
        case Offered(offer) if move.kind in IN_A_TURN:
            return "still_offered", {"tile": offer.tile, "other": offer.seat}
        case Offered(_, answers) if answers:
            return "answered", {}
        case Offered(offer):
            return _why_no_claim(view, move, offer)
        case Turn() as turn:
            return _why_not_in_turn(view, move, turn)


def _why_not_in_turn(view: View, move: Move, turn: Turn) -> Why:
    hand, (kind, tile) = view.own.hand, move
    if kind not in IN_A_TURN:
        return "own_turn" if view.seat == turn.seat else "nothing_offered", {}
    if view.seat != turn.seat:
        return "out_of_turn", {"other": turn.seat}
    if turn.follows == "claim" and kind != DISCARD:
        return "only_discard", {}
    if tile is None:
        return _incomplete(view)
    if tile not in hand.tiles:
        return "not_held", {"tiles": [tile]}
    if tile in wild_tiles(view.table.turned, view.seat):
        return "wild_thrown" if kind == DISCARD else "wild_melded", {"tile": tile}
    if kind == CONCEALED_KONG:
        return "not_four", {"tile": tile, "count": hand.tiles.count(tile)}
    return "no_pung" if kind == ADDED_KONG else "declined_kong", {"tile": tile}


def _incomplete(view: View) -> Why:
    hand, table = view.own.hand, view.table
    if strays := stray_flowers(hand, view.seat, table):
        return "unreplaced_flower", {"tile": strays[0]}
    return "incomplete", {"count": Distances(hand, view.seat, table).as_held().steps + 1}


def _why_no_claim(view: View, move: Move, offer: Offer) -> Why:
    hand, table, (kind, lowest) = view.own.hand, view.table, move
    facts: dict[str, object] = {"tile": offer.tile, "other": offer.seat}
    if view.seat == offer.seat:
        return "own_tile", facts
    if kind == WIN:
        return _why_no_win(view, offer)
    if offer.kind == ADDED_KONG:
        return "only_win", facts
    assert lowest is not None
    assert kind in ("chow", "pung", "kong")
    meld = meld_of(kind, lowest)
    if kind == CHOW and not is_meld(meld):
        return "no_run", {"tile": lowest}
    if offer.tile not in meld.tiles:
        return "other_tile", facts
    if kind == CHOW and view.seat != table.seating.after(offer.seat):
        return "chow_seat", {"other": table.seating.after(offer.seat)}
    if wild := wild_tiles(table.turned, view.seat).intersection(meld.tiles):
        return "wild_melded", {"tile": min(wild)}
    if (kind, lowest) in lawful.melds_held(hand, view.seat, table, offer):
        return "no_discard_left", {}
    needed = list(meld.tiles)
    needed.remove(offer.tile)
    return "not_held", {"tiles": needed}


def _why_no_win(view: View, offer: Offer) -> Why:
    player, table = view.own, view.table
    if lawful.wins_on(player.hand, view.seat, table, offer):
        thrown = offer.tile in player.thrown_since_draw
        return "own_discard" if thrown else "missed_win", {"tile": offer.tile}
    naturals = tiles_in_play(player.hand, view.seat, table) - wild_tiles(table.turned, view.seat)
    if waits := winning_tiles(player.hand, view.seat, table, sorted(naturals)):
        return "other_wait", {"tile": offer.tile, "tiles": waits}
    return "not_ready", {"tile": offer.tile}
