// One match. Storage is the truth: every change is written first, and the screen is drawn from it.
import { attempt, call, failure, turns } from "../api/client.js";
import { Refused } from "../api/errors.js";
import { sharer } from "../api/sharing.js";
import { newId, stamped } from "../store/format.js";
import { keepDraft, keptDraft } from "../store/kept-drafts.js";
import { prefer } from "../store/preferences.js";
import { loadSave, store } from "../store/saves.js";
import { watch } from "../store/watch.js";
import { done, note } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { button, card, fill, focus, h, markStale, pane } from "../ui/dom.js";
import { t } from "../words/language.js";
import { answerFor, fileName, matchRequest } from "./calls.js";
import { upTo, withEntry } from "./changes.js";
import { QUESTIONS } from "./conflicts.js";
import { upgraded } from "./drafts.js";
import { fromEntry, salvaged } from "./entries.js";
import { entryForm } from "./entry-form.js";
import { isReduced, released } from "./kept.js";
import { linkTo } from "./new-match.js";
import { entryKinds, overview, refusedView, waysOut, whoWon } from "./overview.js";
import { playersFor, reconcile } from "./reconcile.js";
import { beginning, newSettings, settingsForm } from "./settings-form.js";
import { describe, scoreboard } from "./views.js";

/** @import { MatchAnswer } from "../api/types.js" */
/** @import { Save, SavedMatch } from "../store/format.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Draft } from "./drafts.js" */
/** @typedef {Draft | import("./settings-form.js").Settings | null} Writing */
/** @typedef {{save: Save, match: SavedMatch, answer: MatchAnswer | null}} Loaded */

/** How long the first answer is awaited before the screen is shown without it. */
const PATIENCE_MS = 500;

/** What the next match that opens says first. @type {Child} */
let greeting = null;

/** @param {string} id @param {Child} message */
export function openMatch(id, message) {
  greeting = message;
  location.hash = linkTo(id);
}

/** @param {string} id @param {AbortSignal} signal */
export const matchScreen = (id, signal) => new MatchScreen(id, signal).element;

/** An entry in another tool's spelling is first put into ours. @param {Loaded} loaded @param {number} place */
async function draftOf({ match, answer }, place) {
  const [original, winner] = [match.deals[place], answer?.deals[place].winner];
  const players = playersFor(match, place, original.type);
  try {
    return fromEntry(original, players, winner);
  } catch {
    const { deals } = (await call("match/plain", matchRequest(match))).match;
    return { ...fromEntry(deals[place], players, winner), original };
  }
}

class MatchScreen {
  element = h("div", { class: "screen match" }, pane(note(t("loading"), "hint")));
  board = h("div");
  notice = h("div", { class: "notice" });
  nextTurn = turns();
  /** While it is set, what is on the screen is out of date, and takes no tap. */
  busy = false;
  answered = false;

  /** @param {string} id @param {AbortSignal} signal */
  constructor(id, signal) {
    this.id = id;
    this.signal = signal;
    const kept = keptDraft(id);
    /** @type {Writing} */
    this.draft = kept?.players ? upgraded(kept) : kept;
    watch((subject, elsewhere) => {
      if (subject === id && elsewhere)
        this.draw(note(t(this.draft ? "changedElsewhere" : "updatedElsewhere"), "warning"));
    }, signal);
    prefer({ match: id });
    this.draw(greeting);
    greeting = null;
  }

  /** @param {Writing} draft */
  keep(draft) {
    this.draft = draft;
    keepDraft(this.id, draft);
  }

  /** @param {Writing} draft @param {Child} [message] */
  open(draft, message = null) {
    if (this.busy) return;
    this.keep(draft);
    this.draw(message);
  }

  /** @param {boolean} busy */
  setBusy(busy) {
    this.busy = busy;
    markStale(this.element, busy);
  }

  /** @param {Child} message */
  tell(message) {
    fill(this.notice, message);
    focus(this.notice, "p");
  }

  /** @param {Save} save @param {SavedMatch} next @param {string} said @param {boolean} undoable */
  async commit(save, next, said, undoable = false) {
    if (this.busy) return;
    this.setBusy(true);
    const match = stamped(next);
    const outcome = await store(match, save.text).catch((error) => ({ error }));
    this.setBusy(false);
    if (outcome === "changed") return this.draw(note(t("changedElsewhere"), "fault"));
    if (outcome !== "saved")
      return this.tell(failure(outcome.error, () => this.draw(), { byHand: true }));
    const written = { ...save, match, text: JSON.stringify(match) };
    const undo = () => save.match && this.commit(written, save.match, t("restored"));
    this.open(null, done(said, undoable && button(t("restore"), undo)));
  }

  /** @param {Loaded} loaded @param {number} place @param {boolean} clearing What was stated or kept. */
  async correct(loaded, place, clearing) {
    const { match } = loaded;
    const original = match.deals[place];
    const own = clearing
      ? { ...loaded, match: withEntry(match, original, released(original)) }
      : loaded;
    const entry = own.match.deals[place];
    const { draft, dropped } = await draftOf(own, place).then(
      (draft) => ({ draft, dropped: [] }),
      () => salvaged(entry, playersFor(match, place, entry.type)),
    );
    const cleared = clearing && !isReduced(original) && { dealer: "", duanma: "" };
    this.open(
      { ...draft, ...cleared, original, begun: newId() },
      dropped.length > 0 && note(t("salvaged", { dropped: dropped.join("; ") }), "warning"),
    );
  }

