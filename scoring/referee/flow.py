"""The position after a move, and all that follows by itself: draws, flowers and the end."""

from scoring.hand import (
    CHOW,
    CONCEALED_KONG,
    EARTHLY,
    HEAVENLY,
    HUMAN,
    KONG,
    KONG_REPLACEMENT,
    LAST_TILE,
    PUNG,
    READY_SIZE,
    ROBBED_KONG,
    Hand,
    Special,
    Table,
    Win,
)
from scoring.legality import stray_flowers
from scoring.referee.choices import may_win, waiting
from scoring.referee.position import (
    DRAW,
    FLOWER,
    End,
    Event,
    LastDraw,
    Offered,
    Player,
    Position,
    Turn,
)
from scoring.referee.wall import Wall, is_last_draw
from scoring.table.lawful import (
    ADDED_KONG,
    DISCARD,
    PASS,
    SELF_DRAW,
    WIN,
    Move,
    Offer,
    melded,
    with_meld_changed,
)
from scoring.tiles import DEALER, Seat
from scoring.wilds import has_three_caishen

_PRECEDENCE = {WIN: 0, KONG: 1, PUNG: 1, CHOW: 2}


def start(table: Table, wall: Wall, *, bars_missed_wins: bool = False) -> Position:
    """Deal, replace the flowers, and let east draw. Raises `FaultError` if the wall is short."""
    players = {seat: Player(Hand(tiles)) for seat, tiles in wall.dealt(table).items()}
    position = Position(
        table, wall, bars_missed_wins, players, End(None), READY_SIZE * len(players)
    )
    for seat in players:
        position = _flowers_replaced(position, seat)
        position = position.with_player(seat, Player(position.players[seat].hand))
    for seat in players:
        if holds_three_caishen(position, seat):
            return position._replace(stage=End(Win(seat, self_draw=True)))
    return _next_turn(position, DEALER)


def after(position: Position, seat: Seat, move: Move) -> Position:
    """Return the position after a lawful move.

    An offer stays open, even if nobody is left to answer it.
    """
    stage = position.stage
    if isinstance(stage, Turn):
        return _after_turn(position, stage, move)
    assert not isinstance(stage, End)
    return position._replace(stage=stage._replace(answers={**stage.answers, seat: move}))


def moved_on(position: Position) -> Position:
    """Close an offer, or 分张, that awaits nobody."""
    while isinstance(position.stage, Offered | LastDraw) and not waiting(position):
        position = closed(position)
    return position


def closed(position: Position) -> Position:
    """Return the position once all who have not answered have passed."""
    match position.stage:
        case Offered() as offered:
            return _offer_closed(position, offered)
        case LastDraw() as last_draw:
            return _last_draw_closed(position, last_draw)
    return position


def holds_three_caishen(position: Position, seat: Seat) -> bool:
    return has_three_caishen(position.players[seat].hand.tiles, position.table.turned)


def _after_turn(position: Position, turn: Turn, move: Move) -> Position:
    seat, (kind, tile) = turn.seat, move
    hand, discards, drawn, discard_count, thrown, missed_win = player = position.players[seat]
    event = Event(seat, kind, tile)
    if tile is None:
        special = _blessing(position, seat, None)
        if not special and turn.follows == "replacement":
            special = KONG_REPLACEMENT
        position = position.with_player(seat, player, event)
        return position._replace(stage=End(Win(seat, drawn, True, special)))
    if kind == DISCARD:
        discards, thrown = (*discards, tile), (*thrown, tile)
        player = Player(hand.without(tile), discards, None, discard_count + 1, thrown, missed_win)
        return position.with_player(seat, player, event)._replace(stage=Offered(Offer(seat, tile)))
    player = player._replace(hand=melded(hand, kind, tile), drawn=None)
    position = position.with_player(seat, player, event)
    if kind == CONCEALED_KONG:
        return _turn(position, seat, replacing=True)
    return position._replace(stage=Offered(Offer(seat, tile, ADDED_KONG)))


def _offer_closed(position: Position, offered: Offered) -> Position:
    offer, answers = offered
    claimants = [seat for seat, move in answers.items() if move.kind != PASS]
    if len(claimants) > 1:
        order = position.in_order_after(offer.seat)
        claimants.sort(key=lambda seat: (_PRECEDENCE[answers[seat].kind], order.index(seat)))
    position = _answers_told(position, offered, claimants[0] if claimants else None)
    if claimants and answers[claimants[0]].kind == WIN:
        return _won_on(position, offer, [seat for seat in claimants if answers[seat].kind == WIN])

    if position.bars_missed_wins:
        for seat, player in position.players.items():
            if seat != offer.seat and may_win(position, seat, offer):
                position = position.with_player(seat, player._replace(missed_win=True))
    if claimants:
        return _claimed(position, offer, claimants[0], answers[claimants[0]])
    if offer.kind == ADDED_KONG:
        return _turn(position, offer.seat, replacing=True)
    return _next_turn(position, position.table.seating.after(offer.seat))


