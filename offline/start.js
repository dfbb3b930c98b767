// Starts the page with the worker as its door, under a line that says how the site stands.
import { useDoor } from "../web/api/client.js";
import { started } from "../web/main.js";
import { PREFERENCES, watch } from "../web/store/watch.js";
import { button, fill, h } from "../web/ui/dom.js";
import { WorkerDoor } from "./door.js";
import { install } from "./install.js";
import { say } from "./words.js";

const line = /** @type {HTMLElement} */ (document.getElementById("site"));
const progress = h("progress", { max: line.dataset.bytes });

/** @type {import("./words.js").Key | null} */
let state = "loading";
/** @type {import("./words.js").Key} How it stands, once the engine is running. */
let kept = "saving";
/** @type {(() => void) | null} */
let update = null;
let installed = false;

/** @param {import("./words.js").Key | null} next */
function show(next = state) {
  state = next;
  line.hidden = !state;
  const action =
    (state === "stopped" && button(say("restart"), restart)) ||
    (state === "update" && update && button(say("useUpdate"), update));
  progress.setAttribute("aria-label", say("loading"));
  fill(line, state && h("span", {}, say(state)), state === "loading" && progress, action);
}

/** A draft and a hand outlast it, and whatever failed is asked again. */
const restart = () => location.reload();

const door = new WorkerDoor(({ loaded, ready, stopped }) => {
  if (stopped) show(/^(Compile|Link|Syntax)Error/.test(stopped) ? "tooOld" : "stopped");
  if (loaded === 0) show("loading");
  if (loaded) progress.value = loaded;
  if (ready) show(kept);
  // It waits for the engine's files, which it then has from the browser's cache. A version that cannot start must still be able to update.
  if (!installed && (ready || stopped)) {
    installed = true;
    install(
      (now) => {
        const isNews = state
          ? !["stopped", "tooOld", "update"].includes(state)
          : now !== kept && now === "notSaved";
        kept = now;
        if (isNews) show(now);
      },
      (use) => {
        update = use;
        show("update");
      },
    );
  }
});

useDoor((route, body, lang) => door.call(route, body, lang));
// The line goes only between screens, so that it seldom moves anything under a finger.
window.addEventListener("hashchange", () => {
  if (!["loading", "saving", "stopped", "tooOld"].includes(`${state}`))
    show(update ? "update" : null);
});
watch(
  (subject) => subject === PREFERENCES && setTimeout(() => show()),
  new AbortController().signal,
);
started.then(() => door.start());