  /** Asks what was forgotten, at the table as it stood then. @param {SavedMatch} match @param {number} place */
  async insert(match, place) {
    const earlier = upTo(match, place);
    const answer = await answerFor(earlier);
    if (this.signal.aborted) return;
    const kinds = entryKinds(earlier, answer, (draft) => {
      kinds[0].closest("dialog")?.close();
      this.open({ ...draft, before: match.deals[place].id });
    });
    const asked = h("p", {}, `${t("dealtBy", { name: answer.next_dealer })} · ${t("whoWon")}`);
    await ask(t("inserting", { number: place + 1 }), [asked, ...kinds]);
  }

  /** @param {Loaded} loaded @returns {import("./overview.js").Actions} */
  actions(loaded) {
    const { save, match, answer } = loaded;
    const share = sharer("match", matchRequest(match), fileName(save), this.signal, (said) =>
      this.tell(said),
    );
    const undoLast = async () => {
      const last = answer?.deals.at(-1);
      if (!last || this.busy) return;
      const what = h("p", {}, t("inEntry", { number: last.number, message: describe(last) }));
      if (await ask(t("undoLast"), what, t("undo"))) {
        this.commit(save, withEntry(match, { id: `${last.id}` }, null), t("undone"), true);
      }
    };
    return {
      open: (draft) => this.open(draft),
      correct: (place, clearing = false) => this.correct(loaded, place, clearing),
      insert: (place) => attempt(this.notice, () => this.insert(match, place)),
      clearNext: (what) => this.commit(save, { ...match, [what]: undefined }, t("corrected"), true),
      undoLast,
      share,
    };
  }

  /** The form for the draft, if there still is one. @param {Loaded} loaded */
  formView({ save, match, answer }) {
    const actions = {
      above: [this.board, this.notice],
      keep: this.keep.bind(this),
      cancel: () => this.open(null),
    };
    if (this.draft?.type === "settings") {
      if (this.draft.from !== beginning(match)) this.keep(newSettings(this.draft.id, match));
      const record = (/** @type {SavedMatch} */ next) =>
        this.commit(save, next, t("corrected"), true);
      return settingsForm(this.draft, match, { ...actions, record });
    }
    if (!this.draft) return null;
    const { draft, told } = reconcile(this.draft, match, newId());
    this.keep(draft);
    const question = told && QUESTIONS[told];
    if (draft && question) {
      fill(this.notice);
      return pane(
        this.board,
        question(draft, match, answer, (next) => this.open(next)),
      );
    }
    if (told && !this.notice.querySelector(".fault")) fill(this.notice, note(t(told), "warning"));
    const record = (/** @type {SavedMatch} */ next) => {
      const { original, before, deleting } = /** @type {Draft} */ (this.draft ?? {});
      return this.commit(
        save,
        next,
        t(deleting ? "deleted" : original ? "corrected" : "recorded"),
        Boolean(original || before),
      );
    };
    return draft && entryForm(draft, match, { ...actions, record });
  }

  /** @param {Loaded} loaded @param {unknown} error Why there is no answer, once that is known. */
  view(loaded, error) {
    const { save, match, answer } = loaded;
    const actions = this.actions(loaded);
    const form = this.formView(loaded);
    if (form) return form;
    if (answer) return pane(this.board, this.notice, overview(save, match, answer, actions));
    if (error instanceof Refused)
      return pane(this.notice, refusedView(save, match, error.faults, actions));
    const kept = h("p", {}, t("savedButUnscored", { count: match.deals.length }));
    const why = error
      ? card(
          t("noAnswer"),
          failure(error, () => this.draw()),
          kept,
          waysOut(save),
        )
      : note(t("loading"), "hint");
    return pane(this.notice, whoWon(match, null, actions), why);
  }

  /** @param {Child} view */
  show(view) {
    fill(this.element, view);
    this.setBusy(false);
    focus(this.element, ".notice p", ".winner input", "h2");
  }

  /** @param {Child} [message] Left out, the last one stays. @returns {Promise<void>} */
  async draw(message) {
    const isLatest = this.nextTurn();
    const isWanted = () => isLatest() && !this.signal.aborted;
    this.setBusy(true);
    if (message !== undefined) fill(this.notice, message);
    const save = await loadSave(this.id).catch((error) => ({ error }));
    if (!isWanted()) return;
    if (save && "error" in save) return this.show(pane(failure(save.error, () => this.draw())));
    const match = save?.match;
    if (!save || !match) {
      const why = t(!save ? "noSuchMatch" : save.newer ? "newerSave" : "damagedSave");
      return this.show(pane(card(t("unreadable"), note(why, "fault"), waysOut(save))));
    }
    let early = false;
    const timer = setTimeout(() => {
      early = !this.answered && isWanted();
      if (early) this.show(this.view({ save, match, answer: null }, null));
    }, PATIENCE_MS);
    const outcome = await answerFor(match).catch((error) => ({ error }));
    clearTimeout(timer);
    if (!isWanted()) return;
    const [answer, error] = "error" in outcome ? [null, outcome.error] : [outcome, null];
    this.answered ||= Boolean(answer);
    fill(this.board, answer && scoreboard(answer));
    // A form that is in use is left alone.
    if (!early || !this.element.querySelector(".screen"))
      this.show(this.view({ save, match, answer }, error));
  }
}
