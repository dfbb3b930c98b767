// Keeps the site on the phone, and says how that stands. An update waits until it is asked for.

/** @param {(state: "saving" | "ready" | "onlineOnly" | "notSaved") => void} tell @param {(use: () => void) => void} offer */
export async function install(tell, offer) {
  const workers = navigator.serviceWorker;
  if (!workers) return tell("onlineOnly");
  // Otherwise a phone that is short of space may clear the matches.
  navigator.storage?.persist?.().catch(() => {});
  tell("saving");

  function check() {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => tell(data ? "ready" : "notSaved");
    workers.controller?.postMessage("check", [port2]);
  }
  check();

  /** @param {ServiceWorker | null} worker */
  function follow(worker) {
    const isUpdate = Boolean(workers.controller);
    function use() {
      worker?.addEventListener(
        "statechange",
        () => worker.state === "activated" && location.reload(),
      );
      // Another tab may have taken it up already.
      if (worker?.state === "activated") location.reload();
      else worker?.postMessage("update");
    }
    function look() {
      if (isUpdate) return worker?.state === "installed" && offer(use);
      if (worker?.state === "activated") tell("ready");
      if (worker?.state === "redundant") tell("notSaved");
    }
    worker?.addEventListener("statechange", look);
    look();
  }

  try {
    const registration = await workers.register("service-worker.js");
    registration.addEventListener("updatefound", () => follow(registration.installing));
    // A phone keeps the page open for days, and the browser looks for updates only when one loads.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) return;
      check();
      registration.update().catch(() => {});
    });
    follow(registration.installing ?? registration.waiting ?? registration.active);
  } catch {
    if (!workers.controller) tell("notSaved");
  }
}
