// Import files or pasted text. The bytes go to the API, which says what they are.
import { call, failure } from "../api/client.js";
import { Refused } from "../api/errors.js";
import { done, note } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { button, fill, focus, h, row } from "../ui/dom.js";
import { t } from "../words/language.js";
import { BACKUP, importBackup, ownBackup } from "./backup.js";
import { importMatch } from "./matches.js";
import { importSheet } from "./sheets.js";

/** @typedef {{said: string, failed?: boolean, matchId?: string, text?: string}} Imported `text` is as it was left. */

/** Pasted text is kept until it has been imported. */
let unimported = "";

/** In base64 this is about as much as one request takes. */
const LARGEST_MB = 6;

/** @param {Blob} blob @returns {Promise<string>} */
function base64Of(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split(",").pop() ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** @param {File} given @param {string} [pasted] Its text, which can then be edited. @returns {Promise<Imported>} */
async function importOne(given, pasted) {
  if (!given.size) return { said: t("emptyFile"), failed: true };
  const backup = await ownBackup(given);
  if (backup) return importBackup(backup);
  if (given.size > LARGEST_MB * 1e6)
    return { said: t("largeFile", { most: LARGEST_MB }), failed: true };
  const file = await base64Of(given);
  const { json_text: text } = await call("files/read", { file }).catch((error) => {
    // A sheet's review says so too, and there its encoding can be chosen.
    if (error instanceof Refused && error.faults[0].code === "invalid_encoding") return {};
    throw error;
  });
  if (!text) return importSheet(given.name, pasted ? { sheet: pasted } : { file });
  const value = JSON.parse(text);
  return value?.format === BACKUP ? importBackup(value) : importMatch(text);
}

/** @param {(outcomes: Imported[]) => void} imported */
export function importControls(imported) {
  const status = h("div", { class: "stack" });

  /** @param {File[]} files @param {string} [pasted] */
  async function importAll(files, pasted) {
    /** @type {Imported[]} */
    const outcomes = [];
    fill(status);
    for (const file of files) {
      try {
        const outcome = await importOne(file, pasted);
        const said = t("labelled", { label: file.name, value: outcome.said });
        status.append(outcome.failed ? note(said, "fault") : done(said));
        outcomes.push({ ...outcome, said });
      } catch (error) {
        const said = t("labelled", { label: file.name, value: t("notImported") });
        status.append(
          h("b", {}, said),
          failure(error, () => importAll([file], pasted), { byHand: true }),
        );
        outcomes.push({ said, failed: true });
      }
    }
    if (pasted) unimported = outcomes[0].failed ? (outcomes[0].text ?? pasted) : "";
    focus(status, ".fault", "p");
    imported(outcomes);
  }

  const input = h("input", { type: "file", multiple: true, hidden: true });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length) importAll(files);
  });

  async function paste() {
    const area = h(
      "textarea",
      { rows: 6, required: true, "aria-label": t("importText") },
      unimported,
    );
    const hint = h("p", { class: "muted" }, t("whatImports"));
    const isAsked = await ask(t("importText"), [area, hint], t("importIt"));
    unimported = area.value;
    const start = [...area.value.trim().replace(/\s+/g, " ")].slice(0, 40).join("");
    const name = start.startsWith("{") ? t("pasted") : `${start}…`;
    if (isAsked) importAll([new File([area.value], name)], area.value);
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
