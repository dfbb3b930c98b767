// Builds elements. Text only ever becomes text nodes, so a name cannot become markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/** @typedef {Record<string, any>} Attributes */

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  const shown = children.flat(2).filter((child) => child || child === 0);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : `${child}`)));
}

/**
 * @template {Element} E
 * @param {E} element @param {Attributes} attributes @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, value);
  }
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Attributes} attributes @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {Child} label @param {() => unknown} action @param {Attributes} attributes */
export function button(label, action, attributes = {}) {
  return h("button", { type: "button", onclick: () => action(), ...attributes }, label);
}

/** @param {Child[]} children */
export const row = (...children) => h("div", { class: "row" }, ...children);

/** @param {Child[]} children */
export const stack = (...children) => h("div", { class: "stack" }, ...children);

/** The part of a screen that scrolls. @param {Child[]} children */
export const pane = (...children) => h("div", { class: "pane" }, ...children);

/** @param {Child} title @param {Child[]} children */
export function card(title, ...children) {
  return h("section", { class: "card" }, title && h("h2", {}, title), ...children);
}

/** @param {number} amount */
export function signed(amount) {
  const tone = amount > 0 ? "gain" : amount < 0 ? "loss" : "level";
  return h("span", { class: `amount ${tone}` }, amount > 0 ? `+${amount}` : amount);
}

/** At large text its rows wrap, with a label for each cell, so that no number is cut.
 * @param {string} look @param {string} label @param {string[]} heads @param {Child[][]} rows
 */
export function table(look, label, heads, rows) {
  const head = h("tr", {}, ...heads.map((text) => h("th", { scope: "col" }, text)));
  const body = rows.map(([first, ...cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, first),
      ...cells.map((cell, at) => h("td", { "data-label": heads[at + 1] }, cell)),
    ),
  );
  const whole = h("table", { class: look }, h("thead", {}, head), h("tbody", {}, body));
  return h("div", { class: "wide", tabindex: 0, role: "group", "aria-label": label }, whole);
}

/** Dims figures that are being worked out again. @param {Element} element @param {boolean} stale */
export function markStale(element, stale) {
  element.setAttribute("aria-busy", `${stale}`);
}

/** Focus the first of these that there is. @param {Element} within @param {string[]} selectors */
export function focus(within, ...selectors) {
  const target = selectors.map((selector) => within.querySelector(selector)).find(Boolean);
  if (!(target instanceof HTMLElement)) return;
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus();
}

/** The on-screen keyboard, or a dock that has grown, may have left the box in use out of view. */
export function keepTypingInView() {
  const box = document.activeElement;
  if (box?.matches("input[type=text]")) box.scrollIntoView({ block: "nearest" });
}
