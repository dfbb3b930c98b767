// An outcome, drawn twice: in a few words for the status line, and in full.

import { tile, tileName } from "../tiles/tiles.js";
import { messageOf, note, notes } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { button, card, h, signed } from "../ui/dom.js";
import { t, word } from "../words/language.js";
import { claimsCard } from "./claims.js";
import { byWinningTile } from "./doubts.js";
import { COMPLETE, count, READY } from "./entered.js";
import { adviceView, choiceWords, distanceWords, waitsView } from "./play-view.js";
import { headline, scoreView } from "./score-view.js";

/** @import { Editing, Notice, Tiles } from "./entered.js" */
/** @import { Outcome } from "./outcome.js" */
/**
 * @typedef {object} Actions
 * @property {import("./play-view.js").Pick} pick One of the waits.
 * @property {(code: string) => void} name One of the 17, for the slot.
 * @property {import("./play-view.js").Take} take
 * @property {(offer: import("./entered.js").Offer) => void} offering
 */

/** @param {Notice} notice */
const noticeWords = ({ key, tile, count }) =>
  word(key)
    .replace("{tile}", tile ? tileName(tile) : "")
    .replace("{count}", `${count}`);

/** @param {Outcome} outcome @param {Tiles} tiles */
export function summaryView({ prompt, score, outcomes, waits, advice, faults }, tiles) {
  const goal = tiles.winning_tile ? COMPLETE : READY;
  if (prompt) return t(prompt, { count: goal - count(tiles), goal });
  if (outcomes) return h("b", {}, t("whichWon"));
  if (score) {
    const won = score.won && tiles.winning_tile;
    const chips = score.won && signed(score.net[score.seat_wind]);
    return [won && tile(won), h("b", {}, headline(score)), chips];
  }
  if (advice?.discards)
    return advice.best ? t("noWin", { choice: choiceWords(advice.best) }) : t("noDiscard");
  if (advice && advice.distance > 0) return distanceWords(advice.distance);
  if (advice) return t(waits?.length ? "pickWinning" : "noneLeft", { count: waits?.length ?? 0 });
  return h("b", { class: "loss" }, faults?.length ? messageOf(faults[0]) : t("hasFaults"));
}

/** @param {Outcome} outcome @param {Editing} state @param {Actions} actions */
export function detailsView(outcome, state, actions) {
  const { score, outcomes, waits, advice, inPlay } = outcome;
  const choices = outcomes ?? score?.by_winning_tile ?? [];
  const asked = choices.length > 0 && card(t("whichWon"), byWinningTile(choices, actions.name));
  const waiting = waits?.length ? waitsView(waits, actions.pick) : null;
  const advised = advice && !(waiting && advice.distance <= 0) && adviceView(advice, actions.take);
  const claims = inPlay && advice?.useful && claimsCard(inPlay, state.offer, actions);
  const scored = score ? scoreView(score) : [];
  return [asked, ...scored, waiting, advised, claims].filter((view) => view instanceof Element);
}

/** @param {Outcome} outcome @returns {import("./zones.js").Marks} */
export function marksOf({ score, advice, faults }) {
  if (faults?.length) return { findings: faults, tone: "fault" };
  return { findings: (score ?? advice)?.warnings ?? [], tone: "warning" };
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
  if (faults.length && !keysAway && !findings.some(({ doubt }) => doubt)) {
    return [words, button(t("why"), () => ask(t("hasFaults"), faults), { class: "link" })];
  }
  const label = keysAway ? "backToKeys" : findings.length && !outcome.advice ? "seeNote" : "see";
  return [
    words,
    (keysAway || !outcome.prompt) && button(t(label), toggleKeys, { class: "link see" }),
  ];
}
