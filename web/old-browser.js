// Tells a browser that is too old so. It must run in one, so it is no module, and has no new syntax.

if (![].at || !window.HTMLDialogElement || !window.BroadcastChannel || !window.indexedDB) {
  document.body.className = "too-old";
}
