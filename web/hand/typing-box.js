// Tiles typed or pasted. The server reads them, and they go where they were typed.

import { call, failure } from "../api/client.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../words/language.js";

/** @import { Editing, Zone } from "./editing.js" */

/** @type {Record<string, string>} */
const CALLS = { 吃: "chow", 碰: "pung", 明杠: "kong", 暗杠: "concealed_kong" };

/**
 * @param {() => Editing} current
 * @param {(codes: string[], zone: Zone, kind: string) => boolean} add Says whether they were taken.
 */
export function typingBox(current, add) {
  const attributes = { autocomplete: "off", autocapitalize: "off", placeholder: t("typeExample") };
  const box = h("input", { type: "text", "aria-label": t("typeTiles"), ...attributes });
  const fault = h("div");
  let asking = false;

  /** @param {string} text @param {Zone} zone @param {string} kind */
  async function read(text, zone, kind) {
    if (asking || box.value.trim() !== text) return; // it has been changed since
    const [, called, tiles] = (zone === "melds" && text.match(/^(吃|碰|明杠|暗杠)?(.*)$/s)) || [
      "",
      "",
      text,
    ];
    asking = true;
    try {
      const none = zone === "caishen" && /^(无|none)$/i.test(text);
      const unbracketed = zone === "melds" ? tiles.replace(/[[\]()（）【】]/g, " ") : tiles;
      const request = { tiles: unbracketed, caishen: current().caishen };
      const codes = none ? ["none"] : (await call("tiles/parse", request)).in_order;
      fill(fault);
      if (add(codes, zone, CALLS[called] ?? kind) && box.value.trim() === text) box.value = "";
    } catch (error) {
      fill(
        fault,
        failure(error, () => read(text, zone, kind)),
      );
      fault.scrollIntoView({ block: "nearest" });
    }
    asking = false;
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    if (box.value.trim()) read(box.value.trim(), current().zone, current().kind);
  }
  box.addEventListener("input", () => fill(fault));
  return [h("form", { class: "row typing", onsubmit }, box, h("button", {}, t("add"))), fault];
}
