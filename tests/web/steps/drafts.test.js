import { deepStrictEqual as equal, throws } from "node:assert";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { renamed } from "../../../web/match/changes.js";
import { absurdTotals, chairsOf, newDraft, playersOf } from "../../../web/match/drafts.js";
import { fromEntry, salvaged, toEntry } from "../../../web/match/entries.js";
import { playersFor, reconcile } from "../../../web/match/reconcile.js";

const MATCH = JSON.parse(readFileSync(new URL("../../data/match-v2.json", import.meta.url)));
const draftOf = (place) =>
  fromEntry(MATCH.deals[place], playersFor(MATCH, place, MATCH.deals[place].type));

test("an entry comes back from the form as it went in", () => {
  for (const place of [0, 1, 2, 3]) equal(toEntry(draftOf(place)), MATCH.deals[place]);
});

test("an entry that the form would change is not opened in it", () => {
  for (const entry of [
    { winner: "a", discarder: " b", seats: {} },
    { winner: "a", special: "天胡", seats: {} },
    { winner: "a", seats: { a: { hand: "123m" } } },
    { winner: "a", self_draw: "false", seats: {} },
  ]) {
    throws(() => fromEntry({ id: "x", ...entry }, ["a", "b", "c"]));
  }
});

test("what can be read of a damaged entry is kept, and the rest is named", () => {
  const seats = { a: { hu: 60, tai: 1 }, b: { hand: 7 }, c: { hu: 20 } };
  const { draft, dropped } = salvaged({ id: "x", winner: "z", seats, note: "n" }, ["a", "b", "c"]);
  equal([draft.who, draft.amounts, draft.tai, draft.note], [-1, ["60", "", "20"], 1, "n"]);
  equal(dropped, ['"winner":"z"', '"b":{"hand":7}']);
});

test("chairs keep their gaps", () => {
  for (const players of [
    ["a", "b"],
    ["a", "b", "c", null],
    ["a", null, "b", null],
  ])
    equal(playersOf(chairsOf(players)), players);
});

test("only a total far above the cap is absurd for a winner", () => {
  const draft = { ...newDraft("x", "deal", ["a", "b", "c"], 0), amounts: ["640", "640", "300"] };
  equal(absurdTotals(draft, 300), [{ name: "b", hu: 640 }]);
});

test("two names can be exchanged everywhere at once", () => {
  const names = new Map([
    ["阿明", "阿华"],
    ["阿华", "阿明"],
  ]);
  const text = JSON.stringify(MATCH).replace(/阿明|阿华/g, (name) => names.get(name));
  equal(renamed(MATCH, names), JSON.parse(text));
});

test("totals stay with their players when another tab changes the seating", () => {
  const draft = {
    ...newDraft("x", "deal", ["阿明", "阿华", "小陈"], 1),
    amounts: ["10", "60", "30"],
  };
  const { winner, seats } = toEntry(reconcile(draft, MATCH, "spare").draft);
  equal([winner, seats], ["阿华", { 老王: { hu: 0 }, 阿华: { hu: 60, tai: 0 }, 阿明: { hu: 10 } }]);
});
