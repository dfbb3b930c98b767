// One player with two names. A join is stored only once the API has accepted it.
import { attempt } from "../api/client.js";
import { prefer, preferences } from "../store/preferences.js";
import { menu, note, optionsOf } from "../ui/controls.js";
import { button, fill, focus, h, row, stack } from "../ui/dom.js";
import { t } from "../words/language.js";
import { joined } from "./picks.js";

/** @typedef {Record<string, string>} Aliases */

/** @param {(aliases: Aliases) => Promise<unknown>} check Rejects if the season would be refused. */
export function joinControls(check) {
  const [listed, menus, status] = [stack(), stack(), h("div")];
  const chosen = ["", ""];
  const stored = () => Object.entries(preferences().aliases ?? {});
  let offered = "";

  /** @param {string[][]} pairs */
  function save(pairs) {
    fill(
      status,
      !prefer({ aliases: Object.fromEntries(pairs) }) && note(t("notRemembered"), "warning"),
    );
  }

  async function join() {
    const [alias, name] = chosen;
    if (!alias || !name || alias === name) return fill(status, note(t("pickTwoNames"), "fault"));
    const aliases = () => joined(preferences().aliases ?? {}, [alias, name]);
    await check(aliases());
    save(Object.entries(aliases()));
  }

  /** @param {string} alias */
  function part(alias) {
    save(stored().filter(([other]) => other !== alias));
    focus(element, "summary");
  }

  /** @param {string[]} names Those in the standings. */
  function show(names) {
    element.hidden = !names.length && !stored().length;
    fill(
      listed,
      stored().map(([alias, name]) =>
        row(
          h("span", {}, `${alias} → ${name}`),
          button(t("unjoin"), () => part(alias)),
        ),
      ),
    );
    if (offered === JSON.stringify(names)) return;
    offered = JSON.stringify(names);
    const options = [["", "—"], ...optionsOf(names)];
    const views = [t("aliasFrom"), t("aliasTo")].map((label, at) => {
      if (!names.includes(chosen[at])) chosen[at] = "";
      return menu(label, options, chosen[at], (name) => (chosen[at] = name));
    });
    fill(menus, views);
  }

  const element = h(
    "details",
    { class: "card joins", open: stored().length > 0, hidden: true },
    h("summary", {}, t("joinNames")),
    stack(
      listed,
      menus,
      button(t("join"), () => attempt(status, join)),
      status,
    ),
  );
  return { element, show };
}
