// Any run of entries, corrections, choices, undos and reloads. The model is the list of entries as
// their user gave them.
import "./engine.js";
import { deepStrictEqual as equal, ok } from "node:assert";
import { test } from "node:test";
import fc from "fast-check";
import { answerFor } from "../../../web/match/calls.js";
import { companyAt, difference, placeOf, renamed, withEntry } from "../../../web/match/changes.js";
import { chairsOf, newDraft } from "../../../web/match/drafts.js";
import { fromEntry, toEntry } from "../../../web/match/entries.js";
import { asEntered, isReduced, paidIn } from "../../../web/match/kept.js";
import { playersFor } from "../../../web/match/reconcile.js";
import { proposalOf, review } from "../../../web/match/review.js";
import { openText, stamped } from "../../../web/store/format.js";

const START = {
  format: "longgang-match",
  version: 5,
  id: "m",
  started: "2026-12-04T12:00:00Z",
  players: ["a", "b", "c", "d"],
  starting_chips: 60,
  rules: {},
  deals: [],
};
const seen = new Map();
const count = (name) => seen.set(name, (seen.get(name) ?? 0) + 1);
const nth = (items, n) => items[n % items.length];
const rotated = (names, n) => [...names.slice(n % 3), ...names.slice(0, n % 3)].reverse();

function won(draft, n) {
  const who = n % 4;
  const amounts = draft.players.map((_, at) => `${at === who ? 20 + 10 * (n % 17) : 10 * at}`);
  return { ...draft, who, amounts, tai: n % 3 };
}

function reopened(match, n, type) {
  const entry = nth(
    match.deals.filter((one) => one.type === type && !isReduced(one)),
    n,
  );
  return entry && fromEntry(entry, playersFor(match, placeOf(match, entry), type));
}

/** Each gives a draft, or nothing if it cannot be done. */
const DRAFTS = {
  record: (match, id, n) => won(newDraft(id, "deal", playersFor(match)), n),
  draw: (match, id) => newDraft(id, "deal", playersFor(match)),
  rebuy: (match, id, n) => ({
    ...newDraft(id, "rebuy", playersFor(match), n % 4),
    amounts: ["90"],
  }),
  reseat: (match, id, n) => ({
    ...newDraft(id, "seating", []),
    chairs: chairsOf(rotated(playersFor(match), n)),
  }),
  insert(match, id, n) {
    const before = nth(match.deals, n >> 4)?.id;
    const players = playersFor(match, placeOf(match, { id, before }));
    return before && { ...won(newDraft(id, "deal", players), n), before };
  },
  correct: (match, _, n) => reopened(match, n >> 4) && won(reopened(match, n >> 4), n),
  annotate: (match, id, n) => reopened(match, n) && { ...reopened(match, n), note: id },
  delete: (match, _, n) => reopened(match, n) && { ...reopened(match, n), deleting: true },
  correctSeats(match, _, n) {
    const draft = reopened(match, n, "seating");
    return draft && { ...draft, chairs: chairsOf(rotated(draft.chairs.names, n + 1)) };
  },
};

const chipsOf = ({ deals }, ids) => ids.map((id) => paidIn(deals.find((line) => line.id === id)));

/** A correction changes no net that its preview does not show. */
function previewIsWhole(before, after) {
  const nets = ({ deals }, name) => deals.reduce((sum, line) => sum + (line.net[name] ?? 0), 0);
  const shown = new Map(difference(before, after).map(({ name, net }) => [name, net]));
  for (const name of [...before.players, ...after.players])
    equal(shown.get(name), nets(after, name) - nets(before, name));
}

async function change(match, entered, draft, reprices) {
  const proposal = proposalOf(draft, match);
  const { before, repriced, kept, moves } = await review(proposal);
  const chosen = kept && !reprices ? kept : repriced;
  previewIsWhole(before, chosen.answer);
  const own = toEntry({ ...draft, original: null, dealer: "", duanma: "" });
  const deals = [...entered];
  deals.splice(placeOf(match, draft), draft.original ? 1 : 0, ...(draft.deleting ? [] : [own]));
  const later = match.deals
    .slice(placeOf(match, draft))
    .map(({ id }) => id)
    .filter((id) => id !== draft.id);
  if (kept && reprices) {
    const fresh = chosen.match.deals.map((one, at) => (later.includes(one.id) ? deals[at] : one));
    equal(chosen.answer.chips, (await answerFor({ ...START, deals: fresh })).chips);
  } else equal(chipsOf(chosen.answer, later), chipsOf(before, later));
  if (kept) {
    const dealers = ({ deals }) => deals.filter((l) => l.type === "deal" && later.includes(l.id));
    const differ = dealers(before).some(
      (line) => repriced.answer.deals.find(({ id }) => id === line.id).dealer !== line.dealer,
    );
    ok(!differ || moves.dealer.length);
    count(reprices ? "repriced" : "kept");
  }
  return [chosen.match, deals];
}

