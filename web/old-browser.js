// Tells a browser that is too old so. It must run in one, so it is no module, and has no new syntax.

/** A browser that has them asks for the `type` before it starts anything. */
function hasModuleWorkers() {
  const options = Object.defineProperty({}, "type", {
    get: () => {
      throw new RangeError("asked");
    },
  });
  try {
    new Worker("worker.js", options).terminate();
    return false;
  } catch (error) {
    return error instanceof RangeError;
  }
}

/** The static site's engine needs more than the page does. */
const runsTheEngine = () => window.WebAssembly && "Tag" in WebAssembly && hasModuleWorkers();

const runsThePage =
  "at" in [] &&
  ["HTMLDialogElement", "BroadcastChannel", "indexedDB"].every((name) => name in window);
if (!runsThePage || (document.getElementById("site") && !runsTheEngine())) {
  document.body.className = "too-old";
}
