// An outcome, drawn twice: in a few words for the status line, and in full.

import { tile, tileName } from "../tiles/tiles.js";
import { messageOf, note, notes } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { button, h, signed } from "../ui/dom.js";
import { t, word } from "../words/language.js";
import { claimsCard } from "./claims.js";
import { COMPLETE, READY, size } from "./editing.js";
import { adviceView, choiceWords, distanceWords, waitsView } from "./play-view.js";
import { headline, scoreView } from "./score-view.js";

/** @import { Editing, Notice } from "./editing.js" */
/** @import { Outcome } from "./outcome.js" */
/**
 * @typedef {object} Actions
 * @property {import("./play-view.js").Pick} pick One of the waits.
 * @property {(code: string) => void} name One of the 17, as the winning tile.
 * @property {import("./play-view.js").Take} take
 * @property {(offer: import("./editing.js").Offer) => void} offering
 */

/** @param {Notice} notice */
const noticeWords = ({ key, tile, count }) =>
  word(key)
    .replace("{tile}", tile ? tileName(tile) : "")
    .replace("{count}", `${count}`);

/** As the API scored it, which assumes one where none is given. @param {Outcome} outcome */
function winningTile({ score }) {
  const group = score?.reading.find(({ winning_index }) => winning_index !== null);
  return group?.tiles[Number(group.winning_index)];
}

/** Which tile won, and on whose word. @param {Outcome} outcome @param {Editing} state */
function wonOn(outcome, { named, kept, drew }) {
  const code = winningTile(outcome);
  const key = named ? "wonOnNamed" : kept || drew ? "wonOnLast" : "wonOnAssumed";
  return code && h("small", { class: "won-on" }, t(key, { tile: tileName(code) }));
}

/** A slip that is put right looks just like a discard and a draw.
 * @param {Outcome} outcome @param {Editing} state @param {Actions} actions
 */
function earlierWinner(outcome, { earlier, hand }, { name }) {
  const code = winningTile(outcome);
  if (!code || code === earlier || !hand.includes(earlier)) return null;
  const other = button(t("winWith", { name: tileName(earlier) }), () => name(earlier));
  return note(t("orEarlier", { last: tileName(code), tile: tileName(earlier) }), "hint", other);
}

/** @param {Outcome} outcome @param {Editing} state */
export function summaryView(outcome, state) {
  const { prompt, score, waits, advice, faults } = outcome;
  const goal = state.named || state.kept ? COMPLETE : READY;
  if (prompt) return t(prompt, { count: goal - size(state), goal });
  if (score) {
    const code = winningTile(outcome);
    const chips = score.won && signed(score.net[score.seat_wind]);
    return [code && tile(code), h("b", {}, headline(score)), chips, wonOn(outcome, state)];
  }
  if (advice?.discards)
    return advice.best ? t("noWin", { choice: choiceWords(advice.best) }) : t("noDiscard");
  if (advice && advice.distance > 0) return distanceWords(advice.distance);
  if (advice) return t(waits?.length ? "pickWinning" : "noneLeft", { count: waits?.length ?? 0 });
  return h("b", { class: "loss" }, faults?.length ? messageOf(faults[0]) : t("hasFaults"));
}

/** @param {Outcome} outcome @param {Editing} state @param {Actions} actions */
export function detailsView(outcome, state, actions) {
  const { score, waits, advice, inPlay } = outcome;
  const waiting = waits?.length ? waitsView(waits, actions.pick) : null;
  const advised = advice && !(waiting && advice.distance <= 0) && adviceView(advice, actions.take);
  const claims = inPlay && advice?.useful && claimsCard(inPlay, state.offer, actions);
  const scored = score ? [earlierWinner(outcome, state, actions), ...scoreView(score)] : [];
  return [...scored, waiting, advised, claims].filter((view) => view instanceof Element);
}

/** @param {Outcome} outcome @returns {import("./zones.js").Marks} */
export function marksOf({ score, advice, faults }) {
  if (faults?.length && !advice) return { findings: faults, tone: "fault" };
  return { findings: [...(faults ?? []), ...((score ?? advice)?.warnings ?? [])], tone: "warning" };
}

/**
 * The status line. A fault's reason is there or one tap away, whatever has scrolled out of view.
 * @param {Editing} state @param {Outcome} outcome @param {Element} summary
 * @param {{duanma: boolean, keysAway: boolean, toggleKeys: () => void}} options
 */
export function statusView({ notice }, outcome, summary, { duanma, keysAway, toggleKeys }) {
  const { findings, tone } = marksOf(outcome);
  const said =
    notice && h("span", { class: notice.fault ? "said loss" : "said" }, noticeWords(notice));
  const words = h(
    "div",
    { class: Boolean(notice) && "noticed" },
    !notice?.fault && [duanma && h("mark", {}, t("duanma")), summary],
    said,
  );
  const faults = notice?.fault ? [note(noticeWords(notice), "fault")] : [];
  if (tone === "fault") faults.push(...notes(findings, tone));
  if (faults.length && !keysAway) {
    return [words, button(t("why"), () => ask(t("hasFaults"), faults), { class: "link" })];
  }
  const label = keysAway ? "backToKeys" : findings.length && !outcome.advice ? "seeNote" : "see";
  return [
    words,
    (keysAway || !outcome.prompt) && button(t(label), toggleKeys, { class: "link see" }),
  ];
}
