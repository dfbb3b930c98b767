// Just enough of a browser for the page's modules to load. Import it before any of them.
globalThis.window = { addEventListener() {} };
globalThis.document = {
  getElementById: () => null,
  documentElement: {},
  body: { classList: { toggle() {} } },
};
globalThis.navigator ??= { languages: ["en"] };
globalThis.BroadcastChannel = class extends EventTarget {};
