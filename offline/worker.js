// The engine's thread. It reports its download, and then answers calls in the order in which they came.
import { startEngine } from "./engine.js";

const plainFetch = self.fetch;
let loaded = 0;

/** @param {Response} response */
async function count(response) {
  const reader = response.body?.getReader();
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    postMessage({ loaded: (loaded += part.value.length) });
  }
}

// Pyodide fetches its own files and reports no progress, so they are counted on their way to it.
self.fetch = async (url, options) => {
  try {
    const response = await plainFetch(url, options);
    if (!response.ok) throw new Error(`HTTP ${response.status} for ${url}`);
    count(response.clone()).catch(stop);
    // WebAssembly is compiled only if it has its own type, which not every static host gives it.
    const headers = { "Content-Type": "application/wasm" };
    const mistyped =
      `${url}`.endsWith(".wasm") &&
      response.headers.get("Content-Type") !== headers["Content-Type"];
    return mistyped ? new Response(response.body, { headers }) : response;
  } catch (error) {
    stop(error); // Pyodide itself would only log it, and never start.
    throw error;
  }
};

// Pyodide would only log that this browser cannot compile it.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (/** @type {Parameters<typeof instantiate>} */ ...given) =>
  instantiate(...given).catch((error) => {
    stop(error);
    throw error;
  });

/** @param {unknown} error */
function stop(error) {
  postMessage({ stopped: `${error}` });
}

/** @param {string} url */
const read = async (url) => new Uint8Array(await (await fetch(url)).arrayBuffer());
const engine = startEngine(new URL("../engine/", import.meta.url).href, read);
/** @type {Promise<unknown>} */
let queue = engine.then(() => postMessage({ ready: true }), stop);

self.addEventListener("message", ({ data: { id, route, body, lang } }) => {
  const answer = async () => postMessage({ id, said: await (await engine)(route, body, lang) });
  queue = queue.then(answer).catch(stop);
});
