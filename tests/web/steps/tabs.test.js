// Two tabs write to one match at random. Each keeps a draft, as its screen does.
import { deepStrictEqual as equal, ok } from "node:assert";
import { test } from "node:test";
import { companyAt, renamed, withEntry } from "../../../web/match/changes.js";
import { newDraft, upgraded } from "../../../web/match/drafts.js";
import { fromEntry, toEntry } from "../../../web/match/entries.js";
import { playersFor, reconcile } from "../../../web/match/reconcile.js";
import {
  counted,
  isTicked,
  joined,
  merged,
  ticking,
  tickingAll,
} from "../../../web/season/picks.js";
import { reloaded, seeded } from "./seeded.js";

test("a draft shows the same after a reload, keeps its totals, and is never a silent twin", () => {
  const told = new Set();
  for (let seed = 1; seed <= 40; seed++) {
    const { below, pick } = seeded(seed);
    let [match, ids] = [{ players: ["a", "b", "c", "d"], deals: [] }, 0];
    const tabs = [{ draft: null }, { draft: null }];
    const begin = (tab) => {
      const draft = newDraft(`e${ids++}`, "deal", playersFor(match), below(2));
      tab.draft = {
        ...draft,
        amounts: draft.amounts.map((_, at) => (at === draft.who ? pick(["20", "40"]) : "")),
      };
      tab.since = match.deals.map(({ id }) => id);
    };
    const record = (tab) => {
      if (!tab.draft || ["maybeRecorded", "entryChanged"].includes(tab.told)) return;
      const entry = toEntry(tab.draft);
      const twins = match.deals.filter(
        (one) =>
          !tab.since.includes(one.id) &&
          JSON.stringify({ ...one, id: entry.id }) === JSON.stringify(entry),
      );
      ok(tab.draft.original || !twins.length, `seed ${seed}`);
      [match, tab.draft] = [withEntry(match, entry, entry), null];
    };
    const correct = (tab) => {
      const place = below(match.deals.length + 1);
      if (!match.deals[place]) return;
      tab.draft = { ...fromEntry(match.deals[place], playersFor(match, place)), tai: below(3) };
      tab.since = [];
    };
    const rename = () =>
      (match = renamed(match, new Map([[pick(companyAt(match).haveSat), `n${ids++}`]])));
    const undo = () => (match = { ...match, deals: match.deals.slice(0, -1) });
    for (let steps = 0; steps < 80; steps++) {
      pick([begin, begin, record, record, record, correct, rename, undo])(pick(tabs));
      for (const tab of tabs.filter(({ draft }) => draft)) {
        const [typed, spare] = [tab.draft.amounts, `e${ids++}`];
        const now = reconcile(tab.draft, match, spare);
        equal(
          reloaded(reconcile(upgraded(reloaded(tab.draft)), reloaded(match), spare)),
          reloaded(now),
          `seed ${seed}`,
        );
        if (now.draft)
          equal([now.draft.amounts, now.draft.players], [typed, match.players], `seed ${seed}`);
        if (now.told === "entryGone") tab.since = match.deals.map(({ id }) => id);
        Object.assign(tab, { told: null, ...now });
        told.add(now.told);
      }
    }
  }
  ok(
    ["maybeRecorded", "changedElsewhere", "entryGone", "entryChanged"].every((one) =>
      told.has(one),
    ),
  );
});

test("a season counts just what was ticked last, and one copy of a match", () => {
  const all = [
    ["a", "a"],
    ["a2", "a"],
    ["a3", "a"],
    ["b", "b"],
  ].map(([id, family]) => ({ id, family }));
  const { below, pick } = seeded(1);
  for (let ticks = {}, steps = 0; steps < 500; steps++) {
    const [{ id, family }, on, wholesale] = [pick(all), below(2) === 1, below(6) === 0];
    ticks = reloaded({ ...ticks, ...(wholesale ? tickingAll(on) : ticking(all, ticks, id, on)) });
    const own = counted(all, ticks).filter((one) => one.family === family);
    equal(
      own.map((one) => one.id),
      on ? [wholesale ? family : id] : [],
    );
  }
});

test("an import keeps each tick of both sides, however each side stores them", () => {
  const sides = (a, b) => [{ season: [a] }, { season: [], seasonWithout: [b] }];
  for (const here of sides("a", "b")) {
    for (const theirs of sides("c", "d")) {
      const ticks = merged(here, ["a", "b"], theirs, [
        ["c", "c2"],
        ["d", "d"],
      ]);
      equal(
        ["a", "b", "c2", "d"].filter((id) => isTicked(ticks, id)),
        ["a", "c2"],
      );
    }
  }
});

test("no run of joins leads a name to another that is joined", () => {
  const { pick } = seeded(1);
  for (let run = 0; run < 200; run++) {
    const joins = Array.from({ length: 6 }, () => [pick([..."abcde"]), pick([..."abcde"])]);
    const aliases = joins.reduce(joined, {});
    ok(
      Object.values(aliases).every((name) => !(name in aliases)),
      `${joins}`,
    );
  }
});
