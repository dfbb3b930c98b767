// Import saved matches, from files or from pasted text.

import { alike, copyOf, openText } from "../store/format.js";
import { allSaves, store } from "../store/saves.js";
import { done, note } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { button, fill, focus, h, row } from "../ui/dom.js";
import { t } from "../words/language.js";
import { matchName } from "./calls.js";

/** @import { Key } from "../words/language.js" */

const LARGEST_FILE = 4_000_000;

/** Notepad may have saved it again as UTF-16 or GBK. @param {File} file */
async function textOf(file) {
  const bytes = new Uint8Array(file.size <= LARGEST_FILE ? await file.arrayBuffer() : []);
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("gb18030").decode(bytes);
  }
}

/** @param {string} text @returns {Promise<{said: Key, id?: string}>} */
async function importOne(text) {
  const { match, newer } = openText(text.trim());
  if (!match) return { said: newer ? "newerSave" : "badFile" };
  const saves = await allSaves();
  const twin = saves.find((save) => save.match && alike(save.match, match));
  if (twin) return { said: "alreadyHere", id: twin.id };
  const taken = saves.some((save) => save.id === match.id);
  const question = [h("b", {}, matchName(match)), h("p", {}, t("importDiffers"))];
  if (taken && !(await ask(t("importFile"), question, t("keepBoth"))))
    return { said: "notImported" };
  const kept = taken ? copyOf(match) : match;
  return (await store(kept)) === "saved"
    ? { said: "imported", id: kept.id }
    : { said: "storageFull" };
}

/** @param {(ids: string[], count: number) => void} imported Those that are now here, of so many. */
export function importControls(imported) {
  const status = h("div", { class: "stack" });
  /** @param {[string, string][]} texts Each with what to call it. */
  async function importAll(texts) {
    const ids = [];
    fill(status);
    for (const [label, text] of texts) {
      const { said, id } = await importOne(text);
      const line = t("labelled", { label, value: t(said) });
      status.append(id ? done(line) : note(line, "fault"));
      if (id) ids.push(id);
    }
    focus(status, ".fault", "p");
    imported(ids, texts.length);
  }

  const input = h("input", {
    type: "file",
    accept: ".json,.txt,application/json",
    multiple: true,
    hidden: true,
  });
  input.addEventListener("change", async () => {
    const files = [...(input.files ?? [])];
    const texts = await Promise.all(files.map(textOf));
    input.value = "";
    if (files.length) importAll(files.map((file, at) => [file.name, texts[at]]));
  });
  async function paste() {
    const area = h("textarea", { rows: 6, required: true, "aria-label": t("importText") });
    if (await ask(t("importText"), area, t("importIt"))) importAll([[t("pasted"), area.value]]);
  }
  return [
    row(
      button(t("importFile"), () => input.click()),
      button(t("importText"), paste),
      input,
    ),
    status,
  ];
}
