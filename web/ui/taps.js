// The second tap of a double tap does nothing, wherever it lands: on a tile that has slid under the
// finger, on the next screen, or behind a dialog that has just closed. Only the keys take every tap.

const SOON_MS = 350;
const NEAR_PX = 30;

export function ignoreDoubleTaps() {
  let touched = false;
  /** @type {MouseEvent | undefined} */
  let first;
  /** @type {EventTarget | null} */
  let firstTarget = null;
  document.addEventListener(
    "pointerdown",
    (event) => (touched = event.pointerType === "touch"),
    true,
  );
  document.addEventListener(
    "click",
    (event) => {
      const target = /** @type {Element} */ (event.target);
      // A label clicks its input too, and the keyboard and scripts count no taps.
      const forwarded = first?.timeStamp === event.timeStamp && target !== firstTarget;
      if (!event.detail || forwarded) return;
      // Not every browser counts a finger's taps.
      const quick =
        first &&
        touched &&
        event.timeStamp - first.timeStamp < SOON_MS &&
        Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < NEAR_PX;
      const repeatable = target === firstTarget && target.closest("input[type=text], textarea");
      const isKey =
        target.closest(".keypad") &&
        first &&
        firstTarget instanceof Element &&
        firstTarget.closest(".keypad");
      if ((event.detail > 1 || quick) && !repeatable && !isKey) {
        event.preventDefault();
        event.stopPropagation();
      } else [first, firstTarget] = [event, target];
    },
    true,
  );
}
