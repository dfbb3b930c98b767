import { deepStrictEqual as equal } from "node:assert";
import { test } from "node:test";
import {
  asRequest,
  chooseWait,
  EMPTY,
  opened,
  press,
  remove,
  type,
  undo,
} from "../../../web/hand/editing.js";

const SEAT = {
  won: true,
  flowers: ["1f", "2f", "3f", "P"],
  own: ["2f"],
  caishen: { "5p": ["5p"], P: ["P"] },
};
const SIXTEEN = "1m 2m 3m 4m 5m 6m 7s 8s 9s 1p 2p 3p 2s 4s C C";
const tapped = (codes, state = EMPTY, seat = SEAT) =>
  codes.split(" ").reduce((now, code) => press(now, seat, code), state);
const tiles = (state) => asRequest(state, true);

test("the 17th tile wins, until another of the 17 is named", () => {
  const full = tapped(`5p ${SIXTEEN} 3s`);
  equal([full.winning_tile, full.hand.length], ["3s", 16]);
  const named = tapped("5m", full);
  equal(
    [named.winning_tile, named.hand.includes("3s"), named.hand.includes("5m")],
    ["5m", true, false],
  );
  for (const refused of [tapped("E", full), tapped("1m", named)])
    equal(refused.notice.key, "winnerFull");
});

test("a flower stays in the hand only if it is wild", () => {
  equal([tapped("5p 1f 2f P").hand, tapped("5p 1f 2f P").flowers], [["2f"], ["1f", "P"]]);
  equal(tapped("P P").hand, ["P"]);
});

test("a seat that did not win takes no 17th tile", () => {
  equal(tapped(`5p ${SIXTEEN} 3s`, EMPTY, { ...SEAT, won: false }).notice.key, "loserFull");
});

test("typing is tapping, as one step, or nothing", () => {
  const start = tapped("5p");
  const codes = `${SIXTEEN} 3f 3s`.split(" ");
  const typed = type(start, SEAT, codes, "hand", "pung");
  equal(tiles(typed), tiles(tapped(codes.join(" "), start)));
  equal(tiles(undo(typed)), tiles(start));
  equal(tiles(type(start, SEAT, [...codes, "1m"], "hand", "pung")), tiles(start));
});

test("four alike are a kong only where its kind is chosen", () => {
  const four = ["E", "E", "E", "E"];
  equal(type(EMPTY, SEAT, four, "melds", "pung").notice.key, "notMelds");
  equal(type(EMPTY, SEAT, four, "melds", "kong").melds, [{ type: "kong", tiles: four }]);
});

test("a wild wait is self-drawn only while it is the winning tile", () => {
  const wild = chooseWait(tapped(`5p ${SIXTEEN}`), SEAT, "2f");
  const after = [wild, chooseWait(wild, SEAT, "3s"), undo(wild), remove(wild, "winning_tile", 0)];
  equal(
    after.map((state) => state.self_draw),
    [true, false, false, false],
  );
});

test("a request opens as the state that made it, and never gains a tile", () => {
  for (const codes of ["5p 5p 5p 5p", `5p ${SIXTEEN} 3s`])
    equal(tiles(opened(tiles(tapped(codes)))), tiles(tapped(codes)));
  const short = tiles(remove(tapped(`5p ${SIXTEEN} 3s`), "hand", 0));
  equal([short.hand.length, short.winning_tile], [16, ""]);
});
