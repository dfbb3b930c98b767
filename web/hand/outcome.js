// Ask the server what the tiles so far come to.

import { call, tryScores } from "../api/client.js";
import { asRequest, READY, size, total } from "./editing.js";

/** @import { Advice, Finding, Score, Useful } from "../api/types.js" */
/** @import { Editing, Seat } from "./editing.js" */
/**
 * @typedef {object} Outcome
 * @property {import("../words/language.js").Key} [prompt] What to do next.
 * @property {Score} [score]
 * @property {Useful[]} [waits] Of the 16, whether or not a winning tile has been chosen.
 * @property {Advice} [advice]
 * @property {Finding[]} [faults]
 */

/** @param {Score | undefined} score */
function worthOf(score) {
  if (!score) return undefined;
  const { hu, tai, lazhi, net, seat_wind } = score;
  return {
    hu: hu.total,
    tai: tai.total,
    paid_tai: tai.paid,
    lazhi: lazhi.applies,
    chips: net[seat_wind],
  };
}

/** @param {Record<string, unknown>} request Of 16 tiles. @returns {Promise<Useful[]>} */
async function waitsOf(request) {
  /** @type {Useful[]} */
  const waits = (await call("waits", { ...request, special: null, winning_tile: null })).waits;
  if (!request.special) return waits;
  // Waits know nothing of 天胡 and the like, so each is scored as it would be.
  const ways = waits.flatMap(({ tile }) =>
    [true, false].map((self_draw) => ({ ...request, winning_tile: tile, self_draw })),
  );
  const worths = (await tryScores(ways)).map(({ score }) => worthOf(score));
  return waits.map((wait, at) => ({
    ...wait,
    on_self_draw: worths[2 * at],
    on_discard: worths[2 * at + 1],
  }));
}

/**
 * @param {Editing} state @param {Seat} seat @param {object} facts The rest of a score request.
 * @returns {Promise<Outcome>}
 */
export async function outcomeOf(state, seat, facts) {
  const { won } = seat;
  if (!state.caishen) return { prompt: "pickTurned" };
  if (won && !state.hand.length) return { prompt: "pickHand" };
  const tiles = asRequest(state, won);
  // Left out, it is decided by the server: 天胡 and three caishen are self-drawn.
  const request = { ...facts, ...tiles, won, self_draw: tiles.self_draw || null };
  const [{ score, problem }] = await tryScores([request]);
  const sixteen = won && size(state) === READY;
  if (score)
    return { score, waits: sixteen && state.winning_tile ? await waitsOf(request) : undefined };

  // Too few tiles is no fault while they are being entered.
  const count = total(state, seat);
  const early = count <= READY ? ["wrong_tile_count", "winning_tile_not_in_hand"] : [];
  const faults = (problem?.errors ?? []).filter((fault) => !early.includes(fault.code));
  if (faults.some((fault) => fault.code !== "not_a_winning_hand")) return { faults };
  if (size(state) < READY) return { prompt: "tilesToGo" };

  const hand = [...state.hand, state.winning_tile].filter(Boolean);
  const [advice, waits] = await Promise.all([
    call("advice", { ...request, hand, special: null, winning_tile: null }),
    count === READY ? waitsOf(request) : undefined,
  ]);
  return { advice, waits, faults };
}
