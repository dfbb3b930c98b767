// Form controls, large enough for a thumb. They are native inputs, so the keyboard works too.

import { h } from "./dom.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @import { Finding } from "../api/types.js" */

let groups = 0;

/**
 * @template T
 * @param {string} label @param {[T, Child][]} options @param {T} chosen
 * @param {(value: T) => void} choose @param {string} look
 */
export function choice(label, options, chosen, choose, look = "segments") {
  const name = `choice-${groups++}`;
  const radios = options.map(([value, text]) => {
    const onchange = () => choose(value);
    const input = h("input", { type: "radio", name, value, checked: value === chosen, onchange });
    return h("label", {}, input, h("span", {}, text));
  });
  return h("div", { class: look, role: "radiogroup", "aria-label": label }, radios);
}

/** @param {string} label @param {boolean} on @param {(on: boolean) => void} change */
export function toggle(label, on, change) {
  const input = h("input", { type: "checkbox", checked: on });
  input.addEventListener("change", () => change(input.checked));
  return h("label", { class: "toggle" }, input, h("span", {}, label));
}

/** A box that is not ticked shows as ticked, and locked, where the API counted it all the same.
 * @param {Element} box A toggle. @param {boolean} said @param {boolean | undefined} counted
 */
export function showCounted(box, said, counted) {
  const disabled = Boolean(counted) && !said;
  Object.assign(box.children[0], { checked: said || disabled, disabled });
}

/**
 * @param {string} label @param {string[][]} options Each a value and its words.
 * @param {string} chosen @param {(value: string) => void} choose
 */
export function menu(label, options, chosen, choose) {
  const list = options.map(([value, text]) =>
    h("option", { value, selected: value === chosen }, text),
  );
  const select = h("select", { "aria-label": label }, list);
  select.addEventListener("change", () => choose(select.value));
  return field(label, select);
}

/** @param {string} value @param {(text: string) => void} change @param {Attributes} attributes */
export function textBox(value, change, attributes = {}) {
  const input = h("input", { type: "text", autocomplete: "off", value, ...attributes });
  input.addEventListener("input", () => change(input.value));
  return input;
}

/**
 * What is typed goes to the server as it is: it alone decides what is a number.
 * @param {string} value @param {(text: string) => void} change @param {Attributes} attributes
 */
export function numberBox(value, change, attributes = {}) {
  const box = { inputmode: "numeric", class: "number", maxlength: 9, ...attributes };
  const input = textBox(value, (text) => change(text.trim()), box);
  // What is typed replaces the number. Added to it, 60 would make 88 into 6088.
  let fresh = false;
  function selectAll() {
    fresh = true;
    input.select();
  }
  for (const type of ["focus", "pointerup", "click"]) input.addEventListener(type, selectAll);
  input.addEventListener("keydown", ({ key }) => (fresh &&= !/^(Arrow|Home|End)/.test(key)));
  // WebKit drops the selection again when the tap ends.
  input.addEventListener("beforeinput", (event) => {
    const dropped = input.value && input.selectionStart === input.selectionEnd;
    if (fresh && dropped && event.data && event.cancelable) {
      event.preventDefault();
      input.value = event.data;
      input.dispatchEvent(new Event("input"));
    }
    fresh = false;
  });
  return input;
}

/** @param {string} label @param {Child} control */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/** @param {string} text @param {"fault" | "warning" | "hint"} tone @param {Child[]} extra */
export function note(text, tone, ...extra) {
  const pieces = text.split("`").map((piece, i) => (i % 2 ? h("code", {}, piece) : piece));
  const role = tone === "fault" && "alert";
  return h("p", { class: `note ${tone}`, role }, h("span", {}, pieces), ...extra);
}

/** @param {Finding[]} findings @param {"fault" | "warning"} tone */
export function notes(findings, tone) {
  return findings.map((finding) => note(messageOf(finding), tone));
}

/** That something was done, and perhaps a way back. @param {string} text @param {Child} [undo] */
export function done(text, undo) {
  return h("p", { class: "note done", role: "status" }, h("span", {}, text), undo);
}

/** Without the API's names, which players need not see. @param {Finding} finding */
export const messageOf = (finding) => finding.plain ?? finding.message;

/** Enter in a text box goes on to the next, and never sends a form that is half filled. @param {KeyboardEvent} event */
export function nextBoxOnEnter(event) {
  const within = /** @type {Element} */ (event.currentTarget);
  const stops = [...within.querySelectorAll("input[type=text], button.primary")];
  const at = stops.indexOf(/** @type {Element} */ (event.target));
  if (event.key !== "Enter" || event.isComposing || !stops[at]?.matches("input")) return;
  event.preventDefault();
  /** @type {HTMLElement | undefined} */ (stops[at + 1])?.focus();
}

/** Names it as the request does, so that a fault can mark it. @param {string} name @param {HTMLElement} control */
export function named(name, control) {
  control.dataset.field = name;
  return control;
}

/** @param {Element} within @param {string[]} names Of the fields that have faults. */
export function markFaulty(within, names) {
  for (const control of within.querySelectorAll("[data-field]")) {
    const faulty = names.includes(`${control.getAttribute("data-field")}`);
    const isNew = faulty && !control.classList.contains("faulty");
    control.classList.toggle("faulty", faulty);
    if (faulty) control.closest("details")?.setAttribute("open", "");
    if (isNew && !document.activeElement?.matches("input[type=text]"))
      control.scrollIntoView({ block: "nearest" });
  }
}

/** Options for a menu, each its own words. @param {string[]} names */
export const optionsOf = (names) => names.map((name) => [name, name]);
