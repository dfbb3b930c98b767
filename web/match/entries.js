// From a draft to the entry that is saved, and back.
import { EVERY_DOUBT, withLastDraw } from "../hand/entered.js";
import { expect } from "../store/expect.js";
import { meldTiles, SPECIALS, TILES } from "../tiles/codes.js";
import { number } from "../ui/numbers.js";
import { chairsOf, isSelfDrawn, newDraft, others, playersOf } from "./drafts.js";
import { stillKept } from "./kept.js";

/** @import { Entry } from "../api/types.js" */
/** @import { Draft, Held, Paid } from "./drafts.js" */

const WORDS = /** @type {const} */ ([
  "caishen",
  "special",
  "discarder",
  "liable",
  "dealer",
  "duanma",
  "note",
]);
const OF_DEALS = ["draw", "winner", "claimants", "seats", "winning_tile", "self_draw", "as_played"];
const SHOWN = [
  ...WORDS,
  ...OF_DEALS,
  "id",
  "as_entered",
  "as_stated",
  "type",
  "payments",
  "player",
  "chips",
  "players",
  "net",
];
const COUNTED = ["hu", "tai", "lazhi", "three_identical_caishen"];
const HELD = ["hand", "melds", "flowers", "flower_count", "extra_tai"];

/** @param {Record<string, unknown>} fields */
function withoutBlanks(fields) {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value || value === 0));
}

/** @param {Draft} draft */
function paymentsOf({ payments, players, who, amounts }) {
  const single = players.map((payee, place) => ({
    payer: players[who],
    payee,
    chips: amounts[place],
  }));
  return (payments ?? single.filter(({ payer, payee }) => payer !== payee))
    .map((payment) => ({ ...payment, chips: number(payment.chips) }))
    .filter(({ chips }) => chips);
}

/** @param {Draft} draft @param {number} place */
function seatOf(draft, place) {
  const { who, tai, lazhi, three_identical_caishen } = draft;
  const [held, hu] = [draft.holdings[place], number(draft.amounts[place])];
  if (!held)
    return place === who
      ? {
          ...(draft.atCap && { lazhi }),
          ...withoutBlanks({ hu, tai, lazhi, three_identical_caishen }),
        }
      : { hu: hu || 0 };
  const drawnLast = place !== who && draft.special === "last_tile" && held.lastFlower;
  const { hand, melds, flowers, flower_count } = withLastDraw(held, drawnLast || "");
  const extra_tai = place === who && number(draft.extra_tai);
  return { hand, melds, flowers, ...withoutBlanks({ flower_count, extra_tai }) };
}

/** @param {Draft} draft */
function dealOf(draft) {
  const { players, who, holdings, original } = draft;
  const as_played =
    original?.as_played &&
    (draft.dealer || draft.duanma) &&
    (original.dealer ?? "") === draft.dealer;
  const stated = withoutBlanks({ dealer: draft.dealer, as_played });
  if (draft.duanma) stated.duanma = draft.duanma === "true";
  if (who < 0) return { ...stated, draw: true };
  const { discarder, liable, rivals } = others(draft);
  const how = withoutBlanks({
    [rivals.length ? "claimants" : "winner"]: rivals.length
      ? [players[who], ...rivals]
      : players[who],
    caishen: holdings.some(Boolean) && draft.caishen,
    winning_tile: holdings[who]?.winning_tile,
    self_draw: isSelfDrawn(draft),
    special: draft.special,
    discarder,
    liable,
    as_stated: draft.stated.length > 0,
  });
  const seats = players.map((name, place) => [name, seatOf(draft, place)]);
  return { ...stated, ...how, seats: Object.fromEntries(seats) };
}

/** @param {Draft} draft @returns {Entry} */
export const toEntry = (draft) =>
  draft.original?.as_entered ? stillKept(entryOf(draft), draft.original) : entryOf(draft);

/** @param {Draft} draft @returns {Entry} */
function entryOf(draft) {
  const { id, type, players, who, amounts } = draft;
  const common = { id, ...withoutBlanks({ note: draft.note }) };
  if (type === "deal") return { ...common, ...dealOf(draft) };
  if (type === "seating") return { ...common, type, players: playersOf(draft.chairs) };
  if (type === "rebuy") return { ...common, type, player: players[who], chips: number(amounts[0]) };
  if (type === "transfer") return { ...common, type, payments: paymentsOf(draft) };
  const net = players.flatMap((name, place) =>
    amounts[place] ? [[name, number(amounts[place])]] : [],
  );
  return {
    ...common,
    type,
    net: Object.fromEntries(net),
    ...withoutBlanks({ winner: players[who] }),
  };
}

/** @param {any} seat @returns {Held | null} */
function holdingOf(seat) {
  const names = Object.keys(seat);
  if (names.every((name) => COUNTED.includes(name))) return null;
  const { hand = [], melds = [], flowers = [], flower_count } = seat;
  const codes = [...hand, ...melds.flatMap(meldTiles), ...flowers];
  expect(
    names.every((name) => HELD.includes(name)) && Array.isArray(hand) && Array.isArray(flowers),
  );
  expect(codes.every((code) => TILES.includes(code)));
  return { hand, melds, flowers, flower_count };
}

