// The saved matches. Each function rejects with `StorageFailed` if the database cannot be used.
import { settled, transactionsOn } from "./database.js";
import { copyOf, openText } from "./format.js";
import { keysAfter, read, SPACE, write } from "./local.js";
import { announce } from "./watch.js";

/** @import { Save, SavedMatch } from "./format.js" */

const inTransaction = transactionsOn(SPACE, "matches");

/** The first release kept matches in localStorage. Each leaves it only once it is safely here. */
export async function moveOldSaves() {
  for (const id of keysAfter("match.")) {
    const text = read(`match.${id}`) ?? "";
    const moving = inTransaction("readwrite", async (saves) => {
      const here = await settled(saves.get(id));
      if (here === undefined) saves.put(text, id);
      else if (here !== text) {
        // A tab of the first release has written since, or a backup was put back.
        const { match } = openText(text);
        const copy = match && copyOf(match);
        saves.put(copy ? JSON.stringify(copy) : text, copy?.id ?? `${id}-${Date.now()}`);
      }
    });
    await moving.then(
      () => write(`match.${id}`, null),
      () => {},
    );
  }
}

/** @param {string} id @param {unknown} text @returns {Save} */
function asSave(id, text) {
  const save = { id, ...openText(`${text}`) };
  return save.match?.id === id ? save : { ...save, match: null };
}

/** @param {string} id @returns {Promise<Save | null>} */
export async function loadSave(id) {
  const text = await inTransaction("readonly", (saves) => settled(saves.get(id)));
  return text === undefined ? null : asSave(id, text);
}

/** The newest first. */
export async function allSaves() {
  const [ids, texts] = await inTransaction("readonly", (saves) =>
    Promise.all([settled(saves.getAllKeys()), settled(saves.getAll())]),
  );
  const started = (/** @type {Save} */ save) => Date.parse(save.match?.started ?? "") || 0;
  return ids.map((id, at) => asSave(`${id}`, texts[at])).sort((a, b) => started(b) - started(a));
}

/**
 * Store a text, but only over the one that it was made from: another tab may have got in first.
 * @param {string} id @param {string} text @param {string} [madeFrom] Left out for a new match.
 * @returns {Promise<"saved" | "changed">}
 */
export async function storeText(id, text, madeFrom) {
  const saved = await inTransaction("readwrite", async (saves) => {
    const unchanged = (await settled(saves.get(id))) === madeFrom;
    if (unchanged) saves.put(text, id);
    return unchanged;
  });
  if (saved) announce(id);
  return saved ? "saved" : "changed";
}

/** @param {SavedMatch} match @param {string} [madeFrom] */
export const store = (match, madeFrom) => storeText(match.id, JSON.stringify(match), madeFrom);

/** @param {string} id */
export async function discard(id) {
  await inTransaction("readwrite", (saves) => settled(saves.delete(id)));
  announce(id);
}
