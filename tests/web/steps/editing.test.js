import { deepStrictEqual as equal } from "node:assert";
import { test } from "node:test";
import { follow, press, remove, say, swapIn, type, undo } from "../../../web/hand/editing.js";
import { asRequest, EMPTY, shown, size } from "../../../web/hand/entered.js";

const SEAT = {
  won: true,
  flowers: ["1f", "2f", "3f", "4f", "P"],
  own: ["2f"],
  caishen: { "5p": ["5p"], P: ["P"], "1f": ["1f", "2f", "3f", "4f"] },
};
const LOSER = { ...SEAT, won: false };
const SIXTEEN = "1m 2m 3m 4m 5m 6m 7s 8s 9s 1p 2p 3p 2s 4s C C";
const tapped = (codes, state = EMPTY, seat = SEAT) =>
  codes.split(" ").reduce((now, code) => press(now, seat, code), state);
const tiles = (state, seat = SEAT) => shown(state, seat);
const read = (text, melds = [], meld_places = []) => ({
  tiles: text.split(" "),
  melds,
  meld_places,
});
const takeOut = (state, code) => remove(state, SEAT, "hand", tiles(state).hand.indexOf(code));

test("the 17th tile goes into the slot, and only a swap or the slot's own keys change it", () => {
  const full = tapped(`5p ${SIXTEEN} 3s`);
  const states = [
    full,
    tapped("5m", full),
    tapped("9m", takeOut(full, "1m")),
    swapIn(full, "5m"),
    press(full, SEAT, "C", "winning_tile"),
  ];
  equal(
    states.map((state) => [state.slot.tile, size(tiles(state))].join()),
    ["3s,16", "3s,16", "3s,16", "5m,16", "C,16"],
  );
  equal(states[1].notice.key, "tooMany");
});

test("mending 17 tiles that name no winning tile names none", () => {
  const pung = { type: "pung", tiles: ["E", "E", "E"] };
  const state = type(tapped("5p"), SEAT, read(SIXTEEN.slice(0, -4), [pung], [14]), "hand");
  equal(tiles(tapped("3s", takeOut(state, "4s"))).winning_tile, "");
});

test("how it was won goes with the slot, and undo brings it back", () => {
  const won = say(tapped(`5p ${SIXTEEN} 3s`), { discarder: "west", special: "robbed_kong" });
  const emptied = remove(won, SEAT, "winning_tile", 0);
  equal(
    [tapped("3s", emptied).slot, undo(emptied).slot],
    [{ ...EMPTY.slot, tile: "3s" }, won.slot],
  );
});

test("a tile that follows a discard or a kong was drawn", () => {
  const thrown = follow(tapped(`5p ${SIXTEEN} N`), SEAT, { tile: "N" });
  equal(tapped("3s", thrown).slot, { ...EMPTY.slot, tile: "3s", drawn: true });
  const four = tapped("5p 1m 2m 3m 4m 5m 6m 7s 8s 9s 2s 4s 9p 9p C C C C");
  for (const konged of [
    follow(four, SEAT, { type: "concealed_kong", tile: "C" }),
    press({ ...four, kind: "concealed_kong" }, SEAT, "C", "melds"),
  ]) {
    const { slot } = tapped("3s", konged);
    equal([slot.tile, slot.drawn, slot.special], ["3s", true, "kong_replacement"]);
  }
});

test("a flower's place follows the turned tile, whichever came first", () => {
  const text = read("3f 4f 1m 2m 3m 4m 5m 6m 7s 8s 9s 1p 2p 3p C C C P");
  const before = press(type(EMPTY, SEAT, text, "caishen"), SEAT, "1f");
  equal(tiles(before), tiles(type(tapped("1f"), SEAT, text, "hand")));
  equal([tiles(before).flowers, tiles(before).winning_tile], [["P"], "C"]);
});

test("in 分张 a loser keeps its last flower, whenever 分张 is said", () => {
  const [codes, how] = [`5p 1f ${SIXTEEN} 3f`, { special: "last_tile" }];
  const after = tiles(say(tapped(codes, EMPTY, LOSER), how), LOSER);
  equal(after, tiles(tapped(codes, say(EMPTY, how), LOSER), LOSER));
  equal([after.hand.at(-1), after.flowers], ["3f", ["1f"]]);
});

test("typed text that is too long says by how much, and a hand is never taken for flowers", () => {
  const pung = { type: "pung", tiles: ["C", "C", "C"] };
  equal(type(tapped("5p"), SEAT, read(SIXTEEN, [pung], [14]), "hand").notice.count, 19);
  equal(size(type(tapped("5p"), SEAT, read(SIXTEEN), "flowers")), 16);
});

test("undo on an empty page leaves the keys on the turned tile", () => {
  equal(undo(EMPTY).zone, "caishen");
});

test("a request never gains a tile", () => {
  const short = asRequest(tiles(takeOut(tapped(`5p ${SIXTEEN} 3s`), "1m")));
  equal([short.hand.length, short.winning_tile], [16, ""]);
});
