// Write, correct or delete one entry. Nothing is recorded until the server has shown what it pays.

import { failure, Refused, turns } from "./api.js";
import { note, notes, toggle } from "./controls.js";
import { button, card, fill, h } from "./dom.js";
import { isReady, keepDraft, toEntry } from "./drafts.js";
import { entryFields } from "./entry-fields.js";
import { overDefaults } from "./house-rules.js";
import { t, word } from "./language.js";
import { liveHand } from "./live-hand.js";
import { answerFor } from "./match-calls.js";
import { describe, lineDetails } from "./match-views.js";
import { netView } from "./score-view.js";
import { SEATS } from "./tiles.js";

/** @import { Draft } from "./drafts.js" */
/** @import { SavedMatch } from "./saved-matches.js" */
/** @import { Finding, MatchAnswer } from "./types.js" */

const TYPING_PAUSE_MS = 200;

/**
 * @param {Draft} draft @param {SavedMatch} match
 * @param {MatchAnswer | null} before Null if the match as it stands is refused.
 * @param {{record: (next: SavedMatch) => void, cancel: () => void}} actions
 */
export function entryForm(draft, match, before, { record, cancel }) {
  const { players } = match;
  const index = draft.original
    ? match.deals.findIndex((e) => e.id === draft.id)
    : match.deals.length;
  const nextDeal = before?.deals.find((line, at) => at > index && line.type === "deal");
  const [element, preview, summary] = [h("div"), h("div", { class: "stack preview" }), h("div")];
  const faults = players.map(() => h("div"));
  const nextTurn = turns();
  /** The match whose figures are on the screen. @type {SavedMatch | null} */
  let shown = null;
  const confirm = button("", () => shown && record(shown), { class: "primary" });

  function proposed() {
    const deals = match.deals.map((entry) =>
      draft.keepDealers && entry.id === nextDeal?.id
        ? { ...entry, dealer: nextDeal.dealer }
        : entry,
    );
    deals.splice(index, 1, ...(draft.deleting ? [] : [toEntry(draft, players)]));
    return { ...match, deals };
  }

  /** A different winner moves the dealer of every later deal, which may not be what happened. */
  function dealersChoice() {
    const keep = toggle(t("keepDealers"), draft.keepDealers, (on) => {
      draft.keepDealers = on;
      changed();
    });
    return note(t("dealersMove"), "warning", keep);
  }

  /** @param {MatchAnswer} after */
  function showAnswer(after) {
    const line = after.deals.find((entry) => entry.id === draft.id);
    const moved = after.deals.some(
      (entry) => entry.id === nextDeal?.id && entry.dealer !== nextDeal.dealer,
    );
    const difference = players.map((name) => [
      name,
      after.chips[name] - (before?.chips[name] ?? 0),
    ]);
    fill(
      preview,
      (moved || draft.keepDealers) && dealersChoice(),
      line && card(describe(line), lineDetails(line)),
      draft.original &&
        before &&
        card(t("difference"), netView(players, Object.fromEntries(difference))),
      after.duanma_next && !before?.duanma_next && note(t("duanmaStarts"), "warning"),
    );
    fill(summary, line && line.payments.length > 0 && netView(players, line.net));
  }

  /** @param {Finding[]} found */
  function showFaults(found) {
    const others = [];
    let later = false;
    for (const fault of found) {
      const [, , at, part, key] = fault.pointer.split("/");
      const place = players.indexOf(key?.replaceAll("~1", "/").replaceAll("~0", "~"));
      if (at && (draft.deleting || Number(at) !== index)) {
        later = true;
        const number = Number(at) + (draft.deleting && Number(at) >= index ? 2 : 1);
        others.push(note(t("inEntry", { number, message: fault.message }), "fault"));
      } else if (part === "seats" && place >= 0) faults[place].append(...notes([fault], "fault"));
      else others.push(...notes([fault], "fault"));
    }
    fill(preview, others, later && nextDeal && dealersChoice());
    fill(summary, h("b", { class: "loss" }, t("hasFaults")));
    // A damaged match may have several bad entries, and they can only be mended one at a time.
    const own = (/** @type {Finding} */ fault) => fault.pointer.split("/")[2] === `${index}`;
    return !before && (draft.deleting || !found.some(own));
  }

  /** @param {() => boolean} isLatest */
  async function refresh(isLatest) {
    if (!isLatest()) return;
    const [next, ready] = [proposed(), isReady(draft)];
    const outcome = ready ? await answerFor(next).catch((error) => ({ error })) : null;
    if (!isLatest()) return;
    for (const place of [summary, ...faults]) fill(place);
    let recordable = false;
    if (!outcome) fill(preview, note(t("previewHere"), "hint"));
    else if (!("error" in outcome)) {
      showAnswer(outcome);
      recordable = true;
    } else if (outcome.error instanceof Refused) recordable = showFaults(outcome.error.faults);
    else {
      fill(preview, note(t("notRecordedYet"), "hint"));
      fill(summary, failure(outcome.error, changed));
    }
    shown = recordable ? JSON.parse(JSON.stringify(next)) : null;
    confirm.disabled = !recordable;
    element.classList.remove("waiting");
  }

  function changed() {
    keepDraft(match.id, draft);
    [shown, confirm.disabled] = [null, true];
    element.classList.add("waiting");
    const isLatest = nextTurn();
    setTimeout(() => refresh(isLatest), TYPING_PAUSE_MS);
  }

  /** @param {number} place */
  function enterTiles(place) {
    nextTurn();
    const holding = draft.holdings[place] ?? { hand: [], melds: [], flowers: [] };
    const won = place === draft.who;
    const line = before?.deals[index];
    const dealer = players.indexOf(
      draft.dealer || line?.dealer || before?.next_dealer || players[0],
    );
    const seat_wind = SEATS[(place - dealer + 4) % 4];
    const done = button(t("done"), () => redraw(`[data-place="${place}"] button`), {
      class: "primary",
    });
    const title = h("h2", { tabindex: -1 }, `${players[place]} · ${word(seat_wind)}`);
    const live = liveHand(holding, draft.tiles, {
      won,
      facts: () => ({
        seat_wind,
        duanma: draft.duanma || (line?.duanma ?? before?.duanma_next),
        rules: overDefaults(match.rules),
        special: won ? draft.special : "",
      }),
      changed() {
        const any = Object.values(holding).some((tiles) => tiles.length);
        draft.holdings[place] = any ? holding : null;
        keepDraft(match.id, draft);
      },
      flags: draft.flags,
      above: h("div", { class: "row titled" }, title, done),
      below: !won && note(t("onlyWhatScores"), "hint"),
    });
    fill(element, live.element);
    element.classList.remove("waiting");
    window.scrollTo(0, 0);
    title.focus();
  }

  /** Enter goes from one total to the next, and from the last to the button. */
  function onkeydown(/** @type {KeyboardEvent} */ event) {
    const boxes = [...element.querySelectorAll("input.number")];
    const at = boxes.indexOf(/** @type {Element} */ (event.target));
    if (event.key !== "Enter" || at < 0) return;
    event.preventDefault();
    const next =
      boxes[at + 1] ?? element.querySelector(".fields > .segments input:checked") ?? confirm;
    if (next instanceof HTMLElement) next.focus();
  }

  /** @param {string} focus A selector. */
  function redraw(focus) {
    const kind = draft.type === "deal" && draft.who < 0 ? "draw" : draft.type;
    const number = index + 1;
    const title = draft.original
      ? t(draft.deleting ? "deleting" : "correcting", { number })
      : word(kind);
    const remove = () => {
      draft.deleting = true;
      redraw("h2");
    };
    const fields = h(
      "section",
      { class: "card fields", onkeydown },
      h("h2", { tabindex: -1 }, title),
      !draft.deleting && entryFields({ draft, players, faults, changed, redraw, enterTiles }),
      draft.original && !draft.deleting && button(t("deleteEntry"), remove, { class: "danger" }),
    );
    fill(confirm, t(draft.deleting ? "delete" : draft.original ? "save" : "record"));
    const buttons = h("div", { class: "row" }, button(t("cancel"), cancel), confirm);
    const bar = h("div", { class: "dock confirm" }, h("div", { role: "status" }, summary), buttons);
    fill(element, h("div", { class: "columns" }, fields, preview), bar);
    changed();
    const target = element.querySelector(focus);
    if (target instanceof HTMLElement) target.focus();
  }

  redraw("h2");
  return element;
}
