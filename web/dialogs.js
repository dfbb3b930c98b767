// Modal questions, and handing text or a file to the user.

import { button, h } from "./dom.js";
import { t } from "./language.js";

/** @import { Child } from "./dom.js" */

/**
 * @param {string} title @param {Child} content @param {string} [yes] Without it, it only closes.
 * @returns {Promise<boolean>}
 */
export function ask(title, content, yes) {
  const dialog = h("dialog", { "aria-label": title });
  const no = button(t(yes ? "cancel" : "close"), () => dialog.close());
  const answers = [no, yes && h("button", { class: "primary", value: "yes" }, yes)];
  dialog.append(
    h(
      "form",
      { method: "dialog" },
      h("h2", {}, title),
      content,
      h("div", { class: "row" }, answers),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}

/**
 * Over plain HTTP there is no clipboard API, so the text is shown, and copied the old way.
 * @param {string} title @param {string} text
 */
export function offerText(title, text) {
  const rows = Math.min(14, text.split("\n").length + 4);
  const area = h("textarea", { readonly: true, rows, "aria-label": title }, text);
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
  return ask(title, [
    area,
    button(t("copy"), copy, { class: "primary", autofocus: true }),
    outcome,
  ]);
}

/** @param {string} name @param {Blob} content */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