def _claimed(position: Position, offer: Offer, seat: Seat, move: Move) -> Position:
    assert move.tile is not None
    position = _handed_over(position, offer, seat)
    player = position.players[seat]
    hand = melded(player.hand, move.kind, move.tile)
    missed_win = player.missed_win and len(hand.melds) < 5  # The fifth meld lifts 漏胡.
    position = position.with_player(seat, player._replace(hand=hand, missed_win=missed_win))
    if move.kind == KONG:
        return _turn(position, seat, replacing=True)
    return position._replace(stage=Turn(seat, "claim"))


def _won_on(position: Position, offer: Offer, claimants: list[Seat]) -> Position:
    winner, *beaten = claimants
    special = ROBBED_KONG if offer.kind == ADDED_KONG else _blessing(position, winner, offer.seat)
    win = Win(winner, offer.tile, False, special, offer.seat)
    return _handed_over(position, offer, winner)._replace(stage=End(win, tuple(beaten)))


def _handed_over(position: Position, offer: Offer, seat: Seat) -> Position:
    giver, taker = position.players[offer.seat], position.players[seat]
    if offer.kind == ADDED_KONG:
        giver = giver._replace(hand=with_meld_changed(giver.hand, offer.tile, KONG, PUNG))
    else:
        giver = giver._replace(discards=giver.discards[:-1])
    taker = taker._replace(hand=taker.hand.taking(offer.tile))
    return position.with_player(offer.seat, giver).with_player(seat, taker)


def _blessing(position: Position, seat: Seat, discarder: Seat | None) -> Special | None:
    """天胡, 地胡 or 人胡, if this win is one."""
    players = position.players
    if discarder == DEALER and players[DEALER].discard_count == 1:
        return EARTHLY
    if players[seat].discard_count or any(player.hand.melds for player in players.values()):
        return None
    if seat == DEALER:
        return HEAVENLY
    return HUMAN if position.table.rules.human_win else None


def _next_turn(position: Position, seat: Seat) -> Position:
    if not is_last_draw(position.tiles_left, len(position.players), position.replacements):
        return _turn(position, seat, replacing=False)
    order = (seat, *position.in_order_after(seat)[:-1])
    for each in order:
        position = _drawn(position, each, replacing=False)
    answers = {each: Move(SELF_DRAW) for each in order if holds_three_caishen(position, each)}
    return moved_on(position._replace(stage=LastDraw(order, answers)))


def _last_draw_closed(position: Position, last_draw: LastDraw) -> Position:
    order, answers = last_draw
    winner = next((seat for seat in order if answers.get(seat) == Move(SELF_DRAW)), None)
    win = None
    if winner is not None:
        special: Special | None = None if holds_three_caishen(position, winner) else LAST_TILE
        win = Win(winner, position.players[winner].drawn, True, special)
    return _answers_told(position, last_draw, winner)._replace(stage=End(win, in_last_draw=True))


def _answers_told(position: Position, stage: Offered | LastDraw, chosen: Seat | None) -> Position:
    """Return the position with an event for each answer. The one that takes effect is last."""
    if not stage.answers:
        return position
    events = [
        Event(seat, *move, took_effect=seat == chosen) for seat, move in stage.answers.items()
    ]
    events.sort(key=lambda event: event.took_effect)
    return position._replace(events=(*position.events, *events))


def _turn(position: Position, seat: Seat, *, replacing: bool) -> Position:
    """Return the position once the seat has drawn. Its third caishen wins at once."""
    replacements = position.replacements
    position = _flowers_replaced(_drawn(position, seat, replacing=replacing), seat)
    if holds_three_caishen(position, seat):
        return position._replace(stage=End(Win(seat, position.players[seat].drawn, True)))
    replaced = position.replacements > replacements
    return position._replace(stage=Turn(seat, "replacement" if replaced else "draw"))


def _drawn(position: Position, seat: Seat, *, replacing: bool) -> Position:
    tile, before = position.wall.tile(position.taken), position.players[seat]
    player = Player(before.hand.taking(tile), before.discards, tile, before.discard_count)
    position = position.with_player(seat, player, Event(seat, DRAW, tile))
    return position._replace(
        taken=position.taken + 1, replacements=position.replacements + replacing
    )


def _flowers_replaced(position: Position, seat: Seat) -> Position:
    while strays := stray_flowers((player := position.players[seat]).hand, seat, position.table):
        flower, hand = strays[0], player.hand
        hand = hand.without(flower)._replace(flowers=(*hand.flowers, flower))
        position = position.with_player(
            seat, player._replace(hand=hand), Event(seat, FLOWER, flower)
        )
        position = _drawn(position, seat, replacing=True)
    return position
