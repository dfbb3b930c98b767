// A tile editor with its result, which follows each tap. It only joins the steps to the views.

import { failure, turns } from "../api/client.js";
import { note, notes, toggle } from "../ui/controls.js";
import { fill, focus, h, markStale, pane, stack } from "../ui/dom.js";
import { t } from "../words/language.js";
import { dockView } from "./dock.js";
import { asRequest, chooseWait, setSelfDraw, type } from "./editing.js";
import { outcomeOf } from "./outcome.js";
import { detailsView, marksOf, statusView, summaryView } from "./result-view.js";
import { typingBox } from "./typing-box.js";
import { zoneOf, zonesOf, zonesView } from "./zones.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Editing, Seat } from "./editing.js" */
/** @import { Outcome } from "./outcome.js" */

/**
 * @param {Editing} state
 * @param {object} options
 * @param {() => Seat} options.seat
 * @param {() => Record<string, unknown>} options.facts The rest of the score request.
 * @param {(state: Editing) => void} options.changed
 * @param {Child} options.above
 * @param {Child} options.below
 */
export function liveHand(state, { seat, facts, changed, above, below }) {
  const [zones, result, summary] = [
    stack(),
    h("div", { class: "stack result" }),
    h("span", { class: "summary" }),
  ];
  const dock = dockView(() => state, seat, update);
  const drawn = toggle(t("selfDraw"), state.self_draw, (on) => update(setSelfDraw(state, on)));
  const nextTurn = turns();
  /** @type {Outcome} */
  let outcome = {};
  let [asked, keysAway] = ["", false];

  /** @param {Editing} next */
  function update(next) {
    // A tap on a zone or on one of its tiles asks for the keys.
    if (next.zone !== state.zone || next.hand !== state.hand || next.notice) keysAway = false;
    state = next;
    changed(state);
    draw();
    // The keys must not hide where the tile went.
    if (!keysAway) zones.querySelector(".active")?.scrollIntoView({ block: "nearest" });
    if (asked !== JSON.stringify([asRequest(state, seat().won), facts()])) refresh();
  }

  function draw() {
    const focused = zones.contains(document.activeElement) && document.activeElement;
    const marks = marksOf(outcome);
    fill(zones, zonesView(state, seat(), marks, update, seat().won && drawn));
    /** @type {HTMLInputElement} */ (drawn.firstChild).checked = state.self_draw;
    dock.show(state);
    if (focused instanceof HTMLElement) {
      if (focused.isConnected) focused.focus({ preventScroll: true });
      else focus(dock.element, "input:checked");
    }
    element.classList.toggle("keys-away", keysAway);
    const hadFocus = dock.status.contains(document.activeElement);
    fill(
      dock.status,
      statusView(state, outcome, summary, {
        duanma: Boolean(facts().duanma),
        keysAway,
        toggleKeys,
      }),
    );
    if (hadFocus) focus(dock.status, "button");
  }

  /** On a phone the details need the keys' room. */
  function toggleKeys() {
    keysAway = !keysAway;
    draw();
    (keysAway ? result : entered).scrollIntoView();
  }

  async function refresh() {
    const isLatest = nextTurn();
    asked = JSON.stringify([asRequest(state, seat().won), facts()]);
    for (const element of [summary, result]) markStale(element, true);
    const answer = await outcomeOf(state, seat(), facts()).catch((error) => ({ error }));
    if (!isLatest()) return;
    if ("error" in answer) {
      outcome = {};
      fill(summary, h("b", { class: "loss" }, t("noAnswer")));
      fill(result, failure(answer.error, refresh));
    } else {
      outcome = answer;
      const { findings, tone } = marksOf(outcome);
      const placed = (/** @type {string} */ name) =>
        zonesOf(seat().won).some((zone) => zone === name);
      const shown = findings.filter((finding) => tone === "warning" || !placed(zoneOf(finding)));
      const details = detailsView(outcome, (code, how) =>
        update(chooseWait(state, seat(), code, how)),
      );
      const hint = note(t(findings.length ? "mendFirst" : "resultHere"), "hint");
      fill(summary, summaryView(outcome, state));
      fill(result, notes(shown, tone), details.length ? details : hint);
    }
    for (const element of [summary, result]) markStale(element, false);
    draw();
  }

  const typing = typingBox(
    () => state,
    (codes, zone, kind) => {
      update(type(state, seat(), codes, zone, kind));
      return !state.notice?.fault;
    },
  );
  const entered = h("div", { class: "stack entered" }, above, zones);
  const beside = h("div", { class: "stack beside" }, typing, below, result);
  const element = h("div", { class: "screen editor" }, pane(entered, beside), dock.element);
  update(state);
  return { element, update: (step = (/** @type {Editing} */ same) => same) => update(step(state)) };
}
