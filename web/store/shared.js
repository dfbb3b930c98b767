// Earlier releases kept every site of a host in one place, which a site at the host's root still
// uses. Nothing there says whose it is, so a site in a folder only looks.
import { settled, transactionsOn } from "./database.js";
import { parsed, read, SHARED, SPACE, write } from "./local.js";
import { isSheet } from "./sheets.js";

const ANSWERED = "copied";

/** The offer is not made again. */
export const leaveShared = () => write(ANSWERED, "1");

/** What is there, in the form of an export of everything. Null if there is nothing to offer. */
export async function sharedRecords() {
  if (SPACE === SHARED || read(ANSWERED)) return null;
  const [ids, texts] = await transactionsOn(SHARED, "matches")("readonly", (shared) =>
    Promise.all([settled(shared.getAllKeys()), settled(shared.getAll())]),
  );
  const sheets = await transactionsOn(`${SHARED}-sheets`, "sheets")("readonly", (shared) =>
    settled(shared.getAll()),
  );
  const matches = ids.map((id, at) => ({ id: `${id}`, text: `${texts[at]}` }));
  const prefix = `${SHARED}.match.`;
  for (const [key, text] of Object.entries(localStorage))
    if (key.startsWith(prefix)) matches.push({ id: key.slice(prefix.length), text });
  const { key, language, match, ...choices } = parsed(localStorage[`${SHARED}.preferences`]) ?? {};
  const any = matches.length || sheets.length || choices.rules;
  return any ? { matches, sheets: sheets.filter(isSheet), choices } : null;
}
