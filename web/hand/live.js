// A tile editor with its result, which follows each tap. It only joins the steps to the views.

import { failure, turns } from "../api/client.js";
import { markFaulty, note, notes, showCounted, toggle } from "../ui/controls.js";
import { fill, focus, h, markStale, pane, stack } from "../ui/dom.js";
import { t } from "../words/language.js";
import { dockView } from "./dock.js";
import {
  asRequest,
  chooseWait,
  follow,
  judged,
  press,
  setSelfDraw,
  shown,
  type,
} from "./editing.js";
import { outcomeOf, wasDiscard } from "./outcome.js";
import { detailsView, marksOf, statusView, summaryView } from "./result-view.js";
import { typingBox } from "./typing-box.js";
import { zoneOf, zonesOf, zonesView } from "./zones.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Editing, Seat } from "./editing.js" */
/** @import { Outcome } from "./outcome.js" */

/**
 * @param {Editing} state
 * @param {object} options
 * @param {string} options.whose
 * @param {() => Seat} options.seat
 * @param {() => Record<string, unknown>} options.facts The rest of the score request.
 * @param {(state: Editing) => void} options.changed
 * @param {Child} options.above
 * @param {Child} options.below
 */
export function liveHand(state, { whose, seat, facts, changed, above, below }) {
  const [zones, result, summary] = [
    stack(),
    h("div", { class: "stack result" }),
    h("span", { class: "summary" }),
  ];
  const dock = dockView(() => state, seat, update);
  const drawn = toggle(t("selfDraw"), false, (on) => update(setSelfDraw(state, seat(), on)));
  const nextTurn = turns();
  /** @type {Outcome} */
  let outcome = {};
  let [asked, keysAway] = ["", false];

  /** @type {import("./result-view.js").Actions} */
  const actions = {
    pick: (code, how) => update(chooseWait(state, seat(), code, how)),
    name: (code) => update(press(state, seat(), code, "hand")),
    take(choice) {
      asked = "";
      update(follow(state, seat(), choice));
    },
    offering: (offer) => changed((state = { ...state, offer })),
  };

  const question = () =>
    JSON.stringify([asRequest(state, seat()), state.named, state.removals, seat().won, facts()]);

  /** @param {Editing} next */
  function update(next) {
    // A tap on a zone or on one of its tiles asks for the keys.
    if (next.zone !== state.zone || next.hand !== state.hand || next.notice) keysAway = false;
    state = next;
    changed(state);
    draw();
    // The keys must not hide where the tile went.
    if (!keysAway) zones.querySelector(".active")?.scrollIntoView({ block: "nearest" });
    if (asked !== question()) refresh();
  }

  function draw() {
    const focused = zones.contains(document.activeElement) && document.activeElement;
    const marks = marksOf(outcome);
    fill(zones, zonesView(state, seat(), marks, update, seat().won && drawn));
    const isCurrent = asked === question() && summary.matches("[aria-busy=false]");
    showCounted(drawn, shown(state, seat()).self_draw, isCurrent && outcome.score?.self_draw);
    markFaulty(element, marks.tone === "fault" ? marks.findings.map(zoneOf) : []);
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
    asked = question();
    for (const element of [summary, result]) markStale(element, true);
    const [removal] = state.removals;
    const asking = removal ? wasDiscard(removal, facts()) : outcomeOf(state, seat(), facts());
    const answer = await asking.catch((error) => ({ error }));
    if (!isLatest()) return;
    if (typeof answer === "boolean") return update(judged(state, answer));
    const hadFocus = result.contains(document.activeElement);
    if ("error" in answer) {
      outcome = {};
      fill(summary, h("b", { class: "loss" }, t("noAnswer")));
      fill(result, failure(answer.error, refresh));
    } else {
      outcome = answer;
      const { findings, tone } = marksOf(outcome);
      const placed = (/** @type {string} */ name) =>
        zonesOf(seat().won).some((zone) => zone === name);
      const general = findings.filter((finding) => tone === "warning" || !placed(zoneOf(finding)));
      const details = detailsView(outcome, state, actions);
      const hint = note(t(findings.length ? "mendFirst" : "resultHere"), "hint");
      fill(summary, summaryView(outcome, state));
      fill(result, notes(general, tone), details.length ? details : hint);
    }
    for (const element of [summary, result]) markStale(element, false);
    draw();
    if (hadFocus) focus(result, "h2", "p");
  }

  const typing = typingBox(
    whose,
    () => state,
    (read, zone) => {
      update(type(state, seat(), read, zone));
      return !state.notice?.fault;
    },
  );
  const entered = h("div", { class: "stack entered" }, above, zones);
  const beside = h("div", { class: "stack beside" }, typing, below, result);
  const element = h("div", { class: "screen editor" }, pane(entered, beside), dock.element);
  for (const type of ["focusin", "focusout"]) {
    element.addEventListener(type, ({ target }) => {
      if (/** @type {Element} */ (target).matches(".typing input"))
        element.classList.toggle("typed-in", type === "focusin");
    });
  }
  update(state);
  return { element, update: (step = (/** @type {Editing} */ same) => same) => update(step(state)) };
}
