// Questions for a draft that another tab has overtaken.
import { netView } from "../hand/score-view.js";
import { note } from "../ui/controls.js";
import { button, card, h, row } from "../ui/dom.js";
import { t } from "../words/language.js";
import { placeOf } from "./changes.js";
import { basisOf, entriesSince } from "./reconcile.js";
import { describe, lineDetails } from "./views.js";

/** @import { MatchAnswer } from "../api/types.js" */
/** @import { SavedMatch } from "../store/format.js" */
/** @import { Draft } from "./drafts.js" */
/** @typedef {(draft: Draft, match: SavedMatch, answer: MatchAnswer | null, open: (draft: Draft | null) => void) => Element} Question */

/** @type {Question} */
function entryChanged(draft, match, answer, open) {
  const place = placeOf(match, draft);
  const line = answer?.deals[place];
  const now = line && [
    h("b", {}, describe(line)),
    netView(line.net, answer.players),
    ...lineDetails(line),
  ];
  const mine = () => open({ ...draft, original: match.deals[place] });
  const choices = row(
    button(t("useTheirs"), () => open(null)),
    button(t("useMine"), mine),
  );
  return card(
    t("correcting", { number: place + 1 }),
    note(t("entryChanged"), "warning"),
    now,
    choices,
  );
}

/** @type {Question} */
function maybeRecorded(draft, match, answer, open) {
  const ids = entriesSince(draft, match).map(({ id }) => id);
  const since = (answer?.deals ?? [])
    .filter(({ id }) => ids.includes(`${id}`))
    .map((line) => h("p", {}, t("inEntry", { number: line.number, message: describe(line) })));
  const { type, players, who, amounts } = draft;
  const begun = [
    t(type === "deal" && who < 0 ? "draw" : type),
    players[who],
    type === "deal" && amounts[who],
  ];
  const mine = () => open({ ...draft, basis: basisOf(match), adopted: false });
  return card(
    begun.filter(Boolean).join(" · "),
    note(t("maybeRecorded", { count: ids.length }), "warning"),
    since,
    row(
      button(t("dropDraft"), () => open(null)),
      button(t("notRecorded"), mine),
    ),
  );
}

/** @type {Record<string, Question | undefined>} */
export const QUESTIONS = { entryChanged, maybeRecorded };
