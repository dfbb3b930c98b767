// Ask the API what the tiles so far come to.
import { call, tryScores } from "../api/client.js";
import {
  asRequest,
  COMPLETE,
  count,
  EVERY_DOUBT,
  READY,
  shown,
  size,
  unanswered,
} from "./entered.js";

/** @import { Advice, Finding, Score, Useful } from "../api/types.js" */
/** @import { Editing, Seat } from "./entered.js" */

/**
 * @typedef {object} Outcome
 * @property {import("../words/language.js").Key} [prompt] What to do next.
 * @property {Score} [score]
 * @property {Score["by_winning_tile"]} [outcomes] In place of a score, while the winning tile is not known.
 * @property {Useful[]} [waits] Of the 16, whether or not a winning tile has been chosen.
 * @property {Advice} [advice]
 * @property {object} [inPlay] The request for that advice.
 * @property {Finding[]} [faults]
 */

const OF_A_WIN = {
  special: null,
  winning_tile: null,
  self_draw: null,
  discarder: null,
  liable: null,
  extra_tai: null,
};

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
  const waits = (await call("waits", { ...request, ...OF_A_WIN, discarder: request.discarder }))
    .waits;
  if (!waits.length || !(request.special || request.liable || request.extra_tai)) return waits;
  // Waits know nothing of 天胡 and the like, so each is scored as it would be.
  const ways = waits.flatMap(({ tile: winning_tile }) => [
    { ...request, winning_tile, self_draw: true, discarder: null, as_stated: true },
    { ...request, winning_tile, self_draw: false, as_stated: true },
  ]);
  const worths = (await tryScores(ways)).map(({ score }) => worthOf(score));
  return waits.map((wait, at) => ({
    ...wait,
    on_self_draw: worths[2 * at],
    on_discard: worths[2 * at + 1],
  }));
}

/** With no hand or no turned tile yet, the rest is checked as a seat's that did not win.
 * @param {Editing} state @param {object} facts @returns {Promise<Outcome>}
 */
async function tooEarly({ caishen, melds, flowers }, facts) {
  const prompt = caishen ? "pickHand" : "pickTurned";
  if (!melds.length && !flowers.length) return { prompt };
  const held = { caishen: caishen || "none", melds, flowers, won: false, as_stated: true };
  const [{ problem }] = await tryScores([{ ...facts, ...OF_A_WIN, ...held }]);
  return problem ? { faults: problem.errors } : { prompt };
}

/**
 * @param {Editing} state @param {Seat} seat @param {object} facts The rest of a score request.
 * @returns {Promise<Outcome>}
 */
export async function outcomeOf(state, seat, facts) {
  const [{ won }, { slot, stated }, tiles] = [seat, state, shown(state, seat)];
  if (!state.caishen || (won && !tiles.hand.length && !slot.tile)) return tooEarly(state, facts);
  const [total, held] = [count(tiles), size(tiles)];
  const special = won || slot.special === "last_tile" ? slot.special : null;
  // Left out, it is decided by the API: 天胡 and three caishen are self-drawn.
  const how = {
    won,
    special,
    self_draw: tiles.self_draw || null,
    discarder: won ? slot.discarder : null,
  };
  const request = { ...facts, ...asRequest(tiles), ...how };
  const [{ score, problem }] = await tryScores([{ ...request, as_stated: stated.length > 0 }]);
  if (score) {
    const open = unanswered(score.warnings, stated).filter((doubt) => !doubt.by_winning_tile);
    if (open.length) return { faults: open };
    if (score.by_winning_tile.length && !stated.includes(EVERY_DOUBT))
      return { outcomes: score.by_winning_tile };
    return {
      score,
      waits: total === COMPLETE && held === READY ? await waitsOf(request) : undefined,
    };
  }

  // Too few tiles is no fault while they are being entered, and only a win needs a discarder.
  const early = total < COMPLETE ? ["wrong_tile_count", "winning_tile_not_in_hand"] : [];
  const all = (problem?.errors ?? []).filter((fault) => !early.includes(fault.code));
  const faults = all.filter(
    ({ code, pointer }) => code !== "missing_field" || pointer !== "/discarder",
  );
  if (faults.some((fault) => fault.code !== "not_a_winning_hand")) return { faults };
  if (held < READY) return { prompt: "tilesToGo" };
  const inPlay = { ...request, ...OF_A_WIN, hand: [...tiles.hand, slot.tile].filter(Boolean) };
  const [advice, waits] = await Promise.all([
    call("advice", inPlay),
    total === READY ? waitsOf(request) : undefined,
  ]);
  if (!faults.length && all.length && advice.distance < 0) return { faults: all };
  return { advice, inPlay, waits };
}
