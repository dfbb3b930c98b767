// What is being written, kept for this tab through a reload, and for any tab once this one closes.

import { keysAfter, parsed, read, SPACE, write } from "./local.js";

const VERSION = 2;

/** @param {string | null} text */
function opened(text) {
  const kept = parsed(text);
  return kept?.version === VERSION && typeof kept.draft?.id === "string" ? kept : null;
}

/** @param {string} place */
const own = (place) => opened(read(`draft.${place}`, "sessionStorage"));

/** A correction has its entry's id, which this tab may have finished with before.
 * @param {{id: string, begun?: string}} draft
 */
const dismissal = ({ id, begun = "" }) => `dismissed.${id}${begun}`;

/** @param {string} place A match's id, or the name of a form. @param {{id: string, begun?: string} | null} draft */
export function keepDraft(place, draft) {
  const previous = own(place)?.draft;
  if (previous && previous.id !== draft?.id) {
    write(`draft.${place}.${previous.id}`, null);
    write(dismissal(previous), "1", "sessionStorage");
  }
  const text = draft && JSON.stringify({ version: VERSION, at: Date.now(), draft });
  write(`draft.${place}`, text, "sessionStorage");
  if (draft) write(`draft.${place}.${draft.id}`, text);
}

/**
 * This tab's own, or else the latest that another tab left, which is marked as `adopted`.
 * @param {string} place @returns {any}
 */
export function keptDraft(place) {
  if (own(place)) return own(place).draft;
  const [latest] = keysAfter(`draft.${place}.`)
    .flatMap((id) => opened(read(`draft.${place}.${id}`)) ?? [])
    .filter(({ draft }) => !read(dismissal(draft), "sessionStorage"))
    .sort((a, b) => b.at - a.at);
  const draft = latest ? { ...latest.draft, adopted: true } : null;
  keepDraft(place, draft);
  return draft;
}

// No tab can tell whether another is still open. So one that is puts back what another has removed.
window.addEventListener("storage", ({ newValue, key }) => {
  for (const place of newValue === null ? keysAfter("draft.", "sessionStorage") : []) {
    const name = `draft.${place}.${own(place)?.draft.id}`;
    if (key === `${SPACE}.${name}`) write(name, read(`draft.${place}`, "sessionStorage"));
  }
});

/** @param {string} place */
export function forgetDrafts(place) {
  keepDraft(place, null);
  for (const id of keysAfter(`draft.${place}.`)) write(`draft.${place}.${id}`, null);
}
