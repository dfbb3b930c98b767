import { deepStrictEqual as equal, ok } from "node:assert";
import { test } from "node:test";
import {
  asRequest,
  chooseWait,
  clear,
  discard,
  EMPTY,
  isWild,
  opened,
  press,
  remove,
  setSelfDraw,
  shown,
  size,
  type,
  undo,
} from "../../../web/hand/editing.js";
import { reloaded, seeded } from "./seeded.js";

const SEAT = {
  won: true,
  flowers: ["1f", "2f", "3f", "P"],
  own: ["2f"],
  caishen: { "5p": ["5p"], P: ["P"] },
};
const SIXTEEN = "1m 2m 3m 4m 5m 6m 7s 8s 9s 1p 2p 3p 2s 4s C C";
const tapped = (codes, state = EMPTY, seat = SEAT) =>
  codes.split(" ").reduce((now, code) => press(now, seat, code), state);
const tiles = (state) => asRequest(state, SEAT);

test("the 17th tile wins, until another of the 17 is named", () => {
  const winner = (codes) => shown(tapped(`5p ${SIXTEEN} ${codes}`), SEAT).winning_tile;
  equal(["3s", "3s 5m", "3s 5m 1m"].map(winner), ["3s", "5m", "1m"]);
  equal(tapped(`5p ${SIXTEEN} 3s E`).notice.key, "winnerFull");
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
  const typed = (tiles) => type(start, SEAT, { tiles, melds: [], meld_places: [] }, "hand");
  equal(tiles(typed(codes)), tiles(tapped(codes.join(" "), start)));
  equal(tiles(undo(typed(codes))), tiles(start));
  equal(tiles(typed([...codes, "1m"])), tiles(start));
});

test("a wild tile is self-drawn only while it is wild and the winning tile", () => {
  const wild = chooseWait(tapped(`5p ${SIXTEEN}`), SEAT, "5p");
  const after = [
    wild,
    chooseWait(wild, SEAT, "3s"),
    undo(wild),
    remove(wild, SEAT, "winning_tile", 0),
    press(wild, SEAT, "P", "caishen"),
  ];
  equal(
    after.map((state) => tiles(state).self_draw),
    [true, false, false, false, false],
  );
});

test("undo on an empty page leaves the keys on the turned tile", () => {
  equal(undo(EMPTY).zone, "caishen");
});

test("typed text that is too long says by how much, and a hand is never taken for flowers", () => {
  const read = (text) => ({ tiles: text.split(" "), melds: [], meld_places: [] });
  equal(type(tapped("5p"), SEAT, read(`${SIXTEEN} 3f 3s E`), "hand").notice.count, 18);
  equal(size(type(tapped("5p"), SEAT, read(SIXTEEN), "flowers")), 16);
});

test("in 分张 a loser takes a 17th tile, and keeps a flower", () => {
  const seat = { ...SEAT, won: false, lastDraw: true };
  equal(tapped(`5p 1f ${SIXTEEN} 3f`, EMPTY, seat).hand.at(-1), "3f");
});

test("a self-drawn wait takes the discarder away, and undo brings it back", () => {
  const drawn = chooseWait(
    { ...tapped(`5p ${SIXTEEN}`), about: { discarder: "west" } },
    SEAT,
    "3s",
    true,
  );
  equal([drawn.about.discarder, undo(drawn).about.discarder], ["", "west"]);
});

test("a request never gains a tile", () => {
  const short = tiles(remove(tapped(`5p ${SIXTEEN} 3s 5m`), SEAT, "hand", 0));
  equal([short.hand.length, short.winning_tile], [16, ""]);
});

const CODES = [...SIXTEEN.split(" "), "5p", "2f", "3f", "P"];
const ZONES = ["caishen", "melds", "flowers", "winning_tile", ...Array(12).fill("hand")];

function anyStep(state, { below, pick }) {
  const [zone, now] = [pick(ZONES), shown(state, SEAT)];
  const count = [now[zone]].flat().filter(Boolean).length;
  const steps = [
    ...Array(9).fill(() => press(state, SEAT, pick(CODES), zone)),
    () => (count ? remove(state, SEAT, zone, below(count)) : state),
    () => (size(now) === 16 ? chooseWait(state, SEAT, pick(CODES.slice(0, 17))) : state),
    () => (size(state) === 17 ? discard(state, pick(state.hand)) : state),
    () => setSelfDraw(state, SEAT, !now.self_draw),
    () => (below(20) ? undo(state) : clear(state)),
  ];
  return pick(steps)();
}

test("in a random walk, what is shown is what a fresh load shows, and undo goes back", () => {
  const sorted = (request) => ({ ...request, hand: [...request.hand].sort() });
  let wins = 0;
  for (let seed = 1; seed <= 60; seed++) {
    const random = seeded(seed);
    for (let state = EMPTY, steps = 0; steps < 200; steps++) {
      const before = state;
      state = anyStep(state, random);
      const [now, request] = [shown(state, SEAT), tiles(state)];
      equal(shown(reloaded({ ...state, before: null }), SEAT), now, `seed ${seed}`);
      equal(
        sorted(tiles(opened(request, SEAT, request.self_draw))),
        sorted(request),
        `seed ${seed}`,
      );
      equal(size(now) + (now.winning_tile ? 1 : 0), size(state), `seed ${seed}`);
      ok(
        size(state) <= 17 &&
          (!now.self_draw || state.drawn || isWild(now.caishen, SEAT, now.winning_tile)),
      );
      if (state.before === before)
        equal(
          { ...shown(undo(state), SEAT), self_draw: 0 },
          { ...shown(before, SEAT), self_draw: 0 },
        );
      if (size(state) === 17 && now.winning_tile) wins++;
    }
  }
  ok(wins > 1000);
});
