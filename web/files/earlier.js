// The offer to bring in what another page of this host has stored. Nothing is copied unasked.
import { attempt } from "../api/client.js";
import { matchFacts, matchName } from "../match/calls.js";
import { openText } from "../store/format.js";
import { leaveShared, sharedRecords } from "../store/shared.js";
import { done, note, toggle } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { button, fill, h, stack } from "../ui/dom.js";
import { t } from "../words/language.js";
import { importBackup } from "./backup.js";

/** @param {{text: string}} save */
function labelOf({ text }) {
  const { match } = openText(text);
  return match ? `${matchName(match)} · ${matchFacts(match)}` : t("unreadable");
}

export async function earlierOffer() {
  // If storage fails, the list beside this says so.
  const found = await sharedRecords().catch(() => null);
  if (!found) return null;
  const { matches, sheets, choices } = found;

  async function bringIn() {
    const left = new Set();
    /** @param {object} item @param {string} label */
    const tick = (item, label) =>
      toggle(label, true, (on) => (on ? left.delete(item) : left.add(item)));
    const ticks = stack(
      matches.map((save) => tick(save, labelOf(save))),
      sheets.map((sheet) => tick(sheet, sheet.name)),
      tick(choices, t("theirSettings")),
    );
    if (!(await ask(t("bringIn"), ticks, t("importIt")))) return;
    const { said, failed } = await importBackup({
      ...(left.has(choices) ? {} : choices),
      version: 2,
      matches: matches.filter((save) => !left.has(save)),
      sheets: sheets.filter((sheet) => !left.has(sheet)),
    });
    if (!failed) leaveShared();
    fill(offer, failed ? note(said, "fault") : done(said));
  }

  const [offer, status] = [h("div"), h("div")];
  const ways = [
    button(t("bringIn"), () => attempt(status, bringIn)),
    button(t("notOurs"), () => leaveShared() && fill(offer)),
  ];
  fill(offer, note(t("foundEarlier"), "warning", ways), status);
  return offer;
}
