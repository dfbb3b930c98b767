// A tile editor with its result, which follows each tap. It only joins the steps to the views.

import { failure, turns } from "../api/client.js";
import { markFaulty, messageOf, note, showCounted, toggle } from "../ui/controls.js";
import { fill, focus, h, markStale, pane, stack } from "../ui/dom.js";
import { t } from "../words/language.js";
import { dockView } from "./dock.js";
import { doubtView } from "./doubts.js";
import { follow, say, slotWith, step, swapIn, type, winWith } from "./editing.js";
import { COMPLETE, count, placed, shown } from "./entered.js";
import { outcomeOf } from "./outcome.js";
import { detailsView, marksOf, statusView, summaryView } from "./result-view.js";
import { typingBox } from "./typing-box.js";
import { zoneOf, zonesOf, zonesView } from "./zones.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Editing, Seat } from "./entered.js" */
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
  const drawn = toggle(t("selfDraw"), false, (on) => update(say(state, { drawn: on })));
  const lastDraw = toggle(t("lastDraw"), false, (on) =>
    update(say(state, { special: on ? "last_tile" : "" })),
  );
  const nextTurn = turns();
  /** @type {Outcome} */
  let outcome = {};
  let [asked, keysAway] = ["", false];

  /** @type {import("./result-view.js").Actions} */
  const actions = {
    pick(code, drawn = state.slot.drawn) {
      update(winWith(state, seat(), code, slotWith(state.slot, { drawn })));
    },
    name: (code) => update(swapIn(state, code)),
    take(choice) {
      asked = "";
      update(follow(state, seat(), choice));
    },
    offering: (offer) => changed((state = { ...state, offer })),
  };

  const question = () =>
    JSON.stringify([shown(state, seat()), state.slot, state.stated, seat().won, facts()]);

  /** @param {import("../api/types.js").Finding} finding @param {"fault" | "warning"} tone */
  function said(finding, tone) {
    if (!finding.doubt || tone !== "fault") return note(messageOf(finding), tone);
    return doubtView(finding, (code) => update(step(state, { stated: [...state.stated, code] })));
  }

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
    const [tiles, isLastDraw] = [shown(state, seat()), state.slot.special === "last_tile"];
    const mayBe = isLastDraw || count(tiles) >= COMPLETE || placed(state, seat()).lastFlower;
    const box = seat().won ? drawn : Boolean(mayBe) && lastDraw;
    fill(zones, zonesView(state, seat(), marks, { update, said, box }));
    showCounted(lastDraw, isLastDraw, false);
    const isCurrent = asked === question() && summary.matches("[aria-busy=false]");
    showCounted(
      drawn,
      state.slot.drawn,
      tiles.self_draw || (isCurrent && outcome.score?.self_draw),
    );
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
    const answer = await outcomeOf(state, seat(), facts()).catch((error) => ({ error }));
    if (!isLatest()) return;
    const hadFocus = result.contains(document.activeElement);
    if ("error" in answer) {
      outcome = {};
      fill(summary, h("b", { class: "loss" }, t("noAnswer")));
      fill(result, failure(answer.error, refresh));
    } else {
      outcome = answer;
      const { findings, tone } = marksOf(outcome);
      const inZone = (/** @type {string} */ name) =>
        zonesOf(seat().won).some((zone) => zone === name);
      const general = findings.filter((finding) => tone === "warning" || !inZone(zoneOf(finding)));
      const details = detailsView(outcome, state, actions);
      const hint = note(t(findings.length ? "mendFirst" : "resultHere"), "hint");
      fill(summary, summaryView(outcome, shown(state, seat())));
      fill(
        result,
        general.map((one) => said(one, tone)),
        details.length ? details : hint,
      );
    }
    for (const element of [summary, result]) markStale(element, false);
    draw();
    if (hadFocus) focus(result, "h2", "p");
    // A question, or a fault's cause, may be anywhere in the pane.
    const cause = ".by-winning-tile, .field.faulty, .as-stated, .entered .note.fault";
    if (!element.matches(".typed-in"))
      element.querySelector(cause)?.scrollIntoView({ block: "nearest" });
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
