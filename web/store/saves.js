// Matches in IndexedDB. Its transactions keep two tabs apart, even over plain HTTP, where there are
// no Web Locks.

import { copyOf, openText } from "./format.js";
import { keysAfter, read, write } from "./local.js";

/** @import { Save, SavedMatch } from "./format.js" */

const STORE = "matches";
const channel = new BroadcastChannel("longgang");

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Each transaction has a connection of its own: Safari drops one that is kept in the background.
 * @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => Promise<T>} work
 */
async function inTransaction(mode, work) {
  const opening = indexedDB.open("longgang", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await settled(opening);
  try {
    const transaction = database.transaction(STORE, mode);
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return (await Promise.all([work(transaction.objectStore(STORE)), committed]))[0];
  } finally {
    database.close();
  }
}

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
  const text = await inTransaction("readonly", (saves) => settled(saves.get(id))).catch(
    () => undefined,
  );
  return text === undefined ? null : asSave(id, text);
}

/** The newest first. */
export async function allSaves() {
  const [ids, texts] = await inTransaction("readonly", (saves) =>
    Promise.all([settled(saves.getAllKeys()), settled(saves.getAll())]),
  ).catch(() => [[], []]);
  const started = (/** @type {Save} */ save) => Date.parse(save.match?.started ?? "") || 0;
  return ids.map((id, at) => asSave(`${id}`, texts[at])).sort((a, b) => started(b) - started(a));
}

/**
 * Store a match, but only over the text that it was made from: another tab may have got in first.
 * @param {SavedMatch} match @param {string} [madeFrom] Left out for a new match.
 * @returns {Promise<"saved" | "changed" | "full">}
 */
export async function store(match, madeFrom) {
  const saved = await inTransaction("readwrite", async (saves) => {
    const unchanged = (await settled(saves.get(match.id))) === madeFrom;
    if (unchanged) saves.put(JSON.stringify(match), match.id);
    return unchanged;
  }).catch(() => null);
  if (saved) channel.postMessage(match.id);
  return saved ? "saved" : saved === null ? "full" : "changed";
}

/** @param {string} id */
export async function discard(id) {
  await inTransaction("readwrite", (saves) => settled(saves.delete(id)));
  channel.postMessage(id);
}

/** @param {(id: string) => void} changed Told of each match that another tab changes. @param {AbortSignal} signal */
export function watchSaves(changed, signal) {
  channel.addEventListener("message", ({ data }) => changed(data), { signal });
}
