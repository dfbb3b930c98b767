// A tile editor beside its result, which follows each tap.

import { call, failure, tryScore, turns } from "./api.js";
import { note, notes, toggle } from "./controls.js";
import { button, fill, h, signed } from "./dom.js";
import { t } from "./language.js";
import { headline, scoreView, waitsView } from "./score-view.js";
import { READY, size, tileEditor } from "./tile-editor.js";

/** @import { Child } from "./dom.js" */
/** @import { DealTiles, Finding, Holding, Wait } from "./types.js" */

/**
 * @param {Holding} holding @param {DealTiles} deal
 * @param {object} options
 * @param {boolean} options.won
 * @param {() => object} options.facts The rest of the score request.
 * @param {() => void} options.changed
 * @param {{self_draw: boolean}} options.flags
 * @param {Child} options.above
 * @param {Child} options.below
 */
export function liveHand(holding, deal, { won, facts, changed, flags, above, below }) {
  const [result, others] = [h("div", { class: "stack result" }), h("div")];
  const drawn = toggle(t("selfDraw"), flags.self_draw, (on) => {
    flags.self_draw = on;
    refresh();
  });
  const editor = tileEditor(holding, deal, { won, changed: refresh, above, drawn: won && drawn });
  const nextTurn = turns();

  /** @param {Child} summary @param {Child} details @param {Finding[]} findings */
  function show(
    summary,
    details,
    findings = [],
    tone = /** @type {"fault" | "warning"} */ ("fault"),
  ) {
    fill(others, notes(editor.mark(findings, tone), tone));
    fill(result, details || note(t(findings.length ? "mendFirst" : "resultHere"), "hint"));
    const target = () => (details ? result : document.querySelector(".note.fault"));
    const reveal = () => target()?.scrollIntoView({ block: details ? "start" : "center" });
    const more =
      (details || findings.length > 0) &&
      button(t(findings.length && tone === "fault" ? "why" : "see"), reveal, { class: "link" });
    fill(editor.status, h("span", {}, summary), more);
    result.classList.remove("stale");
  }

  /** @param {Wait} wait */
  function pick(wait) {
    deal.winning_tile = wait.tile;
    editor.draw();
    if (!wait.on_discard && !flags.self_draw) drawn.click();
    else refresh();
  }

  async function refresh() {
    changed();
    const isLatest = nextTurn();
    if (!deal.caishen) return show(t("pickTurned"), null);
    if (!holding.hand.length && won) return show(t("pickHand"), null);
    const tiles = { ...facts(), ...holding, caishen: deal.caishen, won };
    if (won && flags.self_draw) Object.assign(tiles, { self_draw: true });
    result.classList.add("stale");
    try {
      const { score, problem } = await tryScore({
        ...tiles,
        winning_tile: won ? deal.winning_tile : "",
      });
      if (!isLatest()) return;
      if (score) {
        const summary = [h("b", {}, headline(score)), won && signed(score.net[score.seat_wind])];
        return show(summary, scoreView(score), score.warnings, "warning");
      }
      // Too few tiles is no fault while they are being entered, and only 17 hold the winning tile.
      const notYet = [
        size(holding) <= READY && "wrong_tile_count",
        size(holding) !== READY + 1 && "winning_tile_not_in_hand",
      ];
      const faults = (problem?.errors ?? []).filter((fault) => !notYet.includes(fault.code));
      if (faults.length) return show(h("b", { class: "loss" }, t("hasFaults")), null, faults);
      if (size(holding) < READY)
        return show(t("tilesToGo", { count: READY - size(holding) }), null);

      const { waits, warnings } = await call("waits", { ...tiles, special: null });
      const summary = waits.length ? t("pickWinning", { count: waits.length }) : t("notReady");
      if (isLatest()) show(summary, waitsView(waits, pick), warnings, "warning");
    } catch (error) {
      if (isLatest()) show(h("b", { class: "loss" }, t("noAnswer")), failure(error, refresh));
    }
  }

  refresh();
  const beside = h("div", { class: "stack" }, editor.typing, below, others, result);
  return { element: h("div", { class: "columns" }, editor.element, beside), refresh };
}
