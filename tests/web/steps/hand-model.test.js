// What a player expects of the hand's editor. The player looks only at what is shown.
import "./engine.js";
import { deepStrictEqual as equal, ok } from "node:assert";
import { test } from "node:test";
import fc from "fast-check";
import { call, tryScores } from "../../../web/api/client.js";
import * as edit from "../../../web/hand/editing.js";
import { count, EMPTY, lessOne, shown } from "../../../web/hand/entered.js";
import { fromLink, toLink } from "../../../web/hand/link.js";
import { outcomeOf } from "../../../web/hand/outcome.js";
import { myRules } from "../../../web/rules/house-rules.js";
import { meldTiles } from "../../../web/tiles/codes.js";
import { seatFacts } from "../../../web/tiles/facts.js";
import { reloaded } from "./seeded.js";

const [SEAT, FACTS] = [seatFacts("south", true, myRules()), { seat_wind: "south" }];
const pung = (code) => ({ type: "pung", tiles: [code, code, code] });
const win = (caishen, hand, winning_tile, self_draw, more = {}) => ({
  caishen,
  hand: hand.split(" "),
  melds: [],
  flowers: [],
  winning_tile,
  self_draw,
  ...more,
});
const WINS = [
  win("N", "1m 2m 7m 8m 1s 2s N N 2f 7p 8p 9p 4s 5s 6s C", "C", false),
  win("5p", "1m 2m 3m 4m 5m 6m 7s 8s 9s 9p 9p 1s 1s", "9p", false, { melds: [pung("C")] }),
  win("5p", "1m 2m 3m 4m 6m 7s 8s 9s 9p 9p 9p 1s 1s", "5p", true, { melds: [pung("F")] }),
  win("1f", "1m 2m 3m 4m 6m 7s 8s 9s 3f 9p 9p 1s 1s C C C", "5m", true, { flowers: ["P"] }),
];
const SLIPS = ["1m", "9p", "C", "5p", "3f", "2f", "1s", "E"];
const nth = (items, n) => items[n % items.length];
const now = (state) => shown(state, SEAT);
const lacking = (these, those) => those.reduce(lessOne, these);

/** Things that a finger does by mistake. */
const MISTAKES = {
  key: (state, n) => edit.press(state, SEAT, nth(SLIPS, n), "hand"),
  slot: (state, n) => edit.press(state, SEAT, nth(SLIPS, n), "winning_tile"),
  turned: (state, n) => edit.press(state, SEAT, nth(SLIPS, n), "caishen"),
  meld: (state, n) => edit.press(state, SEAT, nth(["C", "9p", "E"], n), "melds"),
  remove: (state, n) =>
    now(state).hand.length ? edit.remove(state, SEAT, "hand", n % now(state).hand.length) : state,
  empty: (state) => edit.remove(state, SEAT, "winning_tile", 0),
  swap: (state, n) =>
    now(state).hand.length ? edit.swapIn(state, nth(now(state).hand, n)) : state,
  tick: (state) => edit.say(state, { drawn: true }),
  undo: edit.undo,
  reload: reloaded,
};

/** The next thing that differs from the hand that was won, put right. Null if nothing differs. */
function mended(state, right) {
  const seen = now(state);
  if (seen.caishen !== right.caishen) return edit.press(state, SEAT, right.caishen, "caishen");
  if (seen.winning_tile && seen.winning_tile !== right.winning_tile)
    return edit.remove(state, SEAT, "winning_tile", 0);
  if (
    `${seen.melds.map(meldTiles)}` !== `${right.melds.slice(0, seen.melds.length).map(meldTiles)}`
  )
    return edit.remove(state, SEAT, "melds", 0);
  for (const zone of ["hand", "flowers"]) {
    const [extra] = lacking(seen[zone], right[zone]);
    if (extra) return edit.remove(state, SEAT, zone, seen[zone].indexOf(extra));
  }
  const meld = right.melds[seen.melds.length];
  if (meld) return edit.press(state, SEAT, meld.tiles[0], "melds");
  const [missing] = lacking([...right.hand, ...right.flowers], [...seen.hand, ...seen.flowers]);
  if (missing) return edit.press(state, SEAT, missing, "hand");
  if (!seen.winning_tile) return edit.press(state, SEAT, right.winning_tile, "winning_tile");
  return seen.self_draw === right.self_draw ? null : edit.say(state, { drawn: right.self_draw });
}

test("a hand entered with any slips, and mended, has the score of the hand entered rightly", async () => {
  const slip = fc.tuple(fc.constantFrom(...Object.keys(MISTAKES)), fc.nat(99), fc.nat(8));
  const slips = fc.array(slip, { maxLength: 12, size: "max" });
  const property = fc.asyncProperty(fc.constantFrom(...WINS), slips, async (right, made) => {
    let state = EMPTY;
    for (const [name, n, rightSteps] of made) {
      for (let left = rightSteps; left > 0; left--) state = mended(state, right) ?? state;
      const slot = state.slot.tile;
      state = MISTAKES[name](state, n);
      if (slot && ["key", "remove", "turned", "reload"].includes(name))
        equal(state.slot.tile, slot);
    }
    for (let left = 80; mended(state, right); left--) {
      ok(left > 0, "it cannot be mended");
      state = mended(state, right);
    }
    const [{ score }] = await tryScores([{ ...FACTS, ...right }]);
    const link = toLink({ tiles: state, seat: "south" }, myRules());
    for (const one of [state, fromLink(link).one.tiles]) {
      const { hu, net } = (await outcomeOf(one, SEAT, FACTS)).score;
      equal([hu.total, net], [score.hu.total, score.net]);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a wild winning tile is self-drawn, with no tick", async () => {
  const { caishen, hand, melds } = WINS[2];
  const ready = edit.type(
    { ...EMPTY, caishen },
    SEAT,
    { tiles: hand, melds, meld_places: [0] },
    "hand",
  );
  const drawn = async (code) =>
    (await outcomeOf(edit.press(ready, SEAT, code, "hand"), SEAT, FACTS)).score.self_draw;
  equal([await drawn("5p"), await drawn("5m")], [true, false]);
});

test("every tile that was typed is held or refused", async () => {
  const words = fc.constantFrom(
    "中中",
    "123万",
    "456万",
    "789条",
    "碰中",
    "吃123万",
    "明杠东",
    "99筒",
    "夏",
    "秋",
    "东",
  );
  const texts = fc.array(fc.array(words, { minLength: 1, maxLength: 8 }), { maxLength: 3 });
  const all = ({ hand, melds, flowers, winning_tile }) =>
    [...hand, ...melds.flatMap(meldTiles), ...flowers, winning_tile].filter(Boolean).sort();
  const outcomes = new Set();
  const property = fc.asyncProperty(texts, async (typed) => {
    let state = edit.press(EMPTY, SEAT, "5p");
    for (const text of typed) {
      const read = await call("tiles/read", { text: text.join(" ") });
      const had = all(now(state));
      state = edit.type(state, SEAT, read, "hand");
      const added = state.notice?.fault ? [] : [...read.tiles, ...read.melds.flatMap(meldTiles)];
      equal(all(now(state)), [...had, ...added].sort());
      ok(count(now(state)) <= 17);
      outcomes.add(added.length > 0);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
  equal(outcomes.size, 2);
});