/** @param {Entry} entry @param {Draft} draft @returns {Partial<Draft>} */
function fromDeal(entry, { players, who }) {
  const seats = players.map((name) => entry.seats[name] ?? {});
  const { tai = 0, extra_tai = "", lazhi = false, three_identical_caishen = false } = seats[who];
  const flags = { self_draw: entry.self_draw ?? false, lazhi, three_identical_caishen };
  const { winning_tile = "", claimants = [] } = entry;
  expect(Object.values(flags).every((flag) => typeof flag === "boolean"));
  expect(Number.isInteger(tai) && ["", ...TILES].includes(winning_tile));
  const holdings = seats
    .map(holdingOf)
    .map((held, place) => (held && place === who ? { ...held, winning_tile } : held));
  const rivals = claimants.filter((/** @type {string} */ name) => name !== players[who]);
  // A 0 that was left blank comes back blank.
  return {
    ...flags,
    atCap: seats[who].lazhi === false,
    stated: entry.as_stated === true ? [EVERY_DOUBT] : [],
    tai,
    extra_tai: `${extra_tai}`,
    amounts: seats.map((seat) => `${seat.hu || ""}`),
    holdings,
    rivals,
  };
}

/** @param {Paid[]} paid @param {string[]} players @returns {Partial<Draft>} */
function fromTransfer(paid, players) {
  const payments = paid.map(({ payer, payee, chips }) => ({ payer, payee, chips: `${chips}` }));
  const [payers, payees] = [new Set(paid.map((p) => p.payer)), new Set(paid.map((p) => p.payee))];
  if (payers.size > 1 || payees.size < paid.length) return { payments };
  return {
    amounts: players.map((name) => payments.find(({ payee }) => payee === name)?.chips ?? ""),
  };
}

/**
 * Throws where the form would lose or change something: another tool may have written the entry.
 * @param {Entry} entry @param {string[]} players @param {string | null} [winner] Of rival claims.
 * @returns {Draft}
 */
export function fromEntry(entry, players, winner) {
  const { type = "deal", payments = [], claimants = [], seats = {}, net = {} } = entry;
  const named =
    entry.winner ??
    entry.player ??
    payments[0]?.payer ??
    (claimants.length ? (winner ?? claimants[0]) : undefined);
  const draft = { ...newDraft(entry.id, type, players, players.indexOf(named)), original: entry };
  const paid = payments.flatMap((/** @type {Paid} */ { payer, payee }) => [payer, payee]);
  const names = [
    named,
    entry.discarder,
    entry.liable,
    entry.dealer,
    ...claimants,
    ...paid,
    ...Object.keys({ ...seats, ...net }),
  ];
  expect(names.every((name) => name === undefined || players.includes(name)));
  expect(Object.keys(entry).every((key) => SHOWN.includes(key)));
  for (const key of WORDS) draft[key] = `${entry[key] ?? ""}`;
  expect(["", "true", "false"].includes(draft.duanma) && ["", ...SPECIALS].includes(draft.special));
  expect(["", "none", ...TILES].includes(draft.caishen));
  if (type === "deal") return draft.who < 0 ? draft : { ...draft, ...fromDeal(entry, draft) };
  if (type === "seating") return { ...draft, chairs: chairsOf(entry.players) };
  if (type === "rebuy") return { ...draft, amounts: [`${entry.chips ?? ""}`] };
  if (type === "transfer") return { ...draft, ...fromTransfer(payments, players) };
  expect(type === "result");
  const nets = new Map(Object.entries(net));
  return { ...draft, amounts: players.map((name) => `${nets.get(name) ?? ""}`) };
}

/**
 * As much of a damaged entry as the form can show, and the rest as text.
 * @param {Entry} entry @param {string[]} players @returns {{draft: Draft, dropped: string[]}}
 */
export function salvaged(entry, players) {
  const { id, seats, ...fields } = entry;
  const bySeat = Object.entries(seats ?? {});
  // A deal's seats are shown only under a winner, so one stands in until the user names the real one.
  const standIn = bySeat.find(([name, seat]) => players.includes(name) && seat?.tai)?.[0];
  const isDeal = !["seating", "rebuy", "transfer", "result"].includes(entry.type);
  const lacksWinner = isDeal && !players.includes(entry.winner) && !entry.draw;
  /** @type {Entry} */
  let kept = isDeal
    ? { id, seats: {}, winner: lacksWinner ? (standIn ?? players[0]) : undefined }
    : { id, type: entry.type, ...(entry.type === "seating" && { players }) };
  const dropped = [];
  const parts = [...Object.entries(fields), ...bySeat].map(([key, value]) => ({ [key]: value }));
  for (const [at, part] of parts.entries()) {
    const isSeat = at >= parts.length - bySeat.length;
    const more = isSeat ? { ...kept, seats: { ...kept.seats, ...part } } : { ...kept, ...part };
    try {
      fromEntry(more, players);
      kept = more;
    } catch {
      dropped.push(JSON.stringify(part).slice(1, -1).slice(0, 120));
    }
  }
  const draft = { ...fromEntry(kept, players), original: entry };
  return { draft: lacksWinner ? { ...draft, who: -1 } : draft, dropped };
}
