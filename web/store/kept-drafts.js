// What is being written, kept for this tab through a reload, and for any tab once this one closes.

import { keysAfter, parsed, read, write } from "./local.js";

const VERSION = 2;

/** @param {string | null} text */
function opened(text) {
  const kept = parsed(text);
  return kept?.version === VERSION && typeof kept.draft?.id === "string" ? kept : null;
}

/** @param {string} place A match's id, or the name of a form. @param {{id: string} | null} draft */
export function keepDraft(place, draft) {
  const previous = opened(read(`draft.${place}`, "sessionStorage"));
  if (previous && previous.draft.id !== draft?.id)
    write(`draft.${place}.${previous.draft.id}`, null);
  const text = draft && JSON.stringify({ version: VERSION, at: Date.now(), draft });
  write(`draft.${place}`, text, "sessionStorage");
  if (draft) write(`draft.${place}.${draft.id}`, text);
}

/** This tab's own, or else the latest that any tab left. @param {string} place @returns {any} */
export function keptDraft(place) {
  const left = keysAfter(`draft.${place}.`).map((id) => opened(read(`draft.${place}.${id}`)));
  const latest = left.filter(Boolean).sort((a, b) => b.at - a.at)[0];
  const draft = (opened(read(`draft.${place}`, "sessionStorage")) ?? latest)?.draft ?? null;
  keepDraft(place, draft);
  return draft;
}

/** @param {string} place */
export function forgetDrafts(place) {
  keepDraft(place, null);
  for (const id of keysAfter(`draft.${place}.`)) write(`draft.${place}.${id}`, null);
}
