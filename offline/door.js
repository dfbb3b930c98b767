// The page's calls, answered by the engine in a worker. A call waits until the engine has started.
import { Refused, Stopped } from "../web/api/errors.js";
import { say } from "./words.js";

/** @typedef {{loaded?: number, ready?: boolean, stopped?: string}} News */

/** With no word from it for this long while a call waits, the worker is taken for dead. */
const PATIENCE_MS = 90_000;

/** These never change, so they were answered when the site was built, and the screen need not wait. */
const LISTINGS = ["rules", "tiles"];

export class WorkerDoor {
  /** @type {Worker | null} */
  worker = null;
  /** @type {Map<number, {resolve: (said: string) => void, reject: (error: Error) => void}>} */
  waiting = new Map();
  calls = 0;
  stopped = false;
  timer = 0;

  /** @param {(news: News) => void} tell */
  constructor(tell) {
    this.tell = tell;
  }

  start() {
    if (this.worker) return;
    this.stopped = false;
    this.tell({ loaded: 0 });
    this.worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    this.worker.onerror = (event) => this.stop(event.message ?? "no worker");
    this.worker.onmessage = ({ data }) => {
      if (data.stopped) return this.stop(data.stopped);
      if (data.id) this.waiting.get(data.id)?.resolve(data.said);
      else this.tell(data);
      this.waiting.delete(data.id);
      this.watch();
    };
  }

  watch() {
    clearTimeout(this.timer);
    if (this.waiting.size) this.timer = setTimeout(() => this.stop("no answer"), PATIENCE_MS);
  }

  failure() {
    return new Stopped(say("stopped"), say("restart"), () => this.start());
  }

  /** @param {string} why */
  stop(why) {
    if (!this.worker) return;
    console.warn(why);
    this.worker.terminate();
    [this.worker.onmessage, this.worker, this.stopped] = [null, null, true];
    for (const { reject } of this.waiting.values()) reject(this.failure());
    this.waiting.clear();
    this.watch();
    this.tell({ stopped: why });
  }

  /** @param {string} route @param {string | undefined} body @param {string} lang */
  async call(route, body, lang) {
    if (LISTINGS.includes(route)) {
      return (await fetch(new URL(`../engine/${route}-${lang}.json`, import.meta.url))).json();
    }
    if (this.stopped) throw this.failure();
    this.start();
    const id = ++this.calls;
    const said = new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
    if (this.waiting.size === 1) this.watch();
    this.worker?.postMessage({ id, route, body, lang });
    const { status, answer } = JSON.parse(await said);
    if (status !== 200) throw new Refused(answer.errors);
    return answer;
  }
}
