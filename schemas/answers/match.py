"""The answers about a match."""

from schemas.answers import types
from schemas.answers.deal import dealt, outcome, payments_answer
from schemas.answers.problems import findings_answer
from schemas.words import Words
from scoring.hand import Table
from scoring.rules import Rules
from scoring.seating import Seating
from scoring.table.debts import settle_up
from scoring.table.match import Line, Match, Played, Rebuy, Result, Transfer
from scoring.table.records import Heading
from scoring.table.standings import Standing, standings, tally_of
from scoring.tiles import WIND_NAMES

_TYPES = {
    Played: "deal",
    Result: "result",
    Transfer: "transfer",
    Rebuy: "rebuy",
    Seating: "seating",
}


def match_summary(match: Match, heading: Heading, words: Words) -> types.MatchSummary:
    end, tallies = match.end, list(map(tally_of, match.lines))
    rows = standings(end.chips, tallies)
    nets = dict.fromkeys(end.chips, 0) | {row.player: row.net for row in rows}
    return {
        "id": heading.id,
        "title": heading.title,
        "date": heading.date,
        "players": list(end.chips),
        "starting_chips": match.starting_chips,
        "deal_count": sum(tally.is_deal for tally in tallies),
        "chips": end.chips,
        "standings": [{**figures_answer(row), "chips": end.chips[row.player]} for row in rows],
        "next_dealer": end.seating.dealer,
        "next_winds": _winds(end.seating, end.chips),
        "next_seating": list(end.seating.chairs),
        "duanma_next": end.duanma,
        "settle_up": [
            {"payer": p.payer, "payee": p.payee, "chips": p.chips} for p in settle_up(nets)
        ],
        "rules": match.rules.changed,
        "warnings": findings_answer(match.warnings, words),
    }


def match_answer(match: Match, heading: Heading, words: Words) -> types.MatchAnswer:
    deals = [_line(number, line, match.rules, words) for number, line in enumerate(match.lines, 1)]
    return {**match_summary(match, heading, words), "deals": deals}


def _line(number: int, line: Line, rules: Rules, words: Words) -> types.MatchLine:
    event = line.entry.event
    if line.settlement:
        ended = outcome(line.settlement, words)
    else:
        unscored = dealt(None, Table(duanma=line.duanma, rules=rules))
        ended = {"winner": line.winner, "beaten": [], **unscored, "seats": {}}
    answer: types.MatchLine = {
        "number": number,
        "type": _TYPES[type(event)],
        "id": line.entry.id,
        "note": line.entry.note,
        "dealer": line.seating.dealer,
        "winds": _winds(line.seating, line.net),
        **ended,  # type: ignore[typeddict-item]
        "payments": payments_answer(line.payments),
        "net": line.net,
        "chips": line.after.chips,
        "next_dealer": line.after.seating.dealer,
        "warnings": findings_answer(line.warnings, words),
    }
    if isinstance(event, Rebuy):
        answer["player"], answer["bought"] = event.player, event.chips
    elif isinstance(event, Seating):
        answer["players"] = list(event.chairs)
    return answer


def _winds(seating: Seating, order: dict[str, int]) -> dict[str, str]:
    winds = seating.winds
    return {name: WIND_NAMES[winds[name]] for name in order if name in winds}


def figures_answer(row: Standing) -> types.Figures:
    return {
        "player": row.player,
        "rank": row.rank,
        "bought": row.bought,
        "net": row.net,
        "wins": row.wins,
        "wins_known": row.wins_known,
        "self_draws": row.self_draws,
        "lazhi_count": row.lazhi_count,
        "deals": row.deals,
        "dealt_in": row.dealt_in,
        "best_hu": row.best_hu,
    }
