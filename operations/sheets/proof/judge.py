"""The one judge of every reading.

A reading is proved if every line that counts adds up, and all that it leaves out is explained: by
a heading that we know, by not being figures, or by arithmetic that could not be chance.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import islice

from operations.pacing import checkpoint
from operations.sheets.account.calendar import give_days
from operations.sheets.account.notes import Notes
from operations.sheets.account.roles import why_by_heading
from operations.sheets.cells.dates import readings, with_year
from operations.sheets.cells.grid import Cell, Spot
from operations.sheets.cells.headings import says_total
from operations.sheets.cells.numbers import read_number
from operations.sheets.proof import posts, rows
from operations.sheets.proof.parties import Parties
from operations.sheets.proof.repeats import ask_of_repeats
from operations.sheets.proof.sums import fingerprint, seated
from operations.sheets.proof.totals import Mark, check_totals
from operations.sheets.proof.unread import refuse_unread_captions
from operations.sheets.proof.values import nets_of, values_of
from operations.sheets.proof.voids import ask_of_voids
from operations.sheets.readings import Line, Reading
from operations.sheets.season.source import Evening, Source
from schemas import limits
from schemas.notation.names import find_player, folded_name, look_of
from scoring.findings import refuse
from scoring.table.records import Heading, MatchRecord
from scoring.table.standings import Tally

_SAMPLE = 300  # So many lines show who plays. Every line is checked afterwards.
_NOBODY = ("", "draw", "流庄", "流莊", "流局", "-", "无")
_ZERO_MAY_BE_ABSENT = ("names_across", "names_down", "columns_per_player")


def judge(reading: Reading, earlier: Counter[str], notes: Notes) -> Source:
    """Judge a reading. `earlier` are the nets of the blocks above, which a total may include."""
    _spell_one_way(reading)
    give_days(reading.lines, reading.table_heading, notes)
    lines = [line for line in reading.lines if line.figures or line.winner]
    is_chat = reading.layout == "chat"
    for line in lines:
        checkpoint()
        if notes.overrules.skips(line.spots):
            line.why = "skipped"
        elif line.label and not (is_chat or notes.overrules.keeps(line.spots)):
            line.why = "total" if says_total(line.label) else why_by_heading(line.label)
    parties = Parties(reading, _likely_results(lines, notes), notes)
    _split_figures(lines, parties, notes)
    lines = [line for line in lines if line.figures]
    (posts if is_chat else rows).give_roles(lines, notes)
    ask_of_voids(reading.lines, notes, is_chat=is_chat)

    results = [line for line in lines if not line.why]
    if len(results) > limits.SEASON_ENTRIES:
        refuse("limit_exceeded.entries", most=limits.SEASON_ENTRIES)
    if not (results or notes.faults or notes.overrules.skipped):
        notes.fault("invalid_sheet.no_rows", Spot())
    values = values_of(results, reading.values, notes)
    nets = dict(zip(results, nets_of(results, values, notes), strict=True))
    matches: dict[object, dict[Line, Tally]] = defaultdict(dict)
    for line, net in nets.items():
        matches[line.day, line.table][line] = tally_of(line, net, notes, values.start)
    if not is_chat:
        refuse_unread_captions(reading.lines, notes)
        check_totals(lines, nets, earlier, notes)
        if values.kind != "running":
            ask_of_repeats([list(match) for match in matches.values()], notes)

    _account_for(lines, parties, notes)
    sound = sum(sum(net.values()) == -line.fee and any(net.values()) for line, net in nets.items())
    order = {name: place for place, name in enumerate(parties.players)}
    evenings = [_evening(own, order) for own in matches.values()]
    ignored = [*reading.ignored, *(name for name in reading.names if name in parties.aside)]
    written = (line for line in lines if line.why in (None, "skipped"))
    as_written = [nets.get(line) or values.less_start(line.net) for line in written]
    share_adding_up = sound / (len(results) or 1)
    return Source(notes, evenings, reading.layout, values, ignored, as_written, share_adding_up)


def _spell_one_way(reading: Reading) -> None:
    """Spell each name as it was first spelt, unless two spellings share a line."""
    if len(reading.names) > limits.SEASON_PLAYERS:
        refuse("limit_exceeded.players", most=limits.SEASON_PLAYERS)
    firsts: dict[str, str] = {}
    spelt = {name: firsts.setdefault(look_of(name), name) for name in reading.names}
    if len(firsts) == len(spelt):
        return
    for line in reading.lines:
        own = {one.name for one in line.figures}
        shared = Counter(spelt[name] for name in own)
        spelt |= {name: name for name in own if shared[spelt[name]] > 1}
    for line in reading.lines:
        line.figures = [one._replace(name=spelt[one.name]) for one in line.figures]
    reading.names = {name: spot for name, spot in reading.names.items() if spelt[name] == name}


def _likely_results(lines: Sequence[Line], notes: Notes) -> list[Line]:
    """Return the lines by which to tell who plays. A worded one may be a count or a total."""
    left = (one for one in lines if not (one.why or one.is_quoted) and len(one.numbers) > 1)
    sample = list(islice(left, _SAMPLE))
    return [line for line in sample if rows.mark_of(line, notes) != Mark.WORDED] or sample


def _split_figures(lines: Sequence[Line], parties: Parties, notes: Notes) -> None:
    """Give each line its `net` and its `fee`, and keep only the figures that those are made of."""
    players = set(parties.players)
    for line in lines:
        checkpoint()
        own, numbers = [one for one in line.figures if one.name in players], line.numbers
        line.net = {name: number for name, number in numbers.items() if name in players}
        if parties.reading.layout in _ZERO_MAY_BE_ABSENT and len(own) == len(line.net):
            line.net = seated(line.net)
        line.fee = sum(numbers.get(name, 0) * sign for name, sign in parties.fees.items())
        line.key = fingerprint(line.net)
        if len(line.net) < 2 and all(read_number(one.text) == 0 for one in own):
            # Dates, the numbers of deals, or a formula may be filled down past the last deal.
            if line.winner and folded_name(line.winner.text) not in _NOBODY and not line.why:
                notes.line_fault("invalid_sheet.no_figures", line.winner.spot, line.spots)
            if line.figures:
                notes.roles.set_aside(line.spots, line.why or "zeros")
            line.figures = []
        else:
            line.figures = own + [one for one in line.figures if one.name in parties.fees]


def tally_of(line: Line, net: dict[str, int], notes: Notes, start: int = 0) -> Tally:
    """Return a result, with a fault for whatever is wrong in it. Counts began at `start`."""
    checkpoint()
    before, total = len(notes.faults), sum(net.values()) + line.fee
    if line.date and not (total or readings(line.date.text) or notes.overrules.keeps(line.spots)):
        ways = notes.keeping(line.spots), notes.skipping(line.spots)
        notes.ask("unclear_sheet.no_date", line.spots, *ways)
    for figure in line.figures:
        notes.number(Cell(figure.text, figure.spot), line.spots)
    if total and len(notes.faults) == before:
        key = "invalid_sheet.not_all_chips" if start else "invalid_sheet.not_zero"
        notes.line_fault(key, line.spots[0], line.spots, count=start, total=total)
    winner = line.winner if line.winner and folded_name(line.winner.text) not in _NOBODY else None
    return Tally(net, True, player_in(winner, net, notes), says_who_won=line.says_who_won)


def player_in(cell: Cell | None, net: Mapping[str, int], notes: Notes) -> str | None:
    player = cell and (cell.text if cell.text in net else find_player(cell.text, net))
    if cell and not player:
        way = notes.skipping([Spot(None, cell.spot.column)], "skip_column")
        notes.fault("invalid_sheet.not_playing", cell.spot, way, text=cell.text)
    return player


def _account_for(lines: Sequence[Line], parties: Parties, notes: Notes) -> None:
    listed = {name: spot for name in parties.aside if (spot := parties.reading.names[name])}
    for name, spot in listed.items():
        notes.roles.set_aside([spot], parties.aside[name])
    for line in lines:
        if line.why:
            notes.roles.set_aside(line.spots, line.why)
        else:
            notes.roles.use(one.spot for one in line.figures if one.name not in listed)


def _evening(tallies: Mapping[Line, Tally], order: Mapping[str, int]) -> Evening:
    first = next(iter(tallies))
    names = {name for tally in tallies.values() for name in tally.net}
    heading = Heading(None, first.title or None, with_year(first.day))
    record = MatchRecord((), heading, sorted(names, key=order.__getitem__), [*tallies.values()])
    return Evening(record, [line.spots for line in tallies], first.day)
