// An outcome, drawn twice: in a few words for the status line, and in full.

import { tileName } from "../tiles/tiles.js";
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

/** @param {Notice} notice */
const noticeWords = ({ key, tile }) => word(key).replace("{tile}", tile ? tileName(tile) : "");

/** @param {Outcome} outcome @param {Editing} state */
export function summaryView({ prompt, score, waits, advice, faults }, state) {
  const goal = state.named ? COMPLETE : READY;
  if (prompt) return t(prompt, { count: goal - size(state), goal });
  if (score) return [h("b", {}, headline(score)), score.won && signed(score.net[score.seat_wind])];
  if (advice?.discards)
    return advice.best ? t("noWin", { choice: choiceWords(advice.best) }) : t("noDiscard");
  if (advice && advice.distance > 0) return distanceWords(advice.distance);
  if (advice) return t(waits?.length ? "pickWinning" : "noneLeft", { count: waits?.length ?? 0 });
  return h("b", { class: "loss" }, faults?.length ? messageOf(faults[0]) : t("hasFaults"));
}

/** @param {Outcome} outcome @param {import("./play-view.js").Pick} pick @param {(code: string) => void} discard */
export function detailsView({ score, waits, advice, inPlay }, pick, discard) {
  const waiting = waits?.length ? waitsView(waits, pick) : null;
  const advised = advice && !(waiting && advice.distance <= 0) ? adviceView(advice, discard) : null;
  const claims = inPlay && advice?.useful && claimsCard(inPlay);
  return [...(score ? scoreView(score) : []), waiting, advised, claims].filter(
    (view) => view instanceof Element,
  );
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
    {},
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
