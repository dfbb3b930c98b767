"""Score a hand, run a match and read an error, with the generated Python client."""

import sys

from longgang_client import Client, models
from longgang_client.api.longgang import (
    add_up_season,
    advise,
    find_waits,
    play_deal,
    play_match,
    play_match_csv,
    score,
    score_text,
)

client = Client(sys.argv[1])
hand = models.ScoreRequest(
    seat_wind="south",
    caishen="5p",
    hand="123m 456m 789s 5p 99p 22s",
    melds=[models.DeclaredMeld(type_="pung", tiles=["C", "C", "C"])],
    flowers=["3f"],
    winning_tile="5m",
    self_draw=True,
)
answer = score.sync(client=client, body=hand)
assert (answer.hu.total, answer.net["south"]) == (80, 50), answer

seats = models.MatchEntrySeats()
for name, hu in {"阿明": 120, "b": 10, "c": 40, "d": 20}.items():
    seats[name] = models.SeatHolding(hu=hu, tai=2 if name == "阿明" else 0)
deals = [models.MatchEntry(winner="阿明", seats=seats, id=1), models.MatchEntry(draw=True)]
body = models.MatchRequest(players=["阿明", "b", "c", "d"], deals=deals)
match = play_match.sync(client=client, body=body)
assert (match.chips["阿明"], match.deals[1].winner, match.next_dealer) == (199, None, "b"), match

ready = models.WaitsRequest(seat_wind="E", caishen="5p", hand="123m 456m 789s 123p 23s CC")
assert find_waits.sync(client=client, body=ready).waits[0].on_discard is None

in_play = models.AdviceRequest(seat_wind="E", caishen="5p", hand="123m 456m 789s 123p 23s CC W")
assert advise.sync(client=client, body=in_play).discards[0].tile == "W"

wall = "123m 456m 789m 123s 78s EE 147p 258p 369p 147s SWNC 9s"
deal = models.PlayRequest(caishen="F", wall=wall, empty_seats=["west", "north"])
[east] = play_deal.sync(client=client, body=deal).waiting
deal.moves = [models.MoveMade(seat=east.seat, type_=east.moves[0].type_)]
assert play_deal.sync(client=client, body=deal).settlement.special == "heavenly"

assert "Total: 80弧" in score_text.sync(client=client, body=hand).text
sheet = play_match_csv.sync(client=client, body=body).text
short = models.MatchRequest(players=["阿明", None, "b"])
season = add_up_season.sync(client=client, body=models.SeasonRequest(matches=[sheet, short]))
assert (season.standings[0].net, season.standings[0].matches) == (99, 2), season

hand.hand = "123m"
problem = score.sync(client=client, body=hand)
assert (problem.status, problem.errors[0].code) == (422, "wrong_tile_count"), problem
print("The Python client works.")