async function walk(steps) {
  let [match, entered] = [START, []];
  for (const [at, [name, n, reprices]] of steps.entries()) {
    const last = (await answerFor(match)).deals.at(-1);
    const draft = DRAFTS[name]?.(match, `e${at}`, n);
    if (draft) [match, entered] = await change(match, entered, draft, reprices);
    else if (name === "undo" && last) {
      [match, entered] = [withEntry(match, last, null), entered.slice(0, -1)];
      const { next_dealer, duanma_next } = await answerFor(match);
      if (last.type === "deal") equal([next_dealer, duanma_next], [last.dealer, last.duanma]);
      if (match.next_dealer) count("dealer kept");
    } else continue;
    if (name === "annotate") {
      const { kept, wasKept } = await review(proposalOf(draft, match));
      ok(!kept || wasKept);
    }
    count(name);
    match = openText(JSON.stringify(stamped(match))).match;
    equal(asEntered(match, match.deals).deals, entered);
  }
}

test("as paid moves no later chips, worked out again is a fresh match, and nothing is lost", async () => {
  const names = fc.constantFrom(
    ...Object.keys(DRAFTS),
    "record",
    "record",
    "correct",
    "undo",
    "undo",
  );
  const steps = fc.array(fc.tuple(names, fc.nat(9999), fc.boolean()), {
    maxLength: 30,
    size: "max",
  });
  await fc.assert(fc.asyncProperty(steps, walk), { seed: 1, numRuns: 150 });
  ok(seen.size === 13 && [...seen.values()].every((times) => times > 5), `${[...seen]}`);
});

test("correcting who sat down gives the later deals to the right person", async () => {
  // The first had never sat. The second had, and the wrong player was said to leave.
  for (const [wrong, right] of [
    ["abce", "abcf"],
    ["abce", "abde"],
  ]) {
    const matchWith = ([...players]) => ({
      ...START,
      deals: [
        dealOf("1", START.players),
        { id: "s", type: "seating", players },
        dealOf("2", players),
      ],
    });
    const base = matchWith(wrong);
    const draft = fromEntry(base.deals[1], companyAt(base, 1).haveSat);
    const { repriced, kept } = await review(
      proposalOf({ ...draft, chairs: chairsOf([...right]) }, base),
    );
    equal([repriced.match, kept], [matchWith(right), null]);
  }
});

const dealOf = (id, players) => toEntry(won(newDraft(id, "deal", [...players]), 3));
const seating = (id, players) => ({ id, type: "seating", players: [...players] });
const reseated = (match, place, players) => ({
  ...fromEntry(match.deals[place], companyAt(match, place).haveSat),
  chairs: chairsOf([...players]),
});

test("a correction holds for one sitting, and its preview shows both players", async () => {
  const matchWith = (first) => ({
    ...START,
    deals: [
      seating("1", `abc${first}`),
      dealOf("2", `abc${first}`),
      seating("3", `bac${first}`),
      dealOf("4", `bac${first}`),
      seating("5", "abcd"),
      seating("6", "abce"),
      dealOf("7", "abce"),
    ],
  });
  const { before, repriced } = await review(
    proposalOf(reseated(matchWith("e"), 0, "abcf"), matchWith("e")),
  );
  equal(repriced.match, matchWith("f"));
  previewIsWhole(before, repriced.answer);
});

test("a correction never makes a penalty's payee its payer", async () => {
  const penalty = { id: "p", type: "transfer", payments: [{ payer: "d", payee: "c", chips: 5 }] };
  const base = { ...START, deals: [seating("s", "abce"), penalty] };
  const { repriced } = await review(proposalOf(reseated(base, 0, "abde"), base));
  equal(repriced.match.deals[1], penalty);
});

test("a forgotten 换座 gives the later deals to whoever sat down", async () => {
  const base = { ...START, deals: [dealOf("1", "abcd")] };
  const draft = { ...newDraft("s", "seating", []), chairs: chairsOf([..."abce"]), before: "1" };
  const { repriced, kept } = await review(proposalOf(draft, base));
  equal([repriced.match.deals, kept], [[seating("s", "abce"), dealOf("1", "abce")], null]);
});

test("a deleted deal's kept dealer does not override a later 换座", () => {
  const kept = { ...dealOf("1", "abcd"), dealer: "c", as_entered: { dealer: null } };
  const match = { ...START, deals: [kept, seating("s", "badc")] };
  equal(withEntry(match, kept, null).next_dealer, undefined);
});

test("a join shows what each gains, and whose starting chips go", async () => {
  const deals = [seating("s", "abce"), dealOf("1", "abce")];
  const names = new Map([["e", "d"]]);
  const base = { ...START, deals };
  const [before, after] = [await answerFor(base), await answerFor(renamed(base, names))];
  const gain = before.deals[1].net.e;
  equal(difference(before, after, names).slice(3), [
    { name: "d", net: gain, brought: 60, brings: 60 },
    { name: "e", net: -gain, brought: 60, brings: undefined },
  ]);
});
