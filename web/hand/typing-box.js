// The box for typed or pasted tiles. The API reads them, and they go where they were typed.
import { call, failure } from "../api/client.js";
import { textBox } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../words/language.js";

/** @import { Schemas } from "../api/types.js" */
/** @import { Editing, Zone } from "./entered.js" */

/** What is typed outlasts the box, which is drawn anew for another language or other rules. @type {Map<string, string>} */
const unsent = new Map();

/**
 * @param {string} whose @param {() => Editing} current
 * @param {(read: Schemas["TypedAnswer"], zone: Zone) => boolean} add Says whether they were taken.
 */
export function typingBox(whose, current, add) {
  const fault = h("div");
  /** @param {string} text */
  function typed(text) {
    unsent.set(whose, text);
    fill(fault);
  }
  const attributes = {
    autocapitalize: "off",
    placeholder: t("typeExample"),
    "aria-label": t("typeTiles"),
  };
  const box = textBox(unsent.get(whose) ?? "", typed, attributes);
  /** What is sent before the last answer has come waits its turn. */
  let queue = Promise.resolve();
  /** @type {Set<string>} */
  const waiting = new Set();

  /** @param {string} text @param {Zone} zone @param {string} kind */
  async function read(text, zone, kind) {
    try {
      const meld_type = zone === "melds" ? kind : null;
      const answer = await call("tiles/read", { text, meld_type, caishen: current().caishen });
      fill(fault);
      if (box.isConnected && add(answer, zone) && box.value.trim() === text)
        typed((box.value = ""));
    } catch (error) {
      fill(
        fault,
        failure(error, () => box.value.trim() === text && send(text, zone, kind)),
      );
      fault.scrollIntoView({ block: "nearest" });
    }
    waiting.delete(text);
  }

  /** @param {string} text @param {Zone} zone @param {string} kind */
  function send(text, zone, kind) {
    if (!text || waiting.has(text)) return;
    // Only the first of several can be meant for a slot that takes one tile.
    const into = waiting.size && zone === "caishen" ? "hand" : zone;
    waiting.add(text);
    queue = queue.then(() => read(text, into, kind));
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    send(box.value.trim(), current().zone, current().kind);
  }
  return [h("form", { class: "row typing", onsubmit }, box, h("button", {}, t("add"))), fault];
}
