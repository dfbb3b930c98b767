"""A deal told move by move, so that a player can settle an argument from it."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from operations.playing import Story
from operations.receipts.deal import settle_receipt
from operations.receipts.layout import footer, joined, table
from schemas.words import Words
from scoring.referee.choices import waiting
from scoring.referee.flow import holds_three_caishen
from scoring.referee.position import DRAW, End, Event, LastDraw, Offered, Position
from scoring.table.lawful import PASS


def story_receipt(story: Story, words: Words) -> str:
    answer, position = story
    assert position.table.turned is not None
    dealt = position.wall.dealt(position.table)
    heading = [
        words.say("receipt.turned", tile=words.tiles([position.table.turned])),
        *[words["story.barred"]] * position.bars_missed_wins,
        words["story.dealt"],
        *table([[words.seat(s), words.tiles(sorted(tiles))] for s, tiles in dealt.items()], "<<"),
    ]
    events, last_draw = position.events, _start_of_last_draw(position)
    told = joined(
        heading,
        _lines(events[:last_draw], words),
        [words["story.last_draw"], *_lines(events[last_draw:], words)] * (last_draw < len(events)),
        list(_standing(position, words)),
        footer({} if answer["settlement"] else answer["rules"], answer["warnings"], words),
    )
    return (
        f"{told}\n{settle_receipt(answer['settlement'], words)}" if answer["settlement"] else told
    )


def _start_of_last_draw(position: Position) -> int:
    """Return the index of the first event of 分张.

    分张 begins with one draw for each seat, and no draw follows those.
    """
    stage, events = position.stage, position.events
    if isinstance(stage, LastDraw) or (isinstance(stage, End) and stage.in_last_draw):
        return [n for n, event in enumerate(events) if event.kind == DRAW][-len(position.players)]
    return len(events)


def _lines(events: Sequence[Event], words: Words) -> list[str]:
    """A line for all that one seat did before another moved."""
    rows = [
        [words.seat(seat), words["story.then"].join(_told(event, words) for event in own)]
        for seat, own in groupby(events, key=lambda event: event.seat)
    ]
    return table(rows, "<<") if rows else []


def _told(event: Event, words: Words) -> str:
    said = words.move(event.kind, event.tile)
    return (
        said if event.took_effect or event.kind == PASS else words.say("story.outranked", move=said)
    )


def _standing(position: Position, words: Words) -> Iterator[str]:
    stage = position.stage
    if isinstance(stage, End) and stage.win and holds_three_caishen(position, stage.win.seat):
        yield words.say("story.three_caishen", who=words.seat(stage.win.seat))
    yield words.say("story.tiles_left", count=position.tiles_left)
    if isinstance(stage, End):
        return
    if isinstance(stage, Offered | LastDraw):
        for seat, move in stage.answers.items():
            yield words.say("story.answered", who=words.seat(seat), move=words.move(*move))
    yield words.say("story.waiting", lawful=words.lawful(waiting(position)))
    rows = []
    for seat, player in position.players.items():
        hand = player.sorted_hand
        groups = [hand.tiles, *(meld.tiles for meld in hand.melds), hand.flowers]
        rows.append([words.seat(seat), " | ".join(map(words.tiles, filter(None, groups)))])
    yield from table(rows, "<<")
