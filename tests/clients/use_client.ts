// Score a hand, run a match and read an error, with the generated TypeScript client.
import { deepStrictEqual, match as matches, rejects } from "node:assert";
import { Api, type Problem, type ScoreRequest } from "./api";

async function main() {
  const api = new Api({ baseUrl: process.argv[2] }).v1;
  const hand: ScoreRequest = {
    seat_wind: "south",
    caishen: "5p",
    hand: "123m 456m 789s 5p 99p 22s",
    melds: [{ type: "pung", tiles: ["C", "C", "C"] }],
    flowers: ["3f"],
    winning_tile: "5m",
    self_draw: true,
  };
  const answer = (await api.score(hand)).data;
  deepStrictEqual([answer.hu.total, answer.net.south], [80, 50]);

  const seats = { 阿明: { hu: 120, tai: 2 }, b: { hu: 10 }, c: { hu: 40 }, d: { hu: 20 } };
  const deals = [{ winner: "阿明", seats, id: 1 }, { draw: true }];
  const match = (await api.playMatch({ players: Object.keys(seats), deals })).data;
  deepStrictEqual([match.chips.阿明, match.deals?.[1].winner, match.next_dealer], [199, null, "b"]);

  const wall = "123m 456m 789m 123s 78s EE 147p 258p 369p 147s SWNC 9s";
  const deal = { caishen: "F", wall, empty_seats: ["west", "north"] };
  const [east] = (await api.playDeal(deal)).data.waiting;
  const moves = [{ seat: east.seat, ...east.moves[0] }];
  const { settle_request } = (await api.playDeal({ ...deal, moves })).data;
  deepStrictEqual(settle_request && (await api.settle(settle_request)).data.special, "heavenly");

  matches((await api.scoreText(hand)).data.text, /Total: 80弧/);
  const sheet = (await api.playMatchCsv({ players: Object.keys(seats), deals })).data.text;
  const season = (await api.addUpSeason({ matches: [sheet] })).data;
  deepStrictEqual(season.standings[0].net, 99);

  await rejects(api.score({ ...hand, hand: "123m" }), ({ error }: { error: Problem }) => {
    deepStrictEqual([error.status, error.errors[0].code], [422, "wrong_tile_count"]);
    return true;
  });
  console.log("The TypeScript client works.");
}

main();
