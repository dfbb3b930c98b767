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

/**
 * The second tap of a double tap does nothing, even where it lands on the next screen.
 * @param {Child} label @param {() => unknown} action @param {Attributes} attributes
 */
export function button(label, action, attributes = {}) {
  const onclick = (/** @type {MouseEvent} */ event) => event.detail > 1 || action();
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/** @param {Child} title @param {Child[]} children */
export function card(title, ...children) {
  return h("section", { class: "card" }, title && h("h2", {}, title), ...children);
}

/** @param {number} amount */
export function signed(amount) {
  const tone = amount > 0 ? "gain" : amount < 0 ? "loss" : "level";
  return h("span", { class: `amount ${tone}` }, amount > 0 ? `+${amount}` : amount);
}
