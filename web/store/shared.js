// Earlier releases kept every site of an origin in one place. Nothing there says whose it is, so
// each site takes a copy of it all, once, and leaves it for the others.
import { settled, transactionsOn } from "./database.js";
import { read, SHARED, SPACE, write } from "./local.js";

const DONE = "copied";
const DATABASES = { matches: "", sheets: "-sheets" };

/** @param {string} store @param {string} suffix */
async function copyDatabase(store, suffix) {
  const [keys, values] = await transactionsOn(SHARED + suffix, store)("readonly", (shared) =>
    Promise.all([settled(shared.getAllKeys()), settled(shared.getAll())]),
  );
  await transactionsOn(SPACE + suffix, store)("readwrite", async (own) => {
    const here = await settled(own.getAllKeys());
    for (const [at, key] of keys.entries()) if (!here.includes(key)) own.put(values[at], key);
  });
}

/** If storage fails it is tried again at the next start, and the screens say what is wrong. */
export async function copyShared() {
  if (SPACE === SHARED || read(DONE)) return;
  try {
    for (const [key, text] of Object.entries(localStorage)) {
      const name = key.slice(SHARED.length + 1);
      if (key.startsWith(`${SHARED}.`) && read(name) === null) write(name, text);
    }
    await Promise.all(Object.entries(DATABASES).map(([store, end]) => copyDatabase(store, end)));
    write(DONE, "1");
  } catch (error) {
    console.warn(error);
  }
}
