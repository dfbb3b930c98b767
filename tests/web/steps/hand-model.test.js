// Any run of taps, typing, removals, undos, claims and links gives the request that entering its
// result directly does. The model is only what the user has said.
import "./engine.js";
import { deepStrictEqual as equal, ok } from "node:assert";
import { test } from "node:test";
import fc from "fast-check";
import { call, tryScores } from "../../../web/api/client.js";
import * as edit from "../../../web/hand/editing.js";
import { fromLink, toLink } from "../../../web/hand/link.js";
import { wasDiscard } from "../../../web/hand/outcome.js";
import { myRules } from "../../../web/rules/house-rules.js";
import { seatFacts } from "../../../web/tiles/facts.js";
import { reloaded } from "./seeded.js";

const [SEAT, FACTS] = [seatFacts("south", true, myRules()), { seat_wind: "south" }];
const READY = "1m 2m 3m 4m 5m 6m 7s 8s 9s 9p 9p 9p 1s 1s C C".split(" ");
const POOL = [...new Set(READY), "1s", "C", "5p", "5p", "N"];
const size = (said) => said.hand.length + 3 * said.melds.length;
const less = (codes, code) => codes.filter((_, at) => at !== codes.indexOf(code));
const nth = (items, n) => items[n % items.length];
const copies = ({ hand, melds }, code) =>
  [...hand, ...melds.flatMap((meld) => meld.tiles)].filter((one) => one === code).length;
const pung = (code) => ({ type: "pung", tiles: [code, code, code] });
const seen = new Map();

function drawing(said, code) {
  const hand = [...said.hand, code];
  return { ...said, hand, winner: said.winner || (size(said) === 16 ? code : "") };
}

async function wins({ hand, melds }) {
  return Boolean(
    (await tryScores([{ ...FACTS, caishen: "5p", hand, melds, self_draw: true }]))[0].score,
  );
}

/** Each gives the page's next state and what has been said by then, or nothing if it cannot be done. */
const STEPS = {
  tap(state, said, n) {
    const code = nth(POOL, n);
    if (size(said) < 17 && copies(said, code) < 3)
      return [edit.press(state, SEAT, code, "hand"), drawing(said, code)];
  },
  putBack(state, said) {
    if (size(said) === 16 && said.taken && copies(said, said.taken) < 4)
      return [edit.press(state, SEAT, said.taken, "hand"), drawing(said, said.taken)];
  },
  name(state, said, n) {
    const winner = nth(said.hand, n);
    if (size(said) === 17) return [edit.press(state, SEAT, winner, "hand"), { ...said, winner }];
  },
  wait(state, said, n) {
    const winner = nth(["1s", "C", "5p"], n);
    const hand = [...less(said.hand, said.winner), winner];
    if (size({ ...said, hand }) === 17 && copies({ ...said, hand }, winner) < 4)
      return [edit.chooseWait(state, SEAT, winner), { ...said, hand, winner }];
  },
  async remove(state, said, n) {
    const { hand } = edit.shown(state, SEAT);
    const taken = nth(hand, n);
    if (size(said) < 16) return;
    const winner = size(said) === 17 && !(await wins(said)) ? "" : said.winner;
    const next = edit.remove(state, SEAT, "hand", n % hand.length);
    return [next, { ...said, hand: less(said.hand, taken), winner, taken }];
  },
  async advice(state, said, n) {
    const [offer, { hand, melds }] = [{ offered: nth(POOL, n), discarder: "east" }, said];
    if (size(said) !== 16 || offer.offered === "5p" || copies(said, offer.offered) > 3) return;
    const { claims } = await call("advice", { ...FACTS, ...offer, caishen: "5p", hand, melds });
    const claim = nth(
      claims.filter(({ type }) => type !== "pass" && type !== "win"),
      n,
    );
    if (!claim) return;
    const [rank, suit] = claim.tile;
    const run = [0, 1, 2].map((step) => `${Number(rank) + step}${suit}`);
    const tiles =
      claim.type === "chow" ? run : Array(claim.type === "kong" ? 4 : 3).fill(claim.tile);
    const left = [...tiles, claim.discard].reduce(less, [...hand, offer.offered]);
    return [
      edit.follow({ ...state, offer }, SEAT, claim),
      { hand: left, melds: [...melds, { type: claim.type, tiles }], winner: "" },
    ];
  },
  meldHeld(state, said, n) {
    const code = nth(["C", "1s"], n);
    if (size(said) !== 16 || said.hand.filter((one) => one === code).length !== 2) return;
    const after = { hand: less(less(said.hand, code), code), melds: [...said.melds, pung(code)] };
    return [edit.press(state, SEAT, code, "melds"), { ...after, winner: "" }];
  },
};

/** The result, entered afresh: the tiles, the melds, and last the tile that won. */
function directly({ hand, melds, winner }) {
  const read = { tiles: less(hand, winner), melds, meld_places: melds.map(() => hand.length) };
  const state = edit.type(edit.press(edit.EMPTY, SEAT, "5p"), SEAT, read, "hand");
  return winner ? edit.press(state, SEAT, winner, "winning_tile") : state;
}

function requestOf(state) {
  const request = edit.asRequest(state, SEAT);
  return { ...request, hand: [...request.hand].sort() };
}

async function settled(state) {
  const [removal] = state.removals;
  return removal ? settled(edit.judged(state, await wasDiscard(removal, FACTS))) : state;
}

async function walk(steps) {
  let said = { hand: READY, melds: [], winner: "" };
  let [state, undone] = [directly(said), []];
  for (const [name, n, isSlow] of steps) {
    // On a slow server, taps and removals come before a removal has been judged.
    if (!(isSlow && ["tap", "putBack"].includes(name))) state = await settled(state);
    if (name === "undo" && undone.length) [state, said] = [edit.undo(state), undone.pop()];
    else if (name === "reload") state = reloaded(state);
    else if (name === "link" && size(said) === 17) {
      const link = toLink({ tiles: state, seat: "south" }, edit.asRequest(state, SEAT), myRules());
      [state, undone] = [fromLink(link).one.tiles, []];
    } else {
      const next = await STEPS[name]?.(state, said, n);
      if (!next) continue;
      undone.push(said);
      [state, said] = next;
    }
    seen.set(name, (seen.get(name) ?? 0) + 1);
    equal(requestOf(await settled(state)), requestOf(directly(said)));
  }
}

test("any run of steps gives the request that its result does", async () => {
  const names = fc.constantFrom(
    ...Object.keys(STEPS),
    "remove",
    "putBack",
    "undo",
    "reload",
    "link",
  );
  const steps = fc.array(fc.tuple(names, fc.nat(999), fc.boolean()), {
    maxLength: 40,
    size: "max",
  });
  await fc.assert(fc.asyncProperty(steps, walk), { seed: 1, numRuns: 300 });
  ok(seen.size === 10 && [...seen.values()].every((count) => count > 30), `${[...seen]}`);
});

test("typing is tapping the same in the same order", async () => {
  const items = [...less(less(READY, "C"), "C"), "碰中", "3f"];
  const orders = fc.shuffledSubarray(items, { minLength: items.length - 2 });
  const property = fc.asyncProperty(orders, async (order) => {
    const start = edit.press(edit.EMPTY, SEAT, "5p");
    const typed = edit.type(
      start,
      SEAT,
      await call("tiles/read", { text: order.join(" ") }),
      "hand",
    );
    const tap = (state, item) =>
      item === "碰中"
        ? edit.press(state, SEAT, "C", "melds")
        : edit.press(state, SEAT, item, "hand");
    equal({ ...typed, before: null }, { ...order.reduce(tap, start), before: null });
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
