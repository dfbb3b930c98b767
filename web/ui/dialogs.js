// Modal questions, and handing text or a file to the user.

import { t } from "../words/language.js";
import { button, h, row } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * @param {string} title @param {Child} content @param {string} [yes] Without it, it only closes.
 * @returns {Promise<boolean>}
 */
export async function ask(title, content, yes) {
  return Boolean(await choose(title, content, yes ? [answer("yes", yes)] : []));
}

/** @param {string} value @param {string} label */
export const answer = (value, label, look = "primary") =>
  h("button", { class: look, value }, label);

/**
 * @param {string} title @param {Child} content @param {HTMLButtonElement[]} offered
 * @returns {Promise<string>} The value of the answer, or "" for none.
 */
export function choose(title, content, offered) {
  const dialog = h("dialog", { "aria-label": title });
  const answers = [
    button(t(offered.length ? "cancel" : "close"), () => dialog.close()),
    ...offered,
  ];
  dialog.append(h("form", { method: "dialog" }, h("h2", {}, title), content, row(answers)));
  document.body.append(dialog);
  dialog.showModal();
  // It belongs to the screen that asked, so Back closes it.
  const leave = () => dialog.close();
  window.addEventListener("hashchange", leave);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      window.removeEventListener("hashchange", leave);
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}

/**
 * Over plain HTTP there is no clipboard API, so the text is shown, and copied the old way.
 * A file is offered as text too, since some browsers, such as WeChat's, may not save it.
 * @param {string} title @param {string} text @param {string} [fileName]
 */
export function offerText(title, text, fileName) {
  const rows = Math.min(10, text.split("\n").length + 4);
  const area = h("textarea", { readonly: true, rows, "aria-label": title }, text.trimStart()); // without a sheet's BOM
  const outcome = h("p", { role: "status" });
  async function copy() {
    area.select();
    let copied = document.execCommand("copy");
    if (!copied && navigator.clipboard) {
      copied = await navigator.clipboard.writeText(text).then(
        () => true,
        () => false,
      );
    }
    outcome.textContent = t(copied ? "copied" : "copyByHand");
  }
  const save = fileName && button(t("download"), () => download(fileName, text));
  return ask(title, [
    area,
    row(button(t("copy"), copy, { class: "primary", autofocus: true }), save),
    fileName && h("p", { class: "muted" }, t("ifNoDownload")),
    outcome,
  ]);
}

/** @param {string} name @param {BlobPart} content */
export function download(name, content) {
  // A browser may add a suffix of its own to a file whose type it knows.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
