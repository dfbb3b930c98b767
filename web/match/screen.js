// One match. Storage is the truth: every change is written first, and the screen is drawn from it.

import { failure, Refused, turns } from "../api/client.js";
import { sharer } from "../api/sharing.js";
import { netView } from "../hand/score-view.js";
import { newId, VERSION } from "../store/format.js";
import { keepDraft, keptDraft } from "../store/kept-drafts.js";
import { prefer } from "../store/preferences.js";
import { loadSave, store, watchSaves } from "../store/saves.js";
import { done, note } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { button, card, fill, focus, h, markStale, pane, row } from "../ui/dom.js";
import { t } from "../words/language.js";
import { answerFor, fileName, matchRequest } from "./calls.js";
import { placeOf } from "./changes.js";
import { fromEntry, newDraft } from "./drafts.js";
import { entryForm } from "./entry-form.js";
import { overview, refusedView, waysOut } from "./overview.js";
import { playersFor, reconcile } from "./reconcile.js";
import { beginning, newSettings, settingsForm } from "./settings-form.js";
import { describe, lineDetails, scoreboard } from "./views.js";

/** @import { MatchAnswer } from "../api/types.js" */
/** @import { Save, SavedMatch } from "../store/format.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Draft } from "./drafts.js" */
/** @typedef {Draft | import("./settings-form.js").Settings | null} Writing */
/** @typedef {{save: Save, match: SavedMatch, answer: MatchAnswer | null}} Loaded */

/** @param {string} id @param {AbortSignal} signal */
export const matchScreen = (id, signal) => new MatchScreen(id, signal).element;

class MatchScreen {
  element = h("div", { class: "screen match" }, pane(note(t("loading"), "hint")));
  notice = h("div", { class: "notice" });
  nextTurn = turns();
  /** While it is set, what is on the screen is out of date, and takes no tap. */
  busy = false;

  /** @param {string} id @param {AbortSignal} signal */
  constructor(id, signal) {
    this.id = id;
    this.signal = signal;
    /** @type {Writing} */
    this.draft = keptDraft(id);
    watchSaves((changed) => {
      if (changed === id)
        this.draw(note(t(this.draft ? "changedElsewhere" : "updatedElsewhere"), "warning"));
    }, signal);
    prefer({ match: id });
    this.draw(null);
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
    const match = /** @type {SavedMatch} */ ({ ...next, version: VERSION });
    const outcome = await store(match, save.text);
    this.setBusy(false);
    if (outcome === "full") return this.tell(note(t("storageFull"), "fault"));
    if (outcome === "changed") return this.draw(note(t("changedElsewhere"), "fault"));
    const written = { ...save, match, text: JSON.stringify(match) };
    const undo = () => save.match && this.commit(written, save.match, t("restored"));
    this.open(null, done(said, undoable && button(t("restore"), undo)));
  }

  /** @param {SavedMatch} match @param {number} place */
  correct(match, place) {
    const entry = match.deals[place];
    const players = playersFor(match, place, entry.type);
    try {
      this.open(fromEntry(entry, players));
    } catch {
      const draft = { ...newDraft(entry.id, "deal", players), original: entry, deleting: true };
      this.open(draft, note(t("cannotEdit"), "warning"));
    }
  }

  /** @param {Loaded} loaded @returns {import("./overview.js").Actions} */
  actions({ save, match, answer }) {
    const share = sharer("match", matchRequest(match), fileName(save), this.signal, (said) =>
      this.tell(said),
    );
    const undoLast = async () => {
      const last = answer?.deals.at(-1);
      if (!last || this.busy) return;
      const what = h("p", {}, t("inEntry", { number: last.number, message: describe(last) }));
      if (await ask(t("undoLast"), what, t("undo"))) {
        this.commit(save, { ...match, deals: match.deals.slice(0, -1) }, t("undone"), true);
      }
    };
    return {
      open: (draft) => this.open(draft),
      correct: (place) => this.correct(match, place),
      undoLast,
      share,
    };
  }

  /** The entry has changed since the form showed it. @param {Draft} draft @param {Loaded} loaded */
  conflictView(draft, { match, answer }) {
    const place = placeOf(match, draft.id);
    const line = answer?.deals[place];
    const mine = () => this.open({ ...draft, original: match.deals[place] });
    const choices = row(
      button(t("useTheirs"), () => this.open(null)),
      button(t("useMine"), mine),
    );
    const now = line && [
      h("b", {}, describe(line)),
      netView(line.net, answer.players),
      ...lineDetails(line),
    ];
    return card(
      t("correcting", { number: place + 1 }),
      note(t("entryChanged"), "warning"),
      now,
      choices,
    );
  }

  /** The form for the draft, if there still is one. @param {Loaded} loaded @param {Child[]} above */
  formView(loaded, above) {
    const { save, match, answer } = loaded;
    const actions = {
      above: above.flat(),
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
    if (draft && told === "entryChanged")
      return pane(actions.above, this.conflictView(draft, loaded));
    if (told) fill(this.notice, note(t(told), "warning"));
    const record = (/** @type {SavedMatch} */ next) => {
      const { original, deleting } = /** @type {Draft} */ (this.draft ?? {});
      return this.commit(
        save,
        next,
        t(deleting ? "deleted" : original ? "corrected" : "recorded"),
        Boolean(original),
      );
    };
    return draft && entryForm(draft, match, answer, { ...actions, record });
  }

  /** @param {Save | null} save @returns {Promise<() => Child>} Draws it, once it is known to be the latest. */
  async load(save) {
    const match = save?.match;
    if (!save || !match) {
      const why = t(!save ? "noSuchMatch" : save.newer ? "newerSave" : "damagedSave");
      return () => pane(card(t("unreadable"), note(why, "fault"), waysOut(save)));
    }
    const outcome = await answerFor(match).catch((error) => ({ error }));
    const [answer, error] = "error" in outcome ? [null, outcome.error] : [outcome, null];
    if (error && !(error instanceof Refused)) {
      const kept = h("p", {}, t("savedButUnscored", { count: match.deals.length }));
      return () =>
        pane(
          this.notice,
          card(
            t("noAnswer"),
            failure(error, () => this.draw()),
            kept,
            waysOut(save),
          ),
        );
    }
    const [loaded, above] = [{ save, match, answer }, [answer && scoreboard(answer), this.notice]];
    const whole = () =>
      answer
        ? overview(save, match, answer, this.actions(loaded))
        : refusedView(save, match, error.faults, this.actions(loaded));
    return () => this.formView(loaded, above) ?? pane(above, whole());
  }

  /** @param {Child} [message] Left out, the last one stays. */
  async draw(message) {
    const isLatest = this.nextTurn();
    this.setBusy(true);
    if (message !== undefined) fill(this.notice, message);
    const view = await this.load(await loadSave(this.id));
    if (!isLatest() || this.signal.aborted) return;
    fill(this.element, view());
    this.setBusy(false);
    focus(this.element, ".notice p", ".winner input", "h2");
  }
}
