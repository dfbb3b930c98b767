// Ask the API what the tiles so far come to.
import { call, tryScores } from "../api/client.js";
import { asRequest, COMPLETE, READY, shown, size } from "./editing.js";

/** @import { Advice, Finding, Score, Useful } from "../api/types.js" */
/** @import { Editing, Seat } from "./editing.js" */

/**
 * @typedef {object} Outcome
 * @property {import("../words/language.js").Key} [prompt] What to do next.
 * @property {Score} [score]
 * @property {Useful[]} [waits] Of the 16, whether or not a winning tile has been chosen.
 * @property {Advice} [advice]
 * @property {object} [inPlay] The request for that advice.
 * @property {Finding[]} [faults]
 */

const OF_A_WIN = {
  special: null,
  winning_tile: null,
  self_draw: null,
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
  const waits = (await call("waits", { ...request, ...OF_A_WIN })).waits;
  if (!waits.length || !(request.special || request.liable || request.extra_tai)) return waits;
  // Waits know nothing of 天胡 and the like, so each is scored as it would be.
  const ways = waits.flatMap(({ tile: winning_tile }) => [
    { ...request, winning_tile, self_draw: true, discarder: null },
    { ...request, winning_tile, self_draw: false },
  ]);
  const worths = (await tryScores(ways)).map(({ score }) => worthOf(score));
  return waits.map((wait, at) => ({
    ...wait,
    on_self_draw: worths[2 * at],
    on_discard: worths[2 * at + 1],
  }));
}

/** A tile that is taken from 17 that do not win is a discard.
 * @param {import("./editing.js").Removal} removal @param {object} facts
 */
export async function wasDiscard({ tiles }, facts) {
  const drawn = { ...facts, ...OF_A_WIN, ...tiles, self_draw: true, discarder: null };
  const [{ problem }] = await tryScores([drawn]);
  return Boolean(problem?.errors.every(({ code }) => code === "not_a_winning_hand"));
}

/** With no hand or no turned tile yet, the rest is checked as a seat's that did not win.
 * @param {Editing} state @param {object} facts @returns {Promise<Outcome>}
 */
async function tooEarly({ caishen, melds, flowers }, facts) {
  const prompt = caishen ? "pickHand" : "pickTurned";
  if (!melds.length && !flowers.length) return { prompt };
  const held = { caishen: caishen || "none", melds, flowers, won: false, discarder: null };
  const [{ problem }] = await tryScores([{ ...facts, ...OF_A_WIN, ...held }]);
  return problem ? { faults: problem.errors } : { prompt };
}

/**
 * @param {Editing} state @param {Seat} seat @param {object} facts The rest of a score request.
 * @returns {Promise<Outcome>}
 */
export async function outcomeOf(state, seat, facts) {
  const { won } = seat;
  if (!state.caishen || (won && !state.hand.length)) return tooEarly(state, facts);
  const [tiles, count, held] = [asRequest(state, seat), size(state), size(shown(state, seat))];
  // Left out, it is decided by the API: 天胡 and three caishen are self-drawn.
  const request = { ...facts, ...tiles, won, self_draw: tiles.self_draw || null };
  const [{ score, problem }] = await tryScores([request]);
  if (score)
    return {
      score,
      waits: count === COMPLETE && held === READY ? await waitsOf(request) : undefined,
    };

  // Too few tiles is no fault while they are being entered, and only a win needs a discarder.
  const early = count < COMPLETE ? ["wrong_tile_count", "winning_tile_not_in_hand"] : [];
  const all = (problem?.errors ?? []).filter((fault) => !early.includes(fault.code));
  const faults = all.filter(
    ({ code, pointer }) => code !== "missing_field" || pointer !== "/discarder",
  );
  if (faults.some((fault) => fault.code !== "not_a_winning_hand")) return { faults };
  if (held < READY) return { prompt: "tilesToGo" };
  const inPlay = { ...request, ...OF_A_WIN, hand: state.hand };
  const [advice, waits] = await Promise.all([
    call("advice", inPlay),
    count === READY ? waitsOf(request) : undefined,
  ]);
  if (!faults.length && all.length && advice.distance < 0) return { faults: all };
  // A tile that only came last is an ordinary draw, and was never said to win.
  return { advice, inPlay, waits, faults: state.named ? faults : [] };
}
