// Tells every screen, in this tab and in the others, when something that is stored has changed.
import { SPACE } from "./local.js";

/** The subject of a change is one of these, or a match's id. */
export const [PREFERENCES, SHEETS] = ["/preferences", "/sheets"];

const PAUSE_MS = 250;

const channel = new BroadcastChannel(SPACE);
const here = new EventTarget();

/** @param {string} subject @param {boolean} elsewhere */
function tell(subject, elsewhere) {
  here.dispatchEvent(new CustomEvent("change", { detail: { subject, elsewhere } }));
}

channel.addEventListener("message", ({ data }) => tell(data, true));
// A message could overtake the change to localStorage, but this event cannot.
window.addEventListener("storage", ({ key }) => {
  if (key === null || key === `${SPACE}.preferences`) tell(PREFERENCES, true);
});

/** @param {string} subject */
export function announce(subject) {
  if (subject !== PREFERENCES) channel.postMessage(subject);
  tell(subject, false);
}

/** @param {(subject: string, elsewhere: boolean) => unknown} changed @param {AbortSignal} signal */
export function watch(changed, signal) {
  /** @param {any} event */
  const listener = ({ detail }) => changed(detail.subject, detail.elsewhere);
  here.addEventListener("change", listener, { signal });
}

/**
 * For a screen that reads everything again at each change. The first is shown at once, but a burst
 * of them, as from an import, is shown only now and then.
 * @param {() => Promise<unknown>} redraw
 */
export function throttled(redraw) {
  let [busy, due] = [false, false];
  return async () => {
    due = true;
    if (busy) return;
    busy = true;
    try {
      while (due) {
        due = false;
        await redraw();
        await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      }
    } finally {
      busy = false;
    }
  };
}
